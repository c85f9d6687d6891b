import { startProcessForEachRun } from './support/processes.ts';
import { jsonl, times, workspace } from './support/workspace.ts';

startProcessForEachRun();

const calls = (latency_ms) =>
  jsonl(times(40, (index) => ({ route: '/chat', status: 'ok', latency_ms: latency_ms + index })));
const { cli, read, report } = workspace({
  'fast.jsonl': calls(100),
  'slow.jsonl': calls(900),
  'empty.jsonl': '',
  'gate.yaml': 'global:\n  max_p95_latency_ms: 500\n  regression: { p95_latency_ms: 10% }\n',
  'typo.yaml': 'global:\n  max_eror_rate: 0.05\n',
});
const gating = (file, ...more) => ['evaluate', '--telemetry', file, '--policy', 'gate.yaml', ...more];

test.each([
  ['text', /^No-go/],
  ['json', /^\{/],
  ['markdown', /^### ❌/],
])('a no-go is exit 1 as %s, with only the result on standard output', async (format, start) => {
  expect(await cli(gating('slow.jsonl', '--format', format))).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(start),
  });
});

test('--out writes a report that judges as its telemetry does', async () => {
  const { code, stdout } = await cli(gating('fast.jsonl', '--out', 'main', '--format', 'json'));
  expect([code, stdout]).toEqual([0, read('main/report.json')]);
  expect(read('main/report.md')).toContain('Go: ');
  const [ofReport, ofTelemetry] = await Promise.all(
    ['main/report.json', 'fast.jsonl'].map((baseline) => report(gating('slow.jsonl', '--baseline', baseline))),
  );
  expect(ofReport.checks).toEqual(ofTelemetry.checks);
  expect(ofReport.checks[0]).toMatchObject({ kind: 'regression', status: 'fail' });
});

test.each([
  [gating('nowhere.jsonl'), /nowhere.jsonl: no such file/],
  [gating('empty.jsonl'), /empty.jsonl: .*empty/],
  [gating('logs/*.jsonl'), /logs\/\*.jsonl: .*match/],
  [gating('fast.jsonl', '--baseline', 'gone.json'), /gone.json: no such file/],
  [['validate', '--policy', 'typo.yaml'], /typo.yaml:2: .*Did you mean "max_error_rate"/],
  [gating('fast.jsonl', '--polcy', 'x'), /Did you mean --policy/],
  [gating('fast.jsonl', '--policy', 'gate.yaml'), /--policy is given twice/],
  [gating('fast.jsonl', '--threads', '0'), /--threads.*Give a whole number of 1 or more/],
  [gating('fast.jsonl', '--budget', '2,50'), /--budget.*Give an amount in dollars/],
  [gating('fast.jsonl', '--content-mode', 'metadata'), /Allowed choices are full, metadata-only/],
  [['evaluate'], /required option '--telemetry/],
  [['run', '--dataset', 'a', '--model', 'm'], /--dataset.* cannot be used with .*--model/],
  [['run', '--dataset', 'a', '--dry-run'], /--dataset.* cannot be used with .*--dry-run/],
  [['run', '--config', 'a', '--responses', 'b'], /--responses.* cannot be used with .*--config/],
  [['rag', '--config', 'a', '--only-failed', 'b', '--case', 'c'], /--only-failed.* cannot be used with .*--case/],
  [[], /Usage: llm-gate/],
])('%j is exit 2, with no stack trace', async (args, message) => {
  const { code, stdout, stderr } = await cli(args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
