import { Intake } from './intake.ts';
import { AGENT, CHAT, chat, keyValues, request, span, tool } from './otel/testing/spans.ts';
import { readTasks } from './tasks/testing/tasks.ts';

async function read(records) {
  const calls = [];
  const intake = new Intake({ fields: [], text: true }, (call) => calls.push(call));
  for (const record of records) intake.add(record, { file: 'calls' });
  await intake.finish();
  expect(intake.log.faults).toEqual([]);
  return calls;
}

const TOKENS = { prompt_tokens: 1000, completion_tokens: 1000 };
const TIMES = { start: '2026-03-25T14:00:00Z', end: '2026-03-25T14:00:02Z' };
const openai = (model, usage = {}, more = {}) => ({
  object: 'chat.completion',
  model,
  usage: { ...TOKENS, ...usage },
  ...more,
});
const claude = (usage) => ({
  type: 'message',
  model: 'claude-haiku-4-5',
  usage: { input_tokens: 1000, output_tokens: 1000, ...usage },
});
const gemini = (modelVersion, usage, candidate) => ({
  modelVersion,
  candidates: [{ finishReason: 'STOP', ...candidate }],
  usageMetadata: { promptTokenCount: 1000, candidatesTokenCount: 1000, ...usage },
});
const responses = (...output) => ({
  object: 'response',
  model: 'gpt-5',
  output,
  usage: { input_tokens: 1000, output_tokens: 1000 },
});
const audio = { prompt_tokens_details: { audio_tokens: 900 }, completion_tokens_details: { audio_tokens: 400 } };
const batched = (body) => ({ custom_id: 'a', response: { status_code: 200, body } });

test.each([
  ['the standard tier', openai('gpt-5', {}, { service_tier: 'default' }), 0.01125],
  ['priority', openai('gpt-5', {}, { service_tier: 'priority' }), 0.0225],
  ['flex', openai('gpt-5', {}, { service_tier: 'flex' }), 0.005625],
  ['a tier with no listed price', openai('gpt-5', {}, { service_tier: 'scale' }), undefined],
  ["Anthropic's batch tier", claude({ service_tier: 'batch' }), 0.003],
  ["Anthropic's fast mode", claude({ service_tier: 'standard', speed: 'fast' }), undefined],
  ["Vertex's priority", gemini('gemini-2.5-flash', { trafficType: 'ON_DEMAND_PRIORITY' }), undefined],
  ['a batch of a vendor with no batch price', batched(openai('deepseek-chat')), undefined],
  ['searches', claude({ server_tool_use: { web_search_requests: 10, web_fetch_requests: 3 } }), 0.106],
  [
    'a batch with searches, which are not halved',
    batched(claude({ server_tool_use: { web_search_requests: 10 } })),
    0.103,
  ],
  [
    'searches as output items',
    responses({ type: 'web_search_call' }, { type: 'web_search_call', action: { type: 'open_page' } }),
    0.02125,
  ],
  ['a container', responses({ type: 'code_interpreter_call' }), undefined],
  [
    'a grounded prompt',
    gemini('gemini-2.5-flash', {}, { groundingMetadata: { webSearchQueries: ['a', 'b'] } }),
    0.0378,
  ],
  [
    'cache writes of both lifetimes',
    claude({ cache_creation_input_tokens: 120_000, cache_creation: { ephemeral_1h_input_tokens: 100_000 } }),
    0.006 + 0.2 + 0.025,
  ],
  ['a compaction', claude({ iterations: [{ type: 'compaction', input_tokens: 1000, output_tokens: 1000 }] }), 0.012],
  ['audio', openai('gpt-audio', audio), 0.00025 + 0.0288 + 0.006 + 0.0256],
  ['audio with no listed price', openai('gpt-4o', audio), undefined],
  [
    "Gemini's audio",
    gemini('gemini-2.5-flash', { promptTokensDetails: [{ modality: 'AUDIO', tokenCount: 1000 }] }),
    0.0035,
  ],
  [
    "Gemini's images",
    gemini('gemini-2.5-flash-image', { candidatesTokensDetails: [{ modality: 'IMAGE', tokenCount: 1000 }] }),
    0.0303,
  ],
  [
    "the user's own key",
    openai('x', { cost: 0.002, is_byok: true, cost_details: { upstream_inference_cost: 0.04 } }),
    0.042,
  ],
  [
    "OpenRouter's key",
    openai('x', { cost: 0.01, is_byok: false, cost_details: { upstream_inference_cost: 0.01 } }),
    0.01,
  ],
  ["the user's own key and no upstream cost", openai('openai/gpt-5', { cost: 0, is_byok: true }), 0.01125],
  ['usage of zeros', openai('gpt-5', { prompt_tokens: 0, completion_tokens: 0 }), undefined],
  [
    "a tracer's record",
    { model: 'gpt-5', input_tokens: 1000, output_tokens: 1000, price_factors: { tier: 'scale' } },
    undefined,
  ],
  ["a customer's plan", { model: 'gpt-5', input_tokens: 1000, output_tokens: 1000, service_tier: 'gold' }, 0.01125],
])('the cost of %s', async (_, record, cost) => {
  const [call] = await read([record]);
  expect(call.cost_usd).toEqual(cost && expect.closeTo(cost, 9));
});

