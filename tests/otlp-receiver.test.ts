import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { deflateSync, gzipSync } from 'node:zlib';
import { chat, hex, keyValues, request, span, tool } from '../packages/core/src/telemetry/otel/testing/spans.ts';
import { encodeOtlp } from '../packages/node/src/records/testing/encode-otlp.ts';
import { freePort, listenOnLoopback } from './support/ports.ts';
import { times, workspace } from './support/workspace.ts';

const SECONDS = 30_000;
const CALL = chat(1000, 10, { 'gen_ai.request.model': 'gpt-4o-mini' });
const ROOT = span(1, {}, { name: 'POST /ask', ms: 900 });
const inside = (id, attributes, more) => span(id, attributes, { parent: 1, at: id * 100, ...more });
const WHOLE = [ROOT, inside(2, CALL), inside(3, tool('lookup'), { name: 'execute_tool lookup' })];
const BANNED = inside(4, tool('refund'));

/** Gates a service. `serve` gets the means to export spans in the trace of its request, and answers by returning. */
async function gate(serve, { otlp = { wait_ms: 300 }, ids = ['a'], models = ['app'], args = [] } = {}) {
  const port = otlp.port ?? (await freePort());
  const post = (body, headers) =>
    fetch(`http://127.0.0.1:${port}/v1/traces`, { method: 'POST', body, headers }).then(
      ({ status }) => status,
      () => 'closed',
    );
  const server = createServer(async (incoming, response) => {
    const [, traceId, given] = incoming.headers.traceparent.split('-');
    const batchOf = (spans) =>
      request(spans.map((one) => ({ ...one, traceId, parentSpanId: one.parentSpanId || given })));
    const send = (spans) => post(JSON.stringify(batchOf(spans)));
    const later = (ms, spans) => void sleep(ms).then(() => send(spans));
    await serve({ id: (await json(incoming)).case_id, batchOf, post, send, later });
    response.end('Done.');
  });
  const url = `http://127.0.0.1:${await listenOnLoopback(server)}`;
  return run(
    models.map((id) => ({ id, provider: 'http', url, otlp: { ...otlp, port } })),
    { ids, args },
  );
}

async function run(models, { ids = ['a'], args = [], files = {}, env = {} } = {}) {
  const suite = {
    models,
    evaluators: [{ type: 'trajectory', mode: 'only', value: ['lookup'], required: true }],
    cases: ids.map((id) => ({ id, question: id })),
  };
  const { cli, read } = workspace({ 'suite.json': JSON.stringify(suite), ...files });
  const { code, stdout, stderr } = await cli(['run', '--config', 'suite.json', '--format', 'json', ...args], { env });
  const { cases = [] } = stdout ? JSON.parse(stdout) : {};
  const statuses = cases.map(({ status }) => status);
  return { code, stdout, stderr, read, cases, statuses, seen: cases[0]?.observations[0] };
}

const PROTOBUF = { 'content-type': 'application/x-protobuf' };
test.each([
  ['JSON', JSON.stringify, {}],
  ['JSON with gzip', (batch) => gzipSync(JSON.stringify(batch)), { 'content-encoding': 'gzip' }],
  ['protobuf with deflate', (batch) => deflateSync(encodeOtlp(batch)), { ...PROTOBUF, 'content-encoding': 'deflate' }],
])('spans in %s are the steps of their case, and those of other traces are not', async (_name, encode, headers) => {
  const events = [{ name: 'gen_ai.tool.message', attributes: keyValues({ content: '{"order":7}' }) }];
  const query = inside(5, { 'error.type': 'Timeout' }, { name: 'SELECT orders', ms: 40, failed: true });
  const { code, cases, seen } = await gate(async ({ post, batchOf }) => {
    await post(encode(batchOf([ROOT, WHOLE[1], { ...WHOLE[2], events }, query])), headers);
    await post(encode(request([ROOT, BANNED])), headers);
  });
  expect(code).toBe(0);
  expect(seen).toMatchObject({ input_tokens: 1000, output_tokens: 10, cost_usd: 0.000156 });
  expect(cases[0].steps.slice(1, -1)).toMatchObject([
    { type: 'span', name: 'POST /ask', latency_ms: 900 },
    { kind: 'model', model: 'gpt-4o-mini' },
    { kind: 'tool', name: 'lookup', span_name: 'execute_tool lookup', arguments: { order: 7 } },
    { type: 'span', name: 'SELECT orders', latency_ms: 40, error: 'Timeout' },
  ]);
});

test("metadata-only keeps out spans' names, arguments and documents", async () => {
  const spans = [
    { ...ROOT, name: 'GET /ask?q=private' },
    inside(2, tool('lookup', { 'input.value': 'private' }), { name: 'lookup private' }),
    inside(3, { 'gen_ai.operation.name': 'retrieval', 'gen_ai.retrieval.documents': '["private"]' }),
  ];
  const [full, bare] = [
    await gate(({ send }) => send(spans)),
    await gate(({ send }) => send(spans), { args: ['--content-mode', 'metadata-only'] }),
  ];
  expect(full.cases[0].steps[3].documents).toEqual(['private']);
  expect([bare.code, bare.stdout.includes('private')]).toEqual([0, false]);
});

