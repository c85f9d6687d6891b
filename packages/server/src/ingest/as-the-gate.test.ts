// The same records go to the gate and to the server, whose export then goes to the gate too.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { evaluateTelemetry } from '@llm-gate/node/commands/evaluate-telemetry';
import { jsonFile } from '../testing/judge.ts';
import { startTestServer, temporaryFolder } from '../testing/server.ts';
import { aSpan, exportRequest } from '../testing/spans.ts';

const policy = jsonFile({
  global: { max_error_rate: 1 },
  cohorts: ['region'],
  fields: { latency_ms: { from: 'timing.total', unit: 's' } },
});
const now = new Date().toISOString();
const model = 'gpt-4o-mini';
const tokens = { model, input_tokens: 1000, output_tokens: 500 };
const usage = { prompt_tokens: 1000, completion_tokens: 500 };
const priced = { input_tokens: 1000, total_cost_usd: expect.closeTo(0.00045, 8) };
const unpriced = { total_cost_usd: null };

let server;
let projects = 0;
beforeAll(async () => {
  server = await startTestServer({ policy, scoring: false });
});

async function gate(text) {
  const telemetry = join(temporaryFolder(), 'calls.jsonl');
  writeFileSync(telemetry, text);
  const { scopes } = await evaluateTelemetry({ telemetry, policy, env: {} });
  // An export says which answers have been scored.
  return scopes.map(({ labels, metrics: { scored_rate, ...metrics }, error_types }) => ({
    labels,
    metrics,
    error_types,
  }));
}

async function expectAgreement(project, sent, expected) {
  const scopes = await gate(sent.map((record) => `${JSON.stringify(record)}\n`).join(''));
  const [{ metrics, error_types }] = scopes;
  expect({ ...metrics, cause: error_types?.[0].type }).toMatchObject(expected);
  expect((await server.get(`/overview?project_name=${project}`)).totals).toEqual(metrics);
  const [call] = await server.get(`/traces?project_name=${project}&kind=call`);
  const labelOf = (field) => scopes.find(({ labels }) => field in labels)?.labels[field];
  expect([call.error_type ?? undefined, call.route ?? undefined, call.labels.region]).toEqual([
    error_types?.[0].type,
    labelOf('route'),
    labelOf('region'),
  ]);
  expect(await gate(await server.get(`/export?project_name=${project}`))).toEqual(scopes);
}

test.each([
  ['a usage object', { model, usage }, priced],
  ['usage in metadata', { model, metadata: { usage } }, priced],
  ['usage in columns', { model, 'usage.prompt_tokens': 1000, 'usage.completion_tokens': 500 }, priced],
  ['usage in the reply', { model, response: { usage, choices: [{ message: { content: 'Yes.' } }] } }, priced],
  ['a cost in the usage', { model, usage: { ...usage, cost: 2 } }, { total_cost_usd: 2 }],
  ['cached input', { model, usage: { input_tokens: 10, cache_read_input_tokens: 90 } }, { input_tokens: 100 }],
  ['a tier with no price', { model, usage: { ...usage, service_tier: 'scale' } }, unpriced],
  ['numbers as text', { model, input_tokens: '1000', output_tokens: '500' }, priced],
  ['a code for a status', { status: 429 }, { errors: 1, cause: '429' }],
  ['a message for a status', { status: '503 Service Unavailable' }, { cause: '503' }],
  ['a plain failure', { status: 'failed' }, { errors: 1, cause: undefined }],
  ['a message for a type', { error_type: 'It timed out for ann@example.com' }, { cause: 'timeout' }],
  ['a bad ending', { ...tokens, finish_reason: 'error' }, { errors: 1 }],
  ["the policy's mapping", { latency_ms: null, timing: { total: 2 } }, { avg_latency_ms: 2000 }],
  ['a query in a route', { route: '/search?q=tea', metadata: { region: 'eu?key=1' } }, { requests: 1 }],
  ['a label in audit_tags', { audit_tags: { region: 'eu' } }, { requests: 1 }],
  ["a measure's name on a field of its own", { coverage: 85 }, { requests: 1 }],
  ['a cost in metadata', { metadata: { cost: 49.99 } }, unpriced],
  ['tokens in metadata', { model, metadata: { ...usage, 'usage.input_tokens': 7 } }, { input_tokens: null }],
  ['an outcome in metadata', { status: 'ok', metadata: { finish_reason: 'error', failed: true } }, { errors: 0 }],
  ['a zero for no price', { status: 'ok', cost_usd: 0, cost_source: 'degraded_unknown' }, unpriced],
  ["a vendor's reply", { object: 'chat.completion', model, usage, choices: [{ finish_reason: 'stop' }] }, priced],
  [
    "LiteLLM's payload",
    { call_type: 'completion', response_cost: 3, startTime: now, endTime: now },
    { total_cost_usd: 3 },
  ],
  [
    "LangSmith's run",
    { run_type: 'llm', start_time: now, end_time: now, ...usage },
    { requests: 1, input_tokens: 1000 },
  ],
])('%s', async (_, fields, expected) => {
  const project_name = `p${projects++}`;
  const sent = [
    { id: project_name, project_name, latency_ms: 100, ...fields },
    { id: `${project_name}-task`, project_name, kind: 'task', latency_ms: 900, cost_usd: 5 },
  ];
  expect((await server.post('/traces', sent)).body).toMatchObject([{ kind: 'call' }, { kind: 'task', cost_usd: 5 }]);
  await expectAgreement(project_name, sent, expected);
});

