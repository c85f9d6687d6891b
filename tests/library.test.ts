import { evaluateTelemetry, renderJson, runSuite } from '@llm-gate/node';
import { jsonl, times, workspace } from './support/workspace.ts';

const calls = (latency_ms) => jsonl(times(40, (index) => ({ latency_ms: latency_ms + index })));
const suite = { models: [{ id: 'a', provider: 'mock' }], cases: [{ question: 'Why?', expected_keywords: ['mock'] }] };
const { path } = workspace({ 'fast.jsonl': calls(100), 'slow.jsonl': calls(900), 'suite.json': JSON.stringify(suite) });

test('a policy may be an object, and a baseline a report', async () => {
  const policy = { global: { regression: { p95_latency_ms: '10%' } } };
  // With no status and nothing to compare with, no check runs. The report is a baseline all the same.
  const { report: baseline } = await evaluateTelemetry({ telemetry: path('fast.jsonl'), policy, commit: 'abc' }).catch(
    (error) => error,
  );
  expect(await evaluateTelemetry({ telemetry: path('slow.jsonl'), policy, baseline })).toMatchObject({
    decision: 'no-go',
    baseline: { commit: 'abc' },
  });
});

test('a slip in such an object is refused like one in a file', async () => {
  const gating = evaluateTelemetry({ telemetry: path('fast.jsonl'), policy: { global: { max_eror_rate: 0 } } });
  await expect(gating).rejects.toThrow('Did you mean "max_error_rate"');
});

test.each([
  [() => runSuite({ config: 'suite.json', polcy: 'gate.yaml' }), 'no option "polcy". Did you mean "policy"?'],
  [() => evaluateTelemetry({ telemetry: path('slow.jsonl'), policyFile: 'gate.yaml' }), 'no option "policyFile"'],
  [() => evaluateTelemetry(path('slow.jsonl')), 'one object, such as { telemetry'],
  [() => runSuite({ config: suite }), '"config" must be a path'],
  [() => runSuite({ config: path('suite.json'), contentMode: 'metadata' }), '"contentMode" must be'],
])('a mistaken call is refused: %#', async (call, message) => {
  await expect(call()).rejects.toMatchObject({ name: 'GateError', message: expect.stringContaining(message) });
});

test('a suite may have several datasets', async () => {
  const { path } = workspace({
    'suite.json': JSON.stringify({ models: suite.models, dataset: ['a.csv', 'b.jsonl'] }),
    'a.csv': 'id,question\na,Why?\n',
    'b.jsonl': jsonl([{ id: 'b', question: 'How?' }]),
  });
  expect((await runSuite({ config: path('suite.json') })).cases).toMatchObject([{ id: 'a' }, { id: 'b' }]);
});

test('a baseline of another kind, or a mere shard, gets a warning', async () => {
  const baseline = await runSuite({ config: path('suite.json'), shard: '1/2' });
  const { notices } = await evaluateTelemetry({ telemetry: path('fast.jsonl'), baseline });
  expect(notices.filter(({ level }) => level === 'warning')).toMatchObject([
    { message: expect.stringContaining('measured eval, and this run telemetry') },
    { message: expect.stringContaining('only shard 1 of 2') },
  ]);
});

test("no report holds a judge's address or headers, a shard's included", async () => {
  const judge = { provider: 'vllm', base_url: 'http://127.0.0.1:9/private', headers: { 'X-Team': 'private' } };
  for (const shard of [undefined, '1/2']) {
    const json = renderJson(await runSuite({ config: path('suite.json'), policy: { scoring: { judge } }, shard }));
    expect(json).not.toContain('private');
    expect(json).toContain('scoring section was not used');
  }
});
