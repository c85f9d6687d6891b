import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { asking, closedAfterTest, connected, embedding, fakeProvider, KEY, modelAt, open } from '../testing/harness.ts';
import { pauseBefore } from './retry.ts';

describe('retries', () => {
  test('wait as long as Retry-After says, and none of that is latency', async () => {
    const { fake, ask } = await connected([{ status: 503, headers: { 'retry-after': '1' } }, 'ok']);
    const start = performance.now();
    const { latency_ms } = (await ask()).observation;
    const took = performance.now() - start;
    expect(fake.requests[1].at - fake.requests[0].at).toBeGreaterThan(995);
    expect(latency_ms).toBeLessThan(took - 995);
  });

  test('are not awaited past the deadline', async () => {
    const { fake, ask } = await connected({ status: 503, headers: { 'retry-after': '3600' } });
    expect((await ask()).observation.error_type).toBe('server_error');
    expect(fake.requests).toHaveLength(1);
  });

  test('follow a lost connection', async () => {
    expect((await (await connected([{ fault: 'reset' }, 'ok'])).ask()).retries).toBe(1);
    const { ask } = await connected({ fault: 'reset' }, { max_retries: 0 });
    expect((await ask()).observation.error_type).toBe('connection_error');
  });

  test('pauses are jittered, grow to a limit, and never undercut the server', () => {
    const range = (retry, asked) => [0, 1].map((random) => pauseBefore(retry, asked, random));
    expect([range(0), range(1), range(20), range(0, 2000)]).toEqual([
      [250, 500],
      [500, 1000],
      [4000, 8000],
      [2000, 2500],
    ]);
  });
});

test.each([
  ['openai', 429, { code: 'insufficient_quota' }, /quota is exhausted/],
  ['openrouter', 402, {}, /quota is exhausted/],
  ['openrouter', 200, { code: 402 }, /quota is exhausted/],
  ['litellm', 400, { type: 'budget_exceeded' }, /quota is exhausted/],
  ['anthropic', 429, { details: { error_code: 'enforced_spend_limit_reached' } }, /quota is exhausted/],
  [
    'gemini',
    429,
    { details: [{ violations: [{ quotaId: 'GenerateRequestsPerDayPerProject' }] }] },
    /quota is exhausted/,
  ],
  ['gemini', 400, { details: [{ reason: 'API_KEY_INVALID' }] }, /rejected the key/],
  ['azure', 403, {}, /rejected the key/],
])('%s answering %d %j stops the run at once', async (provider, status, error, problem) => {
  const { fake, ask } = await connected({ status, body: { error } }, { provider });
  await expect(ask()).rejects.toThrow(problem);
  expect(fake.requests).toHaveLength(1);
});

test('a reply past the cap is an error', async () => {
  const { ask } = await connected('a'.repeat(2000), { max_reply_bytes: 1000 });
  expect((await ask()).observation.error_type).toBe('reply_too_large');
});

test('a cancelled call ends, and is not sent again', async () => {
  const controller = new AbortController();
  const { fake, ask } = await connected(() => controller.abort() ?? { fault: 'hang' });
  for (const _ of [1, 2])
    expect((await ask('q', { signal: controller.signal })).observation.error_type).toBe('cancelled');
  expect(fake.requests).toHaveLength(1);
});

test('a call that waits for a rate limit can be cancelled', async () => {
  const { fake, ask } = await connected({ status: 429, headers: { 'retry-after': '500' } });
  expect((await ask('q', { signal: AbortSignal.timeout(500) })).observation.error_type).toBe('cancelled');
  expect(fake.requests.length).toBeLessThan(2);
});

