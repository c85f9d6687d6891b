import { formatChange, formatPair, formatTolerance, formatValue } from './format.ts';

test.each([
  [1788.25, 'ms', '1.8 s'],
  [412.4, 'ms', '412 ms'],
  [999.7, 'ms', '1 s'],
  [0.021, 'share', '2.1%'],
  [0.9996, 'share', '99.96%'],
  [0.999999, 'share', '99.9999%'],
  [0.00421, 'usd', '$0.0042'],
  [0.00000012, 'usd', '$0.00000012'],
  [12.5, 'usd', '$12.50'],
  [1234567, 'count', '1,234,567'],
  [0, 'usd', '$0'],
  [null, 'usd', '–'],
])('%p %s reads %s', (value, unit, text) => {
  expect(formatValue(value, unit)).toBe(text);
});

test('two different values never read the same', () => {
  expect(formatPair(0.05001, 0.05, 'share')).toEqual(['5.001%', '5%']);
});

test('changes and tolerances are spelt out', () => {
  expect(formatChange(38, 100, 'ms')).toBe('+38%');
  expect(formatChange(0.5, 0, 'usd')).toBe('+$0.50');
  expect(formatTolerance({ amount: 0.1, relative: true }, 'ms', 'higher')).toBe('+10% of baseline');
  expect(formatTolerance({ amount: 0.01, relative: false }, 'share', 'higher')).toBe('+1 point');
  expect(formatTolerance({ amount: 0.02, relative: false }, 'score', 'lower')).toBe('-0.02');
});
