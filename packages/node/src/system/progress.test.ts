import { progressLines } from './progress.ts';

/** The lines for these events, each at its second. */
function linesOf(...events) {
  const lines = [];
  let now = 0;
  const listen = progressLines(
    15_000,
    (line) => lines.push(line),
    () => now * 1000,
  );
  for (const [second, done, more] of events) {
    now = second;
    listen({ task: 'Running cases', unit: 'calls', total: 1000, done, ...more });
  }
  return lines;
}

test('quick work shows nothing', () => {
  expect(linesOf([0, 0], [14, 1000])).toEqual([]);
});

test('the time left follows the pace since the calls began, and an unknown cost is not zero', () => {
  const spent = (usd, isPartial) => ({ spent: { usd, isPartial } });
  expect(
    linesOf(
      [10, 0],
      [30, 100, spent(0.31, false)],
      [31, 101],
      [170, 800, spent(2.5, true)],
      [210, 1000, spent(0, true)],
    ),
  ).toEqual([
    'Running cases: 100 of 1,000 calls, $0.31 spent, about 3 min left',
    'Running cases: 800 of 1,000 calls, at least $2.50 spent, about 40 s left',
    'Running cases: 1,000 of 1,000 calls',
  ]);
});

test('a second run of the cases has its own pace', () => {
  expect(linesOf([0, 0], [1, 1000], [2, 0], [22, 500])).toEqual(['Running cases: 500 of 1,000 calls, about 20 s left']);
});
