import { cpSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Budget } from '@llm-gate/core/models';
import { timed, whenQuiet } from '../calls/quiet.ts';
import {
  asking,
  connected,
  embedding,
  fakeProvider,
  KEY,
  modelAt,
  open,
  PRICES,
  workspace,
} from './testing/harness.ts';

const NO_PRICES = { input_price_per_1m: undefined, output_price_per_1m: undefined };

describe('the response cache', () => {
  async function cached(script) {
    const [fake, folder] = [await fakeProvider(script), workspace()];
    const ask = async (request = asking(), config = {}, options = {}) =>
      (await open(modelAt(fake, config), { cache: folder.dir, ...options })).call(request);
    return { fake, ask, folder, entries: () => readdirSync(folder.path('v1')).map((name) => `v1/${name}`) };
  }

  test('replays an answer with its first latency and cost, and spends nothing', async () => {
    const { fake, ask } = await cached({ text: 'yes', delayMs: 30 });
    const first = await ask();
    expect(await ask(asking(), {}, { budget: new Budget(0) })).toEqual({
      ...first,
      replayed: true,
      forget: expect.any(Function),
    });
    expect([first.replayed, fake.requests.length]).toEqual([undefined, 1]);
  });

  test('a new price, key or deadline keeps the answers, at the new price', async () => {
    const { ask } = await cached('yes');
    await ask();
    const reply = await ask(
      asking(),
      { input_price_per_1m: 0, timeout_ms: 9999 },
      { env: { LLM_GATE_KEY: 'another' } },
    );
    expect(reply).toMatchObject({ replayed: true, observation: { cost_usd: 0.01 } });
  });

  test.each([
    [asking('another'), {}],
    [asking(undefined, { repeat: 1 }), {}],
    [asking(undefined, { caseId: 'twin' }), {}],
    [asking(), { temperature: 1 }],
    [asking(), { api_model: 'larger' }],
  ])('%j with %j is another call', async (request, config) => {
    const { ask } = await cached(['first', 'second']);
    await ask();
    expect((await ask(request, config)).observation.response).toBe('second');
  });

  test('holds no failure and no key, and replaces a damaged entry', async () => {
    const { ask, folder, entries } = await cached([{ status: 400 }, `echo ${KEY}`, 'again']);
    await ask();
    expect(entries()).toEqual([]);
    await ask();
    const [entry] = entries();
    expect(folder.read(entry)).toContain('echo [redacted]');
    folder.write(entry, folder.read(entry).slice(0, 60));
    expect((await ask()).observation.response).toBe('again');
    expect((await ask()).replayed).toBe(true);
  });

  test('a header from the environment is part of the call, unless it is a credential', async () => {
    const { ask } = await cached(['first', 'second']);
    const headers = { 'x-portkey-config': '{{ env.LLM_GATE_ROUTE }}', 'x-gateway': '{{ env.LLM_GATE_TOKEN }}' };
    const answerOf = async (LLM_GATE_ROUTE, LLM_GATE_TOKEN) =>
      (await ask(asking(), { headers }, { env: { LLM_GATE_ROUTE, LLM_GATE_TOKEN } })).observation.response;
    expect([await answerOf('a', 'x'), await answerOf('a', 'y'), await answerOf('b', 'y')]).toEqual([
      'first',
      'first',
      'second',
    ]);
  });

  test.each([
    { seed: 1 },
    { headers: { 'x-tenant': 'b' } },
    { tools: [{ name: 'refund' }] },
    { extra_body: { response_format: { type: 'json_object' } } },
  ])('%j is part of the call', async (config) => {
    const { ask } = await cached(['first', 'second']);
    await ask();
    expect((await ask(asking(), config)).observation.response).toBe('second');
  });

  test("so is the order of a schema's fields, though an entry that does not record it still fits", async () => {
    const { ask, folder, entries } = await cached(['first', 'second']);
    const answerOf = async (properties) =>
      (await ask(asking(), { extra_body: { response_format: { schema: { properties } } } })).observation.response;
    const [reasoned, hasty] = [
      { reason: {}, verdict: {} },
      { verdict: {}, reason: {} },
    ];
    expect([await answerOf(reasoned), await answerOf(reasoned), await answerOf(hasty)]).toEqual([
      'first',
      'first',
      'second',
    ]);
    const { layout: _layout, ...older } = JSON.parse(folder.read(entries()[0]));
    folder.write(entries()[0], JSON.stringify({ ...older, completion: { text: 'older' } }));
    expect(await answerOf(reasoned)).toBe('older');
  });

  test('holds embeddings too', async () => {
    const { fake, embed } = await embedding({}, {}, { cache: workspace().dir });
    const first = await embed(['one']);
    expect([await embed(['one']), fake.requests.length]).toEqual([{ ...first, cost_usd: 0 }, 1]);
  });

  test('a path that is no folder is named before any call', async () => {
    const cache = workspace({ taken: '' }).path('taken');
    await expect(connected('', {}, { cache })).rejects.toMatchObject({ name: 'GateError', source: { file: cache } });
  });

  test('a cache written by version 1 still opens', async () => {
    const { dir } = workspace();
    cpSync(new URL('../../../../tests/fixtures/v1/cache', import.meta.url), dir, { recursive: true });
    const config = { provider: 'mock', id: 'v1', temperature: 0, mock_response: 'Not from the cache.', ...PRICES };
    expect(await (await open(config, { cache: dir })).call(asking('How long?', { caseId: 'refund' }))).toMatchObject({
      replayed: true,
      finish: 'tool-call',
      toolCalls: [{ name: 'look_up', arguments: { order: 7 } }],
      observation: { response: 'Thirty days.', latency_ms: 412.5, ttft_ms: 90, input_tokens: 10, cost_usd: 0.02 },
    });
  });
});

