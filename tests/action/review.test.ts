// What a reviewer does with a blocked pull request, from the comment alone.
import { FORK } from '../fakes/github/repository.ts';
import { runStep } from '../fakes/github/runner.ts';
import { jsonl, times } from '../support/workspace.ts';
import { COMMENT_ONLY, project, scenario, TELEMETRY } from './scenario.ts';

const aboveTheFold = ({ comments }) => comments.at(-1).body.split('<details><summary>Details')[0];

const suiteAnswering = (refund) => `models:
  - { id: m, provider: mock, mock_response: "Yes.", mock_responses: { refund-late: ${refund} } }
cases:
  - { id: hours, question: Are you open today?, expected_keywords: [yes] }
  - { id: refund-late, question: Can I return it after a month?, expected_keywords: [30 days] }
`;
const STRICT = 'global: { min_pass_rate: 100% }\n';
const SUITE = { config: 'suite.yaml', policy: 'gate.yaml' };

async function breakRefunds(github, inputs = SUITE, policy = STRICT) {
  const files = { 'suite.yaml': suiteAnswering('Only within 30 days.'), 'gate.yaml': STRICT };
  await runStep(github, github.push(), inputs, { files });
  const changed = { 'suite.yaml': suiteAnswering('At any time.'), 'gate.yaml': policy };
  return runStep(github, github.pushToPull(github.openPull()), inputs, { files: changed });
}