describe('the key', () => {
  test.each([
    ['', /LLM_GATE_KEY is empty or not set/],
    ['two\nlines', /^LLM_GATE_KEY holds a line break/],
  ])('%j is refused before any call', (LLM_GATE_KEY, problem) =>
    expect(connected('ok', {}, { env: { LLM_GATE_KEY } })).rejects.toThrow(problem),
  );

  test('follows a redirect within its origin, and no other', async () => {
    const other = await fakeProvider('stolen');
    const to = (location) => ({ status: 307, headers: { location } });
    const { fake, ask } = await connected([to('/moved'), 'ok', to(`${other.url}/chat/completions`), to('/loop')]);
    expect((await ask()).observation.response).toBe('ok');
    expect(fake.requests[1]).toMatchObject({ path: '/moved', prompt: fake.requests[0].prompt });
    expect((await ask()).observation.error_type).toBe('redirect');
    expect((await ask()).observation.error_type).toBe('redirect');
    expect(other.requests).toEqual([]);
  });

  test.each([
    ['an answer', { text: KEY }, {}],
    ['two events of a stream', { text: KEY }, { stream: true }],
    ['a tool call', { toolCalls: [{ name: KEY, arguments: { [KEY]: [KEY] } }] }, {}],
    ['an error', { status: 400, body: { error: { message: `Header was Bearer ${KEY}` } } }, {}],
    ['an error, where it is shortened', { status: 400, body: `${'x'.repeat(477)}${KEY} and more` }, {}],
    ['broken JSON', { body: `{"key": "${KEY.replace('/', '\\/')}` }, {}],
  ])('is removed when %s echoes it', async (_, reply, config) => {
    const result = JSON.stringify(await (await connected(reply, config)).ask());
    expect(result).toContain('[redacted]');
    expect(result).not.toContain('sk-test');
  });
});

describe('a proxy', () => {
  /** Leads every tunnel to `fake`, whatever host was asked for. */
  async function proxyTo(fake) {
    const tunnels = [];
    const server = createServer().on('connect', (request, client) => {
      tunnels.push(request.url);
      const upstream = connect(new URL(fake.url).port, '127.0.0.1');
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      for (const [from, to] of [
        [client, upstream],
        [upstream, client],
      ])
        from.on('error', () => to.destroy()).pipe(to);
    });
    await once(closedAfterTest(server).listen(0, '127.0.0.1'), 'listening');
    return { tunnels, address: `127.0.0.1:${server.address().port}` };
  }

  test('is used for other hosts, and never for this machine', async () => {
    const fake = await fakeProvider('ok');
    const { tunnels, address } = await proxyTo(fake);
    const answerAt = async (base_url) => {
      const { call } = await open(modelAt(fake, { base_url, allow_insecure_http: true }), {
        env: { HTTP_PROXY: address },
      });
      return (await call(asking())).observation.response;
    };
    expect([await answerAt(fake.url), tunnels]).toEqual(['ok', []]);
    // The fake's own address, spelt in a way that is not taken for loopback.
    const host = `[::ffff:7f00:1]:${new URL(fake.url).port}`;
    expect([await answerAt(`http://${host}/v1`), tunnels]).toEqual(['ok', [host]]);
  });
});

describe('embeddings', () => {
  test.each([
    ['openai', '/v1/embeddings', 0.01],
    ['gemini', '/v1/models/e:batchEmbedContents', 0.002],
  ])('%s gives a vector for each text, and its cost', async (provider, path, cost_usd) => {
    const vectors = [
      [1, 0],
      [0, 1],
    ];
    const { fake, embed } = await embedding([{ status: 429, headers: { 'retry-after': '0' } }, { vectors }], {
      provider,
      api_model: 'e',
    });
    expect(await embed(['one', 'two'])).toEqual({ vectors, cost_usd });
    expect(fake.requests[1]).toMatchObject({ path, texts: ['one', 'two'] });
  });

  test('vectors are put in the order of the texts', async () => {
    const { embed } = await embedding({
      body: {
        data: [
          { index: 1, embedding: [2] },
          { index: 0, embedding: [1] },
        ],
      },
    });
    expect((await embed(['one', 'two'])).vectors).toEqual([[1], [2]]);
  });

  test.each([
    { vectors: [[1]] },
    { vectors: [[1], [1, 2]] },
    { vectors: [[1], [null]] },
    { fault: 'cut-off' },
    { status: 400 },
  ])('%j is an error', async (reply) => {
    expect(await (await embedding(reply)).embed(['one', 'two'])).toEqual({ error: expect.any(String) });
  });

  test('a provider without them is refused', () =>
    expect(embedding('', { provider: 'anthropic' })).rejects.toThrow('has no embeddings'));
});

test('an error body in a list keeps its retry delay', async () => {
  const body = [{ error: { code: 429, message: 'Slow down.', details: [{ retryDelay: '3600s' }] } }];
  const { fake, ask } = await connected([{ status: 429, body }, 'yes']);
  await expect(ask()).rejects.toThrow('asks for a pause of 60 minutes');
  expect(fake.requests).toHaveLength(1);
});
