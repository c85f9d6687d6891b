import { calls, judge } from '../../testing/gating.ts';

test.each([
  [100, {}, []],
  [95, {}, ['pass']],
  [94, {}, ['fail']],
  [50, { min_scored_rate: 0.5 }, []],
])('with %i of 100 scored and the limits %j, the built-in check gives %j', (scored, global, statuses) => {
  const { checks } = judge({ global }, calls(1), undefined, { coverage: { answers: { scored, total: 100 } } });
  expect(
    checks.filter(({ source, metric }) => !source && metric === 'scored_rate').map(({ status }) => status),
  ).toEqual(statuses);
});
