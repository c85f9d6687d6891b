import { gzipSync } from 'node:zlib';
import { parseDocument } from '@llm-gate/core/base';
import { readSuite } from '@llm-gate/core/evals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { encodeOtlp } from '../../../node/src/records/testing/encode-otlp.ts';
import { inventHistory } from '../demo/history.ts';
import { aTrace } from '../testing/client.ts';
import { startTestServer } from '../testing/server.ts';
import { aSpan, exportRequest } from '../testing/spans.ts';

let server;
let openApi;
beforeAll(async () => {
  server = await startTestServer({ maxBodyMb: 1 });
  openApi = await server.get('/openapi.json');
});
afterEach(() => expect(server.warnings).toEqual([]));

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
const linesOf = (text) => text.split('\n').filter(Boolean).map(JSON.parse);
const postRaw = (path, body, headers) => server.send(path, { method: 'POST', body, headers });
const { report } = inventHistory()[3];

describe("EvalOps' routes", () => {
  test('a trace is answered with what was sent, a UUID and no scores yet', async () => {
    const sent = aTrace({ input_tokens: 9, output_tokens: null, cost_usd: '0.000420', run_name: null });
    const { status, body } = await server.post('/traces/', { ...sent, project_name: null });
    expect(status).toBe(201);
    expect(body).toMatchObject({ ...sent, cost_usd: 0.00042, project_name: 'default', eval_status: 'pending' });
    expect(body).toMatchObject({ faithfulness: null, relevancy: null, id: expect.stringMatching(/^[\da-f-]{36}$/) });
    expect(Math.abs(Date.parse(body.created_at) - Date.now())).toBeLessThan(60_000);

    await server.scored();
    const scored = await server.get(`/traces/${body.id}`);
    expect(scored).toMatchObject({ eval_status: 'completed', faithfulness: 1, relevancy: scored.scores.relevance });
    expect(scored.quality).toBe(scored.scores.overall);
  });

  test.each(['', ' padded\n', 'null', '{"role":"user","content":"x"}'])(
    'the text %j is kept as it is',
    async (text) => {
      const sent = { prompt: text, response: text, contexts: [text] };
      expect((await server.post('/traces', aTrace(sent))).body).toMatchObject(sent);
    },
  );

  test('the list is newest first, 50 long and 7 days deep', async () => {
    const recent = Array.from({ length: 51 }, (_, latency_ms) => aTrace({ project_name: 'list', latency_ms }));
    await server.post('/traces', [...recent, aTrace({ project_name: 'list', latency_ms: 99, timestamp: daysAgo(8) })]);
    const list = async (query) => (await server.get(`/traces?project_name=list&${query}`)).map((one) => one.latency_ms);
    expect(await list('route=')).toEqual(Array.from({ length: 50 }, (_, index) => 50 - index));
    expect([await list('offset=49'), await list('offset=50&limit=5&days_back=9')]).toEqual([
      [1, 0],
      [0, 99],
    ]);
  });

  test('evaluate counts the pending traces of one project, named in the body or in the query', async () => {
    const idle = await startTestServer({ scoring: false });
    await idle.post('/traces', [aTrace({ project_name: 'a' }), aTrace({ project_name: 'a' }), aTrace()]);
    const expected = { message: expect.stringContaining('2 traces'), trace_count: 2 };
    expect((await idle.post('/evaluate', { project_name: 'a' })).body).toEqual(expected);
    expect((await idle.post('/evaluate?project_name=a')).body).toEqual(expected);
  });

  test('health says whether the database answers, and an outage is a 503 that shows no internals', async () => {
    const failing = await startTestServer({ scoring: false });
    expect(await failing.get('/health')).toEqual({ status: 'ok', db_connected: true });
    failing.database.query = failing.database.transaction = () => Promise.reject(new Error('secret detail'));
    expect(await failing.send('/health')).toMatchObject({ status: 503, body: { db_connected: false } });
    for (const { status, text } of [await failing.post('/traces', aTrace()), await failing.send('/export')]) {
      expect([status, text.includes('secret')]).toEqual([503, false]);
    }
    expect(failing.warnings[0]).toBe('POST /traces failed: secret detail');
  });
});

