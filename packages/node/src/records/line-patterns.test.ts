import { Intake } from '@llm-gate/core/sources/telemetry/intake';
import * as fc from 'fast-check';
import { feed, parsingFor } from '../sources/telemetry/feed.ts';
import { entriesOfBlock } from './json-lines.ts';

/** The first line is a block of its own, from which a pattern is learnt. */
async function read(lines, settings, usePatterns) {
  const calls = [];
  const intake = new Intake(settings, (call) => calls.push(call));
  const parsing = { ...parsingFor(intake), ...(!usePatterns && { patterns: undefined }) };
  let shortened = 0;
  for (const [index, part] of [lines.slice(0, 1), lines.slice(1)].entries()) {
    const block = { bytes: Buffer.from(`${part.join('\n')}\n`), file: 'calls', firstLine: index + 1, isLast: false };
    for (const entry of entriesOfBlock(block, parsing)) {
      if (entry.record && !('note' in entry.record)) shortened += 1;
      feed(intake, entry);
    }
  }
  await intake.finish();
  return { result: { calls, log: intake.log }, shortened };
}

/** Each key with its usual value first, as JSON text that is not always valid. */
const MEMBERS = {
  route: ['"/a-rather-long-route"', '"/b"', '"/café"', '"/q\\"\\u00e9"', '""', 'null', '7'],
  note: ['"x"', '"é\\n\\""', '"\\x"', '"\t"', '"a", "status": "error"', '01', '{"a":{}}', 'tru'],
  latency_ms: ['12.5', '1e3', '-1', '"7"', 'null', '1.', '.5', '+1', 'NaN'],
  status: ['"ok"', '"error"', '500', 'null'],
  kind: ['"llm"', '"tool"'],
  tags: ['["a", 1]', '[]', '["a",]', '[["a"]]'],
  metadata: ['{"tier": "gold"}', '{}', '{"tier": "é"}', '{"tier"}'],
  timestamp: ['"2026-03-25"', '"2020-01-01"'],
  took: ['3', '4'],
};
const lineOf = (values, space = ' ') =>
  `{${Object.entries(values)
    .map(([key, value]) => `"${key}":${space}${value}`)
    .join(`,${space}`)}}`;
const USUAL = Object.fromEntries(Object.entries(MEMBERS).map(([key, [usual]]) => [key, usual]));

test.each([
  { fields: [] },
  { fields: ['tier', 'tags[0]'], since: Date.UTC(2026, 0) },
  { fields: [], mapping: { ttft_ms: 'Took' } },
])('patterns change nothing that is read with %j', async (settings) => {
  const change = fc.constantFrom(...Object.entries(MEMBERS).flatMap(([key, all]) => all.map((value) => [key, value])));
  const changes = fc.array(fc.array(change, { maxLength: 2 }), { maxLength: 15 });
  await fc.assert(
    fc.asyncProperty(changes, fc.constantFrom('', ' '), async (edits, space) => {
      // Past the first few values of a member, they are no longer remembered.
      const notes = Array.from({ length: 14 }, (_, index) => [['note', `"${index}"`]]);
      const lines = [...notes, ...edits].map((edit) => lineOf({ ...USUAL, ...Object.fromEntries(edit) }, space));
      const [quick, plain] = [await read(lines, settings, true), await read(lines, settings, false)];
      expect(quick.result).toEqual(plain.result);
      expect(quick.shortened).toBeGreaterThan(plain.shortened);
    }),
    { numRuns: 60 },
  );
});

test('no pattern is learnt where a value could change the format', async () => {
  const reply = (type) => lineOf({ type, latency_ms: 1, usage: '{"input_tokens": 5}' });
  const { result } = await read([reply('"other"'), reply('"message"')], { fields: [] }, true);
  expect(result.calls.map(({ input_tokens }) => input_tokens)).toEqual([undefined, 5]);
});