test.each([
  ['nothing', 'no span arrived within 300 ms', () => {}],
  ['no call', 'show no model call or tool', ({ send }) => send([ROOT])],
  ['spans of another trace', 'Continue the traceparent', ({ post }) => post(JSON.stringify(request(WHOLE)))],
  ['steps without their root', 'never arrived', ({ send }) => send(WHOLE.slice(1))],
  [
    'a span that cannot be read',
    'was not read',
    ({ send }) => send([...WHOLE, { ...BANNED, status: { code: 'odd' } }]),
  ],
  [
    'more spans than the limit',
    'at most 10,000 spans',
    ({ send }) => send([...WHOLE, ...times(10_000, (at) => inside(at + 9, {}))]),
  ],
  ['a broken batch', 'not valid JSON', ({ send, post }) => send(WHOLE).then(() => post('{"resourceSpans": ['))],
  [
    'a batch that unpacks past the limit',
    'limit of 64 MB',
    ({ send, post }) => send(WHOLE).then(() => post(gzipSync(Buffer.alloc(65 << 20)), { 'content-encoding': 'gzip' })),
  ],
])(
  'with %s, cost and tools are unknown, and it is no go',
  async (_name, cause, serve) => {
    const { code, stdout, statuses, seen } = await gate(serve);
    expect([code === 0, statuses, seen.cost_usd]).toEqual([false, ['unscored'], undefined]);
    expect(JSON.parse(stdout).notices.map(({ message }) => message)).toContainEqual(expect.stringContaining(cause));
  },
  SECONDS,
);

test('a banned tool fails in a partial trace too', async () => {
  expect((await gate(({ send }) => send([BANNED]))).statuses).toEqual(['failed']);
});

test(
  'a trace that only looks whole is waited for, while the other cases run',
  async () => {
    const OUTGOING = inside(6, {}, { kind: 3 });
    // What is sent before the answer, just after it, and once every case has been asked.
    const TRACES = {
      'sent before the answer': [WHOLE, [], [BANNED]],
      'with no root yet': [[], WHOLE.slice(1), [ROOT, BANNED]],
      'with no span around it': [[], [span(2, CALL)], [span(4, tool('refund'))]],
      'with a service yet to report': [[], [...WHOLE, OUTGOING], [{ ...BANNED, parentSpanId: hex(6) }]],
    };
    const ids = Object.keys(TRACES);
    const rest = [];
    const serve = async ({ id, send, later }) => {
      const [before, after, last] = TRACES[id];
      await send(before);
      later(100, after);
      if (rest.push(() => later(1500, last)) === ids.length) for (const release of rest) release();
    };
    const { statuses } = await gate(serve, { otlp: {}, ids, args: ['--concurrency', '1'] });
    expect(statuses).toEqual(ids.map(() => 'failed'));
  },
  SECONDS,
);

test('waiting for spans lets no more calls run at once', async () => {
  let [running, most] = [0, 0];
  const serve = async ({ send }) => {
    most = Math.max(most, ++running);
    await Promise.all([send(WHOLE), sleep(20)]);
    running -= 1;
  };
  const args = ['--concurrency', '2', '--budget', '0.01'];
  const { code } = await gate(serve, { ids: times(12, String), args, otlp: { wait_ms: 30 } });
  expect([code, most]).toEqual([0, 2]);
});

test.each([
  ['a call that comes after its case was judged stops the run', [BANNED], 2],
  ['a batch that is sent again does not', WHOLE, 0],
])('%s', async (_name, late, expected) => {
  let sendFirst;
  const serve = async ({ send }) => {
    await sendFirst?.(late);
    sendFirst = send;
    await send(WHOLE);
  };
  // Under a budget the first call ends before the second starts.
  const { code, stderr, read } = await gate(serve, { ids: ['a', 'b'], args: ['--budget', '1', '--out', 'out'] });
  expect([code, stderr.includes('after its case was judged')]).toEqual([expected, expected === 2]);
  // What was paid for is still reported.
  expect(JSON.parse(read('out/report.json')).cases.map(({ id }) => id)).toEqual(['a', 'b']);
});

test('two applications may share a port', async () => {
  expect((await gate(({ send }) => send(WHOLE), { models: ['old', 'new'] })).statuses).toEqual(['passed', 'passed']);
});

test('a port in use is exit 2 before any call', async () => {
  const port = await listenOnLoopback(createServer());
  let calls = 0;
  const { code, stderr } = await gate(() => calls++, { otlp: { port } });
  expect([code, calls]).toEqual([2, 0]);
  expect(stderr).toContain(`port ${port}, which is in use`);
});

test('a model that is no application takes no "otlp"', async () => {
  expect((await run([{ id: 'm', provider: 'mock', otlp: true }])).stderr).toContain('"otlp" has no effect');
});

const EXPORTER = `
  export async function answer({ traceparent = process.env.TRACEPARENT }) {
    const [, traceId, given] = traceparent.split('-');
    const spans = ${JSON.stringify(WHOLE)}.map((one) => ({ ...one, traceId, parentSpanId: one.parentSpanId || given }));
    const body = JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
    await fetch(process.env.OTEL_EXPORTER_OTLP_ENDPOINT + '/v1/traces', { method: 'POST', body });
    return process.env.OTEL_EXPORTER_OTLP_HEADERS ?? 'No key.';
  }
  if (process.argv[2] === 'alone') answer({}).then(console.log);`;

test.each([
  { provider: 'command', command: [process.execPath, 'app.mjs', 'alone'], otlp: true },
  { provider: 'module', module: 'app.mjs:answer', otlp: { wait_ms: 0 } },
])("a $provider gets the endpoint and its trace, and not the key of the team's backend", async (model) => {
  const env = { OTEL_EXPORTER_OTLP_HEADERS: 'team=1' };
  const { code, cases, seen } = await run([{ id: 'app', ...model }], { files: { 'app.mjs': EXPORTER }, env });
  expect([code, cases[0].response, seen.input_tokens]).toEqual([0, 'No key.', 1000]);
});
