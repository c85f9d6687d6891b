import { readAttributes } from '../../telemetry/otel/attributes.ts';
import { readRecords, START_MS } from '../../telemetry/otel/testing/spans.ts';
import { call, readTasks, TROUBLED, task, use } from '../../telemetry/tasks/testing/tasks.ts';
import { toOtlp } from './export.ts';

const ANSWERED = {
  labels: { route: '/faq', model: 'small', provider: 'openai', feature: 'help' },
  status: 'success',
  latency_ms: 812.25,
  ttft_ms: 90,
  input_tokens: 120,
  output_tokens: 8,
  cached_tokens: 100,
  cost_usd: 0,
  cost_estimated: true,
  case_id: 'a',
  quality: 0.5,
  measures: { passed: 0, 'score.tone': 0.25 },
};
const ERRORED = { labels: { route: '/faq', model: 'small' }, status: 'error', error_type: 'timeout', case_id: 'b' };
const CASES = [
  {
    id: 'a',
    model: 'small',
    status: 'failed',
    scores: { tone: 0.25, judge: null },
    reasons: { tone: 'SECRET reason' },
    observations: [ANSWERED, ANSWERED],
    prompt: 'SECRET question',
    response: 'SECRET answer',
  },
  { id: 'b', model: 'small', status: 'errored', scores: {}, error: 'SECRET error', observations: [ERRORED] },
];
const { cards } = readTasks([
  TROUBLED,
  task('nested', [
    call('outer', { id: 'a' }),
    call('inner', { parent_id: 'a' }),
    use('t', { success: false }),
    use('t'),
  ]),
  task('empty', [], 'gave up'),
]);

const exported = (report, options = {}) => JSON.parse(JSON.stringify(toOtlp(report, { start: START_MS, ...options })));
const spansOf = (body) => body.resourceSpans[0].scopeSpans[0].spans;

test("follows OTLP's JSON encoding", () => {
  const spans = spansOf(exported({ cases: CASES, trace_cards: cards }));
  const ids = new Set(spans.map(({ traceId, spanId }) => traceId + spanId));
  expect(ids.size).toBe(3 + 3 + 10);
  for (const {
    traceId,
    spanId,
    parentSpanId = spanId,
    kind,
    startTimeUnixNano,
    endTimeUnixNano,
    attributes,
  } of spans) {
    expect(`${traceId} ${spanId} ${kind}`).toMatch(/^[\da-f]{32} [\da-f]{16} [13]$/);
    expect(ids).toContain(traceId + parentSpanId);
    for (const time of [startTimeUnixNano, endTimeUnixNano]) expect(time).toMatch(/^\d{19}$/);
    for (const { value } of attributes) {
      expect(JSON.stringify(value)).toMatch(
        /^{"(stringValue":".*"|intValue":"\d+"|doubleValue":[\d.e-]+|boolValue":\w+|arrayValue":{"values":\[{"stringValue":"\w+"}]})}$/,
      );
    }
  }
  expect(spans[0].attributes).toContainEqual({ key: 'gen_ai.usage.input_tokens', value: { intValue: '120' } });
  expect(spans[0].events.map(({ attributes }) => attributes.map(({ value }) => Object.values(value)[0]))).toEqual([
    ['tone', 0.25],
    ['judge', 'unscored'],
  ]);
});

test("an eval's calls read back as they were", () => {
  const { calls } = readRecords([exported({ cases: CASES })], { fields: ['feature'] });
  const expected = [ANSWERED, ANSWERED, ERRORED].map((one) => ({ ...one, timestamp: START_MS }));
  expect(calls.sort((a, b) => a.case_id.localeCompare(b.case_id))).toEqual(expected);
});

test('spans name the provider, the model and the ending as the GenAI conventions do', () => {
  const call = { ...ANSWERED, labels: { ...ANSWERED.labels, provider: 'gemini' } };
  const result = {
    ...CASES[0],
    api_model: 'gemini-2.5-flash',
    served_by: 'gemini-2.5-flash-001',
    observations: [call],
  };
  const refused = { ...result, observations: [{ ...call, status: 'error', error_type: 'refused' }] };
  const body = exported({ cases: [result, { ...result, finish: 'truncated' }, refused] });
  const valuesOf = (span) => Object.fromEntries(readAttributes(span.attributes));

  expect(spansOf(body)[0].name).toBe('chat gemini-2.5-flash');
  expect(spansOf(body).map(valuesOf)).toMatchObject(
    ['stop', 'length', 'content_filter'].map((reason) => ({
      'gen_ai.provider.name': 'gcp.gemini',
      'gen_ai.request.model': 'gemini-2.5-flash',
      'gen_ai.response.model': 'gemini-2.5-flash-001',
      'gen_ai.response.finish_reasons': [reason],
    })),
  );
  expect(readRecords([body], { fields: ['feature'] }).calls[0].labels).toEqual(call.labels);
});

test("a task's spans have the provider that was recorded, or else the model's maker", () => {
  const events = [{ model_id: 'gpt-4o', provider: 'azure' }, { model_id: 'claude-haiku-4-5' }, {}].map((more) =>
    call('ask', more),
  );
  const spans = spansOf(exported({ trace_cards: readTasks([task('t', events)]).cards }));
  expect(spans.map(({ attributes }) => readAttributes(attributes).get('gen_ai.provider.name'))).toEqual([
    'azure.ai.openai',
    'azure.ai.openai',
    'anthropic',
    'unknown',
  ]);
});

test('TraceCards read back with the same figures', () => {
  const figures = ({ events, route: _route, timestamp: _timestamp, ...card }) => ({
    ...card,
    steps: events.map(({ event_type, name, success, cost_usd, error }) => [event_type, name, success, cost_usd, error]),
  });
  expect(readTasks([exported({ trace_cards: cards })]).cards.map(figures)).toEqual(cards.map(figures));
});

test('text leaves only when it is asked for', () => {
  expect(JSON.stringify(exported({ cases: CASES }))).not.toContain('SECRET');
  const { calls } = readRecords([exported({ cases: CASES }, { contentMode: 'full' })], { text: true });
  expect(calls).toContainEqual(expect.objectContaining({ prompt: 'SECRET question', response: 'SECRET answer' }));
});

test('a second export has the same ids, and a later run has others', () => {
  const idAt = (start) => spansOf(exported({ cases: CASES }, { start }))[0].traceId;
  expect(idAt(START_MS)).toBe(idAt(START_MS));
  expect(idAt(START_MS)).not.toBe(idAt(START_MS + 1));
});
