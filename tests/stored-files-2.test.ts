// What users stored with release 2.0 must open whole in every later release.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, workspace } from './support/workspace.ts';

const project = workspace();
cpSync(join(ROOT, 'tests/fixtures/v2/shop'), project.dir, { recursive: true });

const stored = (path) => JSON.parse(project.read(path));
const run = (...flags) => project.report(['run', '--config', 'suite.yaml', '--baseline', 'main/report.json', ...flags]);
const outcomesOf = ({ cases }) =>
  cases.map(({ id, model, status, response, cost_usd, test }) => ({ id, model, status, response, cost_usd, test }));

test.each(['main/report.json', 'change/report.json'])('%s opens with nothing lost, and renders', async (path) => {
  expect(await project.report(['report', path])).toMatchObject(stored(path));
  const { code } = await project.cli(['report', path, '--format', 'html']);
  expect(code).toBe(stored(path).decision === 'go' ? 0 : 1);
});

test('the stored change has a cause, replayed cases and preferences', () => {
  const { causes, cases } = stored('change/report.json');
  expect(causes).toMatchObject([{ source: { file: 'prompt.md', line: 2 } }]);
  expect(cases.map(({ replay, preferences }) => [replay.answers, preferences[0].outcome])).toEqual(
    expect.arrayContaining([['all', 'identical']]),
  );
});

test('the recording answers every call of the agent, the model and the judge, and no case looks changed', async () => {
  const fresh = await run('--replay');
  expect([fresh.decision, outcomesOf(fresh)]).toEqual(['go', outcomesOf(stored('main/report.json'))]);
  expect(fresh.cases.filter(({ replay }) => replay.answers !== 'all' || replay.judged_live)).toEqual([]);
  expect(fresh.checks.filter(({ status }) => status === 'warn')).toEqual([]);
});

test('the cache answers the model and its judge', async () => {
  const fresh = await run('--cache', 'cache', '--model', 'small');
  const was = outcomesOf(stored('main/report.json')).filter(({ model }) => model !== 'agent');
  expect([outcomesOf(fresh), fresh.cases.map(({ replayed }) => replayed)]).toEqual([was, [1, 1]]);
});
