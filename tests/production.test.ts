// Canaries, nightly checks and the bill, through the built CLI.
import { asks, metricsOf, mock, priced } from './evals/suites.ts';
import { jsonl, times, workspace } from './support/workspace.ts';

const HOUR = 3_600_000;
const hoursAgo = (hours) => new Date(Date.now() - hours * HOUR).toISOString();
const warningsOf = ({ notices }) => notices.flatMap(({ level, message }) => (level === 'warning' ? message : []));
const COST = 'global: { regression: { avg_cost_usd: 10% } }';
const EVALUATE = ['evaluate', '--telemetry', 'calls.jsonl', '--policy', 'gate.yaml'];

describe('a canary', () => {
  const calls = times(600, (at) => ({
    timestamp: hoursAgo(at / 100),
    status: 'ok',
    version: at % 3 ? 'v1' : 'v2.1',
    region: at % 2 ? 'eu' : 'us',
    cost_usd: at % 3 ? 0.01 : 0.015,
  }));
  const project = workspace({ 'calls.jsonl': jsonl(calls), 'gate.yaml': COST });

  test('is compared with the version beside it, within the same other conditions', async () => {
    const where = ['--where', 'version=v2*', '--where', 'region=eu', '--baseline-where', 'version=v1'];
    const report = await project.report([...EVALUATE, ...where]);

    expect([report.decision, warningsOf(report)]).toEqual(['no-go', []]);
    expect([metricsOf(report).requests, metricsOf(report.baseline).requests]).toEqual([100, 200]);
    expect(report.baseline.selection.where).toEqual({ version: ['v1'], region: ['eu'] });
  });

  test.each([
    [['--where', 'verison=v2'], /verison.*version/],
    [['--where', 'v2'], /such as version=v2/],
    [['--where', 'version=v2*', '--baseline-where', 'version=v0'], /baseline is empty.*version=v0/],
    [['--baseline-window', '7d'], /since/],
  ])('%j is refused with the remedy', async (flags, problem) => {
    expect(await project.cli([...EVALUATE, ...flags])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(problem),
    });
  });

  test('that has had no calls is no go', async () => {
    expect((await project.cli([...EVALUATE, '--where', 'version=v3'])).code).not.toBe(0);
  });

  test('that is inconclusive says how much longer to wait', async () => {
    const noisy = times(80, (at) => ({
      timestamp: hoursAgo(at / 40),
      status: 'ok',
      version: at % 2 ? 'v1' : 'v2',
      cost_usd: (1 + ((at * 7) % 19)) * (at % 2 ? 1 : 1.2),
    }));
    const { stdout } = await workspace({ 'calls.jsonl': jsonl(noisy), 'gate.yaml': COST }).cli([
      ...EVALUATE,
      ...['--where', 'version=v2', '--baseline-where', 'version=v1'],
    ]);

    expect(stdout).toMatch(/wait about \d+ (hours|days) longer/);
  });
});

describe('a nightly check', () => {
  const calls = times(960, (at) => ({
    timestamp: hoursAgo((at + 0.5) / 20),
    status: 'ok',
    cost_usd: at < 480 ? 0.0121 : 0.01,
  }));
  const project = workspace({ 'calls.jsonl': jsonl(calls), 'gate.yaml': COST });

  test('compares the last day with the days before it', async () => {
    const report = await project.report([...EVALUATE, '--since', '24h', '--baseline-window', '7d']);

    expect([report.decision, metricsOf(report.baseline).avg_cost_usd, warningsOf(report)]).toEqual(['no-go', 0.01, []]);
  });

  test('warns when its baseline holds the same calls', async () => {
    const report = await project.report([...EVALUATE, '--since', '24h', '--baseline', 'calls.jsonl']);

    expect(warningsOf(report)).toEqual([expect.stringMatching(/overlap.*--baseline-window/)]);
  });
});

