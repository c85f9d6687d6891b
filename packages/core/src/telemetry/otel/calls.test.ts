import * as fc from 'fast-check';
import { SpanStore } from './store.ts';
import { AGENT, CHAT, callsIn, chat, readRecords, request, span, tool, usage } from './testing/spans.ts';

const inputsOf = (calls) => calls.map(({ input_tokens }) => input_tokens).sort((a, b) => a - b);

// As Google's ADK reports a turn: three spans for the call, and the tool that it asked for inside the second.
const NESTED = [
  span(1, { ...AGENT, ...usage(30, 4) }, { ms: 900 }),
  span(2, { ...usage(10, 2), 'gen_ai.system': 'adk' }, { parent: 1, ms: 800 }),
  span(3, chat(10), { parent: 2, ms: 700 }),
  span(4, {}, { parent: 3, ms: 210 }),
  span(5, chat(10), { parent: 4, ms: 200 }),
  span(6, { 'http.method': 'POST' }, { parent: 5, failed: true }),
  span(7, tool('ask'), { parent: 3, at: 300, failed: true }),
  span(8, chat(20), { parent: 7, at: 300, ms: 50 }),
];

test('a call counts once, from its innermost span, in any order and with any spans written twice', () => {
  const orders = fc.shuffledSubarray(NESTED, { minLength: NESTED.length });
  return fc.assert(
    fc.property(orders, fc.shuffledSubarray(NESTED), (spans, again) => {
      const { calls } = readRecords([...spans, ...again].map((one) => request([one])));
      const seen = calls.map(({ input_tokens, latency_ms, status }) => [input_tokens, latency_ms, status]);
      expect(seen.sort()).toEqual([
        [10, 200, 'success'],
        [20, 50, 'success'],
      ]);
    }),
  );
});

test.each([
  [
    'an agent that repeats the totals of its siblings',
    [span(1, { ...AGENT, ...usage(10, 2) }), span(2, chat(10))],
    [10],
  ],
  ['an agent known only by its name', [span(1, usage(10, 2), { name: 'invoke_agent a' }), span(2, chat(10))], [10]],
  [
    "Vercel's wrapper, with no parent ids",
    [
      span(1, { 'ai.operationId': 'ai.embed', 'ai.usage.tokens': 10 }),
      span(2, { 'ai.operationId': 'ai.embed.doEmbed', 'ai.usage.tokens': 10 }),
    ],
    [10],
  ],
  ['a chain', [span(1, { 'openinference.span.kind': 'CHAIN', 'llm.token_count.prompt': 10 }), span(2, chat(10))], [10]],
  [
    'a call made by a tool inside a call',
    [span(1, chat(10)), span(2, tool('t'), { parent: 1 }), span(3, chat(20), { parent: 2 })],
    [10, 20],
  ],
  [
    'an embedding inside a chat',
    [span(1, chat(10)), span(2, { 'gen_ai.operation.name': 'embeddings', ...usage(4, 0) }, { parent: 1 })],
    [4, 10],
  ],
  [
    'two instrumentations side by side',
    [
      span(1, chat(10, 2, { 'gen_ai.response.id': 'r' })),
      span(2, chat(10, 2, { 'gen_ai.response.id': 'r' }), { ms: 90 }),
    ],
    [10],
  ],
  [
    'a response replayed later',
    [
      span(1, chat(10, 2, { 'gen_ai.response.id': 'r' })),
      span(2, chat(10, 2, { 'gen_ai.response.id': 'r' }), { at: 500 }),
    ],
    [10, 10],
  ],
  ['one span id in two traces', [span(1, chat(10)), span(1, chat(20), { traceId: 'b'.repeat(32) })], [10, 20]],
  ['spans that are their own ancestors', [span(1, chat(10), { parent: 2 }), span(2, chat(10), { parent: 1 })], [10]],
])('%s', (_name, spans, inputs) => {
  expect(inputsOf(callsIn(spans))).toEqual(inputs);
});

test('the call takes from its wrapper what it lacks', () => {
  const spans = [span(1, chat(10, 2, { 'gen_ai.usage.cost': 0.5 })), span(2, CHAT, { parent: 1, ms: 80 })];
  expect(callsIn(spans)).toMatchObject([{ latency_ms: 80, input_tokens: 10, cost_usd: 0.5 }]);
});

test("each attempt is a call, and the answer's usage is counted once", () => {
  const [wrapper, failure] = [span(1, chat(10)), span(2, CHAT, { parent: 1, failed: true })];
  for (const spans of [
    [wrapper, failure],
    [wrapper, failure, span(3, CHAT, { parent: 1 })],
  ]) {
    const calls = callsIn(spans).map(({ status, input_tokens }) => `${status} ${input_tokens}`);
    expect(calls.sort()).toEqual(['error undefined', 'success 10']);
  }
});

test('the finished copy of a span wins, and a call that never ended is named', () => {
  const open = (id) => span(id, CHAT, { endTimeUnixNano: null });
  const { calls, counts } = readRecords([request([open(1), span(1, chat(10)), open(1), open(2)])]);
  expect(inputsOf(calls)).toEqual([10]);
  expect(counts.unfinished).toBe(1);
});

test('spans without a model call say what is missing', () => {
  expect(readRecords([request([span(1, tool('t'))])]).counts).toMatchObject({ spans: 1, spanCalls: 0 });
});

test('a chain deeper than the stack is read', () => {
  const spans = Array.from({ length: 12_000 }, (_, at) => span(at + 1, at % 11_999 ? {} : chat(), { parent: at }));
  expect(callsIn(spans)).toHaveLength(1);
});

test('a trace stays whole when its spans were read by several threads', () => {
  const spans = Array.from({ length: 6000 }, (_, at) => ({
    trace: `t${at % 70}`,
    id: `${at}`,
    labels: {},
    duration: at / 7,
  }));
  const stores = [0, 1, 2].map(() => new SpanStore());
  for (const [at, one] of spans.entries()) stores[at % 3].add(one);
  for (const parcels of stores.map((store) => store.divide(3))) {
    for (const [thread, parcel] of parcels.entries()) stores[thread].receive(structuredClone(parcel));
  }
  const traces = stores.flatMap((store) => [...store.traces()]);
  expect(traces).toHaveLength(70);
  expect(traces.flat().sort((a, b) => a.id - b.id)).toEqual(spans);
});

test('a trace past the limit is refused by its id', () => {
  const store = new SpanStore();
  for (let at = 0; at <= 250_000; at += 1) store.add({ trace: 'endless', start: at });
  expect(() => [...store.traces()]).toThrow('trace endless has more than the limit of 250,000 spans');
});

test('the failure of an outer span stands when the span inside it looks fine', () => {
  const outer = span(1, { ...CHAT, 'error.type': 'TimeoutError' }, { ms: 30_000, failed: true });
  expect(callsIn([outer, span(2, CHAT, { parent: 1, ms: 300 })])).toMatchObject([
    { status: 'error', error_type: 'TimeoutError', latency_ms: 30_000 },
  ]);
});
