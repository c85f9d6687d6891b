import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { parse } from 'yaml';
import { lintWorkflows, testWithActionlint } from './support/actionlint.ts';
import { jsonl, times, workspace } from './support/workspace.ts';

const WORKFLOW = '.github/workflows/llm-gate.yml';
const CALLS = jsonl(
  times(200, (index) => ({ route: index % 2 ? '/chat' : '/search', status: 'ok', latency_ms: 3000 + index })),
);

const shell = ({ dir }, script, env = {}) =>
  spawnSync('bash', ['-ec', script], { cwd: dir, env: { PATH: process.env.PATH, ...env }, encoding: 'utf8' });
const printedCommand = ({ stdout }) => /run:\n {2}(.+)/.exec(stdout)[1];

const empty = workspace();
const recorded = workspace({ 'logs/my calls.jsonl': CALLS });
let withSuite;
let withTelemetry;
beforeAll(async () => {
  withSuite = await empty.cli(['init']);
  withTelemetry = await recorded.cli(['init', '--telemetry', 'logs/my calls.jsonl']);
});

test('in an empty folder, init and the command that it prints give a go, with no key', () => {
  expect(shell(empty, printedCommand(withSuite))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Go[\s\S]*3 passed/),
  });
});

test('with telemetry, the policy passes on it, and the size of a detectable regression is told', () => {
  expect(shell(recorded, printedCommand(withTelemetry))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Go/),
  });
  expect(withTelemetry.stdout).toMatch(/\/chat \(100 requests\): p95 latency \+\d+%, error rate \+[\d.]+ points/);
});

testWithActionlint('actionlint accepts both workflows', () => {
  expect(lintWorkflows({ 'suite.yml': empty.read(WORKFLOW), 'telemetry.yml': recorded.read(WORKFLOW) })).toBe('');
});

test('the workflow has the least permissions, and cannot pass on checked-in telemetry', () => {
  const { permissions, jobs } = parse(recorded.read(WORKFLOW));
  expect(permissions).toEqual({ contents: 'read', actions: 'read', 'pull-requests': 'write' });

  const checkout = workspace({ 'logs/my calls.jsonl': CALLS });
  const { run } = jobs.gate.steps.find(({ name }) => name === 'Record fresh telemetry');
  expect(shell(checkout, run, jobs.gate.env)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Edit the step'),
  });
  expect(readdirSync(checkout.path('logs'))).toEqual([]);
});

test("overwrites nothing, and follows the repository's own branch and folders", async () => {
  const project = workspace({ 'app/gate.yaml': 'mine' });
  execFileSync('git', ['init', '--quiet'], { cwd: project.dir });
  project.write('.git/refs/remotes/origin/HEAD', 'ref: refs/remotes/origin/trunk\n');
  const { code, stdout } = await project.cli(['init'], { cwd: project.path('app') });

  expect([code, project.read('app/gate.yaml')]).toEqual([0, 'mine']);
  expect(stdout).toContain('Kept gate.yaml');
  const { on, jobs } = parse(project.read('.github/workflows/llm-gate-app.yml'));
  expect([on.push, jobs.gate.steps.at(-1).with]).toEqual([
    { branches: ['trunk'], paths: ['app/**'] },
    { config: 'app/suite.yaml', policy: 'app/gate.yaml', key: 'app' },
  ]);
  expect(jobs.gate.name).toBe('gate (app)');
});

test('asks the remote for its default branch, where the repository is no clone of it', async () => {
  const [remote, project] = [workspace(), workspace()];
  const git = ({ dir }, ...args) => execFileSync('git', args, { cwd: dir, stdio: 'pipe' });
  git(remote, 'init', '--initial-branch=release');
  git(remote, '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--allow-empty', '-m', 'Start');
  git(project, 'init', '--initial-branch=feature');
  git(project, 'remote', 'add', 'origin', remote.dir);
  await project.cli(['init']);

  expect(parse(project.read(WORKFLOW)).on.push.branches).toEqual(['release']);
});

test('writes nothing when the telemetry cannot be read', async () => {
  const project = workspace();
  expect(await project.cli(['init', '--telemetry', 'absent.jsonl'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('absent.jsonl'),
  });
  expect(readdirSync(project.dir)).toEqual([]);
});

test('reads telemetry through the fields of an existing policy, and prints the limits that it may not write', async () => {
  const mapping = 'fields:\n  latency_ms: { from: took, unit: s }\n';
  const project = workspace({ 'gate.yaml': mapping, 'calls.csv': `took\n${'2\n'.repeat(20)}` });
  const { stdout } = await project.cli(['init', '--telemetry', 'calls.csv']);
  expect([project.read('gate.yaml'), stdout]).toEqual([
    mapping,
    expect.stringContaining('max_p95_latency_ms: { limit: 3000, severity: warn } # was 2 s'),
  ]);
});

describe('for a suite that passes 60% of its cases', () => {
  const suiteWith = (passing) =>
    JSON.stringify({
      models: [{ id: 'm', provider: 'mock', mock_response: 'yes' }],
      cases: times(100, (n) => ({ id: `c${n}`, question: 'Well?', expected_keywords: [n < passing ? 'yes' : 'no'] })),
    });
  const RUN = ['run', '--config', 'evals.json', '--policy', 'gate.yaml'];

  test('the floor that it guesses only warns', async () => {
    const project = workspace({ 'evals.json': suiteWith(60), 'gate.yaml': empty.read('gate.yaml') });
    const { decision, checks } = await project.report(RUN);
    expect([decision, checks.find(({ metric }) => metric === 'pass_rate').status]).toEqual(['go', 'warn']);
  });

  test('the floor that it fits to a report passes that suite, and blocks a far worse one', async () => {
    const project = workspace({ 'evals.json': suiteWith(60) });
    await project.cli(['run', '--config', 'evals.json', '--out', 'first']);
    const fitted = await project.cli(['init', '--baseline', 'first/report.json']);
    expect(project.read('gate.yaml')).toContain('min_pass_rate: 38% # was 60%');
    expect(parse(project.read(WORKFLOW)).jobs.gate.steps.at(-1).with.config).toBe('evals.json');
    expect(shell(project, printedCommand(fitted)).status).toBe(0);
    project.write('evals.json', suiteWith(30));
    expect((await project.report(RUN)).decision).toBe('no-go');
  });

  test('a report of telemetry is refused', async () => {
    const project = workspace({ 'calls.jsonl': CALLS });
    await project.cli(['evaluate', '--telemetry', 'calls.jsonl', '--out', 'first']);
    expect(await project.cli(['init', '--baseline', 'first/report.json'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('it is not of a suite'),
    });
  });
});
