import { parsePolicy } from '../../policy/parse.ts';
import { createCallScorer } from '../../scoring/evaluators/calls.ts';
import { langfuseFormat } from '../formats/langfuse.ts';
import { langSmithFormat } from '../formats/langsmith.ts';
import { AGENT, CHAT, callsIn, chat, keyValues, request, span, tool, usage } from '../otel/testing/spans.ts';
import { TaskIntake } from './intake.ts';
import { readTasks } from './testing/tasks.ts';

const json = JSON.stringify;
const event = (name, attributes) => ({ name, attributes: keyValues(attributes) });

/** Each child is its attributes and any more of its span. They run one after another inside an agent. */
const traceOf = (...children) => [
  span(1, AGENT, { ms: 5000 }),
  ...children.map(([attributes, more], at) => span(at + 2, attributes, { parent: 1, at: 200 * at, ...more })),
];

function stepsIn(spans) {
  const intake = new TaskIntake({ fields: [], withContent: true }, () => undefined);
  intake.add(request(spans), { file: 'spans.json', line: 1 });
  return [...intake.finish()][0].steps;
}

const toolsIn = (spans) => stepsIn(spans).filter(({ kind }) => kind === 'tool');
const ORDER = { order: 7 };
const asking = (...parts) => chat(10, 2, { 'gen_ai.output.messages': json([{ role: 'assistant', parts }]) });
const REFUND = { type: 'tool_call', id: 'c1', name: 'refund', arguments: ORDER };

describe("a tool's span is one call, with its arguments", () => {
  const python = (call, more) => ({
    'openinference.span.kind': 'TOOL',
    'tool.name': 'refund',
    'input.value': json({ sanitize_inputs_outputs: false, ...call }),
    ...more,
  });
  test.each([
    ['Pydantic AI', { 'gen_ai.tool.name': 'refund', tool_arguments: json(ORDER) }],
    ['ADK', tool('refund', { 'gcp.vertex.agent.tool_call_args': json(ORDER) })],
    ['early ADK', { 'gcp.vertex.agent.tool_call_args': json(ORDER) }, { name: 'tool_call [refund]' }],
    ['smolagents', python({ args: [], kwargs: ORDER })],
    ['smolagents, by position', python({ args: [7], kwargs: {} }, { 'tool.parameters': json({ order: {} }) })],
    ['Strands', tool('refund'), { events: [event('gen_ai.tool.message', { content: json(ORDER) })] }],
    [
      'Strands, by the latest conventions',
      tool('refund'),
      { events: [event('details', { 'gen_ai.input.messages': json([{ role: 'tool', parts: [REFUND] }]) })] },
    ],
    [
      'Mastra',
      { 'gen_ai.operation.name': 'tool.execute', 'gen_ai.tool.input': json(ORDER) },
      { name: 'tool.execute refund' },
    ],
    [
      'Langfuse',
      { 'langfuse.observation.type': 'tool', 'langfuse.observation.input': json({ args: [], kwargs: ORDER }) },
      { name: 'refund' },
    ],
    ['LangSmith', { 'langsmith.span.kind': 'tool', 'gen_ai.prompt': json(ORDER) }, { name: 'refund' }],
    [
      'OpenLLMetry',
      {
        'traceloop.span.kind': 'tool',
        'traceloop.entity.name': 'refund',
        'traceloop.entity.input': json({ input_str: '', inputs: ORDER, kwargs: { color: 'green' } }),
      },
    ],
    [
      'MCP',
      { 'mcp.method.name': 'tools/call', 'gen_ai.tool.call.arguments': json(ORDER) },
      { name: 'tools/call refund' },
    ],
    ['one that never ended', tool('refund', { 'input.value': json(ORDER) }), { endTimeUnixNano: null }],
  ])('%s', (_name, attributes, more = {}) => {
    const tools = toolsIn(traceOf([chat()], [attributes, more]));
    expect(tools.map((one) => [one.name, one.arguments])).toEqual([['refund', ORDER]]);
  });

  test.each([
    ['by position, with no schema', python({ args: [7], kwargs: {} })],
    [
      'that ADK withheld',
      tool('refund', { 'gcp.vertex.agent.tool_call_args': '{}', 'gcp.vertex.agent.tool_response': '{}' }),
    ],
  ])('arguments %s are unknown', (_name, attributes) => {
    expect(toolsIn(traceOf([attributes]))).toMatchObject([{ name: 'refund', arguments: undefined }]);
  });

  test("a tool's own status outweighs its span's", () => {
    const failed = [tool('refund', { 'tool.status': 'error' }), { status: { code: 1 } }];
    expect(toolsIn(traceOf(failed))).toMatchObject([{ error: 'tool_error' }]);
  });

  test("ADK's summary and the spans around and inside a tool's are no steps", () => {
    const marked = { 'gen_ai.tool.call.id': 'c1' };
    const spans = traceOf([marked], [tool('stock'), { parent: 2 }], [marked, { parent: 3 }], [tool('(merged tools)')]);
    expect(stepsIn(spans).map(({ name }) => name)).toEqual(['stock']);
  });
});

