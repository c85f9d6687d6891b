import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { AGENT, chat, request, span } from '../packages/core/src/telemetry/otel/testing/spans.ts';
import { createTracer } from '../packages/node/src/tracer/index.ts';
import { jsonl, ROOT, times, workspace } from './support/workspace.ts';

function example() {
  const folder = workspace();
  cpSync(join(ROOT, 'examples/agent-trace'), folder.dir, { recursive: true });
  return folder;
}

test('the example does what its README says', async () => {
  const { cli, read } = example();
  const commands = [...read('README.md').matchAll(/^llm-gate (.+?)(?: +# (\S+))?$/gm)];
  expect(commands).toHaveLength(3);
  for (const [, args, verdict] of commands) {
    const { code, stdout } = await cli(args.split(' '));
    expect(code).toBe(verdict === 'no-go' ? 1 : 0);
    if (verdict === 'no-go') expect(stdout).toMatch(/change-seat +failed +\S+ +\$0\.0063 .* 2 +3 +0 +3 +yes/);
  }
});

test('exported TraceCards give the same metrics, and their calls can be gated', async () => {
  const { cli, report } = example();
  const tasks = await report(['trace', '--input', 'after.json', '--out', 'out']);
  expect(await cli(['export-otel', '--input', 'out/report.json', '--out', 'new/spans.json'])).toMatchObject({
    code: 0,
  });
  expect((await report(['trace', '--input', 'new/spans.json'])).scopes).toEqual(tasks.scopes);

  const calls = await report(['evaluate', '--telemetry', 'new/spans.json']);
  expect(calls.provenance.inputs).toMatchObject([{ format: 'otel' }]);
  expect(calls.scopes[0].metrics).toMatchObject({
    requests: 7,
    total_cost_usd: tasks.scopes[0].metrics.total_cost_usd,
  });
});

test("an exported eval gives its report's metrics", async () => {
  const suite = {
    models: [
      {
        id: 'm',
        provider: 'mock',
        mock_response: 'Paris',
        mock_latency_ms: 40,
        input_price_per_1m: 1,
        output_price_per_1m: 2,
      },
    ],
    prompts: ['Paris', 'Rome'].map((city) => ({
      id: city,
      messages: [{ role: 'user', content: `Is it ${city}?` }],
      expected_keywords: [city],
    })),
  };
  const { cli, read, report } = workspace({ 'suite.json': JSON.stringify(suite) });
  const run = await report(['run', '--config', 'suite.json', '--out', 'out']);
  await cli(['export-otel', '--input', 'out/report.json', '--out', 'spans.json']);
  expect(read('spans.json')).not.toContain('Is it');
  expect((await report(['evaluate', '--telemetry', 'spans.json'])).scopes[0].metrics).toEqual(run.scopes[0].metrics);
});

test('span trees split over files are priced, and compared with a baseline', async () => {
  const traces = (tokens) =>
    times(40, (at) => {
      const traceId = `a${String(at).padStart(31, '0')}`;
      const call = chat(tokens + at, 100, { 'gen_ai.request.model': 'gpt-4o-mini' });
      return [span(1, { ...AGENT, 'gen_ai.agent.name': 'a' }, { traceId }), span(2, call, { traceId, parent: 1 })];
    });
  const { report } = workspace({
    'main.jsonl': jsonl(traces(1000).map((spans) => request(spans))),
    'pr/agents.json': `\ufeff${JSON.stringify(request(traces(2000).map(([agent]) => agent)), null, 2)}`,
    'pr/calls.jsonl.gz': gzipSync(jsonl(traces(2000).map(([, call]) => request([call])))),
  });
  const { decision, checks, trace_cards } = await report(['trace', '--input', 'pr', '--baseline', 'main.jsonl']);
  expect(trace_cards).toHaveLength(40);
  expect(trace_cards[0]).toMatchObject({ route: 'a', events: [{ cost_estimated: true }] });
  expect(decision).toBe('no-go');
  expect(checks[0]).toMatchObject({ kind: 'regression', metric: 'avg_cost_usd', status: 'fail' });
});

test('what the tracer writes makes a TraceCard', async () => {
  const { path, report } = workspace();
  const tracer = createTracer({ file: path('calls.jsonl') });
  await tracer.span({ kind: 'task', route: '/refund', case_id: 'late-train' }, async () => {
    await tracer.span({ name: 'plan', model: 'm', cost_usd: 0.25 }, async () => {});
    await tracer.span({ kind: 'tool', name: 'pay' }, () => Promise.reject(new RangeError('no'))).catch(() => {});
    await tracer.span({ kind: 'tool', name: 'pay' }, async () => {});
  });
  await tracer.flush();
  expect((await report(['trace', '--input', 'calls.jsonl'])).trace_cards).toMatchObject([
    { task_id: 'late-train', route: '/refund', total_cost_usd: 0.25, failed_tool_call_count: 1, retry_count: 1 },
  ]);
});

test('input without tasks is exit 2, with its place and a remedy', async () => {
  const { cli } = workspace({
    'bad.json': JSON.stringify(
      {
        traces: [
          { task_id: 'a', outcome: 'ok', events: [] },
          { task_id: 'b', events: [] },
        ],
      },
      null,
      1,
    ),
    'health.json': JSON.stringify(request([span(1)])),
    'calls.jsonl': jsonl([{ latency_ms: 5 }]),
  });
  await cli(['evaluate', '--telemetry', 'calls.jsonl', '--out', 'out']);
  for (const [args, message] of [
    ['trace --input bad.json', 'bad.json:8: task "b" has no outcome'],
    ['trace --input health.json', 'health.json: no trace has a finished task'],
    ['trace --input out/report.json', 'this is a report'],
    ['export-otel --input out/report.json --out spans.json', 'no calls or tasks to export'],
    ['export-otel --input bad.json --out ./bad.json', 'this is the input too'],
  ]) {
    expect(await cli(args.split(' '))).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  }
});

test('tasks that never ended leave the success rate partly measured', async () => {
  const spans = [
    span(1, AGENT),
    span(2, chat(), { parent: 1 }),
    span(2, chat(), { traceId: 'b'.repeat(32), parent: 1 }),
  ];
  const { report } = workspace({
    'spans.json': JSON.stringify(request(spans)),
    'gate.yaml': 'global: { min_success_rate: 90% }\non_partial_data: fail',
  });
  const { checks } = await report(['trace', '--input', 'spans.json', '--policy', 'gate.yaml']);
  expect(checks.find(({ metric }) => metric === 'measured_share')).toMatchObject({ status: 'fail', actual: 0.5 });
});
