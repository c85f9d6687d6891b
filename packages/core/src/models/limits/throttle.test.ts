// In simulated time, so a ratio here is exact and does not depend on the machine.
import { randomLcg } from 'd3-random';
import { HINTS, METERS } from '../../../../../tests/fakes/rate-limits.ts';
import { floorOf, simulate, spreadLatency } from './testing/simulate.ts';
import { Throttle } from './throttle.ts';

const LIMITS = [
  { atOnce: 2 },
  ...Object.keys(METERS).flatMap((meter) => [
    { meter, unit: 'requests', limit: 20, periodMs: 1000 },
    { meter, unit: 'requests', limit: 10, periodMs: 10_000 },
    { meter, unit: 'tokens', limit: 15_000, periodMs: 60_000 },
  ]),
];

describe.each(Object.keys(HINTS))('with a host that tells %s', (hint) => {
  test.each(LIMITS)('all calls get through %j in little more than the least time', (limits) => {
    for (const ceiling of [undefined, 16]) {
      const { done, ms } = simulate({ ...limits, hint }, { ceiling });
      expect(done).toBe(400);
      expect(ms / floorOf(limits)).toBeLessThanOrEqual(1.3);
    }
  });

  test('a limit of 32 at once is found', () => {
    const { ms, busiest } = simulate({ atOnce: 32, hint });
    expect(busiest).toBe(32);
    expect(ms / floorOf({ atOnce: 32 })).toBeLessThanOrEqual(1.6);
  });
});

test("a vendor's headers keep most calls from being refused at all", () => {
  const limits = { meter: 'token bucket', unit: 'tokens', limit: 15_000, periodMs: 60_000 };
  expect(simulate({ ...limits, hint: "OpenAI's headers" }).refused).toBeLessThan(simulate(limits).refused / 2);
});

test('a written concurrency is never passed, and is used from the start', () => {
  expect(simulate({}, { ceiling: 10 })).toMatchObject({ busiest: 10, ms: 16_000 });
});

test('a server that only queues is not loaded further', () => {
  const { throttle, busiest } = simulate({}, { latencyOf: (running) => 400 * Math.max(1, running / 4) });
  expect([throttle.concurrency, busiest <= 16]).toEqual([4, true]);
});

test('latencies that merely vary seldom stop the growth', () => {
  const runs = Array.from({ length: 100 }, (_, seed) => simulate({}, { latencyOf: spreadLatency(seed * 7919 + 1) }));
  expect(runs.filter(({ busiest }) => busiest < 64).length).toBeLessThanOrEqual(3);
});

test('refusals that others cause do not make a run slower than it is at 4 calls at once', () => {
  const random = randomLcg(1);
  expect(simulate({}, { refuses: () => random() < 0.05 }).ms).toBeLessThan(floorOf({ atOnce: 4 }));
});

test('a limit that never lifts is given up on, but only after more than a minute', () => {
  const { gaveUp, ms } = simulate({}, { refuses: () => true });
  expect([gaveUp, ms > 61_000, ms < 80_000]).toEqual([true, true, true]);
});

test('it is given up on even where later calls are refused before the first', () => {
  const throttle = new Throttle();
  const goesOn = (now) => {
    const [first, second] = [throttle.start(now), throttle.start(now)];
    return throttle.refuse(second, now + 500, {}) && throttle.refuse(first, now + 900, {});
  };
  expect([0, 30_000, 60_000, 90_000].map(goesOn)).toEqual([true, true, true, false]);
});

test('a failure is put down to the load only if that was above 4 at some time during the call', () => {
  const throttle = new Throttle();
  expect(throttle.fail(throttle.start(0), 1)).toBe(false);
  const [first, second, third, slow] = [1, 2, 3, 4].map(() => throttle.start(10));
  for (const ticket of [first, second, third]) throttle.succeed(ticket, 20, {});
  for (const ticket of [throttle.start(20), throttle.start(20)]) throttle.succeed(ticket, 30, {});
  throttle.start(30);
  expect([throttle.concurrency, throttle.fail(slow, 40), throttle.concurrency]).toEqual([8, true, 4]);
});
