import { around, calls, checkOf, failingFirst, judge } from '../../testing/gating.ts';

const policy = { global: { regression: { avg_cost_usd: '10%', error_rate: 0.01 } } };
const served = (count, route, model, cost, rest = {}) =>
  calls(count, (index) => ({ route, model, cost_usd: around(cost, index), ...rest }));
const search = served(200, '/search', 'small', 1);
const chat = (large, costOfSmall = 1) => [
  ...served(large, '/chat', 'large', 5),
  ...served(200 - large, '/chat', 'small', costOfSmall),
];
const why = (after, before, labels) => checkOf(judge(policy, after, before), 'avg_cost_usd', labels).why;

test('a change in the mix of models', () => {
  expect(why([...chat(110), ...search], [...chat(40), ...search], { route: '/chat' })).toBe(
    "the traffic mix changed: large's share of /chat went from 20% to 55%",
  );
});

test('a change in the behaviour of one route', () => {
  expect(why([...chat(0, 4), ...search], [...chat(0, 2), ...search])).toBe(
    'the mean cost of /chat went from $1.99 to $3.98',
  );
});

test('longer answers', () => {
  const answering = (tokens) => served(200, '/chat', 'small', tokens / 100, { output_tokens: tokens });
  expect(why(answering(300), answering(100))).toBe('output tokens per request went from 100 to 300 (+200%)');
});

test('the commonest error', () => {
  const failing = calls(200, (index) => ({
    status: failingFirst(40, index),
    error_type: index < 30 ? 'timeout' : undefined,
  }));
  expect(checkOf(judge(policy, failing, calls(200)), 'error_rate').why).toBe('30 of 40 errors are timeout');
});
