import { strToU8, zipSync } from 'fflate';
import { MAX_BYTES, textIn } from './archive.ts';

const text = strToU8('{}');

/** Its central directory gives the report a size past the limit. */
function oversized() {
  const zip = Buffer.from(zipSync({ 'report.json': text }, { level: 0 }));
  zip.writeUInt32LE(MAX_BYTES + 1, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

test('reads the report at the top of an archive', () => {
  expect(
    strToU8(textIn(zipSync({ 'other/report.json': strToU8('[]'), 'report.json': text }), 'report.json', 'a')),
  ).toEqual(text);
});

test.each([
  ['not a zip archive', strToU8('<html>Bad gateway</html>')],
  ['it holds no report.json', zipSync({ 'report.md': text })],
  ['larger than the limit', oversized()],
])('refuses with "%s"', (message, archive) => {
  expect(() => textIn(archive, 'report.json', 'artifact llm-gate')).toThrow(`artifact llm-gate: ${message}`);
});