describe('a tool that the model asked for', () => {
  const spread = (prefix, members) =>
    Object.fromEntries(Object.entries(members).map(([key, value]) => [prefix + key, value]));
  const written = { name: 'refund', arguments: json(ORDER) };
  test.each([
    ['GenAI', asking(REFUND)],
    ['OpenLLMetry', chat(10, 2, spread('gen_ai.completion.0.tool_calls.0.', written))],
    ['OpenInference', chat(10, 2, spread('llm.output_messages.0.message.tool_calls.0.tool_call.function.', written))],
    ['the AI SDK', chat(10, 2, { 'ai.response.toolCalls': json([{ toolName: 'refund', input: json(ORDER) }]) })],
    [
      'ADK',
      chat(10, 2, {
        'gcp.vertex.agent.llm_response': json({
          content: { parts: [{ function_call: { name: 'refund', args: ORDER } }] },
        }),
      }),
    ],
    ['Responses', chat(10, 2, { 'output.value': json({ output: [{ type: 'function_call', ...written }] }) })],
    [
      'Strands',
      chat(),
      { events: [event('gen_ai.choice', { message: json([{ toolUse: { name: 'refund', input: ORDER } }]) })] },
    ],
  ])('in the reply of %s is one step, with or without a span of its own', (_name, attributes, more = {}) => {
    for (const spans of [traceOf([attributes, more]), traceOf([attributes, more], [tool('refund')])])
      expect(toolsIn(spans).map((one) => [one.name, one.arguments])).toEqual([['refund', ORDER]]);
  });

  test('has the result that the next request carried', () => {
    const result = { role: 'tool', parts: [{ type: 'tool_call_response', id: 'c1', response: 'paid' }] };
    const next = chat(20, 2, { 'gen_ai.input.messages': json([{ role: 'assistant', parts: [REFUND] }, result]) });
    expect(toolsIn(traceOf([asking(REFUND)], [next]))).toMatchObject([{ name: 'refund', result: 'paid' }]);
  });

  test("is not hidden by another tool's span", () => {
    const spans = traceOf([asking(REFUND, { type: 'tool_call', id: 'c2', name: 'stock' })], [tool('stock')]);
    expect(toolsIn(spans).map(({ name }) => name)).toEqual(['refund', 'stock']);
  });

  test("is no step where it is Pydantic AI's structured answer", () => {
    expect(toolsIn(traceOf([asking({ ...REFUND, name: 'final_result' })]))).toEqual([]);
  });
});

describe('what looks like a call and is not understood', () => {
  const policy = { scoring: { evaluators: [{ type: 'trajectory', mode: 'only', value: ['stock'] }] } };
  const statusOf = async (spans) => {
    const scorer = await createCallScorer(parsePolicy(policy));
    return (await scorer.score({ labels: {} }, stepsIn(spans))).status;
  };
  const FOR_TOOLS = chat(10, 2, { 'gen_ai.response.finish_reasons': 'tool_calls' });

  test.each([
    ['a span with only a call id', { 'acme.tool_call_id': 'c1' }],
    ['an unknown operation', { 'gen_ai.operation.name': 'run_tool' }],
    ['a tool with no name', { 'gen_ai.operation.name': 'execute_tool' }, { name: 'execute_tool' }],
    ['a part with no name', asking({ type: 'tool_call', target: 'refund' })],
    ['a reply that ended for tools, of which nothing was recorded', FOR_TOOLS],
  ])('%s is reported, and passes no ban', async (_name, attributes, more = {}) => {
    const spans = traceOf([tool('stock')], [attributes, more]);
    expect(await statusOf(spans)).toBe('unscored');
    expect(readTasks([request(spans)]).notices[0].message).toContain('but not which tool');
  });

  test('a reply that ended for tools is answered by the spans after it', async () => {
    expect(await statusOf(traceOf([FOR_TOOLS], [tool('stock')]))).toBe('passed');
  });
});

