import fc from 'fast-check';
import { costAxis } from './cost-axis.ts';
import { placeLabels } from './labels.ts';

test('no label lies on a dot, on another label or outside the chart', () => {
  const dot = fc.record({
    x: fc.nat(600),
    y: fc.integer({ min: 30, max: 250 }),
    width: fc.integer({ min: 12, max: 200 }),
  });
  const property = fc.property(fc.array(dot, { minLength: 1, maxLength: 15 }), (dots) => {
    const labels = placeLabels(dots, { left: 0, top: 0, width: 600, height: 250 }).filter(Boolean);
    const discs = dots.map(({ x, y }) => ({ left: x - 8, top: y - 8, width: 16, height: 16 }));
    const meet = (a, b) =>
      a !== b &&
      a.left < b.left + b.width &&
      b.left < a.left + a.width &&
      a.top < b.top + b.height &&
      b.top < a.top + a.height;
    const isOutside = ({ left, top, width, height }) => left < 0 || top < 0 || left + width > 600 || top + height > 250;
    expect(labels.length).toBeGreaterThan(0);
    expect(labels.filter((one) => isOutside(one) || [...discs, ...labels].some((other) => meet(one, other)))).toEqual(
      [],
    );
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  [[0, 0], false],
  [[0, 0.001], false],
  [[0.001, 0.002], false],
  [[0.00001, 0.1], true],
  [[0, 0.00001, 0.1], true],
])('the axis for costs of %j has room for all, and is logarithmic: %s', (costs, expected) => {
  const { isLogarithmic, range, free } = costAxis(costs);
  const places = costs.map((cost) => cost || (free?.at ?? 0));
  expect([isLogarithmic, places.filter((at) => !(at > range[0] && at < range[1]))]).toEqual([expected, []]);
});
