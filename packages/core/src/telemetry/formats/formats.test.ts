import { Intake } from '../intake.ts';
import { observationsOf } from '../testing/read-one.ts';
import { formatNamed, recogniser } from './table.ts';

const START = '2026-03-25T14:00:00Z';
const END = '2026-03-25T14:00:02.5Z';

async function read(format, records, settings = {}) {
  const calls = [];
  const intake = new Intake({ fields: ['tenant'], text: true, ...settings }, (call) => calls.push(call));
  for (const record of records) intake.add(record, { file: 'calls' });
  await intake.finish();
  expect(intake.log.faults).toEqual([]);
  expect([...intake.log.files.get('calls').formats]).toEqual([format]);
  return Object.assign(calls, { log: intake.log });
}

describe('native', () => {
  test('reads names in any case, with a unit in the name', () => {
    const record = { Route: '/a', STATUS: 'OK', 'Latency (s)': '1.5', inputTokens: '7', 'Cost USD': 0 };
    expect(observationsOf(record)).toEqual([
      { labels: { route: '/a' }, status: 'success', latency_ms: 1500, input_tokens: 7, cost_usd: 0 },
    ]);
  });

  test('reads any measure by its name, and leaves alone a text field that shares one', () => {
    const [{ measures }] = observationsOf({ groundedness: 0.5, passed: 'FALSE', 'score.tone': 1, rubric: 'v2' });
    expect(measures).toEqual({ groundedness: 0.5, passed: 0, 'score.tone': 1 });
    expect(() => observationsOf({ groundedness: 7 })).toThrow('from 0 to 1');
  });

  test.each([
    [{ error: 'Rate limit' }, 'error'],
    [{ error: { type: 'rate_limit_error' }, model: 'm' }, 'error'],
    [{ status_code: 500 }, 'error'],
    [{ status_code: 200 }, 'success'],
    [{ error: null }, 'success'],
    [{ Error: 'FALSE' }, 'success'],
    [{ status: '', error: '' }, undefined],
  ])('with no status, %j is %s', (fields, status) => {
    expect(observationsOf({ latency_ms: 1, ...fields })[0].status).toBe(status);
  });

  test('tasks and tools are not requests', () => {
    expect(['task', 'tool', 'llm'].map((kind) => observationsOf({ kind, latency_ms: 1 }).length)).toEqual([0, 0, 1]);
  });

  test('a cohort may be nested, or be named like a member of every object', () => {
    const record = JSON.parse('{"latency_ms":1,"audit_tags":{"experiment_id":"b"},"beta":true,"__proto__":{"x":"y"}}');
    const fields = ['experiment_id', 'audit_tags.experiment_id', 'beta', 'constructor', 'x'];
    expect(observationsOf(record, { fields })[0].labels).toEqual({
      experiment_id: 'b',
      'audit_tags.experiment_id': 'b',
      beta: 'true',
    });
  });

  test.each([
    { operation: 'patch', id: 1 },
    { run_type: 'nightly', trace_id: 't' },
    { type: 'message' },
    { error: {} },
  ])('a field of its own, as in %j, does not make it another format', (fields) =>
    expect(recogniser()({ status: 'ok', latency_ms: 1, ...fields }).name).toBe('native'),
  );

  test('a mapping follows nested paths, JSON text, units and status values', async () => {
    const mapping = {
      route: 'http.path',
      latency_ms: { from: 'timing.spans[1].took', unit: 'us' },
      input_tokens: 'usage.in',
      status: { from: 'Result', success: ['done', 0], error: ['ok'] },
    };
    const record = { 'http.path': '/a', timing: { spans: [{}, { took: 1500 }] }, usage: '{"in":3}' };
    const calls = await read(
      'mapped',
      ['Done', 0, 'ok'].map((result) => ({ ...record, result })),
      { mapping },
    );
    expect(calls.map(({ status }) => status)).toEqual(['success', 'success', 'error']);
    expect(calls[0]).toMatchObject({ labels: { route: '/a' }, latency_ms: 1.5, input_tokens: 3 });
  });
});

test('llmscope: a zero that stands for an unknown price is no cost, while a failure costs nothing', async () => {
  const record = { model_selected: 'own', tenant_id: 'acme', tokens_in: 5, estimated_cost_usd: 0 };
  const calls = await read(
    'llmscope',
    ['error', 'ok'].map((status) => ({ ...record, status, cost_source: 'degraded_unknown' })),
  );
  expect(calls.map(({ cost_usd }) => cost_usd)).toEqual([0, undefined]);
  expect(calls[1]).toMatchObject({ labels: { model: 'own', tenant: 'acme' }, input_tokens: 5 });
});

