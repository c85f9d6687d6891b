import fc from 'fast-check';
import { escapeLog } from './escape.ts';
import { guardCell, unguardCell } from './spreadsheet.ts';

test.each([
  '=1+1',
  ' =A1',
  '\t@SUM(A1)',
  '+49 30',
  '- a list',
  '007',
  '1.10',
  '1e5',
  '3/4',
  '50%',
  '$5',
  'March 3',
  '9:30 PM',
  'TRUE',
  '#N/A',
  "'=1",
])('%j is marked as text', (text) => expect(guardCell(text)).toBe(`'${text}`));

test.each(['order-1', '30 days', "'Tis so", 'a = b', 'std::map', 'One\n- two', ''])('%j is left as it is', (text) => {
  expect([guardCell(text), unguardCell(text)]).toEqual([text, text]);
});

test('any text comes back, and is inert in a terminal and a log', () => {
  const unit = fc.constantFrom(..."'=-1a:#[_ \t\n\r\0\x1b\x85\u2028é", '::', '##', 'x001B', '_x000D_', 'true');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const cell = guardCell(text);
      expect(unguardCell(cell)).toBe(text);
      expect(unguardCell(cell.replaceAll('\n', '\r\n'))).toBe(text);
      expect(escapeLog(cell)).toBe(cell);
      expect(cell).not.toMatch(/(?![\t\n])\p{Cc}/u);
    }),
    { numRuns: 2000 },
  );
});
