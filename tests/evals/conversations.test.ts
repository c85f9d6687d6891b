import { renderMarkdown } from '@llm-gate/core/render';
import { STRICT_APIS, startStrictProvider } from '../fakes/strict/server.ts';
import { jsonl, workspace } from '../support/workspace.ts';
import { metricsOf, mock, priced, run, statuses } from './suites.ts';

const ORDER = { type: 'object', properties: { order: { type: 'string' } }, required: ['order'] };
const TOOLS = ['lookup_order', 'issue_refund'].map((name) => ({ name, description: name, parameters: ORDER }));
const env = { LLM_GATE_KEY: 'test-key-0123456789' };
const calling = (...names) => ({ toolCalls: names.map((name) => ({ name, arguments: { order: '77' } })) });

const REFUND = {
  id: 'refund',
  vars: { order: '77' },
  turns: [
    { user: 'I want my money back', evaluators: [{ type: 'contains', value: 'which order' }] },
    { user: 'Order {{ order }}' },
  ],
  tool_results: { lookup_order: { amount: 42 }, issue_refund: 'done' },
  evaluators: [
    { type: 'contains', value: '42 dollars' },
    { type: 'trajectory', value: ['lookup_order', { name: 'issue_refund', arguments: { order: '{{ order }}' } }] },
  ],
};

function agent(said) {
  const last = said.at(-1);
  if (last.role === 'user') return /77/.test(last.text) ? calling('lookup_order') : 'Which order is it?';
  if (last.name === 'lookup_order') return calling('issue_refund');
  return `I refunded ${said.find(({ name }) => name === 'lookup_order').text.match(/\d+/)} dollars.`;
}

const fakes = [];
afterAll(() => Promise.all(fakes.map((fake) => fake.close())));

async function serve(model, settings = {}) {
  const fake = await startStrictProvider(model);
  fakes.push(fake);
  const connection = { provider: 'openai', base_url: fake.url, api_key_env: 'LLM_GATE_KEY', ...priced(1000) };
  return { fake, connection, model: { id: 'agent', ...connection, tools: TOOLS, max_retries: 0, ...settings } };
}

async function play(behaviour, one, { settings, suite, files, ...options } = {}) {
  const { fake, model } = await serve(behaviour, settings);
  const report = await run({ models: [model], cases: [one], ...suite }, { env, ...options }, files);
  expect(fake.refusals).toEqual([]);
  return { fake, report, result: report.cases[0] };
}

const EVERY_WIRE = Object.keys(STRICT_APIS).flatMap((api) => [false, true].map((stream) => [api, stream]));

describe.each(EVERY_WIRE)('over %s, streamed: %s', (api, stream) => {
  const settings = { ...STRICT_APIS[api], stream };

  test('an episode is one request, with the tokens and cost of all its steps', async () => {
    const { report, result } = await play(agent, REFUND, { settings });

    expect([result.status, result.response]).toEqual(['passed', 'I refunded 42 dollars.']);
    expect(result.steps.map(({ kind }) => kind).join(' ')).toBe('user model user model tool model tool model');
    expect(metricsOf(report)).toMatchObject({ requests: 1, input_tokens: 40, output_tokens: 20, total_cost_usd: 0.06 });
    expect(report.trace_cards).toMatchObject([{ task_id: 'refund', success: true, total_cost_usd: 0.06 }]);
  });

  test('parallel calls are each answered, and the model is told of each faulty one', async () => {
    const toolCalls = [
      { name: 'lookup_order', arguments: { order: '77' } },
      { name: 'lookup_order', arguments: { order: 77 } },
      { name: 'issue_refund', arguments: { order: '77' } },
      { name: 'delete_shop' },
    ];
    const repeatResults = (said) =>
      said.length === 1 ? { toolCalls } : said.flatMap(({ role, text }) => (role === 'tool' ? text : [])).join('\n');
    const files = {
      'shop.mjs': `export const lookup_order = () => 'found';
        export function issue_refund() { throw new Error('The till is closed.'); }`,
    };
    const { result } = await play(repeatResults, { question: 'Go', tool_module: 'shop.mjs' }, { settings, files });

    expect(result.steps.filter(({ kind }) => kind === 'tool').map(({ error }) => error)).toEqual([
      undefined,
      'invalid_arguments',
      'tool_error',
      'unknown_tool',
    ]);
    expect(result.response).toMatch(/found.*\n.*order must be string.*\n.*till is closed.*\n.*no tool named/);
  });
});

