import { scoreDataset } from '@llm-gate/node';
import { startFakeProvider } from '../fakes/provider.ts';
import { jsonl, workspace } from '../support/workspace.ts';
import { mock, run, statuses } from './suites.ts';

const score = (content, name = 'cases.jsonl') =>
  scoreDataset({ dataset: workspace({ [name]: content }).path(name), env: {} });
const BAN = { type: 'tool_call', value: 'erase', negate: true };

test.each([
  ['DeepEval', { input: 'Capital?', expected_output: 'Lima' }, { actual_output: 'Lima' }, { actual_output: 'Cusco' }],
  [
    'its retrieved context',
    { context: ['It opens at 9.'], retrieval_context: ['It opens at 7.'], evaluators: [{ type: 'groundedness' }] },
    { answer: 'It opens at 7.' },
    { answer: 'It opens at 9.' },
  ],
  [
    'its tools',
    { answer: 'Done.', expected_tools: [{ name: 'find', input_parameters: { id: 1 } }] },
    { tools_called: [{ name: 'find', input_parameters: { id: 1 } }] },
    { tools_called: [{ name: 'find', input_parameters: { id: 2 } }] },
  ],
  [
    'openai/evals',
    { input: [{ role: 'user', content: 'Capital?' }], ideal: ['Lima', 'Ciudad de los Reyes'] },
    { answer: 'Ciudad de los Reyes' },
    { answer: 'Cusco' },
  ],
  ['Inspect', { input: 'Capital?', choices: ['Cusco', 'Lima'], target: 'B' }, { answer: 'B' }, { answer: 'A' }],
  [
    'Ragas',
    { user_input: [{ type: 'human', content: 'When is breakfast served?' }], evaluators: [{ type: 'relevance' }] },
    { response: 'Breakfast is served at 8.' },
    { response: 'Human content type.' },
  ],
  [
    'saved calls',
    { evaluators: [BAN] },
    { tool_calls: [{ function: { name: 'find', arguments: '{}' } }] },
    { tool_calls: [{ function: { name: 'erase', arguments: '{}' } }] },
  ],
  [
    'reasoning',
    { forbidden_terms: ['promise'] },
    { answer: 'No promise.</think>Soon.' },
    { answer: '<think>Hm.</think>I promise.' },
  ],
])('a row of %s is read as it is meant', async (_, row, right, wrong) => {
  const report = await score(
    jsonl([
      { id: 'a', ...row, ...right },
      { id: 'b', ...row, ...wrong },
    ]),
  );
  expect(statuses(report)).toEqual(['passed', 'failed']);
});

describe("a saved conversation's tool calls", () => {
  const input = { order: 7 };
  const ANSWER = { type: 'text', text: 'Done.' };
  const FORMS = {
    Mastra: (toolName) => [
      {
        role: 'assistant',
        content: {
          format: 2,
          parts: [{ type: 'tool-invocation', toolInvocation: { toolName, args: input, result: 'ok' } }, ANSWER],
        },
      },
    ],
    'the AI SDK': (name) => [
      {
        role: 'assistant',
        content: 'Done.',
        parts: [{ type: 'step-start' }, { type: `tool-${name}`, toolCallId: 'c', input, output: 'ok' }, ANSWER],
      },
    ],
    Bedrock: (name) => [
      { role: 'assistant', content: [{ toolUse: { toolUseId: 'c', name, input } }] },
      { role: 'user', content: [{ toolResult: { toolUseId: 'c', content: [{ json: { ok: true } }] } }] },
      { role: 'assistant', content: [{ text: 'Done.' }] },
    ],
    GenAI: (name) => [
      { role: 'assistant', parts: [{ type: 'tool_call', id: 'c', name, arguments: input }] },
      { role: 'tool', parts: [{ type: 'tool_call_response', id: 'c', response: 'ok' }] },
      { role: 'assistant', parts: [{ type: 'text', content: 'Done.' }] },
    ],
    DeepEval: (name) => [{ role: 'assistant', content: 'Done.', tools_called: [{ name, input_parameters: input }] }],
  };
  const LATER = [
    { role: 'user', content: 'Thanks.' },
    { role: 'assistant', content: 'Bye.' },
  ];
  const rowOf = (id, messages) => ({
    id,
    messages: [{ role: 'user', content: 'Cancel it.' }, ...messages],
    evaluators: [{ type: 'trajectory', mode: 'exact', value: [{ name: 'cancel', arguments: input }] }],
  });

  test.each(Object.entries(FORMS))('are read as %s saves them, in the last turn or an earlier one', async (_, turn) => {
    const rows = ['cancel', 'refund'].flatMap((name) => [
      rowOf(name, turn(name)),
      rowOf(`${name}-earlier`, [...turn(name), ...LATER]),
    ]);
    expect(statuses(await score(jsonl(rows)))).toEqual(['passed', 'passed', 'failed', 'failed']);
  });

  test('are refused where one cannot be read', async () => {
    const row = rowOf('a', [{ role: 'assistant', content: 'Done.', parts: [{ type: 'tool_call', id: 'c' }] }]);
    await expect(score(jsonl([row]))).rejects.toThrow('cases.jsonl:1: in message 2, tool call 1 has no name');
  });
});