test.each([
  [
    'beside, by the total',
    { completion_tokens: 500, total_tokens: 1900, completion_tokens_details: { reasoning_tokens: 400 } },
    900,
  ],
  ['beside, by its size', { completion_tokens: 5, completion_tokens_details: { reasoning_tokens: 1000 } }, 1005],
  ['only in the total', { completion_tokens: 5, total_tokens: 1305 }, 305],
  ['within', { completion_tokens: 500, total_tokens: 1500, completion_tokens_details: { reasoning_tokens: 400 } }, 500],
])('reasoning that is counted %s', async (_, usage, output_tokens) => {
  expect(await read([openai('grok-4', usage)])).toMatchObject([{ output_tokens }]);
});

/** One call to gpt-5 with this ending and tier, as each tool records it. */
const FORMATS = {
  reply: (finish_reason, service_tier) => openai('gpt-5', {}, { service_tier, choices: [{ finish_reason }] }),
  span: (reason, tier) => {
    const one = span(1, chat(1000, 1000, { 'gen_ai.request.model': 'gpt-5', 'openai.response.service_tier': tier }));
    one.attributes.push({
      key: 'gen_ai.response.finish_reasons',
      value: { arrayValue: { values: [{ stringValue: reason }] } },
    });
    return request([one]);
  },
  openinference: (...args) =>
    request([
      span(1, {
        'openinference.span.kind': 'LLM',
        'llm.model_name': 'gpt-5',
        'llm.token_count.prompt': 1000,
        'llm.token_count.completion': 1000,
        'output.value': JSON.stringify(FORMATS.reply(...args)),
      }),
    ]),
  'own log': (...args) => ({ model: 'gpt-5', latency_ms: 9, response: FORMATS.reply(...args) }),
  litellm: (...args) => ({
    call_type: 'completion',
    model: 'gpt-5',
    spend: 0,
    ...TOKENS,
    response: FORMATS.reply(...args),
  }),
  langfuse: (...args) => ({
    type: 'GENERATION',
    traceId: 't',
    model: 'gpt-5',
    usageDetails: { input: 1000, output: 1000 },
    output: FORMATS.reply(...args),
  }),
  langsmith: (finish_reason, service_tier) => ({
    run_type: 'llm',
    start_time: TIMES.start,
    end_time: TIMES.end,
    ...TOKENS,
    extra: { metadata: { ls_model_name: 'gpt-5' } },
    outputs: { generations: [[{ message: { kwargs: { response_metadata: { finish_reason, service_tier } } } }]] },
  }),
};

describe.each(Object.entries(FORMATS))('%s', (_, recordOf) => {
  test.each([
    ...['stop', 'tool-calls', 'length', 'pause_turn', 'FinishReason.STOP', 'stopstop'].map((reason) => [
      reason,
      undefined,
    ]),
    ...['content_filter', 'content-filter', 'SAFETY'].map((reason) => [reason, 'refused']),
    ...['error', 'interrupted', 'MALFORMED_FUNCTION_CALL'].map((reason) => [reason, 'provider_error']),
  ])('the finish reason %s gives the error %s', async (reason, type) => {
    const [{ status, error_type }] = await read([recordOf(reason, 'default')]);
    expect([status, error_type]).toEqual([type ? 'error' : 'success', type]);
  });

  test('the tier sets the price', async () => {
    expect(await read([recordOf('stop', 'priority')])).toMatchObject([{ cost_usd: expect.closeTo(0.0225, 9) }]);
  });
});

test("in a field of the user's own, only a vendor's finish reason counts", async () => {
  const records = ['content_filter', 'stop', 'handed over'].map((finish_reason) => ({
    latency_ms: 9,
    status: 200,
    finish_reason,
  }));
  expect((await read(records)).map(({ status }) => status)).toEqual(['error', 'success', 'success']);
});

test('a logged refusal or blocked prompt is a failure', async () => {
  const calls = await read([
    { choices: [{ message: { refusal: 'No.' }, finish_reason: 'stop' }] },
    responses({ type: 'message', content: [{ type: 'refusal' }] }),
    { ...responses(), status: 'incomplete', incomplete_details: { reason: 'content_filter' } },
    { promptFeedback: { blockReason: 'OTHER' } },
  ]);
  expect(calls.map(({ error_type }) => error_type)).toEqual(Array(4).fill('refused'));
});