test("a status means what the server's policy says", async () => {
  const { post } = await startTestServer({ policy: jsonFile({ fields: { status: { error: ['stuck'] } } }) });
  expect((await post('/traces', { id: 'stuck', status: 'stuck' })).body).toMatchObject({ status: 'error' });
});

test('a session stays one unit of evidence', async () => {
  const sent = [{ session_id: 's' }, { conversation_id: 's' }, { metadata: { thread_id: 's' } }];
  await server.post(
    '/traces',
    sent.map((fields, index) => ({ id: `s${index}`, project_name: 'session', latency_ms: 1, ...fields })),
  );
  expect((await server.get('/export?project_name=session')).match(/"session_id":"s"/g)).toHaveLength(3);
});

test.each([
  [{ status: 'partial' }, 'status', 'Say which it is in the policy'],
  [{ latency: 3 }, 'latency', 'has no unit'],
  [{ input_tokens: 'many' }, 'input_tokens', '"many"'],
])('the gate and the server both refuse %j', async (fields, field, message) => {
  const record = { id: 'refused', model, ...fields };
  await expect(gate(JSON.stringify(record))).rejects.toThrow(message);
  const { status, body } = await server.post('/traces', [{ id: 'good' }, record]);
  expect([status, body.detail]).toEqual([422, [{ loc: ['body', 1, field], msg: expect.stringContaining(message) }]]);
  expect(body.error).not.toContain('the body:');
});

test('a record with several calls is refused, since a trace is one', async () => {
  const { status, body } = await server.post('/traces', {
    id: 'many',
    ...exportRequest(aSpan({ trace: 'a', id: '1' }), aSpan({ trace: 'b', id: '1' })),
  });
  expect([status, body.error]).toEqual([422, expect.stringContaining('2 model calls')]);
});

describe('spans', () => {
  const MESSAGE = 'Rate limit reached for gpt-4o-mini.';
  const agent = { 'gen_ai.operation.name': 'invoke_agent' };
  const failed = (fields, more) => ({ ...aSpan(fields), status: { code: 2 }, ...more });
  const exception = { name: 'exception', attributes: [{ key: 'exception.message', value: { stringValue: MESSAGE } }] };

  async function send(spansOf) {
    const project = `p${projects++}`;
    const traceId = String(projects).padStart(32, 'e');
    const requests = spansOf().map((spans) => exportRequest(...spans.map((span) => ({ ...span, traceId }))));
    for (const request of requests) await server.post(`/v1/traces?project_name=${project}`, request);
    return { project, requests };
  }

  test.each([
    ['a query in a route', () => [[aSpan({ id: '1', 'http.route': '/search?q=tea' })]], priced],
    ['a message for a type', () => [[failed({ id: '1', 'error.type': 'It timed out.' })]], { cause: 'timeout' }],
    ["the policy's cohort", () => [[aSpan({ id: '1', region: 'eu' })]], priced],
    ["usage on an agent's span alone", () => [[aSpan({ id: '1', ...agent })]], priced],
    [
      "an agent's span that comes after its call",
      () => [aSpan({ id: '3', ...agent }), aSpan({ id: '1', parent: '2' })].reverse().map((span) => [span]),
      priced,
    ],
  ])('%s', async (_, spansOf, expected) => {
    const { project, requests } = await send(spansOf);
    await expectAgreement(project, requests, { requests: 1, ...expected });
  });

  test.each([
    ['its status', () => [failed({ id: '1' }, { status: { code: 2, message: MESSAGE } })]],
    ['an exception', () => [failed({ id: '1' }, { events: [exception] })]],
    ['the span around it', () => [aSpan({ id: '1', parent: '2' }), failed({ id: '2' }, { events: [exception] })]],
  ])("a call keeps the error's message from %s, as text that no report shows", async (_, spans) => {
    const { project } = await send(() => [spans()]);
    expect(await server.get(`/traces?project_name=${project}`)).toMatchObject([{ error: MESSAGE, error_type: null }]);
  });
});
