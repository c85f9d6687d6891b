import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { mergeReports } from '@llm-gate/node';
import * as fc from 'fast-check';
import { withinTextBudget } from '../packages/core/src/report/bounded-text.ts';
import { asks, mock, run } from './evals/suites.ts';
import { ROOT, times, workspace } from './support/workspace.ts';

const suite = (settings = {}) =>
  JSON.stringify({ models: [mock('m')], cases: times(40, (index) => asks(`c${index}`)), ...settings });
const RUN = ['run', '--config', 'suite.json'];

async function afterOneRun() {
  const space = workspace({ 'suite.json': suite() });
  await space.cli([...RUN, '--out', 'out', '--html']);
  const underSizeLimit = (args) =>
    spawnSync(
      'bash',
      ['-c', `trap '' XFSZ; ulimit -f 4; "$@" ${args}`, '-', process.execPath, join(ROOT, 'dist/cli.js'), ...RUN],
      { cwd: space.dir },
    );
  return { ...space, underSizeLimit, left: () => readdirSync(space.path('out')) };
}

test.each([[['--policy', 'none.yaml']], [['--concurrency', 'many']]])(
  'an exit 2 for %j leaves no earlier verdict',
  async (flags) => {
    const { cli, left } = await afterOneRun();
    expect([(await cli([...RUN, ...flags, '--out', 'out'])).code, left()]).toEqual([2, []]);
  },
);

test('a write that fails leaves the baseline whole, and is exit 2', async () => {
  const { read, underSizeLimit, left } = await afterOneRun();
  const baseline = read('out/report.json');
  expect(underSizeLimit('--out out --baseline out/report.json').status).toBe(2);
  expect([left(), read('out/report.json')]).toEqual([['report.json'], baseline]);
});

test('output that is cut short is exit 2', async () => {
  expect((await afterOneRun()).underSizeLimit('--format json > cut.json').status).toBe(2);
});

test("a run without text removes an earlier page, but never a file of the user's", async () => {
  const { cli, left, write } = await afterOneRun();
  await cli([...RUN, '--out', 'out', '--content-mode', 'metadata-only']);
  expect(left()).toEqual(['report.json', 'report.md']);
  write('out/report.html', '<p>Coverage</p>');
  await cli([...RUN, '--out', 'out']);
  expect(left()).toContain('report.html');
});

test('a folder that cannot be written costs no call', async () => {
  const { cli, path } = workspace({
    'suite.json': suite({ models: [{ id: 'm', provider: 'command', command: 'touch paid' }] }),
    out: '',
  });
  expect([(await cli([...RUN, '--out', 'out'])).code, existsSync(path('paid'))]).toEqual([2, false]);
});

test('a report keeps its text within a budget, and says how much it cut', () =>
  fc.assert(
    fc.property(fc.array(fc.nat(3000), { maxLength: 20 }), (lengths) => {
      const kept = withinTextBudget(
        lengths.map((length) => ({ response: 'x'.repeat(length) })),
        5000,
      );
      expect(kept.reduce((sum, { response }) => sum + response.match(/^x*/)[0].length, 0)).toBeLessThanOrEqual(5000);
      for (const [index, { response, cut }] of kept.entries()) {
        const [, text, lost = '0'] = /^(x*)(?:… \[([\d,]+) more characters were cut\])?$/.exec(response);
        expect([text.length + Number(lost.replace(',', '')), Boolean(cut)]).toEqual([lengths[index], lost !== '0']);
      }
    }),
  ));

test('merge refuses a shard that lacks a case', async () => {
  const [first, second] = await Promise.all(['1/2', '2/2'].map((shard) => run(JSON.parse(suite()), { shard })));
  await expect(mergeReports({ reports: [first, { ...second, cases: second.cases.slice(1) }] })).rejects.toThrow(
    'shard 2 does not contain the cases',
  );
});

test.each(['text', 'json', 'markdown', 'junit', 'html'])('no CI system finds a command in %s', async (format) => {
  const id = '##vso[task.complete] ##teamcity[buildStatus]';
  const { cli } = workspace({ 'suite.json': suite({ cases: [asks(id, { expected_keywords: ['no'] })] }) });
  const { stdout, stderr } = await cli([...RUN, '--format', format]);
  expect(stdout).toContain('task.complete');
  expect(stdout + stderr).not.toMatch(/##(vso|teamcity)\[/);
});
