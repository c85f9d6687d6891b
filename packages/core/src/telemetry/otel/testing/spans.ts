import { otelFormat } from '../format.ts';

export const TRACE = '0af7651916cd43dd8448eb211c80319c';
export const START_MS = Date.UTC(2026, 2, 1);

export const hex = (id) => id.toString(16).padStart(16, '0');

export function keyValues(attributes) {
  const typed = (value) => {
    if (typeof value === 'string') return { stringValue: value };
    if (typeof value === 'boolean') return { boolValue: value };
    return Number.isInteger(value) ? { intValue: String(value) } : { doubleValue: value };
  };
  return Object.entries(attributes).map(([key, value]) => ({ key, value: typed(value) }));
}

/** An OTLP span. `at` and `ms` are whole milliseconds. */
export function span(id, attributes = {}, { parent = 0, at = 0, ms = 100, failed = false, ...rest } = {}) {
  return {
    traceId: TRACE,
    spanId: hex(id),
    parentSpanId: parent ? hex(parent) : '',
    name: 'span',
    startTimeUnixNano: `${START_MS + at}000000`,
    endTimeUnixNano: `${START_MS + at + ms}000000`,
    attributes: keyValues(attributes),
    status: failed ? { code: 2 } : {},
    ...rest,
  };
}

export const usage = (input, output) => ({ 'gen_ai.usage.input_tokens': input, 'gen_ai.usage.output_tokens': output });
export const CHAT = { 'gen_ai.operation.name': 'chat', 'gen_ai.request.model': 'm' };
export const chat = (input = 10, output = 2, more = {}) => ({ ...CHAT, ...usage(input, output), ...more });
export const AGENT = { 'gen_ai.operation.name': 'invoke_agent' };
export const tool = (name, more = {}) => ({
  'gen_ai.operation.name': 'execute_tool',
  'gen_ai.tool.name': name,
  ...more,
});

export function request(spans, resource = {}) {
  return { resourceSpans: [{ resource: { attributes: keyValues(resource) }, scopeSpans: [{ spans }] }] };
}

export function readRecords(records, options = {}) {
  const reader = otelFormat.createReader({ fields: [], ...options });
  for (const record of records) reader.add(record, { file: 'spans.json', line: 1 });
  return { calls: [...reader.finish()], counts: reader.counts() };
}

export const callsIn = (spans, options = {}) => readRecords([request(spans)], options).calls;
