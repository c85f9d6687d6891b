import { connected, KEY } from '../testing/harness.ts';

const NOW = { 'retry-after-ms': '1' };
const BEARER = { authorization: `Bearer ${KEY}` };
const NO_PRICES = { input_price_per_1m: undefined, output_price_per_1m: undefined };

describe.each([
  ['openai', BEARER, { max_completion_tokens: 10 }],
  ['openai_compatible', BEARER, { max_tokens: 10 }],
  ['azure', { 'api-key': KEY }, { max_completion_tokens: 10 }],
  ['ollama', BEARER, { max_tokens: 10 }],
  ['vllm', BEARER, { max_tokens: 10 }],
  ['litellm', BEARER, { max_tokens: 10 }],
  ['openrouter', BEARER, { max_tokens: 10 }],
  ['huggingface', BEARER, { max_tokens: 10 }],
  ['anthropic', { 'x-api-key': KEY, 'anthropic-version': '2023-06-01' }, { max_tokens: 10 }],
  ['gemini', { 'x-goog-api-key': KEY }, { generationConfig: { maxOutputTokens: 10 } }],
])('%s', (provider, headers, limit) => {
  test('sends the key and the limit in its own way, and prices the answer', async () => {
    const { fake, ask } = await connected(
      { text: '30 días', usage: { input: 100, cached: 40, output: 5 } },
      { provider, max_tokens: 10, cached_input_price_per_1m: 500 },
    );
    const { observation, finish, tokensEstimated } = await ask();
    expect(observation).toMatchObject({ status: 'success', response: '30 días', input_tokens: 100, output_tokens: 5 });
    expect(observation.cost_usd).toBeCloseTo(0.06 + 0.02 + 0.01);
    expect([finish, tokensEstimated]).toEqual(['complete', false]);
    const [{ body, ...request }] = fake.requests;
    expect(request).toMatchObject({ headers, prompt: 'What is the refund window?' });
    const { model, messages, contents, ...settings } = body;
    expect(settings).toEqual(limit);
  });

  test('waits out a 429, and retries a 5xx', async () => {
    const { ask } = await connected([{ status: 429, headers: NOW }, { status: 529, headers: NOW }, 'ok'], { provider });
    expect(await ask()).toMatchObject({ observation: { response: 'ok' }, retries: 1 });
  });

  test.each([
    ['rate_limited', { status: 429, headers: { 'x-should-retry': 'false' } }, 1],
    ['server_error', { status: 503, headers: NOW, body: '<html>Unavailable</html>' }, 3],
    ['bad_request', { status: 404 }, 1],
    ['invalid_reply', { text: 'An answer', fault: 'cut-off' }, 1],
    ['empty_reply', { text: 'An answer', fault: 'no-choices' }, 1],
    ['provider_error', { body: { error: { message: 'upstream failed' } } }, 1],
  ])('names a %s, which has no latency', async (error_type, reply, calls) => {
    const { fake, ask } = await connected(reply, { provider });
    const { observation } = await ask();
    expect(observation).toMatchObject({ status: 'error', error_type });
    expect([observation.latency_ms, observation.response, fake.requests.length]).toEqual([undefined, undefined, calls]);
  });

  test('gives up on a hang', async () => {
    const { ask } = await connected({ fault: 'hang' }, { provider, timeout_ms: 40 });
    expect(await ask()).toMatchObject({
      observation: { error_type: 'timeout' },
      error: expect.stringContaining('40 ms'),
    });
  });

  test('estimates missing usage, and says so', async () => {
    const { ask } = await connected({ text: 'a'.repeat(20), usage: null }, { provider });
    const observation = { input_tokens: 10, output_tokens: 5, cost_usd: 0.02, cost_estimated: true };
    expect(await ask('q'.repeat(40))).toMatchObject({ observation, tokensEstimated: true });
  });

  test('stops the run when the key is rejected', async () => {
    const { fake, ask } = await connected(
      { status: 401, body: { error: { message: `Bad key ${KEY}` } } },
      { provider },
    );
    const message = expect.stringMatching(
      /^model "m": 127.0.0.1:\d+ rejected the key in LLM_GATE_KEY \(HTTP 401\). Check that it is valid, and may use this model.$/,
    );
    await expect(ask()).rejects.toMatchObject({ name: 'GateError', message });
    expect(fake.requests).toHaveLength(1);
  });
});

describe.each(
  ['openai', 'anthropic', 'gemini'].flatMap((provider) => [false, true].map((stream) => ({ provider, stream }))),
)('$provider with stream: $stream', (config) => {
  const toolCalls = [
    { name: 'refund', arguments: { order: 7 } },
    { name: 'notify', arguments: {} },
  ];

  test.each([
    ['an answer', { text: 'Thirty days.' }, { finish: 'complete', observation: { response: 'Thirty days.' } }],
    ['tool calls', { toolCalls }, { finish: 'tool-call', toolCalls, observation: { status: 'success' } }],
    [
      'a cut answer',
      { text: 'Thirty', finish: 'truncated' },
      { finish: 'truncated', observation: { status: 'success' } },
    ],
    [
      'a cut before any answer',
      { finish: 'truncated' },
      { finish: 'truncated', observation: { error_type: 'truncated' } },
    ],
    ['a refusal', { text: 'No.', finish: 'refused' }, { finish: 'refused', observation: { error_type: 'refused' } }],
  ])('reads %s, with its usage', async (_, reply, expected) => {
    const result = await (await connected(reply, config)).ask();
    expect(result).toMatchObject(expected);
    expect(result.observation).toMatchObject({ input_tokens: 10, output_tokens: 5, cost_usd: 0.02 });
  });

  test('takes no part of an answer for the whole', async () => {
    const errorOf = async (fault, more) =>
      (await (await connected({ text: 'Thirty days.', fault }, { ...config, ...more })).ask()).observation.error_type;
    expect(await errorOf('cut-off')).toBe('invalid_reply');
    expect(await errorOf('stall', { timeout_ms: 60 })).toBe('timeout');
  });

  test('has a time to first token only when it streams', async () => {
    const { fake, ask } = await connected({ text: 'Thirty days.', delayMs: 20, gapMs: 30 }, config);
    const { ttft_ms, latency_ms } = (await ask()).observation;
    if (!config.stream) return expect(ttft_ms).toBeUndefined();
    expect(ttft_ms).toBeGreaterThan(config.provider === 'anthropic' ? 75 : 18);
    expect(ttft_ms).toBeLessThan(latency_ms);
    if (config.provider === 'openai') expect(fake.requests[0].body.stream_options).toEqual({ include_usage: true });
  });
});

