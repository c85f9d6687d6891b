import { FORK, filesOf } from '../fakes/github/repository.ts';
import { runStep } from '../fakes/github/runner.ts';
import { startFakeProvider } from '../fakes/provider.ts';
import { LIMITS, messagesOf, project, reportIn, scenario, TELEMETRY } from './scenario.ts';

const POLICY = 'global:\n  regression:\n    p95_latency_ms: 10%\n';

scenario('from a push to main, through a pull request with a regression, to its fix', async (github) => {
  const gate = (run, latency) => runStep(github, run, TELEMETRY, project(latency, POLICY));

  const main = github.push();
  const first = await gate(main, 100);
  expect(first.code).toBe(0);
  expect(messagesOf(first.warnings)).toMatch(/No baseline.*is the first baseline/);

  const pull = github.openPull();
  expect((await gate(github.pushToPull(pull), 200)).outputs.decision).toBe('no-go');
  const [comment] = github.comments;
  expect(comment.body).toContain(`[${main.sha.slice(0, 7)}](https://github.com/acme/app/actions/runs/${main.id})`);

  // The first push has a report too, and must not excuse the second.
  const again = await gate(github.pushToPull(pull), 201);
  expect(again.code).toBe(1);
  expect(again.errors[0]).toMatchObject({
    file: 'gate.yaml',
    line: '3',
    message: expect.stringContaining('rose from 119 ms'),
  });

  const fixed = await gate(github.pushToPull(pull), 101);
  expect([fixed.code, fixed.errors, fixed.warnings]).toEqual([0, [], []]);
  expect(github.comments).toEqual([comment]);
  expect(comment.body).toContain('Go: ');

  const merged = await gate(github.push(), 102);
  const report = reportIn(github.artifacts.at(-1));
  expect([merged.code, report.baseline.commit]).toEqual([0, main.sha]);
  expect(report.scopes[0].history.p95_latency_ms).toEqual([
    reportIn(github.artifacts[0]).scopes[0].metrics.p95_latency_ms,
  ]);
});

scenario('passes over reports that it cannot trust or read, and says so', async (github) => {
  const good = github.push();
  await runStep(github, good, TELEMETRY, project(100, POLICY));
  const text = JSON.stringify(reportIn(github.artifacts[0]));
  github.addArtifact(github.push(), 'llm-gate', { 'report.json': text.slice(0, -20) });
  github.addArtifact(github.push(), 'llm-gate', { 'report.json': text }, { digest: `sha256:${'0'.repeat(64)}` });
  const base = github.commitTo('main');
  const step = await runStep(github, github.pushToPull(github.openPull()), TELEMETRY, project(200, POLICY));

  expect(step.outputs.decision).toBe('no-go');
  expect(reportIn(github.artifacts.at(-1)).baseline.commit).toBe(good.sha);
  expect(messagesOf(step.warnings)).toMatch(/does not match the digest.*\n.*not valid JSON/);
  expect(github.comments[0].body).toContain(`base commit ${base.slice(0, 7)} has no usable report`);
});

const NO_ACTIONS = { permissions: { contents: 'read', 'pull-requests': 'write' } };

scenario('without actions: read, is an error if the policy compares, and says what to do', async (github) => {
  const gate = (policy) =>
    runStep(
      github,
      github.pushToPull(github.openPull(), NO_ACTIONS),
      { ...TELEMETRY, 'upload-artifact': false },
      project(100, policy),
    );
  const step = await gate(POLICY);

  expect([step.code, step.outputs.decision]).toEqual([1, 'error']);
  expect(github.comments[0].body).toContain('"actions: read"');
  expect((await gate(LIMITS)).code).toBe(0);
});

scenario('calls no model once the search has failed', async (github) => {
  const fake = await startFakeProvider();
  const models = [{ id: 'm', provider: 'openai_compatible', base_url: fake.url }];
  const files = { 'suite.json': JSON.stringify({ models, cases: [{ id: 'a', question: 'Hello', expected: 'Hi' }] }) };
  const run = github.pushToPull(github.openPull(), NO_ACTIONS);
  const step = await runStep(github, run, { config: 'suite.json' }, { files }).finally(fake.close);

  expect([step.outputs.decision, fake.requests]).toEqual(['error', []]);
  expect(messagesOf(step.errors)).toContain('The search for a baseline failed');
});

