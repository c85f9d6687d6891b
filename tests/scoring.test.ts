import { parsePolicy } from '@llm-gate/core/policy';
import { scoresText } from '@llm-gate/core/telemetry';
import { openCodeHost } from '../packages/node/src/code/host.ts';
import { openEvaluatorFiles } from '../packages/node/src/scoring/evaluator-files.ts';
import { jsonl, times, workspace } from './support/workspace.ts';

const call = (route, days, index) => ({
  route,
  prompt: `How long does refund ${index} take?`,
  contexts: ['Refunds take 30 days.'],
  response: `Refunds take ${days} days.`,
});
const evaluate = (file) => ['evaluate', '--telemetry', file, '--policy', 'ci/gate.yaml'];

test('a limit on groundedness scores telemetry with no other set-up, route by route', async () => {
  const report = await workspace({
    'ci/gate.yaml': 'routes:\n  /good: { min_groundedness: 0.8 }\n  /bad: { min_groundedness: 0.8 }\n',
    'calls.jsonl': jsonl(times(20, (index) => (index < 10 ? call('/good', 30, index) : call('/bad', 90, index)))),
  }).report(evaluate('calls.jsonl'));
  const checks = report.checks.filter(({ metric }) => metric === 'avg_groundedness');
  expect(checks.map(({ labels, status }) => [labels.route, status])).toEqual([
    ['/bad', 'fail'],
    ['/good', 'pass'],
  ]);
  expect(JSON.stringify(report)).not.toContain('Refunds');
});

test('a policy that checks no such score asks for no scoring', () => {
  expect(scoresText(parsePolicy('global: { max_error_rate: 0.1, min_avg_quality: 0.5 }'))).toBe(false);
});

test('a sample gives the same figures in any order of records', async () => {
  const calls = times(200, (index) => call('/chat', index % 3 ? 30 : 90, index));
  const project = workspace({
    'ci/gate.yaml': 'global: { min_groundedness: 0.1 }\nscoring: { sample_rate: 25%, seed: 7 }\n',
    'a.jsonl': jsonl(calls),
    'b.jsonl': jsonl(calls.toReversed()),
  });
  const [first, second] = [await project.report(evaluate('a.jsonl')), await project.report(evaluate('b.jsonl'))];
  expect(second.checks).toEqual(first.checks);
  expect(first.checks[0].samples).toBeLessThan(80);
  expect(first.notices.map(({ message }) => message)).toContainEqual(
    expect.stringContaining(`${first.checks[0].samples} of 200`),
  );
});

test("a policy's function and schema are found beside it, and the function sees no runner token", async () => {
  const report = await workspace({
    'ci/gate.yaml': `global: { min_score.tokenless: 1, min_score.shape: 1 }
scoring:
  evaluators:
    - { type: javascript, value: check.mjs, name: tokenless }
    - { type: json_schema, value: shape.yaml, name: shape }`,
    'ci/check.mjs':
      'export default ({ vars }) => { console.log("noise"); return vars.route === "/a" && !process.env.GITHUB_TOKEN; };',
    'ci/shape.yaml': 'type: array',
    'calls.jsonl': jsonl(['[]', '{}'].map((response) => ({ route: '/a', response }))),
  }).report(evaluate('calls.jsonl'), { env: { GITHUB_TOKEN: 'placeholder' } });
  expect(report.scopes[0].metrics).toMatchObject({ 'avg_score.tokenless': 1, 'avg_score.shape': 0.5, pass_rate: 0.5 });
});

test('a function that never returns is stopped, and one that cannot load is named', async () => {
  const { dir } = workspace({ 'slow.mjs': 'export default () => new Promise(() => {});' });
  const host = openCodeHost();
  const files = openEvaluatorFiles({ host, env: {}, folder: dir, timeoutMs: 2000 });
  try {
    const slow = await files.loadFunction('slow.mjs');
    await expect(slow({ response: '' })).rejects.toThrow('did not finish within 2 s');
    await expect(files.loadFunction('absent.mjs')).rejects.toThrow('Cannot find module');
  } finally {
    await host.close();
  }
});
