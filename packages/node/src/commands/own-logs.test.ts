// A log is read or refused, and never half read.
import { jsonl, times, workspace } from '../../../../tests/support/workspace.ts';
import { evaluateTelemetry } from './evaluate-telemetry.ts';
import { scoreDataset } from './score-dataset.ts';

function gate(content, policy, options = {}) {
  const { path } = workspace({ calls: Array.isArray(content) ? jsonl(content) : content, 'gate.yaml': policy ?? '' });
  return evaluateTelemetry({ telemetry: path('calls'), policy: policy && path('gate.yaml'), ...options });
}
const metricsOf = async (...given) => (await gate(...given)).scopes[0].metrics;
const cell = (value) =>
  `"${(typeof value === 'object' ? JSON.stringify(value) : String(value)).replaceAll('"', '""')}"`;
const csv = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => `${row.map(cell)}\n`).join('');

describe.each([
  ['JSONL', jsonl],
  ['CSV', csv],
])('the usual names in %s', (_, write) => {
  const chat = { prompt_tokens: 1000, completion_tokens: 100 };
  const anthropic = { input_tokens: 400, cache_read_input_tokens: 600, output_tokens: 100 };

  test.each([
    chat,
    { 'Prompt Tokens': 1000, 'Completion Tokens': 100 },
    { usage: chat },
    { response: { usage: chat } },
    { metadata: { token_usage: chat } },
    { 'usage.prompt_tokens': 1000, 'usage.completion_tokens': 100 },
    { usage_input_tokens: 1000, usage_output_tokens: 100 },
    { usage: { promptTokens: 1000, completionTokens: 100 } },
    { tokens: { in: 1000, out: 100 } },
    { usage: anthropic },
    anthropic,
    { prompt_token_count: 1000, candidates_token_count: 60, thoughts_token_count: 40 },
  ])('tokens as %j', async (tokens) => {
    const metrics = await metricsOf(write(times(2, () => ({ model_name: 'gpt-4o', duration_ms: 5, ...tokens }))));
    expect(metrics).toMatchObject({ requests: 2, input_tokens: 2000, output_tokens: 200, max_latency_ms: 5 });
    expect(metrics.total_cost_usd).toBeGreaterThan(0);
  });

  test.each([
    [{ cost: 0.25 }, 0.25],
    [{ totalCost: '$0.25' }, 0.25],
    [{ cost: { input: 0.2, output: 0.05, total: 0.25 } }, 0.25],
    [{ usage: { ...chat, cost: 0.25 } }, 0.25],
    [{ cost_usd: 0.25, cost: 7 }, 0.25],
    [{ cost: 'high' }, null],
  ])('a cost as %j', async (cost, expected) => {
    expect((await metricsOf(write([{ latency_ms: 5, ...cost }]))).total_cost_usd).toBe(expected);
  });

  test.each([
    [{ success: true }, { success: false }],
    [{ ok: 1 }, { ok: 0 }],
    [{ is_success: 't' }, { is_success: 'f' }],
    [{ is_error: false }, { is_error: true }],
    [{ error_message: '' }, { error_message: 'refused' }],
    [
      { status: 200, success: true },
      { status: 200, success: false },
    ],
    [
      { status: 'ok', success: false },
      { status: 'failed', success: true },
    ],
  ])('an outcome as %j', async (good, bad) => {
    const rows = [good, good, good, bad].map((outcome) => ({ latency_ms: 5, ...outcome }));
    expect((await metricsOf(write(rows))).error_rate).toBe(0.25);
  });
});

test('an envelope with a cost and a success of its own is still an envelope', async () => {
  const page = { success: true, cost: 3, duration_ms: 9, data: times(3, () => ({ latency_ms: 5 })) };
  expect(await metricsOf([page])).toMatchObject({ requests: 3, max_latency_ms: 5 });
});

test('true is no success under a name that does not say so', async () => {
  await expect(gate([{ latency_ms: 1, broke: true }], 'fields: { status: broke }')).rejects.toThrow(
    'from: broke, success: [...]',
  );
});

test.each([
  { type: 'TOOL' },
  { type: 'GENERATION', start_time: '2026-03-25' },
  { run_type: 'chain', start_time: '2026-03-25' },
  { dotted_order: '1.2' },
  { call_type: 'support', spend: 'low' },
  { object: 'response' },
  { spanID: 'a' },
  { promptIdx: 1, testIdx: 2 },
])("labels such as %j do not make the server's export another tool's", async (labels) => {
  const exported = { id: 'a', timestamp: '2026-03-25T14:00:00Z', project_name: 'shop', trace_id: 't', status: 'error' };
  const { scopes, provenance } = await gate([
    { ...labels, ...exported, latency_ms: 5 },
    { ...labels, ...exported },
  ]);
  expect(provenance.inputs[0].format).toBe('native');
  expect(scopes[0].metrics).toMatchObject({ requests: 2, errors: 2, max_latency_ms: 5 });
});

test("nor does a type make the tracer's record Langfuse's", async () => {
  expect((await metricsOf([{ type: 'AGENT', trace_id: 't', latency_ms: 5 }])).requests).toBe(1);
});

