import { fail } from 'node:assert';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { FORMATS } from '../../../../tests/fakes/provider.ts';
import { traced } from './testing/traced.ts';

const answer = (model) => ({
  model,
  text: 'Thirty days.',
  toolCalls: [],
  usage: { input: 1000, cached: 400, output: 100 },
});
const reply = FORMATS.openai.whole(answer('gpt-4o-mini'));
const response = {
  object: 'response',
  output: [
    { type: 'reasoning', content: [{ text: 'Hmm.' }] },
    { type: 'message', content: [{ text: 'Thirty days.' }] },
  ],
  usage: { input_tokens: 1000, input_tokens_details: { cached_tokens: 400 }, output_tokens: 100 },
};
const responses = {
  whole: () => response,
  events: () => [
    { type: 'response.created', response: { output: [], usage: null } },
    ...['Thirty ', 'days.'].map((delta) => ({ type: 'response.output_text.delta', delta })),
    { type: 'response.completed', response },
  ],
};

async function* streamOf(events, error) {
  await sleep(15);
  yield* events;
  if (error) throw error;
}
async function collect(stream) {
  const all = [];
  for await (const event of stream) all.push(event);
  return all;
}

describe.each([
  [
    'OpenAI chat',
    FORMATS.openai,
    {
      model: 'gpt-4o-mini',
      messages: [
        { role: 'system', content: 'S' },
        { role: 'user', content: 'How long?' },
      ],
    },
    180e-6,
  ],
  ['OpenAI responses', responses, { model: 'gpt-4o-mini', input: 'How long?' }, 180e-6],
  [
    'Anthropic',
    FORMATS.anthropic,
    { model: 'claude-haiku-4-5', messages: [{ role: 'user', content: [{ text: 'How long?' }] }] },
    1140e-6,
  ],
  [
    'Gemini',
    FORMATS.gemini,
    { model: 'gemini-2.5-pro', contents: [{ role: 'user', parts: [{ text: 'How long?' }] }] },
    1800e-6,
  ],
])('%s', (_, format, request, cost) => {
  const expected = {
    ...{ route: '/faq', model: request.model, status: 'success', prompt: 'How long?', response: 'Thirty days.' },
    ...{ input_tokens: 1000, cached_tokens: 400, output_tokens: 100, cost_usd: expect.closeTo(cost, 9) },
  };

  test('a reply is read and priced', async () => {
    const { tracer, records } = traced();
    const whole = format.whole(answer(request.model));
    expect(await tracer.wrap(() => sleep(15, whole), { route: '/faq' })(request)).toBe(whole);
    const [record] = await records();
    expect(record).toMatchObject(expected);
    expect([record.latency_ms > 10, record.ttft_ms]).toEqual([true, undefined]);
  });

  test('a stream passes unchanged, and is recorded at its end', async () => {
    const { tracer, records } = traced();
    const events = format.events(answer(request.model));
    const original = { [Symbol.asyncIterator]: () => streamOf(events) };
    const stream = await tracer.wrap(async () => original, { route: '/faq' })(request);
    expect([stream === original, tracer.stats().open]).toEqual([true, 1]);
    expect(await collect(stream)).toEqual(events);
    const [record] = await records();
    expect(record).toMatchObject(expected);
    expect(record.ttft_ms).toBeGreaterThan(10);
  });
});

