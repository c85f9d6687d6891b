import { parsePolicy } from '../../policy/parse.ts';
import { findLoosenings } from './loosening.ts';

const BASE = {
  global: { max_error_rate: 0.05, min_quality: 0.8, regression: { avg_cost_usd: '10%' } },
  routes: { '/pay/*': { max_error_rate: 0.01 } },
  cohorts: ['tenant'],
  rules: [{ name: 'cheap', require: { max_avg_cost_usd: 1 } }],
};

const loosenings = (change) =>
  findLoosenings(parsePolicy(BASE), parsePolicy({ ...BASE, ...change }), [{ route: '/pay/card' }]).map(
    ({ text }) => text,
  );
const inGlobal = (change) => ({ global: { ...BASE.global, ...change } });

test.each([
  [inGlobal({ max_error_rate: 0.1 }), 'max_error_rate went from 5% to 10%'],
  [inGlobal({ min_quality: 0.7 }), 'min_avg_quality went from 0.80 to 0.70'],
  [inGlobal({ min_quality: { limit: 0.8, severity: 'warn' } }), 'min_avg_quality now only warns'],
  [inGlobal({ regression: {} }), 'the tolerance on avg_cost_usd was removed'],
  [
    inGlobal({ regression: { avg_cost_usd: '50%' } }),
    'the tolerance on avg_cost_usd went from +10% of baseline to +50% of baseline',
  ],
  [{ routes: { '/pay/*': null } }, 'max_error_rate went from 1% to 5% for /pay/*'],
  [{ routes: {} }, '/pay/* is no longer named, so its limits no longer apply exactly'],
  [
    { routes: { ...BASE.routes, '/pay/card': { max_error_rate: 0.2 } } },
    'max_error_rate went from 1% to 20% for /pay/card',
  ],
  [{ cohorts: [] }, 'the cohort tenant was removed'],
  [{ rules: [] }, 'the rule "cheap" was removed'],
  [{ confidence: 0.999 }, 'confidence went from 0.95 to 0.999'],
  [{ on_missing_baseline: 'pass' }, 'on_missing_baseline went from fail to pass'],
])('%j', (change, text) => {
  expect(loosenings(change)).toEqual([text]);
});

test('an equal or tighter policy loosens nothing', () => {
  expect(loosenings({})).toEqual([]);
  expect(loosenings({ ...inGlobal({ max_error_rate: 0.02, max_p95_latency_ms: 9 }), significance: false })).toEqual([]);
});