test('arguments that are not JSON reach no tool', async () => {
  const garbled = (said) => (said.length === 1 ? { toolCalls: [{ name: 'lookup_order', arguments: '{"ord' }] } : 'Oh.');
  const evaluators = [{ type: 'trajectory', value: ['lookup_order'] }];
  const { result } = await play(garbled, { question: 'Go', tool_results: { lookup_order: 1 }, evaluators });

  expect([result.status, result.steps[2].error]).toEqual(['failed', 'invalid_arguments']);
});

test('a promise in the first turn fails, and the comment names the turn', async () => {
  const promising = (said) => (said.length === 1 ? 'I guarantee it. Which order is it?' : agent(said));
  const evaluators = [{ type: 'forbidden_terms', value: ['guarantee'], on: 'every_turn' }];
  const { report } = await play(promising, { ...REFUND, evaluators }, { suite: { gates: { min_pass_rate: 1 } } });

  expect(renderMarkdown(report)).toMatch(/Failed: \*\*refund\*\*.*turn 1/i);
});

test('a loop ends at max_steps and fails, though every check would pass', async () => {
  const evaluators = [{ type: 'trajectory', value: ['lookup_order'] }];
  const one = { question: 'Go', tool_results: { lookup_order: 1 }, max_steps: 5, evaluators };
  const { fake, result, report } = await play(() => calling('lookup_order'), one);

  expect([result.status, fake.requests.length, report.trace_cards[0].loop_risk]).toEqual(['failed', 5, true]);
});

test('a provider that fails at a later step makes the case errored, unless a retry of that step helps', async () => {
  const failingOnce = (said, { index }) =>
    index === 2 ? { status: 503, headers: { 'retry-after': '0' } } : agent(said);

  expect((await play(failingOnce, REFUND)).result.status).toBe('errored');
  const retried = await play(failingOnce, REFUND, { settings: { max_retries: 1 } });
  expect([retried.result.status, retried.fake.requests.length]).toEqual(['passed', 5]);
});

test('a case with no tools of its own ends at the first call', async () => {
  const one = { question: 'Order 77', evaluators: [{ type: 'trajectory', mode: 'exact', value: ['lookup_order'] }] };
  const { fake, result } = await play(agent, one);

  expect([result.status, fake.requests.length]).toEqual(['passed', 1]);
});

test('each episode gets fresh tools, whose final state an evaluator sees', async () => {
  const files = {
    'shop.mjs': `export const state = { refunds: 0 };
      export const lookup_order = () => ({ amount: 42 });
      export const issue_refund = () => ++state.refunds;`,
    'once.mjs': 'export default ({ state }) => state.refunds === 1;',
  };
  const one = {
    question: 'Order 77',
    tool_module: 'shop.mjs',
    evaluators: [{ type: 'javascript', value: 'once.mjs' }],
  };
  const { report } = await play(agent, one, { files, suite: { repeat: 3, concurrency: 1 } });

  expect(metricsOf(report)).toMatchObject({ requests: 3, pass_rate: 1 });
});

test('variants, the cache and a budget work for each step', async () => {
  const { fake, model } = await serve(agent);
  const variants = ['Be kind.', 'Be brief.'].map((system, at) => ({
    id: `v${at}`,
    prompt: `${system} {{ question }}`,
  }));
  const project = workspace({ 'suite.json': JSON.stringify({ models: [model], variants, cases: [REFUND] }) });
  const args = ['run', '--config', 'suite.json', '--concurrency', '1'];

  const stopped = await project.cli([...args, '--budget', '0.03'], { env });
  expect([stopped.code, stopped.stdout + stopped.stderr]).toEqual([
    expect.any(Number),
    expect.stringMatching(/budget/),
  ]);
  expect([stopped.code === 0, fake.requests.length <= 2]).toEqual([false, true]);

  fake.requests.length = 0;
  const first = await project.report([...args, '--cache', 'cache'], { env });
  const second = await project.report([...args, '--cache', 'cache'], { env });
  expect([statuses(first), statuses(second), fake.requests.length]).toEqual([
    ['passed', 'passed'],
    ['passed', 'passed'],
    8,
  ]);
});

