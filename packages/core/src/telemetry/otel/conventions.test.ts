import { AGENT, CHAT, callsIn, chat, keyValues, readRecords, request, span } from './testing/spans.ts';

const QUESTION = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: [{ type: 'text', text: 'Why?' }] },
];

const CONVENTIONS = {
  GenAI: {
    'gen_ai.operation.name': 'chat',
    'gen_ai.request.model': 'asked',
    'gen_ai.response.model': 'm',
    'gen_ai.provider.name': 'openai',
    'gen_ai.usage.input_tokens': 105,
    'gen_ai.usage.output_tokens': 20,
    'gen_ai.usage.cache_read.input_tokens': 100,
    'gen_ai.usage.reasoning.output_tokens': 8,
    'gen_ai.workflow.name': 'faq',
    'tenant.id': 'acme',
    'gen_ai.input.messages': JSON.stringify([{ role: 'user', parts: [{ type: 'text', content: 'Why?' }] }]),
    'gen_ai.output.messages': JSON.stringify([
      {
        role: 'assistant',
        parts: [
          { type: 'reasoning', content: 'Hm.' },
          { type: 'text', content: 'Because.' },
        ],
      },
    ]),
  },
  OpenLLMetry: {
    'llm.request.type': 'chat',
    'gen_ai.request.model': 'm',
    'gen_ai.system': 'OpenAI',
    'gen_ai.usage.prompt_tokens': 105,
    'gen_ai.usage.completion_tokens': 20,
    'gen_ai.usage.cache_read_input_tokens': 100,
    'traceloop.workflow.name': 'faq',
    'traceloop.association.properties.tenant': 'acme',
    'gen_ai.prompt.10.role': 'user',
    'gen_ai.prompt.10.content': 'Why?',
    'gen_ai.prompt.2.role': 'user',
    'gen_ai.prompt.2.content': 'Hello',
    'gen_ai.completion.0.content': 'Because.',
  },
  OpenInference: {
    'openinference.span.kind': 'LLM',
    'llm.model_name': 'm',
    'llm.system': 'openai',
    'llm.token_count.prompt': 105,
    'llm.token_count.completion': 20,
    'llm.token_count.prompt_details.cache_read': 100,
    'user.id': 'acme',
    'input.value': JSON.stringify({ messages: QUESTION }),
    'output.value': JSON.stringify({ choices: [{ message: { content: 'Because.' } }] }),
  },
  Vercel: {
    'ai.operationId': 'ai.streamText.doStream',
    'ai.model.id': 'm',
    'ai.model.provider': 'openai.responses',
    'ai.usage.inputTokens': 105,
    'ai.usage.outputTokens': 20,
    'ai.usage.cachedInputTokens': 100,
    'ai.telemetry.functionId': 'faq',
    'ai.telemetry.metadata.tenant': 'acme',
    'ai.prompt.messages': JSON.stringify(QUESTION),
    'ai.response.text': 'Because.',
  },
};

test.each(Object.entries(CONVENTIONS))('%s attributes give the same call', (name, attributes) => {
  const spans = [span(1, attributes, { name: name === 'OpenInference' ? 'faq' : 'call' })];
  const [call] = callsIn(spans, { fields: ['tenant'], text: true });
  expect(call).toMatchObject({
    labels: { route: 'faq', model: 'm', provider: 'openai', tenant: 'acme' },
    status: 'success',
    input_tokens: 105,
    cached_tokens: 100,
    output_tokens: 20,
    prompt: 'Why?',
    response: 'Because.',
  });
  expect(JSON.stringify(callsIn(spans))).not.toMatch(/Why|Because|acme/);
});

