import { FORK } from '../fakes/github/repository.ts';
import { runStep } from '../fakes/github/runner.ts';
import { messagesOf, project, reportIn, scenario, TELEMETRY } from './scenario.ts';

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

scenario('without actions: read, follows on_missing_baseline and says what to do', async (github) => {
  const run = github.pushToPull(github.openPull(), { permissions: { contents: 'read', 'pull-requests': 'write' } });
  const step = await runStep(
    github,
    run,
    { ...TELEMETRY, 'upload-artifact': false },
    project(100, `${POLICY}on_missing_baseline: fail\n`),
  );

  expect([step.code, step.outputs.decision]).toEqual([1, 'no-go']);
  expect(github.comments[0].body).toContain('"actions: read"');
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