describe('lines that repeat the id of a reply', () => {
  const chunk = (id, content, finish_reason = null) => ({
    object: 'chat.completion.chunk',
    id,
    choices: [{ delta: { content }, finish_reason }],
  });
  const usage = (id) => ({ object: 'chat.completion.chunk', id, choices: [], usage: TOKENS });

  test('are one call, however streams interleave, and one that never ends is a failure', async () => {
    const lines = [
      chunk('a', 'Thirty'),
      chunk('b', 'No'),
      chunk('c', 'Th'),
      chunk('a', ' days', 'stop'),
      chunk('b', '', 'content_filter'),
      usage('a'),
      usage('b'),
    ];
    expect(await read(lines)).toMatchObject([
      { status: 'success', response: 'Thirty days', output_tokens: 1000 },
      { error_type: 'refused', output_tokens: 1000 },
      { error_type: 'invalid_reply' },
    ]);
  });

  test('have the last of a usage that grows', async () => {
    const parts = [10, 40, 90].map((output_tokens) => ({ ...claude({ output_tokens }), id: 'msg_1' }));
    expect(await read(parts)).toMatchObject([{ input_tokens: 1000, output_tokens: 90 }]);
  });

  test('count once in two exports that overlap', async () => {
    const lines = Array.from({ length: 21_000 }, (_, id) => ({ object: 'chat.completion', id }));
    expect(await read([...lines, ...lines.slice(0, 5)])).toHaveLength(21_000);
  });

  const said = (content, rest) => ({
    object: 'chat.completion',
    id: 'a',
    created: 1,
    choices: [{ message: { content }, finish_reason: 'stop' }],
    usage: TOKENS,
    ...rest,
  });
  const called = (name) => said(null, { choices: [{ message: { tool_calls: [{ function: { name } }] } }] });
  const whole = (text) => ({ responseId: 'a', candidates: [{ content: { parts: [{ text }] }, finishReason: 'STOP' }] });
  const stream = (text) => [chunk('a', text), chunk('a', '.', 'stop'), usage('a')];

  test.each([
    ['text', [said('Yes'), said('No')]],
    ['time', ['10:00', '10:01'].map((time) => said('Yes', { timestamp: `2026-01-05T${time}:00Z` }))],
    ['route', ['/a', '/b'].map((route) => said('Yes', { route }))],
    ['tool call', [called('book'), called('cancel')]],
    ['text, from Gemini', [whole('Yes'), whole('No')]],
    ['text, as streams', [...stream('Yes'), ...stream('No')]],
  ])('are two calls if they differ in %s, however often they are exported', async (_, lines) => {
    expect([(await read(lines)).length, (await read([...lines, ...lines])).length]).toEqual([2, 2]);
  });

  test('are one sound call where a response was polled until it ended', async () => {
    const polls = ['queued', 'in_progress', 'completed'].map((status) => ({ object: 'response', id: 'a', status }));
    expect(await read(polls)).toMatchObject([{ status: 'success' }]);
  });

  test('are two calls if a server gave the same id at another time', async () => {
    expect(await read([1, 2].map((created) => openai('m', {}, { id: 'chatcmpl-7', created })))).toHaveLength(2);
  });
});

describe('spans', () => {
  test('a stream that ends without a word was aborted', async () => {
    const step = span(1, { 'gen_ai.operation.name': 'agent_step' }, { name: 'step 1' });
    const calls = await read([
      request([step, span(2, CHAT, { parent: 1 }), span(3, { ...CHAT, 'gen_ai.request.stream': true }), span(4, CHAT)]),
    ]);
    expect(calls.map(({ error_type }) => error_type).sort()).toEqual(['cancelled', 'cancelled', undefined]);
  });

  test("the AI SDK's time to the first chunk is in seconds", async () => {
    const timed = span(1, chat(1, 1, { 'gen_ai.client.operation.time_to_first_chunk': 0.25 }));
    expect(await read([request([timed])])).toMatchObject([{ ttft_ms: 250 }]);
  });

  test.each([
    ['langgraph.errors.GraphInterrupt', true],
    ['pydantic_ai.exceptions.ApprovalRequired', true],
    ['KeyboardInterrupt', false],
  ])('a task in which a tool throws %s has the success %s', (type, success) => {
    const thrown = { failed: true, events: [{ attributes: keyValues({ 'exception.type': type }) }] };
    const { cards } = readTasks([request([span(1, AGENT, thrown), span(2, tool('book'), { parent: 1, ...thrown })])]);
    expect(cards).toMatchObject([{ success }]);
  });

  test('a task whose root span was never written is no success, unless no root is exported', () => {
    const orphan = span(2, chat(), { parent: 1, traceId: 'f'.repeat(32) });
    const mixed = readTasks([request([span(1, AGENT), span(2, chat(), { parent: 1 }), orphan])]);
    expect([mixed.cards.length, mixed.notices[0].message]).toEqual([
      1,
      expect.stringContaining('1 task that had not ended'),
    ]);
    const filtered = readTasks([request([orphan])]);
    expect([filtered.cards.length, filtered.notices[0].message]).toEqual([
      1,
      expect.stringContaining('root span is missing'),
    ]);
  });
});
