import { parsePolicy } from '../policy/parse.ts';
import { startReading } from './reading.ts';

const [START, END] = ['2026-03-25T14:00:00Z', '2026-03-25T14:00:01Z'];
const span = (index, key, id) => ({
  resourceSpans: [
    {
      scopeSpans: [
        {
          spans: [
            {
              traceId: String(index + 1).padStart(32, '0'),
              spanId: String(index + 1).padStart(16, '0'),
              name: 'chat',
              startTimeUnixNano: '1774447200000000000',
              endTimeUnixNano: '1774447201000000000',
              attributes: Object.entries({
                'gen_ai.operation.name': 'chat',
                'gen_ai.request.model': 'm',
                [key]: id,
              }).map(([key, stringValue]) => ({ key, value: { stringValue } })),
            },
          ],
        },
      ],
    },
  ],
});
const langSmithRun = (index, rest) => ({
  id: `r${index}`,
  run_type: 'llm',
  start_time: START,
  end_time: END,
  session_id: 'project',
  ...rest,
});

async function clusteredOf(record, policy = {}) {
  const { intake, finish } = startReading(parsePolicy(policy), {});
  for (const index of [0, 1, 2, 3]) intake.add(record(`s${index % 2}`, index), { file: 'calls', line: index + 1 });
  return (await finish()).tally.clustered || undefined;
}

test.each([
  ['native', (id) => ({ latency_ms: 1, session_id: id })],
  ['native, as a conversation', (id) => ({ latency_ms: 1, conversationId: id })],
  ['native, in metadata', (id) => ({ latency_ms: 1, metadata: { session_id: id } })],
  ['OpenTelemetry', (id, index) => span(index, 'gen_ai.conversation.id', id)],
  ['OpenInference', (id, index) => span(index, 'session.id', id)],
  ['LiteLLM', (id) => ({ call_type: 'completion', spend: 1, session_id: id })],
  [
    'Langfuse',
    (id) => ({
      sessionId: id,
      observations: [{ type: 'GENERATION', traceId: 't', model: 'm', startTime: START, endTime: END }],
    }),
  ],
  ['LangSmith', (id, index) => langSmithRun(index, { extra: { metadata: { thread_id: id } } })],
  ['promptfoo', (id) => ({ namedScores: {}, latencyMs: 1, testCase: { metadata: { conversationId: id } } })],
  ["a provider's reply", (id) => ({ object: 'chat.completion', session_id: id })],
])('a session is read from %s', async (_, record) => {
  expect(await clusteredOf(record)).toBe(4);
});

test("LangSmith's project is no session", async () => {
  expect(await clusteredOf((_, index) => langSmithRun(index))).toBeUndefined();
});

test.each([
  [(id) => ({ latency_ms: 1, document: id }), {}],
  [(id, index) => span(index, 'document', id), {}],
  [(id) => ({ latency_ms: 1, source: { id } }), { fields: { document: 'source.id' } }],
])('cluster_by names any field', async (record, rest) => {
  expect(await clusteredOf(record, { cluster_by: 'document', ...rest })).toBe(4);
});
