import { appendRows } from './append.ts';

const rows = [{ id: 'b' }, { id: 'c\nd' }];

test.each([
  ['', '{"id":"b"}\n{"id":"c\\nd"}\n'],
  ['{"id": "a"}', '{"id": "a"}\n{"id":"b"}\n{"id":"c\\nd"}\n'],
  ['{"id": "a"}\r\n', '{"id": "a"}\r\n{"id":"b"}\r\n{"id":"c\\nd"}\r\n'],
])('adds lines to %j', (text, expected) => {
  expect(appendRows(text, rows, 'cases.jsonl')).toBe(expected);
});

test.each([
  ['[]\n', rows],
  ['[{"id": "a"}]', [{ id: 'a' }, ...rows]],
  ['{"cases": [\r\n\t{"id": "a"}\r\n], "v": 1}', { cases: [{ id: 'a' }, ...rows], v: 1 }],
])('adds items to %j', (text, expected) => {
  expect(JSON.parse(appendRows(text, rows, 'cases.json'))).toEqual(expected);
});

test('keeps what was written, large numbers included', () => {
  expect(appendRows('[\n    {"id": 12345678901234567890}\n]\n', [{ id: 'b' }], 'cases.json')).toBe(
    '[\n    {"id": 12345678901234567890},\n    {\n      "id": "b"\n    }\n]\n',
  );
});

test('refuses JSON with no list of cases', () => {
  expect(() => appendRows('{"id": "a"}', rows, 'cases.json')).toThrow('only to a JSON list');
});