test('EvalOps: the project is the route, and its scores are measures', async () => {
  const trace = { project_name: 'bot', eval_status: 'done', cost_usd: '0.0020', faithfulness: 0.9, relevancy: 0.8 };
  expect((await read('evalops', [trace]))[0]).toMatchObject({
    labels: { route: 'bot' },
    cost_usd: 0.002,
    measures: { faithfulness: 0.9, answer_relevancy: 0.8 },
  });
});

describe('LiteLLM', () => {
  const payload = {
    call_type: 'acompletion',
    status: 'success',
    model: 'own',
    startTime: 1774447200,
    completionStartTime: 1774447200.25,
    endTime: 1774447202,
    response_time: 0.25,
    response_cost: 0.5,
    prompt_tokens: 10,
    completion_tokens: 2,
    messages: [{ role: 'user', content: 'Hi' }],
    response: { choices: [{ message: { content: 'Hello' } }] },
    metadata: { user_api_key_request_route: '/v1/chat', user_api_key_team_id: 'a', requester_metadata: { app: '/x' } },
  };

  test('the latency of a stream runs to its end', async () => {
    expect((await read('litellm', [payload]))[0]).toMatchObject({
      labels: { route: '/v1/chat', tenant: 'a' },
      latency_ms: 2000,
      ttft_ms: 250,
      cost_usd: 0.5,
      prompt: 'Hi',
      response: 'Hello',
    });
  });

  test('a failed row of the spend log', async () => {
    const metadata = JSON.stringify({ status: 'failure', error_information: { error_class: 'RateLimitError' } });
    const row = { call_type: '', spend: 0, model_group: 'fast', startTime: START, endTime: END, metadata };
    expect((await read('litellm', [{ ...row, completionStartTime: END }]))[0]).toMatchObject({
      labels: { route: 'fast' },
      status: 'error',
      error_type: 'RateLimitError',
      latency_ms: 2500,
      ttft_ms: undefined,
      cost_usd: 0,
    });
  });

  test('times follow the order of the policy, and one that cannot be read is a fault', async () => {
    const row = { call_type: 'chat', spend: 1, startTime: '03/04/2026 10:00:00', endTime: '03/04/2026 10:00:02' };
    expect((await read('litellm', [row], { mapping: { timestamp: { order: 'mdy' } } }))[0].latency_ms).toBe(2000);
    expect(() => observationsOf({ ...payload, endTime: '2026-03-25 10:00 CET' })).toThrow('endTime is');
  });

  test('a failure that took no time has no latency', async () => {
    const [call] = await read('litellm', [{ ...payload, status: 'failure', endTime: payload.startTime }]);
    expect([call.latency_ms, call.ttft_ms]).toEqual([undefined, undefined]);
  });

  test('a cost of zero is real only for a cache hit', async () => {
    const calls = await read(
      'litellm',
      ['True', 'None'].map((cache_hit) => ({ ...payload, response_cost: 0, cache_hit })),
    );
    expect(calls.map(({ cost_usd }) => cost_usd)).toEqual([0, undefined]);
  });

  test('a mapping replaces one field and keeps the rest', async () => {
    const [call] = await read('litellm', [payload], { mapping: { route: 'metadata.requester_metadata.app' } });
    expect(call).toMatchObject({ labels: { route: '/x' }, latency_ms: 2000 });
  });
});