describe('a budget', () => {
  const askAll = (ask, count) => Promise.allSettled(Array.from({ length: count }, () => ask()));

  test('stops concurrent calls before it is passed', async () => {
    const budget = new Budget(1);
    const { fake, ask } = await connected(
      { text: 'a', usage: { input: 20, output: 50 } },
      { max_tokens: 50 },
      { budget },
    );
    const results = await askAll(ask, 30);
    // A call costs $0.12, and may cost $0.155: the ninth could pass the dollar.
    expect(fake.requests).toHaveLength(8);
    expect(budget.spentUsd).toBeCloseTo(0.96);
    expect(results.at(-1).reason.message).toMatch(/^stopped to stay within the budget of \$1: \$0.96 is spent/);
  });

  const billed = (usage, more = {}) => ({
    body: {
      choices: [{ message: { content: 'a' }, finish_reason: 'stop' }],
      usage: { prompt_tokens: 10, completion_tokens: 5, ...usage },
      ...more,
    },
  });

  test("counts what OpenRouter's calls cost on the user's own key", async () => {
    const budget = new Budget(0.05);
    const reply = billed({ cost: 0, is_byok: true, cost_details: { upstream_inference_cost: 0.0125 } });
    const { fake, ask } = await connected(reply, { ...NO_PRICES, provider: 'openrouter' }, { budget });
    await askAll(ask, 20);
    expect([fake.requests.length, budget.spentUsd]).toEqual([4, 0.05]);
  });

  test.each([
    [
      'a priority tier',
      { service_tier: 'priority' },
      billed({ completion_tokens: 1000 }, { service_tier: 'priority' }),
    ],
    ["the vendor's searches", { web_search_options: {} }, billed({ server_tool_use: { web_search_requests: 2 } })],
  ])('holds with %s', async (_, extra_body, reply) => {
    const budget = new Budget(0.05);
    const { fake, ask } = await connected(
      reply,
      { ...NO_PRICES, api_model: 'gpt-5', max_tokens: 1000, extra_body },
      { budget },
    );
    await askAll(ask, 20);
    expect([fake.requests.length, budget.spentUsd]).toEqual([2, expect.closeTo(0.04, 3)]);
  });

  test('stops at audio that has no price, and goes on once it has one', async () => {
    const reply = billed({ prompt_tokens_details: { audio_tokens: 10 } });
    const ask = async (config) =>
      (await connected(reply, { max_tokens: 5, ...config }, { budget: new Budget(1) })).ask();
    await expect(ask({})).rejects.toThrow('the price of any audio');
    expect((await ask({ audio_input_price_per_1m: 5000 })).observation.cost_usd).toBeCloseTo(0.06);
  });

  test('caps an answer that has no limit, and does not cache what that cut', async () => {
    const { fake, ask } = await connected(
      { text: 'a', finish: 'truncated' },
      {},
      { budget: new Budget(100), cache: workspace().dir },
    );
    await ask();
    await ask();
    expect(fake.requests.map(({ body }) => body.max_completion_tokens)).toEqual([4096, 4096]);
  });

  test('counts a call that timed out at its worst, and a rejected one at nothing', async () => {
    const budget = new Budget(1);
    await (await connected({ status: 400 }, { max_tokens: 100 }, { budget })).ask();
    expect(budget.spentUsd).toBe(0);
    await (await connected({ fault: 'hang' }, { max_tokens: 100, timeout_ms: 30 }, { budget })).ask();
    expect(budget.spentUsd).toBeGreaterThan(0.2);
  });

  test("goes by an application's dearest call so far", async () => {
    const config = { provider: 'http', response_path: 'response', ...NO_PRICES };
    const { fake, ask } = await connected({ body: { response: 'a', cost_usd: 0.3 } }, config, {
      budget: new Budget(1),
    });
    await askAll(ask, 10);
    expect(fake.requests).toHaveLength(3);
  });

  test('is refused where the price is unknown', async () => {
    const budget = new Budget(1);
    await expect(connected('a', NO_PRICES, { budget })).rejects.toThrow('the price of model "m" is unknown');
    const { fake, ask } = await connected({ body: 'a' }, { provider: 'http', ...NO_PRICES }, { budget });
    expect((await askAll(ask, 5)).map(({ status }) => status)).not.toContain('fulfilled');
    expect(fake.requests).toHaveLength(1);
  });
});

test('the tokenizer loads between calls, never during one', async () => {
  const order = [];
  const call = (name) => timed(async () => order.push(`${name} starts`) && order.push(await sleep(10, `${name} ends`)));
  await Promise.all([call('a'), whenQuiet(async () => order.push('load')), call('b')]);
  expect(order).toEqual(['a starts', 'a ends', 'load', 'b starts', 'b ends']);
});