describe('bad requests', () => {
  test.each([
    ['prompt', undefined],
    ['response', null],
    ['model', undefined],
    ['latency_ms', undefined],
    ['prompt', 7],
    ['latency_ms', 'fast'],
    ['latency_ms', -1],
    ['latency_ms', 1e300],
    ['cost_usd', 'free'],
    ['cost_usd', '1,500'],
    ['quality', 1.5],
    ['contexts', 'one'],
    ['kind', 'agent'],
    ['timestamp', 'yesterday'],
    ['timestamp', '1969-01-01T00:00:00Z'],
    ['route', '/'.repeat(257)],
    ['ttft', 3],
  ])('%s of %j refuses the batch, naming the trace and the field', async (field, value) => {
    const good = aTrace({ project_name: 'refused' });
    const { status, body } = await server.post('/traces', [good, { ...good, [field]: value }]);
    expect([status, body.detail[0].loc]).toEqual([422, ['body', 1, field]]);
    expect(body.error).toMatch(new RegExp(`index 1 .*${field}`));
    expect(await server.get('/traces?project_name=refused')).toEqual([]);
  });

  test.each([
    ['cut-off JSON', '/traces', '{"prompt":', {}, 422, 'not valid JSON'],
    ['no body', '/traces', '', {}, 422, 'the body is empty'],
    ['deep nesting', '/traces', `{"id":"a","x":${'['.repeat(9000)}${']'.repeat(9000)}}`, {}, 422, 'deeper than 100'],
    ['too many bytes', '/traces', JSON.stringify(aTrace({ prompt: 'x'.repeat(3e6) })), {}, 413, '--max-body-mb'],
    ['too many once inflated', '/traces', gzipSync(' '.repeat(3e6)), { 'Content-Encoding': 'gzip' }, 413, '1 MB'],
    ['too many traces', '/traces', JSON.stringify(Array(10_001).fill({})), {}, 413, '10,000'],
    ['false gzip', '/traces', '{}', { 'Content-Encoding': 'gzip' }, 400, 'not valid gzip'],
    ['no spans', '/v1/traces', '{"prompt":"a"}', {}, 400, 'resourceSpans'],
    ['no project', '/evaluate', '{}', {}, 422, 'project_name'],
    ['no report', '/reports', '{}', {}, 422, 'not an llm-gate report'],
    ['a newer report', '/reports', '{"schema_version":"llm-gate.report.v2"}', {}, 422, 'newer'],
    ['a script for a link', '/reports?url=javascript:alert(1)', JSON.stringify(report), {}, 422, '"url"'],
  ])('%s', async (_, path, body, headers, status, message) => {
    expect(await postRaw(path, body, headers)).toMatchObject({
      status,
      body: { error: expect.stringContaining(message) },
    });
  });

  test.each([
    ['/traces?limit=0', 422, '"limit"'],
    ['/traces?offset=1.5', 422, '"offset"'],
    ['/traces?sort=id', 422, '"sort"'],
    ['/traces?min_latency_ms=Infinity', 422, '"min_latency_ms"'],
    ['/export?projet_name=a', 422, 'Did you mean "project_name"?'],
    ['/export?since=soon', 422, '"since"'],
    ['/overview?since=2026-02-02&until=2026-02-01', 422, '"until" must be later'],
    ['/traces/absent', 404, 'no trace'],
    ['/traces/%00/case', 404, 'no trace'],
    ['/reports/absent', 404, 'no report'],
    ['/absent', 404, 'openapi.json'],
  ])('GET %s', async (path, status, message) => {
    expect(await server.send(path)).toMatchObject({ status, body: { error: expect.stringContaining(message) } });
  });

  test.each(['days_back=36500', 'since=1970-01-01&until=8999-12-31', 'until=1970-01-02', 'since=8000-01-01'])(
    'an overview with %s stays small',
    async (query) => expect((await server.get(`/overview?${query}`)).series.length).toBeLessThanOrEqual(66),
  );
});