test.each([
  [{ 'gen_ai.response.time_to_first_chunk': 0.35 }, { ttft_ms: 350 }],
  [{ 'ai.response.msToFirstChunk': 350 }, { ttft_ms: 350 }],
  [{ 'gen_ai.usage.input_cost': 0.1, 'gen_ai.usage.output_cost': 0.2 }, { cost_usd: 0.3 }],
  [{ 'llm.cost.total': 0.5, 'llm.cost.prompt': 0.1 }, { cost_usd: 0.5 }],
  [{ 'gen_ai.usage.output_cost': 0.2 }, { cost_usd: undefined }],
  [{ 'llm.cost.total': 0 }, { cost_usd: undefined }],
  [{ 'github.copilot.cost': 6 }, { cost_usd: undefined }],
  [{ 'gen_ai.usage.input_tokens': 5, 'gen_ai.usage.cache_read.input_tokens': 100 }, { input_tokens: 105 }],
  [{ 'gen_ai.usage.reasoning_tokens': 30 }, { output_tokens: 32 }],
  [{ 'gen_ai.provider.name': 'aws.bedrock' }, { labels: { provider: 'aws.bedrock' } }],
  [{ 'error.type': '429' }, { status: 'error', error_type: '429' }],
])('%j reads as %j', (attributes, expected) => {
  const [call] = callsIn([span(1, chat(10, 2, attributes))]);
  expect({ cost_usd: undefined, ...call }).toMatchObject(expected);
});

test("a failure is classed by its exception's type, never by its message", () => {
  const events = [
    { name: 'exception', attributes: keyValues({ 'exception.type': 'Timeout', 'exception.message': 'Why?' }) },
  ];
  const calls = callsIn([span(1, { 'gen_ai.request.model': 'm' }, { events, status: { code: 2, message: 'Why?' } })]);
  expect(calls).toMatchObject([{ status: 'error', error_type: 'Timeout' }]);
  expect(calls[0].input_tokens).toBeUndefined();
  expect(JSON.stringify(calls)).not.toContain('Why');
});

test.each([
  ['the workflow', { 'gen_ai.workflow.name': 'w', 'http.route': '/r' }, 'shop', 'w'],
  ["the server span's route", { 'http.route': '/r', 'gen_ai.agent.name': 'a' }, 'shop', '/r'],
  ['the agent', { 'http.route': '/', 'gen_ai.agent.name': 'a' }, 'shop', 'a'],
  ['the service', {}, 'shop', 'shop'],
  ["the span's name", {}, 'unknown_service:node', 'chat m'],
])('the route is %s, also from an ancestor on a later line', (_name, above, service, route) => {
  const lines = [span(3, chat(), { parent: 2, name: 'chat m' }), span(2, {}, { parent: 1 }), span(1, above)];
  const { calls } = readRecords(lines.map((one) => request([one], { 'service.name': service })));
  expect(calls).toMatchObject([{ labels: { route } }]);
});

test('a cohort comes from the span, an ancestor, metadata or the resource', () => {
  const spans = [
    span(1, { ...AGENT, plan: 'pro', metadata: '{"arm": "b"}', 'gen_ai.request.model': 'outer' }),
    span(2, { 'gen_ai.operation.name': 'chat', 'app.region': 'eu' }, { parent: 1 }),
  ];
  const fields = ['plan', 'arm', 'app.region', 'environment', '__proto__'];
  const { calls } = readRecords([request(spans, { 'deployment.environment.name': 'prod' })], { fields });
  expect(calls[0].labels).toEqual({ route: 'span', plan: 'pro', arm: 'b', 'app.region': 'eu', environment: 'prod' });
});

test('the contexts of an answer are what the last retrieval before it returned', () => {
  const found = (text) => ({ 'openinference.span.kind': 'RETRIEVER', 'retrieval.documents.0.document.content': text });
  const spans = [
    span(1, found('old')),
    span(2, found('used'), { at: 100 }),
    span(3, { ...CHAT, 'output.value': '{"answer": 42}' }, { at: 200 }),
    span(4, found('late'), { at: 300 }),
  ];
  expect(callsIn(spans, { text: true })).toMatchObject([{ contexts: ['used'], response: '{"answer": 42}' }]);
});
