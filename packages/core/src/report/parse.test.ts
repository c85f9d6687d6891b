import { renderJson } from '../render/json.ts';
import { STORIES } from '../testing/stories.ts';
import { parseReport } from './parse.ts';

const saved = renderJson(STORIES.regression());

test('a report reads back as it was written, and keeps the fields that a later release adds', () => {
  expect(renderJson(parseReport(saved))).toBe(saved);
  expect(parseReport(saved.replace('{', '{"later":1,'))).toHaveProperty('later', 1);
});

test.each([
  ['a newer version', saved.replace('report.v1', 'report.v2'), /from a newer llm-gate.*Upgrade/],
  ['a cut-off file', saved.slice(0, 500), /cut off/],
  ['other JSON', '[]', /not an llm-gate report/],
  ['a damaged report', saved.replace('"no-go"', '"maybe"'), /damaged.*decision/],
])('%s gets a clear message', (_, text, message) => {
  expect(() => parseReport(text, 'old.json')).toThrow(new RegExp(`^old.json(:\\d+)?: .*${message.source}`));
});