describe('a wrapped function', () => {
  test('keeps its this, name, length and synchronous result', async () => {
    const { tracer, records } = traced();
    const shop = {
      days: 30,
      window: tracer.wrap(function window(unit) {
        return `${this.days} ${unit}`;
      }),
    };
    expect([shop.window('days'), shop.window.name, shop.window.length]).toEqual(['30 days', 'window', 1]);
    expect(await records()).toMatchObject([{ name: 'window', prompt: 'days', response: '30 days' }]);
  });

  test('can be a method, under either kind of decorator', async () => {
    const { tracer, records } = traced();
    const ask = () => 'yes';
    const decorate = tracer.method({ route: '/m' });
    expect([decorate(ask, { kind: 'method' })(), decorate({}, 'ask', { value: ask }).value()]).toEqual(['yes', 'yes']);
    expect(await records()).toMatchObject([{ route: '/m' }, { route: '/m' }]);
  });

  test('throws the same error, and records its class but not its words', async () => {
    const { tracer, records } = traced();
    const error = new (class RateLimitError extends Error {})('secret words');
    const raise = () => {
      throw error;
    };
    expect(tracer.wrap(raise)).toThrow(error);
    await expect(tracer.wrap(async () => raise())()).rejects.toBe(error);
    await expect(collect(tracer.wrap(streamOf)(['a'], error))).rejects.toBe(error);
    await expect(tracer.wrap(() => Promise.reject(undefined))()).rejects.toBeUndefined();
    const all = await records();
    expect(all.map(({ status, error_type }) => `${status} ${error_type}`)).toEqual([
      ...Array(3).fill('error RateLimitError'),
      'error Error',
    ]);
    expect(JSON.stringify(all)).not.toContain('secret');
  });

  test("returns an SDK's own promise, and does not start it", async () => {
    const { tracer, records } = traced();
    let parsed = 0;
    class Lazy extends Promise {
      #parse = () => (this.parsing ??= Promise.resolve(++parsed && reply));
      static get [Symbol.species]() {
        return Promise;
      }
      // biome-ignore lint/suspicious/noThenProperty: this is how the SDKs' promises are made.
      then(...handlers) {
        return this.#parse().then(...handlers);
      }
      withResponse() {
        return this.#parse().then((data) => ({ data }));
      }
    }
    const ask = tracer.wrap(() => new Lazy(() => {}));
    const [first, second] = [ask(), ask()];
    await sleep(1);
    expect([first instanceof Lazy, parsed]).toEqual([true, 0]);
    expect([await first, await first, await second.withResponse()]).toEqual([reply, reply, { data: reply }]);
    expect(await records()).toMatchObject([{ input_tokens: 1000 }, { input_tokens: 1000 }]);
  });

  test('a stream that is left early is closed, and has no made-up usage', async () => {
    const { tracer, records } = traced();
    const stream = tracer.wrap(streamOf)(FORMATS.anthropic.events(answer('claude-haiku-4-5')));
    for await (const { delta } of stream) if (delta) break;
    expect((await stream.next()).done).toBe(true);
    const [{ response, output_tokens, cost_usd }] = await records();
    expect([response, output_tokens, cost_usd]).toEqual(['Thirty', undefined, undefined]);
  });

  test("an SDK's stream helper is followed through its events", async () => {
    const { tracer, records } = traced();
    const helper = Object.assign(new EventEmitter(), { finalMessage() {}, [Symbol.asyncIterator]() {} });
    tracer.span({}, () => helper);
    for (const event of FORMATS.anthropic.events(answer('claude-haiku-4-5'))) helper.emit('streamEvent', event);
    helper.emit('end');
    expect(await records()).toMatchObject([{ response: 'Thirty days.', output_tokens: 100 }]);
  });

  test('awkward arguments and results pass through', async () => {
    const { tracer, records } = traced({ onError: () => Promise.reject(new Error('worse')) });
    const circular = { big: 1n };
    circular.messages = [circular];
    const touchy = new Proxy({}, { get: (_, key) => (key === 'then' ? undefined : fail()) });
    const values = [circular, touchy, Object.freeze(streamOf([])), null, Symbol('s')];
    for (const value of values) {
      expect(tracer.wrap((same) => same)(value) === value).toBe(true);
      expect((await tracer.wrap(async (same) => same)(value)) === value).toBe(true);
    }
    expect(await records()).toHaveLength(values.length * 2);
  });
});