describe('the verdict', () => {
  const compare = async (policy, make) => {
    const files = { 'gate.yaml': policy, 'old.jsonl': jsonl(make(false)), 'calls.jsonl': jsonl(make(true)) };
    return (await workspace(files).cli([...EVALUATE, '--baseline', 'old.jsonl'])).stdout;
  };

  test.each([3, 5, 7, 11])('leads with the broken route, and not with one of %d tenants', async (tenants) => {
    const text = await compare('cohorts: [tenant]\nglobal: { regression: { error_rate: 0.01 } }', (isNew) =>
      times(4000, (at) => ({
        route: `/r${at % 4}`,
        tenant: `t${at % tenants}`,
        // The first tenant had no errors, so its ratio to the baseline is infinite.
        status: (isNew && at % 4 === 2 && at % 13 < 4) || (at % tenants > 0 && at % 97 === 0) ? 'error' : 'ok',
      })),
    );

    expect(text.match(/^FAIL +(\S+):/m)[1]).toBe('/r2');
  });

  test('keeps two causes apart', async () => {
    const text = await compare(COST, (isNew) =>
      times(400, (at) => {
        const [isChat, isLong] = [at % 2 === 0, isNew && at % 2 === 1];
        return {
          route: isChat ? '/chat' : '/search',
          model: isChat && isNew ? 'big-2' : 'big-1',
          input_tokens: isLong ? 2000 : 1000,
          cost_usd: isNew ? 0.02 : 0.01,
        };
      }),
    );

    expect(text).toMatch(/\/chat:.*\n +Why: the model changed from big-1 to big-2/);
    expect(text).toMatch(/\/search:.*\n +Why: .*input tokens/);
  });

  test('names each cohort field that is missing', async () => {
    const text = await compare(`cohorts: [tenant, plan]\n${COST}`, () => times(50, () => ({ cost_usd: 1 })));

    expect([/tenant/.test(text), /plan/.test(text)]).toEqual([true, true]);
  });

  test('does not advise running production again', async () => {
    const text = await compare('global: { max_error_rate: 1% }', () => times(50, () => ({ status: 'error' })));

    expect([text.includes('Look at the errors first'), text.includes('run the job again')]).toEqual([true, false]);
  });
});

describe('the bill', () => {
  // A day in which /chat costs $10 and /search $2.
  const day = (hours = 24) =>
    times(121, (at) => ({
      timestamp: new Date(Date.UTC(2026, 0, 5) + (at * hours * HOUR) / 120).toISOString(),
      status: 'ok',
      model: 'large',
      input_tokens: 4000,
      ...(at < 100 ? { route: '/chat', cost_usd: 0.1 } : { route: '/search', cost_usd: at < 120 ? 0.1 : 0 }),
    }));
  const casesOn = (route) => times(20, (at) => asks(`${route.slice(1)}${at}`, { route }));
  const suiteAt = (price, gates) =>
    JSON.stringify({ models: [mock('m', priced(price))], cases: casesOn('/chat'), gates });
  const RUN = ['run', '--config', 'new.json', '--baseline', 'old.json'];
  const projectOf = (traffic, gates = { min_pass_rate: 1 }) =>
    workspace({ 'old.json': suiteAt(10), 'new.json': suiteAt(12, gates), 'calls.jsonl': jsonl(traffic) });

  test('is forecast alike from telemetry and from its report', async () => {
    const { cli, report } = projectOf(day());
    await cli(['evaluate', '--telemetry', 'calls.jsonl', '--out', 'prod']);
    const { forecast } = await report([...RUN, '--traffic', 'calls.jsonl']);

    expect(forecast).toMatchObject({ monthly_usd: 360, monthly_change_usd: 60, uncovered_routes: ['/search'] });
    expect(forecast.routes[0].unlike).toMatchObject({ traffic: 4000 });
    expect((await report([...RUN, '--traffic', 'prod/report.json'])).forecast).toEqual(forecast);
  });

  test.each([
    [100, ['--traffic', 'calls.jsonl'], 0],
    [50, ['--traffic', 'calls.jsonl'], 1],
    [100, [], 1],
  ])('a limit of $%d with %j exits with %d', async (max_monthly_change_usd, flags, code) => {
    expect(
      (await projectOf(day(), { max_monthly_change_usd, regression: { quality: 0 } }).cli([...RUN, ...flags])).code,
    ).toBe(code);
  });

  test.each([
    [day(0.5), /only 30 minutes.*at least an hour/],
    [day().map(({ timestamp, ...call }) => call), /no timestamps/],
  ])('refuses traffic that cannot be scaled to a month (%#)', async (traffic, problem) => {
    expect(await projectOf(traffic).cli([...RUN, '--traffic', 'calls.jsonl'])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(problem),
    });
  });

  test('names the cheapest model that is no worse, route by route', async () => {
    const mock_responses = Object.fromEntries(casesOn('/search').map(({ id }) => [id, 'no']));
    const models = [mock('large', priced(25)), mock('small', { ...priced(1), mock_responses })];
    const suite = { models, cases: ['/chat', '/search'].flatMap(casesOn) };
    const project = workspace({ 'suite.json': JSON.stringify(suite), 'calls.jsonl': jsonl(day()) });
    const { comparison } = await project.report(['run', '--config', 'suite.json', '--traffic', 'calls.jsonl']);

    expect(comparison.by_route).toMatchObject([
      { route: '/chat', model: 'small', instead_of: { model: 'large' }, quality_change: 0, monthly_saving_usd: 288 },
    ]);
    expect(comparison.by_route[0].interval.low).toBeLessThan(0);
  });
});
