// What users stored with version 1 must open whole in every later release. The fixtures of the cache and the database
// are tested beside their code.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, workspace } from './support/workspace.ts';

const { cli, report } = workspace();

const verdictsOf = ({ checks }) =>
  checks.map(({ labels, metric, kind, status, actual }) => ({ labels, metric, kind, status, actual }));

/** The checks that version 1 left open, and that the statistics now decide: a confirmed break, and a tenfold cost. */
const DECIDED_SINCE = {
  eval: { was: 'newly_failing_cases', now: { metric: 'newly_failing', kind: 'threshold', status: 'fail' } },
  tasks: { was: 'avg_cost_usd', now: { kind: 'regression', status: 'fail' } },
};

describe.each([
  ['telemetry', ['evaluate', '--telemetry', 'calls.jsonl', '--policy', 'gate.yaml']],
  ['eval', ['run', '--config', 'suite.yaml']],
  ['tasks', ['trace', '--input', 'tasks.jsonl', '--policy', 'gate.yaml']],
])('the %s files of version 1', (subject, command) => {
  const cwd = join(ROOT, 'tests/fixtures/v1', subject);
  const stored = JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8'));

  test('the report opens with nothing lost', async () => {
    expect(await report(['report', 'report.json'], { cwd })).toMatchObject(stored);
  });

  test.each(['text', 'markdown', 'html'])('the report renders as %s, with its verdict', async (format) => {
    const { code, stdout } = await cli(['report', 'report.json', '--format', format], { cwd });
    const [exitCode, headline] = stored.decision === 'go' ? [0, 'Go: 1 check passed'] : [1, 'No-go: '];
    expect([code, stdout]).toEqual([exitCode, expect.stringContaining(headline)]);
  });

  test('the policy or suite still gives the checks of the report', async () => {
    const fresh = await report([...command, '--baseline', 'earlier.json'], { cwd });
    const expected = verdictsOf(stored);
    const { was, now } = DECIDED_SINCE[subject] ?? {};
    const place = expected.findIndex(({ metric }) => metric === was);
    if (was) expected.unshift({ ...expected.splice(place, 1)[0], ...now });
    expect(verdictsOf(fresh)).toEqual(expected);
  });

  test('the report serves as a baseline', async () => {
    const { checks } = await report([...command, '--baseline', 'report.json'], { cwd });
    const regressions = checks.filter(({ kind }) => kind === 'regression');
    expect(regressions.length).toBeGreaterThan(0);
    expect(regressions.map(({ baseline }) => baseline)).toEqual(regressions.map(({ actual }) => actual));
  });
});
