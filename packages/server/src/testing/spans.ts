const attributeOf = ([key, value]) => ({
  key,
  value: typeof value === 'number' ? { intValue: String(value) } : { stringValue: value },
});

/** A model call as an OpenTelemetry exporter writes it. Its ids are one digit, repeated. */
export const aSpan = ({ trace = 'a', id, parent = '', ...attributes }) => ({
  traceId: trace.repeat(32),
  spanId: id.repeat(16),
  parentSpanId: parent.repeat(16),
  name: 'chat',
  startTimeUnixNano: `${Date.now() - 250}000000`,
  endTimeUnixNano: `${Date.now()}000000`,
  attributes: Object.entries({
    'gen_ai.operation.name': 'chat',
    'gen_ai.request.model': 'gpt-4o-mini',
    'gen_ai.usage.input_tokens': 1000,
    'gen_ai.usage.output_tokens': 500,
    ...attributes,
  }).map(attributeOf),
});

export const exportRequest = (...spans) => ({
  resourceSpans: [{ resource: { attributes: [attributeOf(['service.name', 'shop'])] }, scopeSpans: [{ spans }] }],
});
