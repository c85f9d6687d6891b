import { millisecondsBetween, parseTimestamp } from './timestamps.ts';

const TIME = Date.UTC(2026, 2, 25, 14, 5);

test.each([
  '2026-03-25T14:05:00Z',
  '2026-03-25t14:05z',
  '2026-03-25 14:05:00',
  '2026-03-25 14:05:00.000000000+00:00',
  '2026-03-25 14:05:00,000',
  '2026-03-25T16:05:00+02',
  '2026-03-25 08:35:00 -0530',
  '2026-03-25 14:05:00 UTC',
  '20260325T140500Z',
  '2026/3/25 14:05',
  '25.03.2026 14:05',
  '25/03/26 14:05',
  '3/25/2026 2:05:00 PM',
  '25-Mar-2026 14:05',
  'March 25th, 2026, 2:05 pm',
  'Wed, 25 Mar 2026 14:05:00 GMT',
  TIME / 1000,
  String(TIME / 1000),
  TIME,
  TIME * 1000,
  `${TIME}000000`,
  new Date(TIME),
])('%j is the same moment', (value) => {
  expect(parseTimestamp(value)).toBeCloseTo(TIME, 2);
});

test.each(['None', 'soon', '2026-02-30', '2026-13-01', '2026-03-25 25:00', '2026-03-25 14:05 PST', 19440110, {}])(
  '%j is no time',
  (value) => expect(parseTimestamp(value)).toBeUndefined(),
);

test('twelve at night starts the day', () => {
  expect(parseTimestamp('3/25/2026 12:05 AM')).toBe(Date.UTC(2026, 2, 25, 0, 5));
});

test('a date that could have its day or its month first is a question, until the order is given', () => {
  expect(() => parseTimestamp('01/02/2026')).toThrow('order: dmy');
  expect(parseTimestamp('01/02/2026', { order: 'dmy' })).toBe(Date.UTC(2026, 1, 1));
  expect(parseTimestamp('01/02/2026', { order: 'mdy' })).toBe(Date.UTC(2026, 0, 2));
});

test('a duration keeps its microseconds', () => {
  expect(millisecondsBetween('2025-01-24 09:20:46.847371', '2025-01-24 09:20:46.851954')).toBe(4.583);
});