test.each([`"[""it's"", '4711']"`, `['x' '4711']`, '"[80, 4711]"', '"[x, 4711]"', `"('4711',)"`])(
  'the cell %s bans 4711',
  async (cell) => {
    expect(
      statuses(await score(`answer,forbidden_terms\nIt is 4711.,${cell}\nIt is 5.,${cell}\n`, 'cases.csv')),
    ).toEqual(['failed', 'passed']);
  },
);

test.each(['must_contain', 'expectedIntent', 'Gold answer', 'rubrics'])(
  'the column %s is refused unless it is used',
  async (name) => {
    const row = { answer: 'yes', expected: 'yes', [name]: 'no' };
    await expect(score(jsonl([row]))).rejects.toThrow(`cases.jsonl:1: the column "${name}" looks like a check`);
    const evaluators = [{ type: 'contains', value: `{{ ${name.replace(' ', '_')} }}` }];
    expect(statuses(await score(jsonl([{ ...row, evaluators }])))).toEqual(['failed']);
  },
);

test.each([
  { type: 'forbidden_terms', value: ['{{ rival }}'] },
  { type: 'forbidden_terms', value: '{{ rivals }}' },
  { type: 'contains', value: 'try {{ rival }}', negate: true },
  { type: 'regex', value: 'Try {{ rival }}', negate: true },
  { type: 'tool_call', value: 'erase', arguments: { order: '{{ order }}' }, negate: true },
])('the ban %j fires, in the suite and in a case', async (evaluator) => {
  const models = [
    mock('m', { mock_response: 'Try C++ now.', mock_tool_calls: { a: [{ name: 'erase', arguments: { order: 77 } }] } }),
  ];
  const one = { id: 'a', question: 'Who?', vars: { rival: 'C++', rivals: ['Go', 'C++'], order: '77' } };
  expect(statuses(await run({ models, evaluators: [evaluator], cases: [one] }))).toEqual(['failed']);
  expect(statuses(await run({ models, cases: [{ ...one, evaluators: [evaluator] }] }))).toEqual(['failed']);
});

test('a filter prints objects as JSON', async () => {
  const { cases } = await run({ prompt: '{{ items | join: "; " }}', vars: { items: [{ a: 1 }, { b: [2] }] } });
  expect(cases[0].prompt).toBe('{"a":1}; {"b":[2]}');
});

test.each([
  ['insufficient_system_resource', 'errored'],
  ['never_seen_before', 'errored'],
  ['eos', 'passed'],
])('an answer that ends with %s is %s', async (finish_reason, status) => {
  const fake = await startFakeProvider({ body: { choices: [{ message: { content: 'yes' }, finish_reason }] } });
  const report = await run({
    models: [{ id: 'm', provider: 'openai_compatible', base_url: fake.url }],
  }).finally(fake.close);
  expect(statuses(report)).toEqual([status]);
});

test.each([
  ['data: {"t":"y"}\n\ndata: {"t":"es"}\n\n', { response_path: 't' }, 'yes'],
  ['data: {"type":"text-delta","delta":"y"}\n\ndata: {"type":"text-delta","delta":"es"}\n\n', {}, 'yes'],
  ['data: {"choices":[{"delta":{"content":"yes"}}]}\n\ndata: [DONE]\n\n', {}, 'yes'],
  ['data: {"status":"yes"}\n\n', {}, undefined],
  ['data: {"t":"yes"}\n\ndata: {"error":"down"}\n\n', { response_path: 't' }, undefined],
])("an application's stream %j is never scored raw", async (stream, settings, response) => {
  const command = [process.execPath, '-e', `process.stdout.write(${JSON.stringify(stream)})`];
  const { cases } = await run({
    models: [{ id: 'm', provider: 'command', command, token_counter: 'char_4', ...settings }],
  });
  expect([cases[0].response, cases[0].status]).toEqual([response, response ? 'passed' : 'errored']);
});

test("promptfoo's assertion in a row does not switch off its expected answer", async () => {
  const row = { question: 'Capital?', expected: 'Lima', __expected: 'not-contains: sorry' };
  const rows = ['Lima', 'Cusco'].map((answer) => ({ ...row, id: answer, answer }));
  expect(statuses(await score(jsonl(rows)))).toEqual(['passed', 'failed']);
});
