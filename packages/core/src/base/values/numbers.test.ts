import { decimalMarkOf, readQuantity } from './numbers.ts';

test.each([
  ['342.5', 'ms', {}, 342.5],
  [' 342,5 ', 'ms', {}, 342.5],
  ['1,234.5', 'ms', {}, 1234.5],
  ['1.234,5', 'ms', {}, 1234.5],
  ['1\u202f234,5', 'ms', {}, 1234.5],
  ["1'234.5", 'ms', {}, 1234.5],
  ['1,234,567', 'ms', {}, 1234567],
  ['0,125', 'usd', {}, 0.125],
  ['6,9E-05', 'usd', {}, 0.000069],
  ['$0.01', 'usd', {}, 0.01],
  ['1.8 s', 'ms', {}, 1800],
  ['250ms', 'ms', { unit: 's' }, 250],
  [42.383, 'ms', { unit: 'seconds' }, 42383],
  [150, 'usd', { unit: 'cents' }, 1.5],
  ['85%', 'share', {}, 0.85],
  ['1.234', 'ms', {}, 1.234],
  ['1.234', 'ms', { decimal: ',' }, 1234],
  ['1,234', 'ms', { decimal: ',' }, 1.234],
  ['1,234', 'ms', { decimal: '.' }, 1234],
  ['1,234', 'count', {}, 1234],
  ['1.234', 'count', { decimal: 'unknown' }, 1234],
  ['1,234', 'count', { decimal: ',' }, 1234],
])('%j as %s with %j is %d', (value, quantity, spelling, expected) => {
  expect(readQuantity(value, 'field', quantity, spelling)).toBe(expected);
});

test.each([null, '', ' ', 'NULL', 'None', 'NaN', 'N/A', '#N/A', '-', Number.NaN])(
  '%j is missing, not zero',
  (value) => {
    expect(readQuantity(value, 'latency_ms', 'ms', {})).toBeUndefined();
  },
);

test.each([-1, '-1', 'fast', '0x10', '1,2,3', '12 kg', true, [], {}, Number.POSITIVE_INFINITY])(
  '%j is malformed',
  (value) => {
    expect(() => readQuantity(value, 'latency_ms', 'ms', {})).toThrow(
      /^latency_ms is .*, but must be a number of 0 or more/,
    );
  },
);

test('a score of 85 is not taken for 85%', () => {
  expect(() => readQuantity(85, 'quality', 'share', {})).toThrow('from 0 to 1');
});

test.each([
  ['1,234', undefined],
  ['1,234', 'unknown'],
  ['1.234', 'unknown'],
])('%s is a question where the decimal mark is %s', (value, decimal) => {
  expect(() => readQuantity(value, 'latency_ms', 'ms', { decimal })).toThrow('could be 1234 or 1.234');
});

test.each([
  [['1,234', '0,5'], ','],
  [['1,234', '12.75'], '.'],
  [['1,234', '1.234', '7'], undefined],
  [['0,5', '0.5'], undefined],
])('the cells %j show the decimal mark %s', (cells, mark) => {
  expect(decimalMarkOf(cells)).toBe(mark);
});