describe('native records', () => {
  test('a repeated id is answered with the trace that was stored first', async () => {
    await server.post('/traces', [{ id: 'once', latency_ms: 1 }]);
    const { status, body } = await server.post('/traces', [{ id: 'once', latency_ms: 2 }]);
    expect([status, body]).toMatchObject([201, [{ latency_ms: 1, eval_status: 'skipped', prompt: null }]]);
  });

  test('one with tokens and no cost is priced as the gate would price it', async () => {
    const usage = { model: 'gpt-4o-mini', input_tokens: 1000, output_tokens: 500 };
    const sent = [{ id: 'priced', ...usage }, { id: 'own', ...usage, provider: 'ollama' }, aTrace(usage)];
    const { body } = await server.post('/traces', sent);
    expect(body.map(({ cost_usd }) => cost_usd)).toEqual([expect.closeTo(0.00045, 8), null, null]);
  });

  test('one with no id is answered with the cost that it sent, and is priced all the same', async () => {
    const sent = aTrace({ project_name: 'unpriced', model: 'gpt-4o-mini', input_tokens: 1000, output_tokens: 500 });
    expect((await server.post('/traces', sent)).body.cost_usd).toBeNull();
    expect((await server.get('/overview?project_name=unpriced')).totals.total_cost_usd).toBeCloseTo(0.00045, 8);
  });

  test.each([
    ['No quota left.', 'No quota left.'],
    [{ type: 'quota', message: 'No quota left.' }, 'No quota left.'],
    [{ code: 429 }, '{"code":429}'],
    [true, null],
  ])('the error %j is kept', async (error, text) => {
    const { body } = await server.post('/traces', aTrace({ error }));
    expect(await server.get(`/traces/${body.id}`)).toMatchObject({ status: 'error', error: text });
  });

  test('an export is chosen by project, run and time, and posting it elsewhere gives the same traces', async () => {
    const base = { project_name: 'export', run_name: 'r1', timestamp: '2020-05-01T10:00:00Z' };
    await server.post('/traces', [
      aTrace({ ...base, id: 'a/b', status: 200, tenant_id: 'acme', beta: true, metadata: { region: 'eu' } }),
      { ...base, id: 'task', kind: 'task', trace_id: 't', status: 'overloaded' },
      { ...base, id: 'other run', run_name: 'r2' },
      { ...base, id: 'other project', project_name: 'else' },
      { ...base, id: 'later', timestamp: '2020-05-01T11:00:00Z' },
    ]);
    await server.scored();
    const path = '/export?project_name=export&run_name=r1&since=2020-05-01&until=2020-05-01T13:00:00+02:00';
    const records = linesOf(await server.get(path));
    expect(records).toMatchObject([
      { id: 'a/b', status: 'success', tenant: 'acme', beta: 'true', region: 'eu', groundedness: 1, scored: 1 },
      { id: 'task', kind: 'task', status: 'error', error_type: 'overloaded' },
    ]);
    expect((await server.get('/traces/a%2Fb')).id).toBe('a/b');

    const other = await startTestServer();
    await other.post('/traces', records);
    await other.scored();
    expect(linesOf(await other.get('/export'))).toEqual(records);
  });

  test('an export that fails part way breaks off, and cannot be taken for a whole one', async () => {
    const failing = await startTestServer({ scoring: false });
    await failing.post('/traces', [{ id: 'a' }]);
    const { query } = failing.database;
    let pages = 0;
    failing.database.query = (...args) => (pages++ ? Promise.reject(new Error('gone')) : query(...args));
    await expect(failing.send('/export')).rejects.toThrow();
    expect(failing.warnings).toEqual(['GET /export failed: gone']);
  });

  test('a trace shows its spans and unsupported text, and downloads as a case that a suite reads', async () => {
    const response = 'The warranty on a stove is 9 years.';
    const call = aTrace({ id: 'wrong', trace_id: 'tree', parent_id: 'root', route: '/support', response });
    await server.post('/traces', [call, { id: 'root', trace_id: 'tree', kind: 'task', timestamp: daysAgo(1) }]);
    await server.scored();
    const { spans, unsupported, reasons } = await server.get('/traces/wrong');
    expect(spans.map(({ id }) => id)).toEqual(['root', 'wrong']);
    expect(unsupported.map(({ start, end }) => response.slice(start, end))).toContain('9');
    expect(reasons.groundedness).toContain('"9"');

    const [record] = linesOf(await server.get('/traces/wrong/case'));
    const suite = parseDocument('{ models: [{ id: m, provider: mock }], dataset: d }', 'suite.yaml');
    const { cases } = await readSuite(suite, { readDataset: () => [{ record, source: { file: 'd' } }] });
    expect(cases).toMatchObject([{ question: call.prompt, contexts: call.contexts, labels: { route: '/support' } }]);
    expect((await server.send('/traces/root/case')).status).toBe(409);
  });
});