describe('Langfuse', () => {
  const call = { id: 'c', type: 'GENERATION', traceId: 't', name: 'llm', model: 'own', startTime: START, endTime: END };

  test('adds up usage buckets, and takes neither `latency` nor a zero cost at its word', async () => {
    const row = {
      type: 'GENERATION',
      trace_id: 't',
      trace_name: 'search',
      provided_model_name: 'own',
      start_time: START,
      end_time: END,
      latency: 2.5,
      usage_details: '{"input":106,"input_cache_read":1152,"output":3,"output_reasoning":4,"total":1265}',
      cost_details: {},
      total_cost: 0,
    };
    const [generation] = await read('langfuse', [row]);
    expect(generation).toMatchObject({
      labels: { route: 'search', model: 'own' },
      latency_ms: 2500,
      input_tokens: 1258,
      cached_tokens: 1152,
      output_tokens: 7,
    });
    expect(generation.cost_usd).toBeUndefined();
  });

  test("usage in OpenAI's shape has details that are parts of its totals", async () => {
    const generation = (usageDetails) => ({ type: 'GENERATION', traceId: 't', model: 'm', usageDetails });
    const calls = await read('langfuse', [
      generation({ prompt_tokens: 1000, completion_tokens: 100, prompt_tokens_details: { cached_tokens: 400 } }),
      generation({ input_tokens: 1000, output_tokens: 100, input_tokens_details: { cached_tokens: 400 } }),
    ]);
    expect([...calls]).toMatchObject(Array(2).fill({ input_tokens: 1000, output_tokens: 100, cached_tokens: 400 }));
  });

  test('an unfinished generation is no success, and a total cost of zero is no cost', async () => {
    const calls = await read('langfuse', [
      { ...call, endTime: null },
      { ...call, costDetails: { total: 0 } },
    ]);
    expect([...calls].map(({ latency_ms, cost_usd }) => [latency_ms, cost_usd])).toEqual([[2500, undefined]]);
    expect(calls.log.unfinished).toBe(1);
  });

  test('a failed call counts once, without the steps around it, under the name of its trace', async () => {
    const observations = [
      { ...call, id: 'outer', model: null, level: 'ERROR' },
      { ...call, parentObservationId: 'outer', level: 'ERROR' },
      { ...call, id: 'idle', model: null },
      { ...call, id: 'tool', type: 'TOOL', level: 'ERROR' },
    ];
    const trace = { name: 'chat', userId: 'u', release: 'v2' };
    const calls = await read('langfuse', [{ trace, observations }], { fields: ['tenant', 'release'] });
    expect([...calls]).toMatchObject([{ labels: { route: 'chat', tenant: 'u', release: 'v2' }, status: 'error' }]);
  });
});

describe('LangSmith', () => {
  const root = { id: 'r', trace_id: 'r', name: 'agent', run_type: 'chain', start_time: START, prompt_tokens: 9 };
  const post = {
    operation: 'post',
    id: 'a',
    trace_id: 'r',
    parent_run_id: 'r',
    name: 'ChatOpenAI',
    run_type: 'llm',
    start_time: START,
    inputs: { messages: [[{ kwargs: { type: 'human', content: 'Hi' } }]] },
    extra: { metadata: { ls_model_name: 'own' } },
  };
  const message = { kwargs: { content: 'Hello', usage_metadata: { input_tokens: 9, output_tokens: 2 } } };
  const patch = { operation: 'patch', id: 'a', end_time: END, outputs: { generations: [[{ message, text: '' }]] } };

  test.each([[[root, post, patch]], [[patch, post, root]]])('joins the lines of a run in any order', async (lines) => {
    expect([...(await read('langsmith', lines))]).toMatchObject([
      { labels: { route: 'agent', model: 'own' }, latency_ms: 2500, input_tokens: 9, prompt: 'Hi', response: 'Hello' },
    ]);
  });

  test('keeps only the class of an error, and reads a cost given as text', async () => {
    const run = { ...post, end_time: END, error: "RateLimitError('my secret')", total_cost: '0.25' };
    expect([...(await read('langsmith', [{ ...root, child_runs: [run] }]))]).toMatchObject([
      { status: 'error', error_type: 'RateLimitError', cost_usd: 0.25 },
    ]);
  });

  test('a run that has not finished is no success', async () => {
    const calls = await read('langsmith', [{ ...post, status: 'pending', end_time: 'None' }]);
    expect(calls).toHaveLength(0);
    expect(calls.log.unfinished).toBe(1);
  });
});

