import { around, calls, judge } from './gating.ts';

const POLICY = `global:
  max_p95_latency_ms: 3000
  max_error_rate: 5%
  min_sample_size: 30
  regression:
    p95_latency_ms: 10%
    avg_cost_usd: 10%
    error_rate: 0.01
routes:
  /*:
`;

const served = (route, shape = () => ({}), count = 200) =>
  calls(count, (index) => ({
    route,
    model: 'small',
    latency_ms: around(800, index),
    cost_usd: around(0.001, index),
    ...shape(index),
  }));

const onTwoRoutes = (shape) => [...served('/chat', shape), ...served('/search')];
const usual = () => onTwoRoutes((index) => ({ latency_ms: around(810, index) }));
const onManyRoutes = (count, middle) =>
  Array.from({ length: count }, (_, route) =>
    served(`/api/route-${route}`, (index) => ({ latency_ms: around(middle, index) }), 40),
  ).flat();

/** The reports that a pull request comment has to tell well. */
export const STORIES = {
  pass: () => judge(POLICY, onTwoRoutes(), usual()),
  regression: () =>
    judge(
      POLICY,
      onTwoRoutes((index) => index % 2 && { model: 'large', cost_usd: 0.004, latency_ms: around(1300, index) }),
      usual(),
    ),
  outage: () => {
    const down = () => ({ status: 'error', error_type: 'overloaded', latency_ms: 40, cost_usd: undefined });
    return judge(POLICY, [...served('/chat', down), ...served('/search', down)], usual());
  },
  firstRun: () => judge(POLICY, usual(), { missing: 'The next push to main will record one.' }),
  manyRoutes: (count = 200) => judge(POLICY, onManyRoutes(count, 4000), onManyRoutes(count, 800)),
};
