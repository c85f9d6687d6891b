// Accepted regressions and quarantined cases, through the built CLI.
import { asks, metricsOf, mock, statuses, withStatus } from './evals/suites.ts';
import { jsonl, times, workspace } from './support/workspace.ts';

describe('accept', () => {
  const costing = (chat, search = 0.001) =>
    jsonl(
      times(200, (at) => ({
        status: 'ok',
        route: at % 2 ? '/chat' : '/search',
        cost_usd: (at % 2 ? chat : search) * (1 + (at % 5) / 100),
      })),
    );
  const TOLERANCE = 'global: { regression: { avg_cost_usd: 10% } }\n';
  const ENTRY = 'accept: [{ metric: avg_cost_usd, route: /chat, up_to: 0.003, reason: A larger model. }]\n';
  const projectOf = (policy, now, file = 'gate.yaml') => {
    const project = workspace({ [file]: policy, 'old.jsonl': costing(0.001), 'new.jsonl': now });
    const args = ['evaluate', '--telemetry', 'new.jsonl', '--baseline', 'old.jsonl', '--policy', file];
    return { ...project, args };
  };

  test('makes a warning of the regression, and of its share in all traffic', async () => {
    const { report, args } = projectOf(TOLERANCE + ENTRY, costing(0.002));
    const { decision, checks } = await report(args);

    expect(decision).toBe('go');
    expect(checks.filter(({ accepted }) => accepted)).toMatchObject([
      { status: 'warn', labels: { route: '/chat' } },
      { status: 'warn', labels: {} },
    ]);
  });

  test.each([
    ['a value past up_to', TOLERANCE + ENTRY, costing(0.004)],
    ['another route', TOLERANCE + ENTRY, costing(0.002, 0.002)],
    ['an absolute limit', `${TOLERANCE + ENTRY}routes: { /chat: { max_avg_cost_usd: 0.0012 } }`, costing(0.002)],
  ])('does not excuse %s', async (_, policy, now) => {
    const { cli, args } = projectOf(policy, now);

    expect((await cli(args)).code).toBe(1);
  });

  test.each([
    ['gate.yaml', '# Ours.\r\nglobal:\r\n  regression: { avg_cost_usd: 10% }   # for now\r\n'],
    [
      'gate.yaml',
      'accept:\n    - { metric: error_rate, up_to: 1%, reason: x }  # for now\nglobal: { regression: { avg_cost_usd: 10% } }',
    ],
    ['gate.yaml', 'accept: []  # for now\nglobal: { regression: { avg_cost_usd: 10% } }'],
    ['gate.json', '{ "global": { "regression": { "avg_cost_usd": "10%" } } }'],
  ])('the command adds its entries to %s once, and keeps the comments (%#)', async (file, policy) => {
    const { cli, read, args } = projectOf(policy, costing(0.002), file);
    const accept = ['accept', 'out/report.json', '--reason', 'Larger: "big-2", #1'];

    expect((await cli([...args, '--out', 'out'])).code).toBe(1);
    expect((await cli(accept)).code).toBe(0);
    const edited = read(file);
    expect(edited.match(/# (Ours|for now)/g)).toEqual(policy.match(/# (Ours|for now)/g));
    expect(await cli(args)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Accepted: Larger: "big-2", #1'),
    });
    await cli(accept);
    expect(read(file)).toBe(edited);
  });

  test.each([
    ['accept:\n  - { metric: avg_cost_usd, up_to: 0.003 }', /gate.yaml:2.*no reason/],
    ['quarantine:\n  - { case: a, reason: " " }', /gate.yaml:2.*no reason/],
    ['accept:\n  - { metric: avg_cost_usd, up_to: 50%, reason: x }', /gate.yaml:2.*percentage/],
    ['quarantine:\n  - { case: a, reason: x, until: next week }', /gate.yaml:2.*2027-03-01/],
  ])('refuses %j', async (policy, problem) => {
    const { cli, args } = projectOf(policy, costing(0.001));

    expect(await cli(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(problem) });
  });
});

describe('quarantine', () => {
  const SUITE = {
    models: [mock('m', { mock_responses: { 'refund-1': 'no' } })],
    cases: ['a', 'b', 'refund-1'].map((id) => asks(id)),
  };
  const projectOf = (entry) =>
    workspace({
      'suite.json': JSON.stringify(SUITE),
      'gate.json': JSON.stringify({
        global: { min_pass_rate: 1 },
        quarantine: entry && [{ reason: 'Flaky.', ...entry }],
      }),
    });
  const RUN = ['run', '--config', 'suite.json', '--policy', 'gate.json'];

  test('a case runs and is shown, and counts in no check', async () => {
    const report = await projectOf({ case: 'refund-*', until: '2999-01-01' }).report(RUN);

    expect([report.decision, statuses(report)]).toEqual(['go', ['passed', 'passed', 'failed']]);
    expect(metricsOf(report)).toMatchObject({ requests: 2, pass_rate: 1 });
  });

  test('after its last day the case counts again', async () => {
    expect(await projectOf({ case: 'refund-*', until: '2020-01-01' }).cli(RUN)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('ended on 2020-01-01'),
    });
  });

  test('of every case is no go', async () => {
    const report = await projectOf({ case: '*' }).report(RUN);

    expect([report.decision, withStatus(report, 'fail')]).toEqual(['no-go', expect.arrayContaining(['quarantine'])]);
  });

  test('holds across shards', async () => {
    const { cli, report } = projectOf({ case: 'refund-*' });
    for (const part of [1, 2]) await cli([...RUN, '--shard', `${part}/2`, '--out', `s${part}`]);
    const merged = await report(['merge', 's1/report.json', 's2/report.json']);

    expect([merged.decision, merged.cases.length, metricsOf(merged).requests]).toEqual(['go', 3, 2]);
  });

  test('--only-failed runs the cases that failed in a report', async () => {
    const { cli, report } = projectOf();
    await cli([...RUN, '--out', 'out']);

    expect((await report([...RUN, '--only-failed', 'out/report.json'])).cases).toMatchObject([{ id: 'refund-1' }]);
  });
});
