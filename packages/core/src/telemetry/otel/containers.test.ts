import { otelFormat } from './format.ts';
import { readOtlpRequest } from './request.ts';
import { CHAT, callsIn, chat, keyValues, readRecords, request, START_MS, span, TRACE } from './testing/spans.ts';

// Each container holds the same two spans: a wrapper, and inside it a call of 250.5 ms that failed.
const [OUTER, INNER] = ['00f067aa0ba902b7', 'b7ad6b7169203331'];
const ATTRIBUTES = chat(12, 3);
const SERVICE = { 'service.name': 'shop' };
const SECONDS = START_MS / 1000;
const both = (make) => [make(INNER, OUTER), make(OUTER, undefined)];
const base64 = (id) => id && Buffer.from(id, 'hex').toString('base64');

const otlp = (id, parent) => ({
  traceId: TRACE,
  spanId: id,
  parentSpanId: parent,
  name: 'chat',
  startTimeUnixNano: `${SECONDS}000000000`,
  endTimeUnixNano: `${SECONDS}250500000`,
  attributes: keyValues(ATTRIBUTES),
  status: { code: 2 },
});
const resource = { attributes: keyValues(SERVICE) };
const tags = (values) => Object.entries(values).map(([key, value]) => ({ key, type: typeof value, value }));

const CONTAINERS = {
  'OTLP/JSON': [request(both(otlp), SERVICE)],
  'OTLP/JSON with a span a line': both((id, parent) => request([otlp(id, parent)], SERVICE)),
  'bare resource spans': request(both(otlp), SERVICE).resourceSpans,
  'protobuf JSON': [
    request(
      both((id, parent) => ({
        ...otlp(base64(id), base64(parent)),
        traceId: base64(TRACE),
        status: { code: 'STATUS_CODE_ERROR' },
      })),
      SERVICE,
    ),
  ],
  'protobuf JSON with its own field names': [
    {
      resource_spans: [
        {
          resource: { attributes: [{ key: 'service.name', value: { string_value: 'shop' } }] },
          scope_spans: [
            {
              spans: both((id, parent) => ({
                trace_id: TRACE,
                span_id: id,
                parent_span_id: parent,
                start_time_unix_nano: `${SECONDS}000000000`,
                end_time_unix_nano: `${SECONDS}250500000`,
                attributes: keyValues(ATTRIBUTES),
                status: { code: 2 },
              })),
            },
          ],
        },
      ],
    },
  ],
  Tempo: [
    {
      batches: [
        {
          resource,
          instrumentationLibrarySpans: [
            {
              spans: both((id, parent) => ({
                ...otlp(id, parent),
                startTimeUnixNano: SECONDS * 1e9,
                endTimeUnixNano: SECONDS * 1e9 + 250_500_000,
              })),
            },
          ],
        },
      ],
    },
  ],
  Jaeger: [
    {
      data: [
        {
          traceID: TRACE,
          spans: both((id, parent) => ({
            traceID: TRACE,
            spanID: id.replace(/^0+/, ''),
            operationName: 'chat',
            references: parent ? [{ refType: 'CHILD_OF', spanID: parent }] : [],
            startTime: SECONDS * 1e6,
            duration: 250_500,
            tags: tags({ ...ATTRIBUTES, error: true }),
            processID: 'p1',
          })),
          processes: { p1: { serviceName: 'shop', tags: [] } },
        },
      ],
    },
  ],
  Zipkin: both((id, parent) => ({
    traceId: TRACE,
    id,
    parentId: parent,
    timestamp: SECONDS * 1e6,
    duration: 250_500,
    localEndpoint: { serviceName: 'shop' },
    tags: { ...CHAT, 'gen_ai.usage.input_tokens': '12', 'gen_ai.usage.output_tokens': '3', error: 'boom' },
  })),
  'the Python SDK': both((id, parent) => ({
    name: 'chat',
    context: { trace_id: `0x${TRACE}`, span_id: `0x${id}` },
    parent_id: parent ? `0x${parent}` : null,
    start_time: '2026-03-01T00:00:00.000000Z',
    end_time: '2026-03-01 00:00:00.250500000',
    status: { status_code: 'ERROR' },
    attributes: ATTRIBUTES,
    resource: { attributes: SERVICE },
  })),
  'integer ids': [
    {
      spans: both((id, parent) => ({
        context: { trace_id: String(BigInt(`0x${TRACE}`)), span_id: String(BigInt(`0x${id}`)) },
        parent: { span_id: parent ? String(BigInt(`0x${parent}`)) : null },
        start_time: `${SECONDS}000000000`,
        end_time: `${SECONDS}250500000`,
        status: { status_code: 'error' },
        attributes: ATTRIBUTES,
        resource: { attributes: SERVICE },
      })),
    },
  ],
  'the JS SDK': both((id, parent) => ({
    _spanContext: { traceId: TRACE, spanId: id },
    parentSpanContext: parent && { spanId: parent },
    startTime: [SECONDS, 0],
    endTime: [SECONDS, 250_500_000],
    status: { code: 2 },
    attributes: { gen_ai: { request: { model: 'm' }, usage: { input_tokens: 12, output_tokens: 3 } } },
    resource: { _attributes: SERVICE },
  })),
  "the JS SDK's console exporter": both((id, parentId) => ({
    traceId: TRACE,
    id,
    parentId,
    timestamp: SECONDS * 1e6,
    duration: 250_500,
    status: { code: 2 },
    attributes: ATTRIBUTES,
    resource: { attributes: SERVICE },
  })),
};

