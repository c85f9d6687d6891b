// Calls that were paid for are never thrown away, and a part of a run never passes for the whole.
import { existsSync } from 'node:fs';
import { startFakeProvider } from '../fakes/provider.ts';
import { ANY_ANSWER, project, RUN } from '../promptfoo/project.ts';
import { startProcessForEachRun } from '../support/processes.ts';
import { times, workspace } from '../support/workspace.ts';
import { asks, mock, statuses } from './suites.ts';

startProcessForEachRun();

const NO_QUOTA = { status: 429, body: { error: { code: 'insufficient_quota', message: 'The quota is used up.' } } };

let fake;
beforeAll(async () => {
  fake = await startFakeProvider();
});
afterAll(() => fake.close());

const vendor = (settings) => ({ id: 'm', provider: 'openai_compatible', base_url: fake.url, ...settings });

/** Runs four cases, one at a time, against a vendor that gives `replies` and then runs out of quota. */
async function runUntilQuota(replies, suite = {}, flags = []) {
  fake.script = () => replies.shift() ?? NO_QUOTA;
  const cases = times(4, (n) => asks(`c${n}`));
  const folder = workspace({ 'suite.json': JSON.stringify({ models: [vendor()], cases, concurrency: 1, ...suite }) });
  const ran = await folder.cli(['run', '--config', 'suite.json', '--out', 'out', ...flags]);
  const report = existsSync(folder.path('out/report.json')) ? JSON.parse(folder.read('out/report.json')) : undefined;
  return { ...ran, folder, report };
}

test('a quota that runs out is exit code 2, and the report has the answers so far, whatever the gates allow', async () => {
  const { code, stderr, report } = await runUntilQuota(['yes', 'no'], { gates: { min_pass_rate: 0.1 } });
  expect([code, stderr]).toEqual([2, expect.stringContaining('quota')]);
  expect([report.decision, statuses(report)]).toEqual(['no-go', ['passed', 'failed']]);
  expect(report.checks).toMatchObject([{ metric: 'stopped', message: expect.stringContaining('after 2 answers') }]);
});

test('a fault before any answer leaves no report', async () => {
  expect(await runUntilQuota([])).toMatchObject({ code: 2, report: undefined });
});

test('a case whose repeats were cut short has not passed', async () => {
  const { report } = await runUntilQuota(['yes', 'yes', 'yes'], { repeat: 2 });
  expect(report.cases.map(({ status, observations }) => [status, observations.length])).toEqual([
    ['passed', 2],
    ['unscored', 1],
  ]);
});

test("an answer is kept when it is the judge's quota that runs out", async () => {
  const suite = { models: [mock('m')], judge: vendor(), evaluators: [{ type: 'rubric', value: 'It is polite.' }] };
  const { code, report } = await runUntilQuota([JSON.stringify({ reason: 'It is.', score: 1 })], suite);
  expect([code, statuses(report), report.cases[1].response]).toEqual([2, ['passed', 'unscored'], 'yes']);
});

test("a metadata-only report does not quote the vendor's message", async () => {
  const { folder } = await runUntilQuota(['yes'], {}, ['--content-mode', 'metadata-only']);
  expect(folder.read('out/report.json')).not.toContain('used up');
});

test('a shard that was stopped cannot be merged, though each of its cases has a result', async () => {
  const suite = { cases: [asks('a')], repeat: 2, min_passes: 1 };
  const { code, report, folder } = await runUntilQuota(['yes'], suite, ['--shard', '1/1']);
  expect([code, statuses(report)]).toEqual([2, ['passed']]);
  expect(await folder.cli(['merge', 'out/report.json'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Run it again'),
  });
});

test('a hook that fails after the last call keeps the results, and is no go', async () => {
  const folder = project(
    { extensions: ['file://hooks.cjs:afterAll'], tests: [{ vars: { text: 'a' }, ...ANY_ANSWER }] },
    { 'hooks.cjs': 'exports.afterAll = () => { throw new Error("no disk"); };' },
  );
  expect(await folder.cli([...RUN, '--out', 'out'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no disk'),
  });
  const report = JSON.parse(folder.read('out/report.json'));
  expect([report.decision, statuses(report)]).toEqual(['no-go', ['passed']]);
});

test('the turns before a chosen test are in the estimate, and in the report', async () => {
  const folder = project({
    prompts: ['{% for turn in _conversation %}{{ turn.output }} {% endfor %}{{text}}'],
    providers: [{ id: 'openai:chat:gpt-4o-mini', config: { apiBaseUrl: fake.url, apiKeyRequired: false } }],
    tests: times(3, (n) => ({ description: `t${n}`, vars: { text: `w${n}` }, ...ANY_ANSWER })),
  });
  expect((await folder.cli([...RUN, '--case', 't2', '--dry-run'])).stdout).toContain('Total: 3 calls');
  fake.script = 'ok';
  const before = fake.requests.length;
  const { cases, earlier_turns } = await folder.run(['--case', 't2']);
  expect([fake.requests.length - before, cases.length, earlier_turns.calls]).toEqual([3, 1, 2]);
  expect((await folder.run()).earlier_turns).toBeUndefined();
});

const FAILING_HOOK = { 'hooks.cjs': 'exports.afterAll = () => { throw new Error("no disk"); };' };
const HOOKED = { extensions: ['file://hooks.cjs:afterAll'], tests: [{ vars: { text: 'a' }, ...ANY_ANSWER }] };

test("a baseline suite's afterAll hook that fails leaves the candidate's report", async () => {
  const head = JSON.stringify({ prompts: ['{{text}}'], providers: ['echo'], tests: HOOKED.tests });
  const folder = project(HOOKED, { ...FAILING_HOOK, 'head.json': head });
  const flags = ['--config', 'head.json', '--baseline', 'promptfooconfig.yaml', '--out', 'out'];
  expect(await folder.cli(['run', ...flags])).toMatchObject({ code: 2, stderr: expect.stringContaining('no disk') });
  const report = JSON.parse(folder.read('out/report.json'));
  expect([report.decision, statuses(report)]).toEqual(['no-go', ['passed']]);
});

test('merge says that a shard was stopped, also if it has all of its cases', async () => {
  const folder = project(HOOKED, FAILING_HOOK);
  await folder.cli([...RUN, '--shard', '1/1', '--out', 'out']);
  const merged = await folder.cli(['merge', 'out/report.json']);
  expect(merged).toMatchObject({ code: 2, stderr: expect.stringContaining('shard 1 was stopped') });
});
