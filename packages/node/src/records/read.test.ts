import { gzipSync } from 'node:zlib';
import { under } from '@llm-gate/core/telemetry';
import * as fc from 'fast-check';
import { times, workspace } from '../../../../tests/support/workspace.ts';
import { MAX_RECORD_BYTES } from '../system/limits.ts';
import { entriesOfLines, lineBlocks } from './json-lines.ts';
import { readRecords } from './read.ts';

const { path, write } = workspace();

async function read(content, options = { unwrap: under('data') }) {
  write('file', content);
  const entries = [];
  for await (const { record, source } of readRecords(path('file'), options)) entries.push([source.line, record]);
  return entries;
}

const [A, B] = [
  { id: 'a', n: '1' },
  { id: 'é', n: '2' },
];
const [a, b] = [A, B].map((record) => JSON.stringify(record));
const pretty = (value) => JSON.stringify(value, null, 2);

describe.each([
  ['JSONL', `${a}\n\n${b}\n`, [1, 3]],
  ['a list', pretty([A, B]), [2, 6]],
  ['a list with a record a line', `[\n${a},\n${b}\n]`, [2, 3]],
  ['a wrapper', pretty({ page: 1, data: [A, B], more: false }), [4, 8]],
  ['a wrapper with a record a line', `{"data":[\n${a},\n${b}\n]}`, [2, 3]],
  ['a wrapper a line', `{"data":[${a}]}\n{"data":[${b}]}`, [1, 2]],
  ['objects back to back', `${pretty(A)}\n${pretty(B)}`, [1, 5]],
  ['objects on one line', a + b, [1, 1]],
  ['a list without its brackets', `${a},\n${b},\n`, [1, 2]],
  ['CSV', 'id,n\na,1\n,\né,2', [2, 4]],
  ['TSV', 'id\tn\na\t1\né\t2\n', [2, 3]],
  ['CSV with a title', 'sep=;\nCalls, March\n\nid;n\na;1\né;2\n', [5, 6]],
  ['CSV with an index and an empty column', ',id,n,\n0,a,1,\n1,é,2,\n', [2, 3]],
  ['two CSV files joined', 'id,n\na,1\nid,n\né,2\n', [2, 4]],
])('%s', (_, text, [first, second]) => {
  test.each([
    ['as it is', text],
    ['with a BOM and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['gzipped', gzipSync(`\uFEFF${text}`)],
  ])('%s gives each record with its line', async (_, content) => {
    expect(await read(content)).toEqual([
      [first, A],
      [second, B],
    ]);
  });
});

test('a cell may hold lines, quotes and JSON', async () => {
  expect(await read('id,text\r\na,"one\r\n{""x"":1}\r\nthree"\r\nb,5" disk\r\n')).toEqual([
    [2, { id: 'a', text: 'one\r\n{"x":1}\r\nthree' }],
    [5, { id: 'b', text: '5" disk' }],
  ]);
});

test.each(['{"__proto__":"x"}', '[{"__proto__":"x"}]', '__proto__\nx'])(
  '__proto__ is just a key in %j',
  async (text) => {
    expect(Object.entries((await read(text))[0][1])).toEqual([['__proto__', 'x']]);
  },
);

test('Python’s NaN is a missing value, and stays text inside a string', async () => {
  expect(await read('{"a": NaN, "b": "a \\" NaN"}')).toEqual([[1, { a: null, b: 'a " NaN' }]]);
});

test('a 64-bit id keeps its digits', async () => {
  expect(await read('[{"id": 12324293800750531911}]')).toEqual([[1, { id: '12324293800750531911' }]]);
});

test('a large value comes in parts of its own shape, which hold each item once', async () => {
  const spans = times(100, (id) => ({ id, text: 'x'.repeat(50_000) }));
  const content = JSON.stringify({
    groups: [
      { name: 'one', spans: [{ id: -1 }] },
      { name: 'two', spans },
    ],
  });
  const parts = (await read(content, { isDivisible: () => true })).map(([, record]) => record);
  expect(parts).toHaveLength(2);
  expect(
    parts.flatMap(({ groups }) => groups.flatMap(({ name, spans }) => spans.map(({ id }) => `${name} ${id}`))),
  ).toEqual(['one -1', ...times(100, (id) => `two ${id}`)]);
});

test('lines and their numbers do not depend on where chunks end', async () => {
  const text = Buffer.from(`${a}\r\n\n${b}\nbroken\n  ${a}\n{"id":"\n\n`);
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.nat(text.length)), async (cuts) => {
      const ends = [...cuts.sort((x, y) => x - y), text.length];
      const chunks = ends.map((end, index) => text.subarray(ends[index - 1] ?? 0, end)).filter(({ length }) => length);
      const entries = [];
      for await (const block of lineBlocks(chunks, 'file')) entries.push(...entriesOfLines(block, {}));
      expect(entries.map(({ source, record, problem }) => [source.line, record ?? problem])).toEqual([
        [1, A],
        [3, B],
        [4, 'not valid JSON'],
        [5, A],
        [6, 'the last record is cut off'],
      ]);
    }),
  );
});

