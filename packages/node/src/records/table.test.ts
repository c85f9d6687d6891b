import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { times } from '../../../../tests/support/workspace.ts';
import { MAX_RECORD_BYTES } from '../system/limits.ts';
import { entriesOf } from './read.ts';
import { tableBatches } from './table.ts';

async function read(chunks, head, sharesRows = true, blocks = []) {
  const entries = [];
  for await (const batch of tableBatches(chunks, 'file', head, sharesRows)) {
    if (!Array.isArray(batch)) blocks.push(batch);
    entries.push(...(await entriesOf(batch, {})));
  }
  return entries.map(({ source, record, problem }) => [source.line, problem ?? Object.values(record)]);
}

function inChunks(text, size) {
  const bytes = Buffer.from(text);
  return times(Math.ceil(bytes.length / size), (index) => bytes.subarray(index * size, (index + 1) * size));
}

const rowsUnderHeader = (text) => read([Buffer.from(`a,b\n${text}`)], 'a,b');

test.each([
  ['spaces around cells', ' 1 , 2 \n', ['1', '2']],
  ['spaces inside quotes', '" 1 ","2\r\n"\r\n', [' 1 ', '2\r\n']],
  ['spaces around quotes', ' "1, ""x""" , "2" ', ['1, "x"', '2']],
  ['a quote inside a plain cell', '5" disk, "2,3"', ['5" disk', '2,3']],
  ['quotes that were not doubled', '"say "hi" to me",2', ['say "hi" to me', '2']],
  ["Python's line ends on Windows", '"1","2"\r\r\n', ['1', '2']],
  ['the BOM of a joined file', '\uFEFF"1",2', ['1', '2']],
])('%s', async (_, text, cells) => {
  expect(await rowsUnderHeader(text)).toEqual([[2, cells]]);
});

test.each(['1,2\n"3,4\n5,"6"\n7,8\n', '1,2\n"Dune" again,4\n5,6\n', '1,2\n3,"4', '1,2\n"'])(
  'a quote never swallows the rows below it: %j',
  (text) => expect(rowsUnderHeader(text)).rejects.toThrow('file:3: a quoted cell in this row does not end'),
);

test('a quote that is never closed is refused at the limit', async () => {
  const chunks = [Buffer.from('a,b\n1,2\n"'), ...Array(5).fill(Buffer.alloc(MAX_RECORD_BYTES / 4, 'x'))];
  await expect(read(chunks, 'a,b')).rejects.toThrow('file:3: this record is larger than the limit');
});

test('a character that is cut in half at the end is refused', async () => {
  await expect(read([Buffer.from('a,b\n1,é').subarray(0, -1)], 'a,b')).rejects.toThrow('utf-8');
});

test('cells and lines are those that another parser finds, wherever chunks end', async () => {
  const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 5 });
  const quoted = textOf('x', 'é', ' ', '""', ',', ';', '\t', '|', '\n', '\r\n', '\r').map((text) => `"${text}"`);
  const plain = textOf('x', '€', ' ', 'x"');
  const cell = fc.tuple(textOf(' '), fc.oneof(quoted, plain), textOf(' ')).map((parts) => parts.join(''));
  const endings = ['\r\n', '\n', '\r'];
  const rows = fc.array(fc.tuple(cell, cell, fc.constantFrom(...endings)));
  await fc.assert(
    fc.asyncProperty(
      rows,
      fc.constantFrom(...',;\t|'),
      fc.integer({ min: 1, max: 40 }),
      async (all, delimiter, size) => {
        const head = `a${delimiter}b${delimiter}c\n`;
        const text = head + all.map(([a, b, ending]) => [a, 'x', b].join(delimiter) + ending).join('');
        let line = 1;
        const expected = parse(text, { delimiter, record_delimiter: endings, trim: true, relax_quotes: true }).map(
          (cells) => {
            const start = line;
            line += cells.join('').split('\n').length;
            return [start, cells];
          },
        );
        expect(await read(inChunks(text, size), head)).toEqual(expected.slice(1));
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

test('rows that are left for other threads give the same entries', async () => {
  const odd = fc.constantFrom('', ',', 'a,b', 'Total,', '1', '1,2,3', '1,2\r3,4', '"1\n2,3\n4,5\n6,7\n",8');
  const lines = fc.array(fc.oneof(fc.constantFrom('1,2', ' é , 4\r'), odd), { size: 'medium' });
  const blocks = [];
  await fc.assert(
    fc.asyncProperty(lines, fc.integer({ min: 1, max: 40 }), async (rows, size) => {
      const chunks = inChunks(['a,b', ...rows].join('\n'), size);
      expect(await read(chunks, 'a,b', true, blocks)).toEqual(await read(chunks, 'a,b', false));
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(blocks.length).toBeGreaterThan(100);
});
