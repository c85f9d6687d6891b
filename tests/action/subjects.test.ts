import { existsSync } from 'node:fs';
import { FORK, filesOf } from '../fakes/github/repository.ts';
import { runStep } from '../fakes/github/runner.ts';
import { jsonl, times, workspace } from '../support/workspace.ts';
import { project, reportIn, scenario, TELEMETRY } from './scenario.ts';

const QUICK = { baseline: 'none', 'upload-artifact': false };

const suiteAnswering = (answers) => `models: [{ id: m, provider: mock, mock_responses: ${JSON.stringify(answers)} }]
gates: { min_pass_rate: 60% }
cases:
  - { id: a, question: q, expected_keywords: [yes] }
  - { id: b, question: q, expected_keywords: [yes] }
  - { id: c, question: q, expected_keywords: [yes] }
`;

/** Leaves its environment in a file. */
const COMMAND_SUITE = `models: [{ id: app, provider: command, command: "env > seen.txt; echo yes" }]
cases: [{ id: a, question: q, expected_keywords: [yes] }]
`;

scenario('shards decide nothing, and their merge is compared with main and annotated', async (github) => {
  await runStep(
    github,
    github.push(),
    { config: 'suite.yaml' },
    { files: { 'suite.yaml': suiteAnswering({ a: 'no', b: 'yes', c: 'yes' }) } },
  );
  const run = github.pushToPull(github.openPull());
  const files = { 'suite.yaml': suiteAnswering({ a: 'yes', b: 'no', c: 'yes' }) };
  const shard = (part) => runStep(github, run, { config: 'suite.yaml', shard: part }, { files });

  // This one holds only the case that fails.
  expect([(await shard('2/2')).code, github.comments]).toEqual([0, []]);
  const early = await runStep(github, run, { report: 'auto', ...QUICK });
  expect([early.code, early.outputs.decision]).toEqual([1, 'error']);
  expect(github.comments[0].body).toContain('shard 1 of 2 is missing');

  run.attempt = 2;
  await shard('1/2');
  const merged = await runStep(github, run, { report: 'auto' });
  expect([merged.code, merged.outputs.decision]).toEqual([1, 'no-go']);
  expect(github.artifacts.at(-1).name).toBe('llm-gate--attempt-2');
  // The shard found the baseline by itself, and reran the case that fails.
  expect(reportIn(github.artifacts.at(-1)).cases[1].reruns.alone).toContain('failed');
  expect(reportIn(github.artifacts.at(-1)).cases.map(({ id, status }) => `${id} ${status}`)).toEqual([
    'a passed',
    'b failed',
    'c passed',
  ]);
  expect(merged.warnings).toContainEqual(
    expect.objectContaining({ file: 'suite.yaml', line: '5', message: expect.stringContaining('Newly failing: b') }),
  );
  expect(merged.notices).toEqual([
    expect.objectContaining({ file: 'suite.yaml', line: '4', message: 'Newly fixed: a' }),
  ]);
  expect(github.comments).toEqual([expect.objectContaining({ body: expect.stringContaining('Newly failing') })]);
});

scenario('shards of telemetry are merged, and compared with main or as a canary', async (github) => {
  const call = (version, cost_usd) => (at) => ({
    version,
    status: 'ok',
    latency_ms: 100,
    cost_usd: cost_usd + at / 1e7,
  });
  const [before, after] = [times(40, call('v1', 0.001)), times(40, call('v2', 0.002))];
  await runStep(github, github.push(), { telemetry: 'calls.jsonl' }, { files: { 'calls.jsonl': jsonl(before) } });
  const run = github.pushToPull(github.openPull());
  const files = { 'calls.jsonl': jsonl([...before, ...after]) };
  const merge = async (key, inputs) => {
    for (const shard of ['1/2', '2/2']) {
      const own = { telemetry: 'calls.jsonl', where: 'version=v2', key, shard, ...inputs };
      expect((await runStep(github, run, own, { files })).code).toBe(0);
    }
    const { code } = await runStep(github, run, { report: 'auto', key });
    const { scopes, checks, baseline } = reportIn(github.artifacts.at(-1));
    expect([code, scopes[0].metrics.requests]).toEqual([1, 40]);
    expect(checks[0]).toMatchObject({ kind: 'regression', metric: 'avg_cost_usd', status: 'fail' });
    return baseline;
  };

  expect((await merge('', {})).url).toContain('/actions/runs/');
  expect((await merge('canary', { 'baseline-where': 'version=v1' })).name).toBe('calls.jsonl');
  expect(github.comments).toHaveLength(2);
});

scenario('scores saved responses, and keeps their text out on request', async (github) => {
  const files = {
    'cases.jsonl': jsonl([{ id: 'a', question: 'private question', forbidden_terms: ['refund'] }]),
    'answers.json': JSON.stringify({ a: 'private refund' }),
  };
  const inputs = {
    dataset: 'cases.jsonl',
    responses: 'answers.json',
    'content-mode': 'metadata-only',
    baseline: 'none',
  };
  const step = await runStep(github, github.pushToPull(github.openPull()), inputs, { files });

  expect([step.code, step.outputs.decision]).toEqual([1, 'no-go']);
  expect(step.warnings).toContainEqual(expect.objectContaining({ file: 'cases.jsonl', line: '1' }));
  expect([step.log, github.comments[0].body, ...Object.values(filesOf(github.artifacts[0]))].join()).not.toMatch(
    /private (question|refund)/,
  );
});

