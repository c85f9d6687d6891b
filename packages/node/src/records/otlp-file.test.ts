import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { jsonl, times, workspace } from '../../../../tests/support/workspace.ts';
import { evaluateTelemetry } from '../commands/evaluate-telemetry.ts';
import { decodeOtlp } from './otlp-protobuf.ts';
import { encodeOtlp, framed } from './testing/encode-otlp.ts';

const text = (key, stringValue) => ({ key, value: { stringValue } });
const span = (index) => ({
  traceId: (index + 1).toString(16).padStart(32, '0'),
  spanId: 'b'.repeat(16),
  name: 'chat',
  kind: 3,
  startTimeUnixNano: `${1_774_447_200_999_999_999n + BigInt(index)}`,
  endTimeUnixNano: `${1_774_447_201_000_000_000n + BigInt(index) * 1_000_003n}`,
  attributes: [
    text('gen_ai.operation.name', 'chat'),
    text('gen_ai.request.model', 'gpt-4o-mini'),
    text('tenant', index % 2 ? 'Zoë' : 'Zoe'),
    { key: 'gen_ai.usage.input_tokens', value: { intValue: `${index * 2 ** 20 + 1}` } },
    { key: 'gen_ai.usage.cost', value: { doubleValue: 0.25 } },
    { key: 'beta', value: { boolValue: index % 3 === 0 } },
    {
      key: 'gen_ai.response.finish_reasons',
      value: { arrayValue: { values: [{ stringValue: index % 7 ? 'stop' : 'error' }] } },
    },
    { key: 'metadata', value: { kvlistValue: { values: [{ key: 'offset', value: { intValue: '-3' } }] } } },
  ],
  events: [{ name: 'exception', attributes: [text('exception.type', 'Late')] }],
  status: { code: index % 5 ? 0 : 2 },
});
const requestOf = (spans) => ({
  resourceSpans: [{ resource: { attributes: [text('service.name', 'shop')] }, scopeSpans: [{ spans }] }],
});
const SPANS = times(1200, span);
const REQUESTS = times(12, (batch) => requestOf(SPANS.slice(batch * 100, batch * 100 + 100)));
const MESSAGES = REQUESTS.map(encodeOtlp);

/** A zstd frame whose blocks are stored, or with `repeats` are one byte over and over. */
function zstd(bytes, repeats = 0) {
  const size = 100_000;
  const count = repeats || Math.ceil(bytes.length / size);
  const blocks = times(count, (at) => {
    const block = repeats ? bytes : bytes.subarray(at * size, (at + 1) * size);
    const header = Buffer.alloc(3);
    header.writeUIntLE(((repeats ? size : block.length) << 3) | (repeats ? 2 : 0) | Number(at === count - 1), 0, 3);
    return Buffer.concat([header, block]);
  });
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38]), ...blocks]);
}

async function gate(content) {
  const { path } = workspace({ spans: content, 'gate.yaml': 'cohorts: [tenant, beta, offset]' });
  const { scopes, notices } = await evaluateTelemetry({ telemetry: path('spans'), policy: path('gate.yaml') });
  return { scopes, notices };
}

const FILES = {
  'one request': encodeOtlp(requestOf(SPANS)),
  'requests back to back': Buffer.concat(MESSAGES),
  'requests with a field that a later version added': Buffer.concat(
    MESSAGES.flatMap((one) => [one, Buffer.from([0x10, 0x81, 1])]),
  ),
  'a gzipped request': gzipSync(encodeOtlp(requestOf(SPANS))),
  "the collector's file": Buffer.concat(MESSAGES.map(framed)),
  'the same with each message in zstd': Buffer.concat(MESSAGES.map((message) => framed(zstd(message)))),
  'the same with JSON in zstd': Buffer.concat(REQUESTS.map((one) => framed(zstd(Buffer.from(JSON.stringify(one)))))),
  'the whole file in zstd': zstd(Buffer.concat(MESSAGES.map(framed))),
};

test("a collector's logs and metrics among the spans are passed over", async () => {
  const others = [{ resourceLogs: [{ scopeLogs: [] }] }, { resource_metrics: [{ scope_metrics: [] }] }];
  expect(await gate(jsonl(REQUESTS.flatMap((request) => [...others, request])))).toEqual(await gate(jsonl(REQUESTS)));
});

describe.each(Object.keys(FILES))('%s', (name) => {
  test('gives the report of the same spans in JSON', async () => {
    const twin = await gate(jsonl(REQUESTS));
    expect(twin.scopes).toHaveLength(7);
    expect(await gate(FILES[name])).toEqual(twin);
  });

  test.each([1, 900])('is refused without its last %i bytes', async (lost) => {
    await expect(gate(FILES[name].subarray(0, -lost))).rejects.toThrow(/spans.*cut off/);
  });
});

test('JSON after a blank line, which starts as a request does, is JSON', async () => {
  expect((await gate(`\n${JSON.stringify(REQUESTS[0], null, 1)}`)).scopes[0].metrics.requests).toBe(100);
});

test.each([
  ['a length past the limit', Buffer.from([0x05, 0, 0, 0, 0x0a, 0x12]), 'larger than the limit of 64 MB'],
  ['a message that unpacks past it', framed(zstd(Buffer.from('x'), 700)), 'larger than the limit of 64 MB'],
  ['a log record', Buffer.from('0a0d120b1209090100000000000000', 'hex'), 'not of OTLP traces'],
])('%s is refused', async (_, content, message) => {
  await expect(gate(content)).rejects.toThrow(message);
});

test('any time keeps its nanoseconds', () =>
  fc.assert(
    fc.property(fc.bigInt(0n, 2n ** 63n), fc.boolean(), (any, isNearASecond) => {
      const time = isNearASecond ? (any / 1_000_000_000n) * 1_000_000_000n + 999_999_999n : any;
      const [{ scopeSpans }] = decodeOtlp(encodeOtlp(requestOf([{ ...span(0), startTimeUnixNano: `${time}` }])));
      expect(scopeSpans[0].spans[0].startTimeUnixNano).toEqual(
        [time / 1_000_000_000n, time % 1_000_000_000n].map(Number),
      );
    }),
  ));

test('a damaged byte gives spans or a malformed record, and nothing worse', () => {
  const sound = encodeOtlp(requestOf([span(0), span(1)]));
  const outcomes = new Set();
  for (let at = 0; at < sound.length; at += 1) {
    try {
      outcomes.add(typeof [...decodeOtlp(Buffer.from(sound).fill(0xff, at, at + 1))]);
    } catch (error) {
      outcomes.add(error.name);
    }
  }
  expect([...outcomes].sort()).toEqual(['MalformedRecord', 'object']);
});

test('a text that was cut in mid-character costs only that character', () => {
  const bytes = encodeOtlp(requestOf([{ ...span(0), attributes: [text('tenant', 'Zoe!')] }]));
  bytes[bytes.indexOf('Zoe!') + 3] = 0xc3;
  const [{ scopeSpans }] = decodeOtlp(bytes);
  expect(scopeSpans[0].spans[0].attributes).toEqual([{ key: 'tenant', value: 'Zoe\uFFFD' }]);
});

test('a deeply nested attribute does not cost its span', async () => {
  const deep = times(100, () => 0).reduce(
    (pair) => ({ key: 'a', value: { kvlistValue: { values: [pair] } } }),
    text('a', 'b'),
  );
  const request = requestOf([{ ...span(1), attributes: [...span(1).attributes, deep] }]);
  expect((await gate(encodeOtlp(request))).scopes[0].metrics.requests).toBe(1);
});