test.each([
  ['an Inspect log', [{ status: 'success', eval: { task: 'a' }, samples: [{ id: 1, error: { message: 'late' } }] }]],
  ['a DeepEval test run', [{ testCases: [{ success: false, cost: 0.1, input: 'a' }] }]],
  ['OpenTelemetry logs', [{ resourceLogs: [] }]],
  ['a Weave export', times(2, () => ({ op_name: 'chat', started_at: '2026-03-25', exception: null }))],
  ['an llm-gate report', [{ schema_version: 'llm-gate.report.v1', decision: 'go', checks: [] }]],
  ['no telemetry format', [{ status: 'success', attempts: [{ took: 3 }] }]],
  ['no telemetry format', times(2, () => ({ model: 'gpt-4o', secs: 3 }))],
])('%s is refused as such', async (name, records) => {
  await expect(gate(records, 'global: { max_error_rate: 5% }')).rejects.toThrow(`calls: this is ${name}`);
});

test('records with nothing but labels are refused', async () => {
  await expect(gate(times(20, () => ({ route: '/a', model: 'm' })))).rejects.toThrow(
    'no record has a status, a latency',
  );
});

test('a file that gives nothing is refused beside one that is read', async () => {
  const { dir } = workspace({ 'a.jsonl': jsonl([{ latency_ms: 1 }]), 'b.jsonl': jsonl([{ model: 'm', secs: 9 }]) });
  await expect(evaluateTelemetry({ telemetry: dir })).rejects.toThrow(/b\.jsonl: this is no telemetry format/);
});

describe('every hint works when it is followed', () => {
  const LIMITS = 'global: { max_p95_latency_ms: 9000, max_error_rate: 50%, max_avg_cost_usd: 1 }\n';

  /** What a run says, and its figures once the `fields` that it suggests are pasted into the policy. */
  async function follow(records, policy, { mend = (hint) => hint, ...options } = {}) {
    const said = await gate(records, policy, options).then(
      ({ notices }) => notices.map(({ message }) => message).join('\n'),
      ({ message }) => message,
    );
    const [hint] = /(?<=^ {2})fields:(\n {4}.*)+|fields: \{.*\}/m.exec(said) ?? [];
    expect({ said, hint }).toEqual({ said, hint: expect.any(String) });
    const report = await gate(records, LIMITS + mend(hint), options);
    expect(report.notices.filter(({ level, message }) => level === 'warning' && /fields/.test(message))).toEqual([]);
    return report.scopes[0].metrics;
  }

  const UNREAD = [
    [{ elapsed: 1.5 }, { max_latency_ms: 1500 }],
    [{ 'Took (ms)': 1500 }, { max_latency_ms: 1500 }],
    [{ duration_ns: 1.5e9 }, { max_latency_ms: 1500 }],
    [{ duration_us: 1.5e6 }, { max_latency_ms: 1500 }],
    [{ elapsed_minutes: 0.025 }, { max_latency_ms: 1500 }],
    [{ timing: { latency_ms: 1500 } }, { max_latency_ms: 1500 }],
    [{ delayed: true, latency_class: 'slow', 'took: secs': 1.5 }, { max_latency_ms: 1500 }],
    [{ result: { success: false } }, { error_rate: 1 }],
    [{ call_success: 1 }, { error_rate: 0 }],
    [{ 'HTTP code': 200 }, { error_rate: 0 }],
    [{ price_cents: 25 }, { total_cost_usd: 0.25 }],
    [{ billing: { cost_micros: 250_000 } }, { total_cost_usd: 0.25 }],
    [{ engine: 'gpt-4o', max_output_tokens: 9, in_tokens: 1e6, out_tokens: 0 }, { total_cost_usd: 2.5 }],
  ];

  test.each(UNREAD)('for a file in no format, with %j', async (fields, expected) => {
    expect(await follow([fields], LIMITS)).toMatchObject(expected);
  });

  test.each(UNREAD)('for a key that was not read, as in %j', async (fields, expected) => {
    const records = [{ ttft_ms: 1, ...fields }];
    expect(await follow(records, LIMITS)).toMatchObject(expected);
    // The default limits would have stepped aside.
    await expect(gate(records)).rejects.toThrow('not read');
    expect(await follow(records, undefined)).toMatchObject(expected);
  });

  test.each([
    ['a latency with no unit', [{ 'Latency:': 1.5 }], { max_latency_ms: 1500 }],
    ['a decimal mark', [{ latency_ms: '1,500' }], { max_latency_ms: 1500 }],
    ['the order of a date', [{ latency_ms: 1, timestamp: '01/02/2026' }], { requests: 1 }, { since: '2026-01-15' }],
    [
      'a time window with no timestamp',
      [{ latency_ms: 1, at: '2026-02-01' }],
      { requests: 1 },
      { since: '2026-01-15', mend: (hint) => hint.replace('YOUR_FIELD', 'at') },
    ],
  ])('for %s', async (_, records, expected, options = {}) => {
    expect(await follow(records, LIMITS, options)).toMatchObject(expected);
  });

  test.each([
    ['status', ''],
    ['state', 'fields: { status: state }'],
  ])('for an unfamiliar word under %s', async (key, fields) => {
    const records = ['done', 'dropped'].map((word) => ({ latency_ms: 1, [key]: word }));
    const mend = (hint) => hint.replace('...', 'done').replace('...', 'dropped');
    expect((await follow(records, LIMITS + fields, { mend })).error_rate).toBe(0.5);
  });

  test('for malformed records, where a higher limit helps only if some are sound', async () => {
    const [good, bad] = [{ latency_ms: 1 }, { latency_ms: -1 }];
    await expect(gate([good, bad])).rejects.toThrow('raise max_malformed_rate');
    expect((await metricsOf([good, bad], 'max_malformed_rate: 50%\nglobal: { max_latency_ms: 9 }')).requests).toBe(1);
    await expect(gate([bad])).rejects.toThrow(/Fix them\.$/);
  });

  test('for a file that another command takes', async () => {
    const answer = { user_input: 'When?', retrieved_contexts: ['Tomorrow.'], response: 'Tomorrow.' };
    const { path } = workspace({ answers: jsonl([answer]) });
    await expect(gate([answer])).rejects.toThrow('llm-gate run --dataset');
    expect((await scoreDataset({ dataset: path('answers') })).cases).toHaveLength(1);
  });

  test('for a misspelt source', async () => {
    const records = [{ route: '/a', elapsed: 5 }];
    const { message } = await gate(records, 'fields: { latency_ms: elapsd }').catch((error) => error);
    const [, name] = /Did you mean "(.*)"/.exec(message);
    expect(
      (await metricsOf(records, `fields: { latency_ms: ${name} }\nglobal: { max_latency_ms: 9 }`)).max_latency_ms,
    ).toBe(5);
  });
});

