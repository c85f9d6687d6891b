import { around, calls, failingFirst, judge } from '../../testing/gating.ts';

const traffic = (count, cost, quality, route = '/chat') =>
  calls(count, (index) => ({ route, cost_usd: around(cost, index), quality: around(quality, index) }));

const EARNS_ITS_COST = {
  name: 'cost may rise only if quality rises',
  require: { any: [{ not: { rises: { avg_cost_usd: '10%' } } }, { rises: { quality: 0 } }] },
};

test.each([
  ['nothing moves', 200, 1, 0.5, 'pass'],
  ['cost and quality rise', 200, 1.5, 0.6, 'pass'],
  ['cost alone rises', 200, 1.5, 0.5, 'fail'],
  ['cost rises, and quality perhaps', 200, 1.5, 0.505, 'inconclusive'],
  ['cost perhaps rises', 6, 1.15, 0.5, 'inconclusive'],
])('when %s', (_, count, cost, quality, status) => {
  const { checks } = judge({ rules: [EARNS_ITS_COST] }, traffic(count, cost, quality), traffic(count, 1, 0.5));
  expect(checks).toMatchObject([{ kind: 'rule', metric: EARNS_ITS_COST.name, status }]);
});

test('a rule applies to each scope that it matches, with its severity', () => {
  const rule = {
    name: 'cheap and good',
    where: { route: '/chat/*' },
    require: { all: [{ max_avg_cost_usd: 2 }, { min_quality: 0.4 }] },
    severity: 'warn',
  };
  const { checks } = judge({ rules: [rule] }, [
    ...traffic(100, 1, 0.5, '/chat/a'),
    ...traffic(100, 3, 0.5, '/chat/b'),
    ...traffic(100, 3, 0.1, '/other'),
  ]);
  expect(checks).toMatchObject([
    { labels: { route: '/chat/b' }, status: 'warn', message: expect.stringContaining('mean cost is $2.985') },
    { labels: { route: '/chat/a' }, status: 'pass' },
  ]);
});

test('a rule that matches no traffic fails', () => {
  const { checks } = judge({ rules: [{ ...EARNS_ITS_COST, where: { route: '/cht' } }] }, traffic(9, 1, 0.5));
  expect(checks[0]).toMatchObject({ status: 'fail', message: expect.stringContaining('Did you mean "/chat"') });
});

test('with no baseline, a rule that compares is undecided and the baseline is missed', () => {
  const { checks } = judge({ rules: [EARNS_ITS_COST] }, traffic(50, 1, 0.5));
  expect(checks).toMatchObject([
    { metric: 'baseline', status: 'warn' },
    { status: 'inconclusive' },
    { metric: 'error_rate', status: 'pass' },
  ]);
});

test('a move that would count alone does not among many routes', () => {
  const rules = [{ name: 'steady', where: { route: '*' }, require: { not: { rises: { error_rate: 0.01 } } } }];
  const erring = (errors) => calls(100, (index) => ({ route: '/a', status: failingFirst(errors, index) }));
  const quiet = calls(2000, (index) => ({ route: `/quiet-${index % 20}` }));
  const statusAmong = (others) =>
    judge({ rules }, [...erring(9), ...others], [...erring(1), ...others]).checks[0].status;
  expect([statusAmong([]), statusAmong(quiet)]).toEqual(['fail', 'inconclusive']);
});