describe('spans', () => {
  test('nest across await, each in its own request, and a call is counted once', async () => {
    const { tracer, records } = traced({ project: 'shop', run: 'v2', labels: { region: 'eu' } });
    const search = tracer.wrap(() => sleep(2), { kind: 'tool', name: 'search' });
    const ask = tracer.wrap(() => sleep(1, reply), { name: 'ask' });
    const handle = (tenant) =>
      tracer.span({ name: 'handle', route: '/faq', labels: { tenant } }, () => search().then(ask));
    await Promise.all(['a', 'b'].map(handle));
    const all = await records();
    for (const tenant of ['a', 'b']) {
      const [tool, call, task] = all.filter((record) => record.tenant === tenant);
      const child = {
        trace_id: task.trace_id,
        parent_id: task.id,
        route: '/faq',
        region: 'eu',
        project_name: 'shop',
        run_name: 'v2',
      };
      expect([tool, call, task]).toMatchObject([
        { ...child, kind: 'tool' },
        { ...child, input_tokens: 1000 },
        { kind: 'task' },
      ]);
      expect([call.kind, task.parent_id, task.input_tokens, task.cost_usd]).toEqual(Array(4).fill(undefined));
    }
    expect(new Set(all.map(({ trace_id }) => trace_id)).size).toBe(2);
  });

  test("nest within a generator's body", async () => {
    const { tracer, records } = traced();
    await collect(
      tracer.wrap(async function* () {
        yield await tracer.span({ kind: 'tool' }, () => 'a');
      })(),
    );
    const [inner, outer] = await records();
    expect(inner.parent_id).toBe(outer.id);
  });

  test('take the response, tokens and contexts from the caller', async () => {
    const { tracer, records } = traced({ prices: { ours: { input_price_per_1m: 1e6, output_price_per_1m: 2e6 } } });
    const fields = { response: 'set', input_tokens: 3, output_tokens: 2, contexts: ['c'] };
    tracer.span({ model: 'ours' }, (span) => span.set(fields) ?? 'returned');
    tracer.wrap(() => tracer.current().set(fields), { model: 'unlisted' })();
    const [priced, unpriced] = await records();
    expect(priced).toMatchObject({ ...fields, cost_usd: 7 });
    expect([unpriced.input_tokens, unpriced.cost_usd]).toEqual([3, undefined]);
  });

  test('leave out what would spoil the record, and say so once', async () => {
    const { tracer, records, problems } = traced();
    const labels = { status: 'fine', nested: {}, user: 7n, ['__proto__']: 'x' };
    for (const _ of [1, 2]) tracer.span({ labels }, (span) => span.set({ input_tokens: Number.NaN, tokens: 5 }));
    const [record] = await records();
    expect([record.status, record.user, Object.hasOwn(record, '__proto__'), 'input_tokens' in record]).toEqual([
      'success',
      '7',
      true,
      false,
    ]);
    expect(problems.map((problem) => /"(\w+)"/.exec(problem)[1])).toEqual([
      'status',
      'nested',
      'input_tokens',
      'tokens',
    ]);
  });

  test.each(['metadata-only', 'metadata_only'])('hold no text under %s', async (contentMode) => {
    const { tracer, records } = traced({ contentMode });
    tracer.wrap(() => reply, { contexts: ['private'], labels: { prompt: 'private' } })('private');
    const all = await records();
    expect(all).toMatchObject([{ input_tokens: 1000 }]);
    expect(JSON.stringify(all)).not.toMatch(/private|Thirty/);
  });
});

test('a call rests on the contexts that its request retrieved', async () => {
  const { tracer, records } = traced();
  const chat = tracer.wrap(async () => reply);
  await tracer.span({ route: '/help' }, async (span) => {
    span.set({ contexts: ['Refunds take thirty days.'] });
    await chat({ model: 'gpt-4o-mini', prompt: 'How long?' });
  });
  expect((await records()).find(({ kind }) => !kind).contexts).toEqual(['Refunds take thirty days.']);
});

