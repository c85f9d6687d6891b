import { around, calls, failingFirst, judge } from '../../testing/gating.ts';

const COST = { global: { regression: { avg_cost_usd: '10%' } } };
const RULE = { rules: [{ name: 'steady', require: { not: { rises: { avg_cost_usd: '10%' } } } }] };
const COHORTS = { global: { max_error_rate: 0.05, min_sample_size: 10 }, cohorts: { tenant: null } };
const costing = (count, middle) => calls(count, (index) => ({ cost_usd: around(middle, index) }));
const withTenant = (count, errors) => [
  ...calls(500, { tenant: 'large' }),
  ...calls(count, (index) => ({ tenant: 'small', status: failingFirst(errors, index) })),
];

test.each([
  [
    'a rise that may be noise',
    [COST, costing(6, 1.15), costing(6, 1)],
    /About \d+ samples in each run would settle it\.$/,
  ],
  ['one sample', [COST, costing(1, 1), costing(50, 1)], /Record more\.$/],
  [
    'a metric that the baseline lacks',
    [{ ...COST, on_missing_baseline: 'pass' }, costing(9, 1), calls(9)],
    /Record the baseline again\.$/,
  ],
  ['a cohort that is too small', [COHORTS, withTenant(3, 3)], /Record more traffic\.$/],
  ['a cohort that may be unlucky', [COHORTS, withTenant(20, 2)], /name it in the policy/],
  [
    'a rule on a move that may be noise',
    [RULE, costing(6, 1.15), costing(6, 1)],
    /Record more traffic on both sides\.$/,
  ],
  ['a rule with no baseline', [RULE, costing(6, 1)], /Give a baseline\.$/],
])('%s is inconclusive, with a next step', (_, input, nextStep) => {
  const open = judge(...input).checks.filter(({ status }) => status === 'inconclusive');
  expect(open.map(({ message }) => message)).toEqual([expect.stringMatching(nextStep)]);
});
