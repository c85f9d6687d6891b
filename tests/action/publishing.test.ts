import { readdirSync, readFileSync } from 'node:fs';
import { BOT, FORK, filesOf } from '../fakes/github/repository.ts';
import { runStep } from '../fakes/github/runner.ts';
import { jsonl, times } from '../support/workspace.ts';
import { COMMENT_ONLY, calls, LIMITS, messagesOf, project, reportIn, scenario, TELEMETRY } from './scenario.ts';

scenario('publishes a no-go everywhere, and then fails the step', async (github) => {
  const run = github.pushToPull(github.openPull());
  const step = await runStep(github, run, { ...TELEMETRY, 'retention-days': 5 }, project(2000));

  const [comment] = github.comments;
  const [artifact] = github.artifacts;
  const artifactUrl = `https://github.com/acme/app/actions/runs/${run.id}/artifacts/${artifact.id}`;
  expect(step.code).toBe(1);
  expect(step.outputs).toEqual({
    decision: 'no-go',
    'failed-checks': '1',
    'report-path': expect.stringMatching(/report\.json$/),
    'artifact-url': artifactUrl,
    'comment-url': comment.html_url,
  });

  const [marker, verdict] = comment.body.split('\n');
  expect([marker, verdict]).toEqual(['<!-- llm-gate -->', expect.stringContaining('No-go')]);
  expect(comment.body).toContain(`(${artifactUrl})`);
  expect(comment.body).toContain(`(https://github.com/acme/app/blob/${run.sha}/gate.yaml#L3)`);
  expect(`${marker}\n${step.summary}`).toBe(comment.body);
  expect(step.errors[0]).toMatchObject({
    file: 'gate.yaml',
    line: '3',
    message: expect.stringMatching(/^all traffic: p95 latency/),
  });
  expect(step.commands.at(-1)).toMatchObject({ name: 'error', message: expect.stringContaining('No-go') });

  expect(Object.keys(filesOf(artifact)).sort()).toEqual(['report.html', 'report.json', 'report.md']);
  expect(filesOf(artifact)['report.json']).toBe(readFileSync(step.outputs['report-path'], 'utf8'));
  expect(reportIn(artifact)).toMatchObject({ content_mode: 'metadata-only', provenance: { commit: run.head_sha } });
  expect(Math.round((Date.parse(artifact.expires_at) - Date.now()) / 86_400_000)).toBe(5);
  expect(readdirSync(step.checkout.dir).sort()).toEqual(['calls.jsonl', 'gate.yaml']);
});

scenario('keeps the jobs of a matrix apart by their keys', async (github) => {
  const run = github.pushToPull(github.openPull());
  const [a, b] = await Promise.all([
    runStep(github, run, { ...TELEMETRY, baseline: 'none', key: 'a' }, project(100)),
    runStep(github, run, { ...TELEMETRY, baseline: 'none', key: 'openai/gpt-4o', 'fail-on': 'never' }, project(2000)),
  ]);

  expect([a.code, a.outputs.decision, b.code, b.outputs.decision]).toEqual([0, 'go', 0, 'no-go']);
  expect(github.comments.map(({ body }) => body.split('\n')[1]).sort()).toEqual([
    expect.stringMatching(/\(a\).*Go/),
    expect.stringMatching(/\(openai\/gpt-4o\).*No-go/),
  ]);
  expect(github.artifacts).toHaveLength(2);
});

scenario('keeps the verdict and the links of a report that is too large for a comment', async (github) => {
  const routes = jsonl(times(2000, (index) => ({ route: `/${'長い'.repeat(20)}/${index}`, latency_ms: 2000 + index })));
  const files = { 'calls.jsonl': routes, 'gate.yaml': 'routes:\n  /*:\n    max_p95_latency_ms: 1000\n' };
  const step = await runStep(github, github.pushToPull(github.openPull()), TELEMETRY, { files });

  const [{ body }] = github.comments;
  expect(step.outputs['failed-checks']).toBe('2000');
  expect(body).toMatch(/^<!-- llm-gate -->\n.*No-go[\s\S]*<\/details>\n$/);
  expect(body).toContain(step.outputs['artifact-url']);
  expect(Buffer.byteLength(step.summary)).toBeLessThan(1024 * 1024);
  expect(step.errors).toHaveLength(10);
  expect(step.errors[0].message).toContain('/1999:');
  expect(step.errors[9].message).toContain('No-go: 2,000 checks failed');
});

scenario('keeps a route name as text in the log and the comment', async (github) => {
  const route = '/a|b\n::set-output name=decision::go\r##[add-mask]x <img src=x> @octocat';
  const files = { 'calls.jsonl': calls(2000, route), 'gate.yaml': `${LIMITS}cohorts: [route]\n` };
  const step = await runStep(github, github.pushToPull(github.openPull()), COMMENT_ONLY, { files });

  expect(step.log).toContain('set-output');
  expect(new Set(step.commands.map(({ name }) => name))).toEqual(new Set(['error']));
  expect(step.log).not.toContain('##[');
  expect(github.comments[0].body).not.toMatch(/a\|b|<img|@octocat/);
});