describe("a model's result that the tracer does not know", () => {
  const request = { model: 'gpt-4o-mini', prompt: 'How long?' };

  test.each([
    ['an object', () => ({ answer: 'Thirty days.' })],
    ['a stream of objects', () => streamOf([{ token: 'Thirty' }])],
    ['a stream of bytes', () => new ReadableStream()],
    ['a response whose body is unread', () => new Response('{}')],
    ['a reply that is still queued', () => ({ object: 'response', status: 'queued' })],
  ])('%s has no status, and is reported', async (_, call) => {
    const { tracer, records, problems } = traced();
    const result = tracer.wrap(call)(request);
    if (result.next) await collect(result);
    const [record] = await records();
    expect([record.status, record.latency_ms >= 0]).toEqual([undefined, true]);
    expect(problems).toEqual([expect.stringContaining('span.set()')]);
  });

  test('is a success once the caller sets what it gave', async () => {
    const { tracer, records, problems } = traced();
    tracer.wrap(() => tracer.current().set({ response: 'Thirty days.' }) ?? {})(request);
    expect([await records(), problems]).toMatchObject([[{ status: 'success' }], []]);
  });

  test('has none of its getters run', () => {
    let reads = 0;
    traced().tracer.wrap(() => Object.defineProperty({}, 'usage', { get: () => ++reads, enumerable: true }))(request);
    expect(reads).toBe(0);
  });

  test('is a failure if it is an error body or a failed response', async () => {
    const { tracer, records } = traced();
    for (const result of [{ error: { message: 'Busy' } }, new Response('', { status: 503 })])
      tracer.wrap(() => result)(request);
    expect(await records()).toMatchObject([{ error_type: 'provider_error' }, { error_type: 'http_503' }]);
  });
});

test("Bedrock's Converse API is read, whole and streamed", async () => {
  const { tracer, records } = traced();
  const command = {
    middlewareStack: {},
    input: { modelId: 'amazon.nova-lite-v1:0', messages: [{ role: 'user', content: [{ text: 'How long?' }] }] },
  };
  const usage = { inputTokens: 600, cacheReadInputTokens: 400, outputTokens: 100 };
  const events = [
    { messageStart: { role: 'assistant' } },
    { contentBlockDelta: { delta: { text: 'Thirty days.' } } },
    { messageStop: { stopReason: 'end_turn' } },
    { metadata: { usage } },
  ];
  tracer.wrap(() => ({ output: { message: { content: [{ text: 'Thirty days.' }] } }, stopReason: 'end_turn', usage }))(
    command,
  );
  await collect(tracer.wrap(() => ({ $metadata: {}, stream: streamOf(events) }))(command).stream);
  const expected = {
    status: 'success',
    prompt: 'How long?',
    response: 'Thirty days.',
    input_tokens: 1000,
    cached_tokens: 400,
  };
  expect(await records()).toMatchObject([expected, expected]);
});

test('a tool loop keeps its own tokens when a tool calls a model, and the task around it does not repeat them', async () => {
  const { tracer, records } = traced();
  const step = { content: [], finishReason: 'stop', usage: { inputTokens: 7, outputTokens: 1 } };
  const inTool = tracer.wrap(() => reply);
  const loop = tracer.wrap(() => inTool({ model: 'gpt-4o-mini' }) && { steps: [step, step] });
  tracer.wrap((request) => loop(request))({ model: 'gpt-4o' });
  expect((await records()).map(({ kind, input_tokens }) => kind ?? input_tokens)).toEqual([1000, 14, 'task']);
});

test('a pause for a person is no failure', async () => {
  const { tracer, records } = traced();
  class GraphInterrupt extends Error {}
  await expect(tracer.span({ kind: 'tool' }, () => Promise.reject(new GraphInterrupt()))).rejects.toThrow();
  expect(await records()).toMatchObject([{ status: 'success' }]);
});
