import { randomLcg } from 'd3-random';
import * as fc from 'fast-check';
import { binomialTail } from './distributions.ts';
import { compareStrata, currentLevelOf } from './stratified.ts';

const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const strataOf = (count, before, after) => range(count, () => ({ before, after }));

/** A case's results in `runs` runs, when its chance of passing is `chanceIn(run)`. */
const drawsOf = (random, runs, chanceIn) => range(runs, (run) => Number(random() < chanceIn(run)));
const USUAL = range(100, (index) => (index < 70 ? 0.99 : index < 90 ? 0.7 : 0.15));

describe('the test by case', () => {
  test("with one run a side, is McNemar's test without its correction", () => {
    const { p } = compareStrata([...strataOf(30, [1], [0]), ...strataOf(10, [0], [1]), ...strataOf(60, [1], [1])]);
    // z = (30 − 10) / √40
    expect(p.lower).toBeCloseTo(0.000783, 6);
    expect(p.higher).toBeCloseTo(1 - 0.000783, 6);
  });

  test('gives no p-value below the chance of the rarest arrangement', () => {
    const nine = range(9, () => 1);
    expect(compareStrata(strataOf(1, nine, [0])).p.lower).toBeGreaterThanOrEqual(0.1 - 1e-12);
    expect(compareStrata(strataOf(3, [1], [0])).p.lower).toBeCloseTo(1 / 8, 12);
    expect(compareStrata(strataOf(50, [1, 1], [1]))).toEqual({ p: { higher: 1, lower: 1 }, variance: 0 });
  });

  test('stays near the exact tail where nearly every value is 1', () => {
    // Twenty cases failed once in ten runs. Each failure is in the last run with a chance of 1 in 10.
    const spread = range(14, (index) => ({ before: range(9, (run) => Number(run !== index % 9)), after: [1] }));
    const { p } = compareStrata([
      ...spread,
      ...strataOf(
        6,
        range(9, () => 1),
        [0],
      ),
    ]);
    expect(p.lower).toBeGreaterThan(binomialTail(7, 20, 0.1));
    expect(p.lower).toBeLessThan(binomialTail(6, 20, 0.1));
  });

  test('mirrored values swap the directions, and cases that never vary add nothing', () => {
    const values = fc.array(fc.constantFrom(0, 0.25, 0.5, 1), { minLength: 1, maxLength: 5 });
    return fc.assert(
      fc.property(fc.array(fc.record({ before: values, after: values }), { maxLength: 8 }), (strata) => {
        const { p } = compareStrata(strata);
        const mirror = (side) => side.map((value) => 1 - value);
        const mirrored = compareStrata(
          strata.map(({ before, after }) => ({ before: mirror(before), after: mirror(after) })),
        );
        expect(mirrored.p.higher).toBeCloseTo(p.lower, 6);
        expect(compareStrata([...strata, { before: [1], after: [1, 1] }]).p.lower).toBeCloseTo(p.lower, 9);
      }),
    );
  });

  const shareFound = (chanceOf, rounds = 1) => {
    const random = randomLcg(0.5);
    const found = range(300, () => {
      const days = range(10 + rounds, random);
      const strata = USUAL.map((chance) =>
        drawsOf(random, days.length, (run) => chanceOf(chance, run >= 10, days[run])),
      );
      return (
        compareStrata(strata.map((draws) => ({ before: draws.slice(0, 10), after: draws.slice(10) }))).p.lower <= 0.05
      );
    });
    return found.filter(Boolean).length / found.length;
  };

  test('keeps to its level, also when all cases have good and bad days together', () => {
    expect(shareFound((chance) => chance)).toBeLessThan(0.08);
    expect(shareFound((chance, _, day) => chance * (1 - 0.3 * day))).toBeLessThan(0.08);
  });

  test('finds a small fall more often with more rounds', () => {
    const fallen = (chance, isNow) => (isNow ? 0.95 * chance : chance);
    expect(shareFound(fallen)).toBeLessThan(0.6);
    expect(shareFound(fallen, 5)).toBeGreaterThan(0.8);
  });
});

describe('the runs since a step', () => {
  const runsOf = (scaleIn, random = randomLcg(0.25)) => {
    const scales = range(11, scaleIn);
    const draws = USUAL.map((chance) => drawsOf(random, 11, (run) => chance * scales[run]));
    return currentLevelOf(draws.map((all) => ({ before: all.slice(0, 10), after: all.slice(10) }))).runs;
  };
  const shareOf = (wanted, scaleIn) => {
    const random = randomLcg(0.75);
    return (
      range(200, () => runsOf((run) => scaleIn(run, random), random)).filter((runs) => runs === wanted).length / 200
    );
  };

  test('are all of them where nothing changed', () => {
    expect(runsOf(() => 1)).toBe(10);
    expect(currentLevelOf(strataOf(5, [1, 1, 1], [0])).runs).toBe(3);
  });

  test('begin at a fall or a rise', () => {
    expect(runsOf((run) => (run < 7 ? 1 : 0.7))).toBe(3);
    expect(runsOf((run) => (run < 4 ? 0.7 : 1))).toBe(6);
  });

  test('are seldom cut short by good and bad days', () => {
    expect(shareOf(10, (_, random) => 1 - 0.3 * random())).toBeGreaterThan(0.9);
  });

  test('begin at a fall in the baseline alone, and not at one in this run alone', () => {
    expect(shareOf(1, (run) => (run < 9 ? 1 : 0.85))).toBeGreaterThan(0.85);
    expect(shareOf(10, (run) => (run < 10 ? 1 : 0.85))).toBeGreaterThan(0.9);
  });
});