const schema = { type: 'object', properties: { a: { type: 'string' } }, required: ['a'], additionalProperties: false };
const messages = [
  { role: 'system', content: 'S' },
  { role: 'user', content: 'U' },
  { role: 'assistant', content: 'A' },
];

test.each([
  [
    'openai',
    {
      model: 'm',
      messages,
      temperature: 0,
      stop: ['x'],
      tools: [{ type: 'function', function: { name: 't', parameters: schema } }],
      response_format: { type: 'json_schema', json_schema: { name: 'reply', schema, strict: true } },
    },
  ],
  [
    'anthropic',
    {
      model: 'm',
      system: 'S',
      messages: messages.slice(1),
      max_tokens: 4096,
      temperature: 0,
      stop_sequences: ['x'],
      tools: [{ name: 't', input_schema: schema }],
      output_config: { format: { type: 'json_schema', schema } },
    },
  ],
  [
    'gemini',
    {
      systemInstruction: { parts: [{ text: 'S' }] },
      contents: [
        { role: 'user', parts: [{ text: 'U' }] },
        { role: 'model', parts: [{ text: 'A' }] },
      ],
      tools: [{ functionDeclarations: [{ name: 't', parametersJsonSchema: schema }] }],
      generationConfig: {
        temperature: 0,
        stopSequences: ['x'],
        responseMimeType: 'application/json',
        responseJsonSchema: schema,
      },
    },
  ],
])('%s gets roles, settings, tools and a reply schema in its own form', async (provider, body) => {
  const settings = { temperature: 0, stop: ['x'], tools: [{ name: 't', parameters: schema }], extra_body: { more: 1 } };
  const { fake, call } = await connected('ok', { provider, supports_structured_output: true, ...settings });
  await call({ messages, replySchema: schema });
  expect(fake.requests[0].body).toEqual({ ...body, more: 1 });
});

const chat = (content, more) => ({ choices: [{ message: { content }, finish_reason: 'stop' }], ...more });
const events = (...all) => ({
  headers: { 'content-type': 'text/event-stream' },
  body: all.map((data) => `: ping\r\ndata: ${JSON.stringify(data)}\r\n\r\n`).join(''),
});

test.each([
  ['reasoning left in the text', 'vllm', { body: chat('<think>no</think>\nyes') }, { response: 'yes' }],
  [
    'thought parts',
    'gemini',
    { body: { candidates: [{ content: { parts: [{ text: 'no', thought: true }, { text: 'yes' }] } }] } },
    { response: 'yes' },
  ],
  ['a blocked prompt', 'gemini', { body: { promptFeedback: { blockReason: 'SAFETY' } } }, { error_type: 'refused' }],
  [
    'a filtered prompt',
    'azure',
    { status: 400, body: { error: { code: 'content_filter' } } },
    { error_type: 'refused' },
  ],
  [
    'a flagged prompt',
    'openrouter',
    { status: 403, body: { error: { metadata: { flagged_input: 'x' } } } },
    { error_type: 'refused' },
  ],
  [
    'an error after the first words',
    'openrouter',
    events({ choices: [{ delta: { content: 'ye' } }] }, { error: { code: 502 } }),
    { error_type: 'provider_error' },
  ],
  [
    'an error event',
    'anthropic',
    events({ type: 'error', error: { type: 'overloaded_error' } }),
    { error_type: 'provider_error' },
  ],
  [
    'zeros for usage',
    'ollama',
    { body: chat('yes', { usage: { prompt_tokens: 0, completion_tokens: 0 } }) },
    { output_tokens: 1 },
  ],
  ['a body of null', 'openai', { body: 'null' }, { error_type: 'empty_reply' }],
])('%s from %s', async (_, provider, reply, expected) => {
  expect((await (await connected(reply, { provider, max_retries: 0 })).ask()).observation).toMatchObject(expected);
});

test.each([
  ['openrouter', {}, { body: chat('a', { usage: { prompt_tokens: 1, completion_tokens: 1, cost: 0.5 } }) }, 0.5],
  ['litellm', { api_model: 'gpt-4o' }, { text: 'a', headers: { 'x-litellm-response-cost': '0.25' } }, 0.25],
  ['litellm', {}, { text: 'a', headers: { 'x-litellm-response-cost': '0' } }, undefined],
  ['openai', { api_model: 'gpt-4o-mini' }, 'a', 4.5e-6],
  ['openai', {}, 'a', undefined],
])('without prices, %s %j costs what is stated or listed', async (provider, config, reply, cost) => {
  const { ask } = await connected(reply, { provider, ...NO_PRICES, ...config });
  expect((await ask()).observation.cost_usd).toBe(cost);
});