describe("an agent's usage", () => {
  const agent = (id, input, more) => span(id, { ...AGENT, ...usage(input, 0) }, { ms: 1000, ...more });
  test.each([
    ['alone', [agent(1, 90), span(2, tool('t'), { parent: 1 })], [90]],
    ['around its parts', [agent(1, 90), agent(2, 40, { parent: 1 }), agent(3, 50, { parent: 1 })], [40, 50]],
    ['around a part of it', [agent(1, 90), agent(2, 40, { parent: 1 })], [90]],
    [
      'beside the call of a tool',
      [agent(1, 90), span(2, tool('t'), { parent: 1 }), span(3, chat(5, 0), { parent: 2 })],
      [5, 90],
    ],
    [
      "that repeats a tool's call",
      [agent(1, 5), span(2, tool('t'), { parent: 1 }), span(3, chat(5, 0), { parent: 2 })],
      [5],
    ],
    ['inside a call', [span(1, chat(90, 0)), agent(2, 90, { parent: 1 })], [90]],
    ['around calls with none', [agent(1, 90), span(2, CHAT, { parent: 1 }), span(3, CHAT, { parent: 1 })], [0, 90]],
  ])('%s counts once', (_name, spans, inputs) => {
    const counted = callsIn(spans).map(({ input_tokens }) => input_tokens);
    expect(counted.sort((a, b) => a - b)).toEqual(inputs);
    expect(readTasks([request(spans)]).cards[0].input_tokens).toBe(inputs.reduce((a, b) => a + b));
  });
});

test.each([
  [
    'a part',
    { 'gen_ai.output.messages': json([{ role: 'assistant', parts: [{ type: 'thinking', content: 'Hm.' }, 'Yes.'] }]) },
  ],
  [
    'a block',
    {
      'output.value': json([
        { type: 'thinking', text: 'Hm.' },
        { type: 'text', text: 'Yes.' },
      ]),
    },
  ],
  [
    'a message',
    {
      'gen_ai.completion.0.role': 'thinking',
      'gen_ai.completion.0.content': 'Hm.',
      'gen_ai.completion.1.content': 'Yes.',
    },
  ],
  [
    "ADK's reply",
    {
      'gcp.vertex.agent.llm_response': json({ content: { parts: [{ text: 'Hm.', thought: true }, { text: 'Yes.' }] } }),
    },
  ],
])('thinking in %s is no part of the answer, which a wrapper may hold', (_name, reply) => {
  const spans = [span(1, chat(10, 2, reply)), span(2, chat(), { parent: 1 })];
  expect(callsIn(spans, { text: true })).toMatchObject([{ response: 'Yes.' }]);
  expect(stepsIn(spans)).toMatchObject([{ kind: 'model', text: 'Yes.' }]);
});

test("Mastra's generation repeats the calls in its steps", () => {
  const round = { 'gen_ai.operation.name': 'agent_step', 'mastra.span.type': 'model_step' };
  const generation = span(1, { 'mastra.span.type': 'model_generation', ...usage(10, 2) });
  expect(callsIn([generation, span(2, round, { parent: 1 }), span(3, chat(), { parent: 2 })])).toHaveLength(1);
});

test('two spans that overlap and hold one reply are one call', () => {
  const reply = { 'output.value': json({ id: 'r', model: 'm', usage: {} }) };
  const priced = span(2, chat(10, 2, { ...reply, 'llm.cost.total': 0.5 }), { at: 2, ms: 101 });
  expect(callsIn([span(1, chat(10, 2, reply)), priced])).toMatchObject([{ cost_usd: 0.5 }]);
});

describe.each([
  [
    'Langfuse',
    langfuseFormat,
    (id, parent, kind, input) => ({
      id,
      traceId: 't',
      parentObservationId: parent,
      type: { call: 'GENERATION', tool: 'TOOL', step: 'SPAN' }[kind],
      model: 'm',
      usageDetails: input && { input, output: 1 },
    }),
  ],
  [
    'LangSmith',
    langSmithFormat,
    (id, parent, kind, input) => ({
      id,
      trace_id: 't',
      parent_run_id: parent,
      run_type: { call: 'llm', tool: 'tool', step: 'chain' }[kind],
      status: 'success',
      prompt_tokens: input,
    }),
  ],
])('%s', (_name, format, row) => {
  test.each([
    [
      'a call around a call',
      [
        ['a', null, 'call', 10],
        ['b', 'a', 'call', 10],
      ],
      [10],
    ],
    [
      'totals around steps',
      [
        ['a', null, 'call', 30],
        ['s', 'a', 'step'],
        ['b', 's', 'call', 10],
        ['c', 's', 'call', 20],
      ],
      [10, 20],
    ],
    [
      'a call in a tool in a call',
      [
        ['a', null, 'call', 10],
        ['t', 'a', 'tool'],
        ['b', 't', 'call', 20],
      ],
      [10, 20],
    ],
  ])('counts %s as spans are counted, in either order', (_shape, rows, inputs) => {
    for (const ordered of [rows, rows.toReversed()]) {
      const reader = format.createReader({ fields: [] });
      for (const one of ordered) reader.add(row(...one), { file: 'calls.jsonl', line: 1 });
      expect([...reader.finish()].map(({ input_tokens }) => input_tokens).sort()).toEqual(inputs);
    }
  });
});
