import { randomBeta, randomLcg } from 'd3-random';
import { weighBreaks } from './breaks.ts';

const record = ([hits, count], [now, attempts], weight = 1) => ({
  before: { hits, count },
  after: { hits: now, count: attempts },
  canBreak: hits > count / 2,
  weight,
});
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const STEADY = many(30, () => record([1, 1], [1, 1]));
const FLAKY = many(30, (index) => record([Number(index % 2 === 0), 1], index % 4 < 2 ? [1, 1] : [1, 3]));
const oddsOf = (...records) => weighBreaks(records).odds;

test('the same failures say more in a steady suite than in a flaky one, and after a longer history', () => {
  const failing = record([1, 1], [0, 16]);
  expect(oddsOf(failing, ...STEADY)).toBeGreaterThan(2 * oddsOf(failing, ...FLAKY));
  expect(oddsOf(record([10, 10], [0, 16]), ...FLAKY)).toBeGreaterThan(100 * oddsOf(failing, ...FLAKY));
});

test('points at the case that fails, and clears one that passed again', () => {
  const { cases } = weighBreaks([record([10, 10], [0, 16]), record([10, 10], [3, 4]), ...FLAKY]);
  expect(cases[0]).toEqual({ chance: expect.closeTo(1, 2), fitsChance: false });
  expect(cases[1]).toEqual({ chance: expect.closeTo(0, 1), fitsChance: true });
});

test('cases that fail together count for less than as many apart', () => {
  const three = (weight) => many(3, () => record([1, 1], [0, 8], weight));
  expect(oddsOf(...three(1), ...STEADY)).toBeGreaterThan(10 * oddsOf(...three(1 / 3), ...STEADY));
});

test('long records stay finite', () => {
  const { odds, cases } = weighBreaks([record([2e7, 2e7], [0, 5000]), ...STEADY]);
  expect([odds > 1e6, cases[0].chance]).toEqual([true, expect.closeTo(1)]);
});

test('rerunning each failure until it passes seldom gives an unchanged suite odds of 20', () => {
  const random = randomLcg(0.5);
  const rate = randomBeta.source(random)(1, 0.3);
  const draw = (chance) => {
    let failures = 0;
    while (failures < 20 && random() >= chance) failures += 1;
    return record([Number(random() < chance), 1], failures < 20 ? [1, failures + 1] : [0, 20]);
  };
  const alarms = many(100, () => oddsOf(...many(30, () => draw(rate())))).filter((odds) => odds >= 20);
  expect(alarms.length).toBeLessThanOrEqual(5);
});