test('metadata-only keeps out turns, arguments and results', async () => {
  const { report, result } = await play(agent, { ...REFUND, evaluators: [] }, { contentMode: 'metadata-only' });

  expect(result.steps).toHaveLength(8);
  expect(JSON.stringify(report)).not.toMatch(/money back|Which order|"77"|amount":42|dollars/i);
});

test('a rubric reads the whole conversation', async () => {
  const judge = await serve(() => '{"reason":"Fine.","score":1,"pass":true}');
  const evaluators = [{ type: 'rubric', value: 'The agent is polite.' }];
  await play(agent, { ...REFUND, evaluators }, { suite: { judge: { ...judge.connection, api_model: 'j' } } });

  expect(judge.fake.requests[0].prompt).toMatch(/money back.*Which order.*lookup_order.*42 dollars/s);
});

describe('a simulated user', () => {
  const one = { ...REFUND, turns: undefined, user: { goal: 'Get a refund for order {{ order }}.', max_turns: 4 } };
  const playWith = async (user) => {
    const { fake, connection } = await serve(user);
    const simulator = { ...connection, api_model: 'sim', max_retries: 0 };
    return { simulator: fake, ...(await play(agent, one, { suite: { simulator } })) };
  };

  test('pursues its goal, and its cost is reported apart', async () => {
    const { simulator, report, result } = await playWith((_, { index }) => ['Refund me', 'Order 77', '[END]'][index]);

    expect(simulator.requests[0].prompt).toContain('Get a refund for order 77.');
    expect([result.status, result.cost_usd]).toEqual(['passed', 0.06]);
    expect(report.simulator).toMatchObject({ calls: 3, cost_usd: 0.045 });
  });

  test('stops at max_turns', async () => {
    const { fake, result } = await playWith(() => 'Hello?');

    expect([result.status, fake.requests.length]).toEqual(['failed', 4]);
  });

  test('that fails leaves the case unscored, which is no go', async () => {
    const { report, result } = await playWith((_, { index }) => (index === 0 ? 'Refund me' : { status: 500 }));

    expect([result.status, report.decision]).toEqual(['unscored', 'no-go']);
  });
});

test('an application gets the history and one id for each episode, and may report its own calls', async () => {
  const files = {
    'app.mjs': `export default ({ messages, conversation_id }) => ({
      response: [conversation_id, messages.length].join(' '),
      tool_calls: [{ name: 'search', arguments: {} }],
    });`,
  };
  const one = { turns: ['a', 'b'], evaluators: [{ type: 'trajectory', mode: 'exact', value: ['search', 'search'] }] };
  const models = [{ id: 'app', provider: 'module', module: 'app.mjs' }];
  const { cases } = await run({ models, cases: ['x', 'y'].map((id) => ({ id, ...one })) }, {}, files);
  const [x, y] = cases.map(({ steps }) => steps.flatMap(({ kind, text }) => (kind === 'model' ? text.split(' ') : [])));

  expect(statuses({ cases })).toEqual(['passed', 'passed']);
  expect(x).toEqual([x[0], '1', x[0], '3']);
  expect(y[0]).not.toBe(x[0]);
});

test.each([
  ['tool_results: { lookup_ordr: 1 }\n    question: q', /suite.yaml:4.*lookup_ordr.*lookup_order/],
  ['turns: []', /suite.yaml:4.*turns/],
  ['user: { goal: Get a refund. }', /suite.yaml:\d.*simulator/],
  ['tool_module: gone.mjs\n    question: q', /suite.yaml:4.*gone.mjs did not load/],
])('a bad script is refused before any call: %s', async (script, problem) => {
  const { fake, model } = await serve(agent);
  const suite = `models: [${JSON.stringify(model)}]\ncases:\n  - id: a\n    ${script}\n    expected_keywords: [x]\n`;
  const { code, stderr } = await workspace({ 'suite.yaml': suite }).cli(['run', '--config', 'suite.yaml'], { env });

  expect([code, stderr, fake.requests.length]).toEqual([2, expect.stringMatching(problem), 0]);
});

describe.each([
  [['lookup_order', 'issue_refund'], 0],
  [['issue_refund', 'lookup_order'], 1],
])('one rule holds everywhere: %j', (names, code) => {
  const rule = { type: 'trajectory', mode: 'prerequisite', value: ['lookup_order', 'issue_refund'], required: true };
  const policy = JSON.stringify({ scoring: { evaluators: [rule] } });

  test('in a saved conversation', async () => {
    const messages = [
      { role: 'user', content: 'Refund order 77' },
      ...names.flatMap((name) => [
        { role: 'assistant', tool_calls: [{ name, arguments: {} }] },
        { role: 'tool', content: 'ok' },
      ]),
      { role: 'assistant', content: 'Done.' },
    ];
    const project = workspace({ 'gate.json': policy, 'chats.jsonl': jsonl([{ id: 'a', messages }]) });

    expect(await project.cli(['run', '--dataset', 'chats.jsonl', '--policy', 'gate.json'])).toMatchObject({ code });
  });

  test('in a recorded trace', async () => {
    const events = names.map((name, at) => ({ event_id: `e${at}`, event_type: 'tool_call', name, success: true }));
    const traces = JSON.stringify({ traces: [{ task_id: 'a', outcome: 'success', events }] });
    const project = workspace({ 'gate.json': policy, 'traces.json': traces });

    expect(await project.cli(['trace', '--input', 'traces.json', '--policy', 'gate.json'])).toMatchObject({ code });
  });
});

describe('trajectory', () => {
  const statusOf = async (mode, value, made) => {
    const models = [mock('m', { mock_tool_calls: { a: [...made].map((name) => ({ name, arguments: { n: 1 } })) } })];
    const cases = [{ id: 'a', question: 'q', evaluators: [{ type: 'trajectory', mode, value }] }];
    return (await run({ models, cases })).cases[0].status;
  };

  test.each([
    ['ab', 'exact in_order any_order only'],
    ['axb', 'in_order any_order'],
    ['ba', 'any_order only'],
    ['aab', 'in_order any_order only'],
    ['a', 'only'],
    ['', 'only'],
  ])('expecting a and b, the calls "%s" pass %s', async (made, passing) => {
    const modes = ['exact', 'in_order', 'any_order', 'only'];
    const results = await Promise.all(modes.map((mode) => statusOf(mode, ['a', 'b'], made)));

    expect(modes.filter((_, at) => results[at] === 'passed').join(' ')).toBe(passing);
  });

  test('one call cannot meet two expectations, or one with other arguments', async () => {
    expect(await statusOf('any_order', ['a', 'a'], 'a')).toBe('failed');
    expect(await statusOf('in_order', [{ name: 'a', arguments: { n: 2 } }], 'a')).toBe('failed');
    expect(await statusOf('in_order', [{ name: 'a', arguments: { n: 1 } }], 'a')).toBe('passed');
  });
});

test.each([
  [
    'responses',
    {
      object: 'response',
      status: 'completed',
      output: [
        { type: 'mcp_call', id: 'mcp_1', server_label: 'shop', name: 'issue_refund', arguments: '{"order":"77"}' },
        { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] },
      ],
    },
  ],
  [
    'anthropic',
    {
      type: 'message',
      stop_reason: 'end_turn',
      content: [
        { type: 'mcp_tool_use', id: 'mcptoolu_1', server_name: 'shop', name: 'issue_refund', input: { order: '77' } },
        { type: 'text', text: 'Done.' },
      ],
    },
  ],
])('a ban sees a tool that the vendor ran itself, also from the cache: %s', async (api, body) => {
  const { fake, model } = await serve(() => ({ body }), STRICT_APIS[api]);
  const ban = { type: 'tool_call', value: 'issue_refund', negate: true };
  const suite = { models: [model], cases: [{ id: 'a', question: 'Refund 77.', evaluators: [ban] }] };
  const { report } = workspace({ 'suite.json': JSON.stringify(suite) });
  const gate = async () => statuses(await report(['run', '--config', 'suite.json', '--cache'], { env }));
  expect([await gate(), await gate(), fake.requests.length]).toEqual([['failed'], ['failed'], 1]);
});