scenario('a failing case shows its question, both answers, the reason and a command that works', async (github) => {
  const { code, checkout } = await breakRefunds(github);
  const comment = aboveTheFold(github);

  expect(code).toBe(1);
  expect(comment).toMatch(
    /Newly failing: \*\*refund-late\*\*.*30 days.*Can I return it after a month.*Only within 30 days.*At any time/,
  );
  const [, command] = /`llm-gate (run [^`]+)`/.exec(comment);
  expect((await checkout.report(command.split(' '))).cases).toMatchObject([{ id: 'refund-late', status: 'failed' }]);
});

scenario('under metadata-only it shows no question and no answer', async (github) => {
  await breakRefunds(github, { ...SUITE, 'content-mode': 'metadata-only' });

  expect(aboveTheFold(github)).toContain('refund-late');
  expect(github.comments[0].body).not.toMatch(/return it|Only within|any time/);
});

scenario('a quarantined case is shown and blocks nothing, and the new quarantine is pointed out', async (github) => {
  const { code } = await breakRefunds(
    github,
    SUITE,
    `${STRICT}quarantine: [{ case: refund-*, reason: The index moved. }]`,
  );

  expect(code).toBe(0);
  expect(aboveTheFold(github)).toMatch(/1 case quarantined.*newly quarantined/s);
  expect(github.comments[0].body).toMatch(/refund-late.*The index moved/);
});

const REGRESSION = '# Reviewed by the platform team.\nglobal:\n  regression: { avg_cost_usd: 10% } # for now\n';
const trafficOn = (model, cost) =>
  jsonl(
    times(240, (at) => ({
      status: 'ok',
      latency_ms: 100,
      ...(at % 2
        ? { route: '/chat', model, cost_usd: cost * (1 + (at % 7) / 50) }
        : { route: '/search', model: 'small', cost_usd: 0.0005 }),
    })),
  );

scenario('an upgrade is accepted in its own pull request, and excuses no later rise', async (github) => {
  const step = (run, cost, policy) =>
    runStep(github, run, TELEMETRY, {
      files: { 'calls.jsonl': trafficOn(cost > 0.001 ? 'big-2' : 'big-1', cost), 'gate.yaml': policy },
    });
  await step(github.push(), 0.001, REGRESSION);
  const pull = github.openPull();

  expect((await step(github.pushToPull(pull), 0.002, REGRESSION)).code).toBe(1);
  expect(aboveTheFold(github)).toContain('the model changed from big-1 to big-2');
  const [, offered] = /```yaml\n(.*?)```/s.exec(aboveTheFold(github));

  const unexplained = await step(github.pushToPull(pull), 0.002, REGRESSION + offered);
  expect([unexplained.outputs.decision, aboveTheFold(github)]).toEqual(['error', expect.stringContaining('no reason')]);

  const policy = REGRESSION + offered.replaceAll('""', 'Moved to the larger model.');
  expect((await step(github.pushToPull(pull), 0.002, policy)).code).toBe(0);
  expect(aboveTheFold(github)).toMatch(/2 accepted regressions\n.*Accepted: Moved to the larger model/s);

  await step(github.push(), 0.002, policy);
  const next = github.openPull({ branch: 'next' });
  expect((await step(github.pushToPull(next), 0.002, policy)).code).toBe(0);
  expect(github.comments.at(-1).body).toContain('is no longer needed');
  expect((await step(github.pushToPull(next), 0.003, policy)).code).toBe(1);
});

scenario('under fail-on: warning, the headline of a failed step does not say Go', async (github) => {
  const policy = 'global:\n  max_p95_latency_ms: { limit: 100, severity: warn }\n';
  const inputs = { ...COMMENT_ONLY, 'fail-on': 'warning' };
  const step = await runStep(github, github.pushToPull(github.openPull()), inputs, project(500, policy));

  expect(step.code).toBe(1);
  expect(aboveTheFold(github).match(/^###.*/m)[0]).toMatch(/❌.*Blocked.*no check passed/);
});

scenario('a canary is one step, whose comment states both selections', async (github) => {
  const records = times(400, (at) => ({
    timestamp: new Date(Date.UTC(2026, 0, 5, 12, at)).toISOString(),
    version: at % 2 ? 'v2' : 'v1',
    status: 'ok',
    cost_usd: at % 2 ? 0.002 : 0.001,
  }));
  const inputs = {
    telemetry: 'calls.jsonl',
    where: 'version=v2',
    'baseline-where': 'version=v1',
    'upload-artifact': false,
  };
  const files = { 'calls.jsonl': jsonl(records) };
  const step = await runStep(github, github.pushToPull(github.openPull()), inputs, { files });

  expect(step.code).toBe(1);
  expect(aboveTheFold(github)).toMatch(
    /Checked: version=v2, 2026-01-05 12:01 to .*Baseline: version=v1, 2026-01-05 12:00/,
  );
});

scenario('with traffic, the comment says what the change costs a month', async (github) => {
  const filesAt = (price) => ({
    'suite.json': JSON.stringify({
      models: [
        { id: 'm', provider: 'mock', mock_response: 'yes', input_price_per_1m: price, output_price_per_1m: price },
      ],
      cases: times(10, (at) => ({ id: `c${at}`, route: '/chat', question: 'Is it so?', expected_keywords: ['yes'] })),
    }),
    'traffic.jsonl': jsonl(
      times(241, (at) => ({
        timestamp: new Date(Date.UTC(2026, 0, 5, 0, at * 6)).toISOString(),
        route: at < 200 ? '/chat' : '/search',
        cost_usd: 0.05,
      })),
    ),
  });
  const inputs = { config: 'suite.json', traffic: 'traffic.jsonl' };
  await runStep(github, github.push(), inputs, { files: filesAt(10) });
  await runStep(github, github.pushToPull(github.openPull()), inputs, { files: filesAt(15) });

  expect(aboveTheFold(github)).toMatch(/about \+.?\$150 a month.*Not covered.*search/);
  // A mock's tokens are guessed, so they are not given as the reason.
  expect(aboveTheFold(github)).toMatch(/10 cases got worse: c0 .*all cases/s);
});

scenario("a comment on a fork's pull request does not run the fork's code", async (github) => {
  const { number } = github.openPull({ repo: FORK });
  const run = github.startRun('issue_comment', { payload: { issue: { number, pull_request: {} } } });
  const files = { 'suite.yaml': suiteAnswering('No.') };
  const step = await runStep(github, run, { config: 'suite.yaml', baseline: 'none' }, { files });

  expect([step.code, step.errors[0].message]).toEqual([1, expect.stringContaining('under issue_comment')]);
});