describe('MLflow', () => {
  const encoded = (attributes) =>
    Object.fromEntries(Object.entries(attributes).map(([key, value]) => [key, JSON.stringify(value)]));
  const usage = { input_tokens: 900, output_tokens: 80, cache_read_input_tokens: 100 };
  const STEPS = [
    { name: 'answer', attributes: { 'mlflow.spanType': 'AGENT', 'mlflow.chat.tokenUsage': usage } },
    {
      name: 'chat',
      attributes: { 'mlflow.spanType': 'CHAT_MODEL', 'mlflow.llm.model': 'gpt-4o', 'mlflow.chat.tokenUsage': usage },
    },
    { name: 'chat', failed: true, attributes: { 'mlflow.spanType': 'LLM', 'mlflow.spanInputs': { model: 'gpt-4o' } } },
    { name: 'search', failed: true, attributes: { 'mlflow.spanType': 'TOOL' } },
  ];
  const [start, end] = [1_780_000_000e9, 1_780_000_000.5e9];
  const metadata = { 'mlflow.trace.session': 's1' };
  const base64 = (byte, length) => Buffer.alloc(length, byte).toString('base64');
  const current = {
    info: { trace_id: 'tr-1', state: 'OK', trace_metadata: metadata, tags: { plan: 'pro' } },
    data: {
      spans: STEPS.map(({ name, failed, attributes }, at) => ({
        trace_id: base64(1, 16),
        span_id: base64(at + 1, 8),
        parent_span_id: at ? base64(1, 8) : null,
        name,
        start_time_unix_nano: start,
        end_time_unix_nano: end,
        status: { code: failed ? 'STATUS_CODE_ERROR' : 'STATUS_CODE_OK' },
        attributes: encoded(attributes),
      })),
    },
  };
  const former = {
    info: { request_id: 'tr-1', status: 'OK', request_metadata: metadata, tags: { plan: 'pro' } },
    data: {
      spans: STEPS.map(({ name, failed, attributes }, at) => ({
        context: { trace_id: '0x01', span_id: `0x0${at + 1}` },
        parent_id: at ? '0x01' : null,
        name,
        start_time: start,
        end_time: end,
        status_code: failed ? 'ERROR' : 'OK',
        attributes: encoded(attributes),
      })),
    },
  };

  test.each([
    ['a trace', JSON.stringify(current, null, 2)],
    ['a trace of MLflow 2', jsonl([former])],
    ['a search saved as CSV', csv([{ trace_id: 'tr-1', trace: current, state: 'OK', spans: "[{'name': 'answer'}]" }])],
  ])('%s gives its model calls', async (_, content) => {
    const { scopes, clustered } = await gate(content, 'cohorts: [plan, model]');
    expect(scopes.map(({ labels }) => labels)).toEqual([{}, { route: 'answer' }, { plan: 'pro' }, { model: 'gpt-4o' }]);
    expect(scopes[0].metrics).toMatchObject({ requests: 2, errors: 1, input_tokens: 900, max_latency_ms: 500 });
    expect(scopes[0].metrics.total_cost_usd).toBeCloseTo((800 * 2.5 + 100 * 1.25 + 80 * 10) / 1e6, 9);
    expect(clustered).toBe(2);
  });
});