scenario("gates an agent's traces", async (github) => {
  const traces = [
    {
      task_id: 't',
      outcome: 'success',
      events: [{ id: 'e', event_type: 'llm_call', name: 'plan', estimated_cost_usd: 2 }],
    },
  ];
  const files = { 'traces.json': JSON.stringify({ traces }), 'gate.yaml': 'global: { max_avg_cost_usd: 1 }' };
  const step = await runStep(
    github,
    github.push(),
    { traces: 'traces.json', policy: 'gate.yaml', ...QUICK },
    { files },
  );

  expect([step.code, step.errors[0].message]).toEqual([1, expect.stringContaining('$2')]);
});

scenario("under pull_request_target, starts no MCP server of a fork's", async (github) => {
  const files = { 'suite.yaml': `${suiteAnswering({})}mcp: [{ command: "env > seen.txt" }]` };
  const hasStarted = async (pull) => {
    const run = github.pushToPull(pull, { event: 'pull_request_target' });
    const { checkout } = await runStep(github, run, { config: 'suite.yaml', ...QUICK }, { files });
    return existsSync(checkout.path('seen.txt'));
  };
  expect([await hasStarted(github.openPull({ repo: FORK })), await hasStarted(github.openPull())]).toEqual([
    false,
    true,
  ]);
});

scenario(
  "under pull_request_target, refuses a fork's suite, and runs a member's without the runner's tokens",
  async (github) => {
    const runFor = async (pull) => {
      const run = github.pushToPull(pull, { event: 'pull_request_target' });
      return {
        run,
        ...(await runStep(github, run, { config: 'suite.yaml', ...QUICK }, { files: { 'suite.yaml': COMMAND_SUITE } })),
      };
    };

    const fork = await runFor(github.openPull({ repo: FORK }));
    expect([fork.code, fork.outputs.decision, existsSync(fork.checkout.path('seen.txt'))]).toEqual([1, 'error', false]);
    expect(github.comments[0].body).toContain('A suite can run code');

    const member = await runFor(github.openPull());
    const seen = member.checkout.read('seen.txt');
    expect([member.code, seen]).toEqual([0, expect.stringContaining('GITHUB_SHA=')]);
    expect(seen).not.toMatch(new RegExp(`${member.run.token}|ACTIONS_RUNTIME_TOKEN`));
  },
);

scenario(
  "under workflow_run, posts a fork's report afresh, on the pull request that the event names",
  async (github) => {
    github.openPull({ branch: 'bystander' });
    const pull = github.openPull({ repo: FORK });
    const run = github.pushToPull(pull);
    await runStep(github, run, { ...TELEMETRY, baseline: 'calls.jsonl', comment: 'never' }, project(2000));

    const report = reportIn(github.artifacts.pop());
    report.baseline.url = 'https://elsewhere.test/';
    report.checks[0].message = '[click](https://elsewhere.test/) @octocat\n::add-mask::x';
    const files = { 'report.json': JSON.stringify(report), 'report.md': 'FORGED', 'report.html': 'FORGED' };
    github.addArtifact(run, 'llm-gate', files);
    const step = await runStep(github, github.afterRun(run), { report: 'auto', 'fail-on': 'never' });

    expect([step.code, step.outputs.decision]).toEqual([0, 'no-go']);
    expect(github.comments).toEqual([
      expect.objectContaining({ number: pull.number, body: expect.stringMatching(/No-go[\s\S]*fork's run/) }),
    ]);
    expect(github.comments[0].body).not.toMatch(/https:\/\/elsewhere|@octocat/);
    expect(step.commands).not.toContainEqual(expect.objectContaining({ name: 'add-mask', message: 'x' }));
    expect([github.comments[0].body, ...Object.values(filesOf(github.artifacts.at(-1)))].join()).not.toContain(
      'FORGED',
    );
  },
);

scenario('posts a report from a path, and refuses a damaged one without quoting a token', async (github) => {
  const run = github.pushToPull(github.openPull());
  const folder = workspace(project(2000).files);
  await folder.cli(['evaluate', '--telemetry', 'calls.jsonl', '--policy', 'gate.yaml', '--out', 'out']);
  const post = () => runStep(github, run, { report: 'out', ...QUICK }, { checkout: folder });
  expect((await post()).outputs).toMatchObject({ decision: 'no-go', 'comment-url': github.comments[0].html_url });

  folder.write(
    'out/report.json',
    JSON.stringify({ ...JSON.parse(folder.read('out/report.json')), decision: run.token }),
  );
  expect((await post()).outputs.decision).toBe('error');
  expect(github.comments[0].body).toMatch(/damaged.*redacted/);
});

scenario('the budget stops a run, and must be an amount', async (github) => {
  const suite = suiteAnswering({}).replace('provider: mock', '$&, input_price_per_1m: 1e6, output_price_per_1m: 1e6');
  const withBudget = (budget) =>
    runStep(github, github.push(), { config: 'suite.yaml', budget, ...QUICK }, { files: { 'suite.yaml': suite } });
  const [spent, typo] = [await withBudget('$0.50'), await withBudget('2,50')];
  expect([spent.outputs.decision, typo.outputs.decision]).toEqual(['error', 'error']);
  expect(spent.log).toContain('within the budget of $0.5');
  expect(typo.log).toContain('Write an amount in dollars');
});
