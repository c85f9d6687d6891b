// What users stored with release 1.1 must open whole in every later release.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, workspace } from './support/workspace.ts';

const project = workspace();
cpSync(join(ROOT, 'tests/fixtures/v1.1'), project.dir, { recursive: true });

const stored = (path) => JSON.parse(project.read(path));
const verdictsOf = ({ checks }) =>
  checks.map(({ labels, metric, status, actual, accepted }) => ({ labels, metric, status, actual, accepted }));

test.each(['agent/report.json', 'canary/report.json'])('%s opens with nothing lost, and renders', async (path) => {
  expect(await project.report(['report', path])).toMatchObject(stored(path));
  const { code } = await project.cli(['report', path, '--format', 'html']);
  expect(code).toBe(stored(path).decision === 'go' ? 0 : 1);
});

test('the suite, its policy and its history give the same result', async () => {
  const inputs = ['--config', 'suite.yaml', '--policy', 'gate.yaml', '--traffic', '../canary/calls.jsonl'];
  // The cache holds an application's answers, which are not replayed. COST is what it stated then.
  const fresh = await project.report(['run', ...inputs, '--baseline', 'earlier.json', '--cache', 'cache'], {
    cwd: project.path('agent'),
    env: { COST: '0.002' },
  });
  const was = stored('agent/report.json');

  expect([verdictsOf(fresh), fresh.forecast]).toEqual([verdictsOf(was), was.forecast]);
  expect(fresh.cases.filter(({ replayed }) => replayed)).toEqual([]);
  expect(fresh.cases.map(({ history }) => history)).toEqual(was.cases.map(({ history }) => history));
});

test('shards of telemetry merge, and a canary serves as their baseline', async () => {
  const args = ['merge', 'shard-1.json', 'shard-2.json', '--baseline', 'report.json'];
  const { checks } = await project.report(args, { cwd: project.path('canary') });

  expect(checks).toContainEqual(expect.objectContaining({ metric: 'avg_cost_usd', actual: 0.0125, baseline: 0.015 }));
});