describe('promptfoo', () => {
  const row = {
    provider: { id: 'openai:chat:own', label: '' },
    testCase: { description: 'refund', vars: { a: 1, b: 'private' } },
    testIdx: 0,
    latencyMs: 100,
    response: { output: 'No', tokenUsage: { prompt: 20, completion: 10 } },
    gradingResult: { pass: false },
    error: 'Expected "refund"',
    failureReason: 1,
    success: false,
    score: 0.75,
    namedScores: { Refund: 0 },
  };

  test('a failed assertion is low quality, and a failed call has none', async () => {
    const failed = { ...row, failureReason: 2, gradingResult: null, score: 0, response: { error: 'boom' } };
    expect([...(await read('promptfoo', [failed, row]))]).toMatchObject([
      { status: 'error', quality: undefined, measures: { passed: 0 } },
      { status: 'success', quality: 0.75, labels: { model: 'own' }, measures: { passed: 0, 'score.Refund': 0 } },
    ]);
  });

  test('a case keeps its id when tests move, and the id quotes no variable', async () => {
    const variant = (vars) => ({ ...row, testIdx: 7, testCase: { description: 'refund', vars } });
    const calls = await read('promptfoo', [row, variant({ b: 'private', a: 1 }), variant({ a: 2, b: 'private' })]);
    expect(calls[0].case_id).toMatch(/^refund [0-9a-f]{12}$/);
    expect(calls.map(({ case_id }) => case_id === calls[0].case_id)).toEqual([true, true, false]);
  });

  test('an answer from its cache has no latency', async () => {
    const [call] = await read('promptfoo', [{ ...row, latencyMs: 2, response: { cached: true, output: 'No' } }]);
    expect(call.latency_ms).toBeUndefined();
  });
});

describe('provider replies', () => {
  const anthropic = { type: 'message', usage: { input_tokens: 5, cache_read_input_tokens: 100, output_tokens: 1 } };

  test('cached tokens are counted once, whichever way the vendor reports them', async () => {
    const calls = await read('provider', [
      anthropic,
      { object: 'response', usage: { input_tokens: 105, input_tokens_details: { cached_tokens: 100 } } },
      { object: 'chat.completion', usage: { prompt_tokens: 105, prompt_tokens_details: { cached_tokens: 100 } } },
      { usageMetadata: { promptTokenCount: 105, cachedContentTokenCount: 100 } },
    ]);
    expect(calls.map((call) => [call.labels.route, call.input_tokens, call.cached_tokens])).toEqual(
      ['/v1/messages', '/v1/responses', '/v1/chat/completions', 'generateContent'].map((route) => [route, 105, 100]),
    );
  });

  test('any native field that was added to a reply is read', async () => {
    const [call] = await read('provider', [{ ...anthropic, latency_s: 9, quality: 0.1, Route: '/x' }]);
    expect(call).toMatchObject({ labels: { route: '/x' }, latency_ms: 9000, quality: 0.1, input_tokens: 105 });
  });

  test('a stream counts once', async () => {
    const chunks = [null, null, { prompt_tokens: 3 }].map((usage) => ({ object: 'chat.completion.chunk', usage }));
    expect([...(await read('provider', chunks))]).toMatchObject([{ input_tokens: 3 }]);
  });

  test('an error body is a failed call, and a logged latency is kept', async () => {
    const calls = await read('provider', [
      { type: 'error', error: { type: 'overloaded_error', message: 'Busy' }, latency_ms: 9 },
      { object: 'response', status: 'failed', error: null },
    ]);
    expect([...calls]).toMatchObject([
      { status: 'error', error_type: 'overloaded_error', latency_ms: 9 },
      { status: 'error' },
    ]);
  });

  test('batch results: only a stated success is one', async () => {
    const calls = await read('batch', [
      { custom_id: 'a', result: { type: 'succeeded', message: anthropic } },
      { custom_id: 'b', result: { type: 'expired' } },
      { custom_id: 'c', result: { type: 'errored', error: { type: 'error', error: { type: 'api_error' } } } },
      { custom_id: 'd', response: { status_code: 400, body: {} }, error: null },
      { custom_id: 'e', response: null, error: { code: 'batch_expired' } },
    ]);
    expect(calls.map(({ case_id, status, error_type }) => [case_id, status, error_type])).toEqual([
      ['a', 'success', undefined],
      ['b', 'error', 'expired'],
      ['c', 'error', 'api_error'],
      ['d', 'error', '400'],
      ['e', 'error', 'batch_expired'],
    ]);
  });

  test('a batch costs half the list price', async () => {
    const body = {
      object: 'chat.completion',
      model: 'gpt-4o-mini',
      usage: { prompt_tokens: 1e6, completion_tokens: 0 },
    };
    const [listed] = await read('provider', [body]);
    const [batched] = await read('batch', [{ custom_id: 'a', response: { status_code: 200, body } }]);
    expect([listed.cost_usd, batched.cost_usd, batched.cost_estimated]).toEqual([0.15, 0.075, true]);
  });
});

test('an unknown format gets a suggestion', () => {
  expect(() => formatNamed('langfuze')).toThrow('Did you mean "langfuse"?');
});