test.each(Object.entries(CONTAINERS))('%s gives the same call', (_name, records) => {
  expect(records.every(otelFormat.detect)).toBe(true);
  expect(readRecords(records).calls).toEqual([
    {
      labels: { route: 'shop', model: 'm' },
      timestamp: START_MS,
      status: 'error',
      latency_ms: 250.5,
      input_tokens: 12,
      output_tokens: 3,
    },
  ]);
});

test('one trace saved in every container is still one call', () => {
  expect(readRecords(Object.values(CONTAINERS).flat()).calls).toHaveLength(1);
});

test.each([
  { route: '/chat', latency_ms: 5, trace_id: 't', span_id: 's', tags: ['a'] },
  { id: 'o1', traceId: 't', type: 'GENERATION', startTime: '2026-03-01T00:00:00Z' },
  { id: 'r1', run_type: 'llm', trace_id: 't', start_time: '2026-03-01T00:00:00Z' },
  { data: [{ model: 'm' }] },
  { custom_id: 'a', result: { type: 'succeeded' } },
  { model: 'm', attributes: null, span_id: null },
])('%j is not taken for spans', (record) => {
  expect(otelFormat.detect(record)).toBe(false);
});

test('integer ids that round to one double stay two spans', () => {
  const [first, second] = JSON.parse('[9007199254740992, 9007199254740993]').map((span_id, at) => ({
    context: { trace_id: 1, span_id },
    start_time: (SECONDS + at) * 1e9,
    end_time: (SECONDS + at + 1) * 1e9,
    attributes: ATTRIBUTES,
  }));
  expect(readRecords([first, second]).calls.map(({ latency_ms }) => latency_ms)).toEqual([1000, 1000]);
});

test('a span without times has no latency, rather than none at all', () => {
  const [call] = callsIn([span(1, chat(), { startTimeUnixNano: undefined, endTimeUnixNano: undefined })]);
  expect(call).toMatchObject({ input_tokens: 10, latency_ms: undefined });
});

test.each([
  [span(1, chat('many')), /gen_ai.usage.input_tokens is "many"/],
  [span(1, chat(), { ms: -5 }), /ends before it starts/],
  [span(1, chat(), { endTimeUnixNano: 'soon' }), /time is "soon"/],
])('a bad span is named, and the rest of its batch is kept (%#)', (bad, problem) => {
  const batch = request([bad, span(2, chat(7)), span(3, {}, { ms: -5 })]);
  const reader = otelFormat.createReader({ fields: [] });
  expect(() => reader.add(batch, { file: 'f' })).toThrow(problem);
  expect([...reader.finish()]).toMatchObject([{ input_tokens: 7 }]);
  expect(readOtlpRequest(batch, { fields: [] })).toMatchObject({
    calls: [{ trace_id: TRACE, span_id: '0000000000000002' }],
    rejected: [expect.stringMatching(problem)],
  });
});