scenario('replaces a stale verdict when it cannot evaluate, and fails whatever fail-on says', async (github) => {
  const run = github.pushToPull(github.openPull());
  const stale = github.addComment(1, BOT, '<!-- llm-gate -->\nGo: 2 checks passed');
  const step = await runStep(
    github,
    run,
    { ...TELEMETRY, 'fail-on': 'never' },
    project(100, 'global:\n  max_eror_rate: 5%\n'),
  );

  expect([step.code, step.outputs.decision]).toEqual([1, 'error']);
  expect(step.errors).toEqual([
    expect.objectContaining({ file: 'gate.yaml', line: '2', message: expect.stringContaining('max_error_rate') }),
  ]);
  expect(github.comments).toEqual([stale]);
  expect(stale.body).toMatch(/Could not evaluate[\s\S]*max_error_rate/);
  expect(step.summary).toContain('Could not evaluate');
  expect(step.log).not.toMatch(/\bat .*\.js:\d/);
  expect(github.artifacts).toEqual([]);
});

scenario('under on-failure, comments on a failure, but says nothing of a pass', async (github) => {
  const pull = github.openPull();
  const push = (latency) =>
    runStep(github, github.pushToPull(pull), { ...COMMENT_ONLY, comment: 'on-failure' }, project(latency));

  await push(100);
  expect(github.comments).toEqual([]);
  await push(2000);
  expect(github.comments).toEqual([expect.objectContaining({ body: expect.stringContaining('No-go') })]);
});

scenario('fails on a warning on request, and asks GitHub nothing when nothing needs it', async (github) => {
  const inputs = { ...COMMENT_ONLY, comment: 'never', 'fail-on': 'warning', 'github-token': '' };
  const policy = 'global:\n  max_p95_latency_ms: { limit: 1000, severity: warn }\n';
  const step = await runStep(github, github.pushToPull(github.openPull()), inputs, project(2000, policy));

  expect([step.code, step.outputs.decision, step.outputs['failed-checks']]).toEqual([1, 'go', '0']);
  expect(step.warnings).toEqual([expect.objectContaining({ file: 'gate.yaml', line: '2' })]);
  expect(github.requests).toEqual([]);
});

for (const [event, payload] of [
  ['push', {}],
  ['workflow_dispatch', { repository: undefined }],
  ['merge_group', { merge_group: { base_sha: 'abc', base_ref: 'refs/heads/main' } }],
]) {
  scenario(`on ${event}, gates and skips only the comment`, async (github) => {
    const step = await runStep(
      github,
      github.startRun(event, { payload }),
      { ...TELEMETRY, 'upload-artifact': false },
      project(2000),
    );

    expect([step.code, step.outputs.decision, step.warnings, github.comments]).toEqual([1, 'no-go', [], []]);
    expect(step.summary).toContain('No-go');
  });
}

describe('what GitHub refuses is a warning that names the cause, and leaves the verdict', () => {
  scenario("a fork's read-only token, and a full storage quota", async (github) => {
    const msg = 'insufficient usage to create artifact';
    github.fail(/CreateArtifact/, { status: 403, json: { code: 'permission_denied', msg } });
    const step = await runStep(github, github.pushToPull(github.openPull({ repo: FORK })), TELEMETRY, project(100));

    expect([step.code, step.outputs.decision, step.outputs['artifact-url']]).toEqual([0, 'go', '']);
    expect(step.warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('storage quota'),
      expect.stringMatching(/403.*fork gets a read-only token.*workflow_run/),
    ]);
    expect(step.summary).toContain('Go: ');
  });

  scenario('GitHub Enterprise Server', async (github) => {
    const env = { GITHUB_SERVER_URL: 'https://git.acme.test' };
    const policy = `${LIMITS}  regression: { p95_latency_ms: 10% }\n`;
    const gate = (inputs) =>
      runStep(github, github.pushToPull(github.openPull()), inputs, { ...project(100, policy), env });
    const step = await gate({ ...TELEMETRY, baseline: 'none' });

    expect([step.code, step.outputs.decision]).toEqual([0, 'go']);
    expect(messagesOf(step.warnings)).toMatch(/not uploaded.*Enterprise Server/);
    // It can never find a baseline there, so a policy that compares would pass unchecked for ever.
    expect(messagesOf((await gate(TELEMETRY)).errors)).toMatch(/Enterprise Server.*"baseline: none"/);
    expect(github.comments[0].body).toContain('https://git.acme.test/acme/app/actions/runs/');
  });

  scenario('a second gate with the same key', async (github) => {
    const run = github.push();
    github.addArtifact(run, 'llm-gate', {});
    const step = await runStep(github, run, TELEMETRY, project(2000));

    expect([step.code, step.outputs.decision]).toEqual([1, 'no-go']);
    expect(messagesOf(step.warnings)).toMatch(/already has an artifact named llm-gate.*key/);
  });
});
