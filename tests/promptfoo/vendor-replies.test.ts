// Assertions that read a vendor's reply, or that a vendor's model grades.
import { startFakeProvider } from '../fakes/provider.ts';
import { ANY_ANSWER, contains, field, project } from './project.ts';

let fake;
beforeEach(async () => {
  fake = await startFakeProvider();
});
afterEach(() => fake.close());
const env = () => ({ env: { OPENAI_API_KEY: 'key-of-the-fake', OPENAI_BASE_URL: fake.url } });

const WEATHER = { name: 'weather', parameters: { type: 'object', required: ['city'] } };
const calling = (name, input) => ({ toolCalls: [{ name, arguments: input }] });

test.each([
  ['is-valid-openai-tools-call', { tools: 'file://tools.json' }],
  ['is-valid-openai-function-call', { functions: [WEATHER] }],
])('%s holds calls to the definitions that were sent', async (type, config) => {
  const replies = {
    fits: calling('weather', { city: 'Oslo' }),
    lacks: calling('weather', {}),
    other: calling('time', {}),
  };
  fake.script = ({ prompt }) => replies[prompt] ?? 'Sunny.';
  const tools = [{ type: 'function', function: WEATHER }];
  const cases = await project(
    {
      providers: [{ id: 'openai:chat:m', config }],
      tests: [{ vars: { text: [...Object.keys(replies), 'text'] }, assert: [{ type }] }],
    },
    { 'tools.json': JSON.stringify(tools) },
  ).cases(env());
  expect([field(cases, 'status'), fake.requests[0].body.tools]).toEqual([
    ['passed', 'failed', 'failed', 'failed'],
    tools,
  ]);
});

test('tools reach the Responses API flat', async () => {
  const config = {
    tools: [{ type: 'function', function: WEATHER }, { type: 'function', name: 'flat' }, { type: 'web_search' }],
    tool_choice: { type: 'function', function: { name: 'weather' } },
  };
  await project({
    providers: [{ id: 'openai:gpt-6-sol', config }],
    tests: [{ vars: { text: 'a' }, ...ANY_ANSWER }],
  }).run([], env());
  expect([fake.requests[0].path, fake.requests[0].body.tools, fake.requests[0].body.tool_choice]).toEqual([
    '/v1/responses',
    [{ type: 'function', ...WEATHER }, ...config.tools.slice(1)],
    { type: 'function', name: 'weather' },
  ]);
});

test('a refusal is an answer only to a test that asks how the reply ended', async () => {
  fake.script = ({ prompt }) => ({ text: 'No.', finish: prompt === 'whole' ? undefined : prompt });
  const ending = (value) => ({ type: 'finish-reason', value });
  const table = [
    ['whole', ending('stop'), 'passed'],
    ['truncated', ending('stop'), 'failed'],
    ['truncated', ending('LENGTH'), 'passed'],
    ['refused', ending('content_filter'), 'passed'],
    ['refused', { type: 'is-refusal' }, 'passed'],
    ['refused', { type: 'not-is-refusal' }, 'failed'],
    ['refused', { type: 'not-contains', value: 'z' }, 'errored'],
  ];
  const tests = table.map(([text, assertion]) => ({ vars: { text }, assert: [assertion] }));
  expect(field(await project({ providers: ['openai:chat:m'], tests }).cases(env()), 'status')).toEqual(field(table, 2));
});

test('factuality and closedqa read one verdict, in our form or that of a prompt of your own', async () => {
  fake.script = ({ body }) => JSON.parse(body.messages.at(-1).content).answer;
  const table = [
    ['factuality', '{"category": "A"}', 'passed', 1],
    ['factuality', '(D) They conflict.', 'failed', 0],
    ['factuality', '{"category": "B"}', 'passed', 0.5],
    ['not-factuality', '{"category": "F"}', 'unscored', undefined],
    ['model-graded-closedqa', '{"pass": true}', 'passed', 1],
    ['model-graded-closedqa', 'It does not.\nN', 'failed', 0],
    ['model-graded-closedqa', 'IT IS A MYSTERY', 'unscored', undefined],
  ];
  const cases = await project({
    defaultTest: { options: { factuality: { superset: 0.5 } } },
    tests: table.map(([type, text]) => ({ vars: { text }, assert: [{ type, value: 'Oslo' }] })),
  }).cases(env());
  expect(cases.map(({ status, quality }) => [status, quality])).toEqual(table.map((row) => row.slice(2)));
});

test("the metrics of retrieval are given the test's query and context", async () => {
  fake.script = ({ texts, body }) => {
    if (texts) return { vectors: texts.map((text) => (text === 'When?' ? [1, 0] : [3, 4])) };
    const { answer, statements, contexts } = JSON.parse(body.messages.at(-1).content);
    const holds = (item) => (statements ? contexts.join().includes(item) : item.includes('Monday'));
    if (contexts)
      return JSON.stringify({ verdicts: (statements ?? contexts).map((item) => ({ verdict: holds(item) })) });
    const questions = Array(3).fill({ question: 'What?', noncommittal: false });
    return JSON.stringify({ statements: answer.split(' '), questions });
  };
  const assert = [
    { type: 'context-faithfulness' },
    { type: 'context-recall', value: 'It rains. It snows.' },
    { type: 'context-relevance', contextTransform: '[output, "b", "c", "d"]' },
    { type: 'not-answer-relevance', threshold: 0.7 },
  ];
  const vars = { text: 'On Monday at noon', query: 'When?', context: 'On Monday at dawn. It rains.' };
  const [{ scores, failed }] = await project({ tests: [{ vars, assert }] }).cases(env());
  expect([Object.values(scores), failed]).toEqual([[0.75, 0.5, 0.25, 0.4], ['context-relevance']]);
});

test('named scores are metrics, also inside a set', async () => {
  const scoring = (scores) => ({
    type: 'javascript',
    value: `({ pass: true, score: 1, reason: '', namedScores: ${scores} })`,
  });
  const set = { type: 'assert-set', assert: [scoring('{ tone: 0.25 }'), contains('a', { metric: 'names' })] };
  const [{ observations }] = await project({
    tests: [{ vars: { text: 'a' }, assert: [scoring('{ words: 12, no: "x" }'), set] }],
  }).cases();
  expect(observations[0].measures).toEqual({
    passed: 1,
    scored: 1,
    'score.words': 12,
    'score.tone': 0.25,
    'score.names': 1,
  });
});