describe('OTLP', () => {
  const totals = async (project) => (await server.get(`/overview?project_name=${project}&days_back=1`)).totals;

  test('gzipped spans become priced calls, once however often they are sent', async () => {
    const body = gzipSync(JSON.stringify(exportRequest(aSpan({ id: '1' }))));
    for (const _ of [1, 2]) {
      const reply = await postRaw('/v1/traces?project_name=otlp', body, { 'Content-Encoding': 'gzip' });
      expect([reply.status, reply.body]).toEqual([200, {}]);
    }
    expect(await server.get('/traces?project_name=otlp')).toMatchObject([
      { model: 'gpt-4o-mini', labels: { service: 'shop' }, input_tokens: 1000, cost_usd: expect.closeTo(0.00045, 8) },
    ]);
  });

  test('protobuf is stored as JSON is, and answered in protobuf', async () => {
    const send = (path, body, more = {}) => postRaw(path, body, { 'Content-Type': 'application/x-protobuf', ...more });
    const sound = encodeOtlp(exportRequest(aSpan({ trace: 'd', id: '1' })));
    const stored = await send('/v1/traces?project_name=binary', gzipSync(sound), { 'Content-Encoding': 'gzip' });
    expect([stored.status, stored.headers.get('content-type'), stored.text]).toEqual([
      200,
      'application/x-protobuf',
      '',
    ]);
    expect(await server.get('/traces?project_name=binary')).toMatchObject([
      { labels: { service: 'shop' }, input_tokens: 1000 },
    ]);

    // The first field holds a count of 1 and a message. A refusal has its message in the second.
    const backwards = encodeOtlp(exportRequest({ ...aSpan({ id: '2' }), endTimeUnixNano: '1' }));
    expect((await send('/v1/traces', backwards)).text).toBe('\n\x20\x08\x01\x12\x1ca span ends before it starts');
    for (const [path, body, status] of [
      ['/v1/traces', sound.subarray(0, -3), 400],
      ['/traces', sound, 415],
    ]) {
      const refused = await send(path, body);
      expect([refused.status, refused.text[0], refused.text.includes('protobuf')]).toEqual([status, '\x12', true]);
    }
  });

  test('a call that three nested spans report, in three requests, counts once', async () => {
    for (const ids of [{ id: '1', parent: '2' }, { id: '2', parent: '3' }, { id: '3' }]) {
      await server.post('/v1/traces?project_name=nested', exportRequest(aSpan({ trace: 'b', ...ids })));
    }
    expect(await totals('nested')).toMatchObject({ requests: 1, input_tokens: 1000 });
  });

  test('an embedding made during a chat is a call of its own', async () => {
    const embedding = { 'gen_ai.request.model': 'embed', 'gen_ai.usage.input_tokens': 7 };
    for (const span of [{ id: '1', parent: '2', ...embedding }, { id: '2' }]) {
      await server.post('/v1/traces?project_name=embed', exportRequest(aSpan({ trace: 'c', ...span })));
    }
    expect(await totals('embed')).toMatchObject({ requests: 2, input_tokens: 1007 });
  });

  test('a bad span is reported, and the others are kept', async () => {
    const spans = [
      aSpan({ trace: 'd', id: '1', 'gen_ai.request.model': 'm'.repeat(300) }),
      aSpan({ trace: 'd', id: '2' }),
    ];
    const { body } = await server.post('/v1/traces?project_name=partial', exportRequest(...spans));
    expect(body).toEqual({ partialSuccess: { rejectedSpans: 1, errorMessage: expect.stringContaining('model') } });
    expect((await totals('partial')).requests).toBe(1);
  });
});

test('a report joins the history with its verdict and findings', async () => {
  const { status, body } = await server.post('/reports?project_name=gate&branch=slow&url=https://ci.example/1', report);
  expect([status, body]).toMatchObject([201, { decision: 'no-go', commit: report.provenance.commit, branch: 'slow' }]);
  expect(body.findings[0]).toMatchObject({ status: 'fail', message: report.checks[0].message });
  expect(await server.get('/reports?project_name=gate')).toEqual([body]);
  expect(await server.get(`/reports/${body.id}`)).toEqual(report);
});

test('every JSON route answers as the OpenAPI document says', async () => {
  const ajv = new Ajv2020({ strict: false }).addSchema(openApi, 'api');
  const run = (await server.post('/reports', report)).body;
  const requests = {
    'post /traces': aTrace({ id: 'described', trace_id: 'described' }),
    'post /v1/traces': {},
    'post /evaluate': { project_name: 'default' },
    'post /reports': report,
    'post /playground/run': { suite: '1', scenario: 'refund-window', model: 'mock-invented' },
  };
  expect(Object.keys(openApi.paths)).toHaveLength(15);
  for (const [path, methods] of Object.entries(openApi.paths)) {
    for (const [method, { responses }] of Object.entries(methods)) {
      const url = path.replace('{id}', path.startsWith('/reports') ? run.id : 'described');
      const reply = await (method === 'get' ? server.send(url) : server.post(url, requests[`post ${path}`]));
      const [mediaType] = Object.keys(responses[reply.status].content);
      expect(reply.headers.get('content-type')).toContain(mediaType);
      const schema = ['paths', path, method, 'responses', reply.status, 'content', mediaType, 'schema'];
      const pointer = schema.map((step) => encodeURIComponent(String(step).replaceAll('/', '~1'))).join('/');
      expect([path, ajv.validate(`api#/${pointer}`, reply.body) || ajv.errors]).toEqual([path, true]);
    }
  }
});