scenario('a failed download is an error, and no older report stands in', async (github) => {
  await runStep(github, github.push(), TELEMETRY, project(100, POLICY));
  const { id } = github.addArtifact(github.push(), 'llm-gate', filesOf(github.artifacts[0]));
  github.fail(new RegExp(`${id}/zip`), { status: 403, json: { message: 'API rate limit exceeded' } });
  const step = await runStep(github, github.pushToPull(github.openPull()), TELEMETRY, project(101, POLICY));

  expect([step.code, step.outputs.decision]).toEqual([1, 'error']);
  expect(messagesOf(step.errors)).toMatch(/could not be downloaded.*rate limit.*again later/);
});

scenario('an unreadable baseline blocks a pull request until a push has replaced it', async (github) => {
  const gate = (run, latency) => runStep(github, run, TELEMETRY, project(latency, `${POLICY}  max_error_rate: 5%\n`));
  github.addArtifact(github.push(), 'llm-gate', { 'report.json': '{' });
  const pull = github.openPull();
  const blocked = await gate(github.pushToPull(pull), 100);

  expect(blocked.outputs.decision).toBe('no-go');
  expect(messagesOf(blocked.errors)).toMatch(/Run this workflow on main again.*on_missing_baseline: warn/);
  expect([(await gate(github.push(), 101)).code, (await gate(github.pushToPull(pull), 100)).code]).toEqual([0, 0]);
});

scenario('an accepted regression passes under fail-on: warning, before and after its merge', async (github) => {
  const gate = (run, latency, policy) =>
    runStep(github, run, { ...TELEMETRY, 'fail-on': 'warning' }, project(latency, policy));
  const accepting = `${POLICY}accept:\n  - { metric: p95_latency_ms, route: /chat, up_to: 250, reason: A larger model. }\n`;
  for (const latency of [100, 101, 99]) await gate(github.push(), latency, POLICY);

  const proposed = await gate(github.pushToPull(github.openPull()), 200, accepting);
  expect([proposed.code, messagesOf(proposed.errors)]).toEqual([0, '']);
  expect(github.comments[0].body).toMatch(/Go: .*accepted regression/);
  for (const latency of [201, 202]) expect(await gate(github.push(), latency, accepting)).toMatchObject({ code: 0 });
});

scenario('walks back past a run during an outage to the last healthy one', async (github) => {
  const healthy = github.push();
  await runStep(github, healthy, TELEMETRY, project(100, POLICY));
  const { files } = project(900, POLICY);
  await runStep(github, github.push(), TELEMETRY, {
    files: { ...files, 'calls.jsonl': files['calls.jsonl'].replaceAll('"ok"', '"error"') },
  });
  const step = await runStep(github, github.pushToPull(github.openPull()), TELEMETRY, project(200, POLICY));

  expect(step.outputs.decision).toBe('no-go');
  expect(reportIn(github.artifacts.at(-1)).baseline.commit).toBe(healthy.sha);
  expect(github.comments[0].body).toContain('100% of its calls failed');
});

scenario(
  'finds the baseline of a gate that was skipped for hundreds of runs, and trusts no namesake',
  async (github) => {
    const last = github.push();
    await runStep(github, last, TELEMETRY, project(100, POLICY));
    const files = { 'report.json': JSON.stringify(reportIn(github.artifacts[0])) };
    github.addArtifact(github.push('main', { workflow_id: 9 }), 'llm-gate', files);
    github.addArtifact(
      github.startRun('pull_request', { sha: github.commitTo('main'), head_repository: FORK }),
      'llm-gate',
      files,
    );
    for (let skipped = 0; skipped < 310; skipped += 1) github.push();
    const step = await runStep(github, github.pushToPull(github.openPull()), TELEMETRY, project(200, POLICY));

    expect(step.outputs.decision).toBe('no-go');
    expect(reportIn(github.artifacts.at(-1)).baseline.commit).toBe(last.sha);
  },
);