/** What DuckDB writes for `select interval 1500 millisecond as latency`. */
const DUCKDB_INTERVAL = Buffer.from(
  'UEFSMRUAFRgVHCwVAhUAFQYVBgAADCwAAAAAAAAAANwFAAAVAhksNQAYDWR1Y2tkYl9zY2hlbWEVAgAVDhUYFQAYB2xhdGVuY3klKgAWAhkcGRwm' +
    'ABwVDhkVABkYB2xhdGVuY3kVAhYCFjoWPiYISRwVABUAFQIAAAAWOhYCJggWPgAZHBgcZHVja2RiLmludGVydmFsX2Jsb29tX2ZpbHRlchgNbm9y' +
    'bWFsaXplZC12MQAYKER1Y2tEQiB2ZXJzaW9uIHYyLjAuMSAoYnVpbGQgOGQ3ODExNGU5MCkZHBwAAADAAAAAUEFSMQ==',
  'base64',
);

test.each([
  ['nothing', '', 'file: the file is empty'],
  ['an empty list', '[]', 'file: the file is empty'],
  ['a header alone', 'id,n\n', 'file: the file is empty'],
  ['a number for a record', `${a}\n7\n`, 'file:2: not a JSON object'],
  ['JSON in a code fence', `\`\`\`json\n${pretty([A])}`, 'file:1: not valid JSON'],
  ['a missing comma', `[\n${a}\n${b}\n]`, 'file:3: not valid JSON'],
  ['a list that is cut off', `[\n${a},\n${b}`, 'file:1: the JSON that starts here is cut off'],
  ['a row with a cell too many', 'id,n\na,1\nb,1,5\nc,2\n', 'file:3: 3 cells, where the header has 2'],
  ['an open quote', 'id,n\na,1\n"b,2\nc,3\n', 'file:3: a quoted cell in this row does not end'],
  ['a column twice', 'id,id\na,b\n', 'file:1: two columns are named "id"'],
  ['UTF-16', Buffer.from(`\uFEFF${a}`, 'utf16le'), 'file: not UTF-8 text'],
  ['Latin-1 JSONL', Buffer.from(`${a}\n${b}\n`, 'latin1'), 'file:2: not UTF-8 text'],
  ['a Latin-1 list', Buffer.from(`[${b}]`, 'latin1'), 'not UTF-8 text'],
  ['Latin-1 CSV', Buffer.from('id,n\né,2\n', 'latin1'), 'file: not UTF-8 text'],
  ['gzip that is cut off', gzipSync(`${a}\n${b}\n`).subarray(0, -9), 'file: the gzip data is cut off'],
  ['Parquet with an INTERVAL', DUCKDB_INTERVAL, 'file: the column "latency" has the type INTERVAL'],
  ['deep nesting', '['.repeat(100_000), 'file:1: nested deeper than the limit of 200'],
  ['gzip of endless blanks', gzipSync(Buffer.alloc(48 << 20, ' ')), 'file: it decompresses past the limit'],
])('%s is refused', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('an endless line is refused at the limit', async () => {
  const chunk = Buffer.alloc(MAX_RECORD_BYTES / 4, 'x');
  const blocks = lineBlocks([Buffer.from(`${a}\n{`), ...times(5, () => chunk)], 'file');
  await blocks.next();
  await expect(blocks.next()).rejects.toThrow('file:2: this record is larger than the limit of 64 MB');
});
