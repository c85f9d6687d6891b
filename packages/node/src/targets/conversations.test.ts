import { readdirSync } from 'node:fs';
import { checkModel, loadSpendEstimator, mostCostOf, priceOfModel } from '@llm-gate/core/models';
import { agent, HAND_WRITTEN, OPENING, play, strictlyConnected, TOOLS } from './testing/conversation.ts';
import { asking, connected, KEY, open, PRICES, workspace } from './testing/harness.ts';

const APIS = ['openai', 'responses', 'anthropic', 'gemini'];
const DIALECTS = ['deepseek', 'openrouter', 'gemini', 'ollama'];
const events = (...all) => ({
  headers: { 'content-type': 'text/event-stream' },
  body: all.map((data) => `data: ${JSON.stringify(data)}\n\n`).join(''),
});

describe.each([false, true])('with stream: %s', (stream) => {
  const config = { stream };

  test.each([
    ...APIS.map((api) => [api, {}]),
    ...DIALECTS.map((dialect) => ['openai', { dialect }]),
    ['openai', { ids: false }],
    ['gemini', { ids: false }],
  ])('%s %j takes back every turn of a conversation with tools', async (api, habits) => {
    const { call, heard } = await strictlyConnected(api, agent, { config, ...habits });
    const replies = await play(call, 4);
    expect(replies.map(({ finish }) => finish)).toEqual(['tool-call', 'tool-call', 'complete', 'complete']);
    expect(replies[3].observation).toMatchObject({ response: 'Goodbye.', input_tokens: 10, output_tokens: 5 });
    const lookUps = [7, 8].map((order) => ({ name: 'look_up', arguments: { order } }));
    const isTold = api === 'anthropic' || api === 'gemini';
    expect(heard.at(-1)).toMatchObject([
      { role: 'system', text: 'Be brief.' },
      { role: 'user', text: 'Refund 7 and 8.' },
      { role: 'assistant', text: 'Looking.', toolCalls: lookUps },
      { role: 'tool', name: 'look_up', text: '{"order":7}' },
      { role: 'tool', name: 'look_up', text: '{"order":8}' },
      { role: 'assistant', text: '', toolCalls: [{ name: 'refund', arguments: {} }] },
      { role: 'tool', name: 'refund', text: 'Declined.', ...(isTold && { isError: true }) },
      { role: 'assistant', text: 'One refund failed.' },
      { role: 'user', text: 'Thanks.' },
    ]);
  });

  test.each([
    ['openai', {}, '{"order": '],
    ['responses', {}, '{"order": '],
    ['anthropic', {}, { invalid_arguments: '{"order": ' }],
    ['openai', { dialect: 'ollama', config: { stream, provider: 'ollama' } }, { invalid_arguments: '{"order": ' }],
  ])('%s %j takes back arguments that are not JSON', async (api, habits, sentBack) => {
    const toolCalls = [{ name: 'look_up', arguments: '{"order": ' }];
    const { call, heard } = await strictlyConnected(api, () => ({ toolCalls }), { config, ...habits });
    expect((await play(call, 2))[0].toolCalls).toMatchObject(toolCalls);
    expect(heard[1][2].toolCalls[0].arguments).toEqual(sentBack);
  });

  test.each(APIS)('%s: an echoed key is in no turn and no cache entry', async (api) => {
    const { dir, read } = workspace();
    const echo = () => ({ text: `It is ${KEY}.`, toolCalls: [{ name: 'look_up', arguments: { order: KEY } }] });
    const { call } = await strictlyConnected(api, echo, { config, options: { cache: dir } });
    const reply = await call(asking());
    const written = JSON.stringify(reply.turn) + read(`v1/${readdirSync(`${dir}/v1`)[0]}`);
    expect(written).toContain('[redacted]');
    expect(written).not.toMatch(/sk-test|3456789/);
  });

  test('Gemini gets back the signature of a text', async () => {
    const { call, fake } = await strictlyConnected('gemini', () => 'Hello.', { config });
    await play(call, 2);
    expect(fake.requests[1].body.contents[1].parts.at(-1).thoughtSignature).toEqual(expect.any(String));
  });
});

describe.each(APIS)('%s', (api) => {
  test('takes a history that was written by hand, or that holds the turn of another API', async () => {
    const { call, heard } = await strictlyConnected(api, () => 'Done.');
    const turn = { api: 'another', content: [{ type: 'unknown' }] };
    const foreign = HAND_WRITTEN.map((message) => (message.tool_calls ? { ...message, turn } : message));
    for (const messages of [HAND_WRITTEN, foreign])
      expect((await call({ messages })).observation.response).toBe('Done.');
    expect(heard[1]).toEqual(heard[0]);
    expect(heard[0].slice(3)).toMatchObject([
      { name: 'look_up', text: '{"amount":42}' },
      { name: 'refund' },
      { text: 'Well?' },
    ]);
  });

  test('a conversation resumes from the cache under another id, with its signatures', async () => {
    const { call, fake } = await strictlyConnected(api, agent, { options: { cache: workspace().dir } });
    await play(call, 2, 'first');
    expect((await play(call, 4, 'second')).map(({ replayed }) => replayed)).toEqual([true, true, undefined, undefined]);
    expect(fake.requests).toHaveLength(4);
  });

  test('a conversation goes on from a cache entry without ids or a turn', async () => {
    const { dir, read, write } = workspace();
    const { call } = await strictlyConnected(api, agent, { options: { cache: dir } });
    await call({ messages: OPENING });
    const name = `v1/${readdirSync(`${dir}/v1`)[0]}`;
    write(
      name,
      JSON.stringify(JSON.parse(read(name)), (key, value) => (/^(id|turn)$/.test(key) ? undefined : value)),
    );
    const replies = await play(call, 3);
    expect(replies).toMatchObject([{ replayed: true, turn: undefined }, {}, { finish: 'complete' }]);
  });
});

test('a key that spans two parts of a turn takes the turn with it', async () => {
  const parts = [{ text: KEY.slice(0, 9) }, { text: KEY.slice(9), thoughtSignature: 's' }];
  const { ask } = await connected({ body: { candidates: [{ content: { parts } }] } }, { provider: 'gemini' });
  expect(await ask()).toMatchObject({ observation: { response: '[redacted]' }, turn: undefined });
});

test.each([0, undefined])('streamed calls with the index %s are told apart by id, even in turns', async (index) => {
  const piece = (id, name, json) => ({
    choices: [{ delta: { tool_calls: [{ index, id, function: { name, arguments: json } }] } }],
  });
  const end = { choices: [{ finish_reason: 'tool_calls' }] };
  const stream = events(
    piece('a', 't', '{"n":'),
    piece('b', 't', '{"n":'),
    piece('', null, '2}'),
    piece('a', null, '1}'),
    end,
  );
  expect((await (await connected(stream)).ask()).toolCalls).toEqual([
    { id: 'a', name: 't', arguments: { n: 1 } },
    { id: 'b', name: 't', arguments: { n: 2 } },
  ]);
});

describe('the Responses API', () => {
  const api = 'responses';
  const message = (part) => ({ type: 'message', content: [part] });
  const output = [message({ type: 'output_text', text: 'Thirty' })];
  const incomplete = (reason) => ({ body: { status: 'incomplete', incomplete_details: { reason }, output } });
  const failure = (error_type) => ({ observation: { error_type } });
  const delta = { type: 'response.output_text.delta', delta: 'Thirty' };

  test.each([
    ['a cut answer', incomplete('max_output_tokens'), { finish: 'truncated', observation: { response: 'Thirty' } }],
    ['a filtered answer', incomplete('content_filter'), failure('refused')],
    ['an answer that is incomplete for no reason', incomplete(undefined), failure('provider_error')],
    [
      'a refusal',
      { body: { status: 'completed', output: [message({ type: 'refusal', refusal: 'No.' })] } },
      failure('refused'),
    ],
    ['an error event', events(delta, { type: 'error', code: 'x', message: 'Lost.' }), failure('provider_error')],
    [
      'a failure',
      events({ type: 'response.failed', response: { status: 'failed', error: { message: 'Lost.' } } }),
      failure('provider_error'),
    ],
    ['a stream that breaks off', events(delta), failure('invalid_reply')],
    [
      'reasoning that cannot be sent back',
      { body: { status: 'completed', output: [{ type: 'reasoning', id: 'rs_1' }, ...output] } },
      { finish: 'complete', turn: undefined },
    ],
  ])('reads %s', async (_, reply, expected) => {
    expect(await (await connected(reply, { api })).ask()).toMatchObject(expected);
  });

  test('serves a judge, and stores nothing', async () => {
    const config = { tools: undefined, max_tokens: 50, extra_body: { text: { verbosity: 'low' } } };
    const { call, fake } = await strictlyConnected(api, () => '{}', { config });
    const schema = { type: 'object', additionalProperties: false };
    expect((await call({ messages: OPENING, replySchema: schema })).observation.response).toBe('{}');
    const text = { format: { type: 'json_schema', name: 'reply', schema, strict: true }, verbosity: 'low' };
    expect(fake.requests[0].body).toEqual({ model: 'm', input: OPENING, store: false, max_output_tokens: 50, text });
  });

  test('has its own address at Azure', async () => {
    const { fake, call } = await strictlyConnected(api, () => 'Yes.', {
      config: { provider: 'azure', api_version: 'v' },
    });
    await call(asking());
    expect(fake.requests[0].path).toMatch(/\/openai\/responses\?api-version=v$/);
  });

  test.each([
    [{ provider: 'anthropic' }, '"api" has no effect'],
    [{ seed: 1 }, 'has no "seed"'],
    [{ stop: ['x'] }, 'has no "stop"'],
    [{ extra_body: { max_output_tokens: 1 } }, 'cannot set "max_output_tokens"'],
  ])('refuses %j', (config, problem) => {
    expect(() => checkModel({ id: 'm', provider: 'openai', api, ...config })).toThrow(problem);
  });
});

describe('an application', () => {
  const history = [...OPENING, { role: 'assistant', content: 'Why?' }];
  const messages = [...OPENING, { ...history[2], turn: { api: 'openai', content: [] } }];
  const input = { prompt: 'Refund 7 and 8.', messages: history, vars: {}, case_id: null };

  test.each([
    { provider: 'command', command: 'cat' },
    { provider: 'module', module: 'app.mjs' },
  ])('as a $provider gets the history, and the id only in a conversation', async (config) => {
    const { dir } = workspace({ 'app.mjs': 'export default (input) => JSON.stringify(input);' });
    const { call } = await open({ id: 'app', token_counter: 'char_4', ...config }, { folder: dir });
    const given = async (more) =>
      JSON.parse((await call({ messages, conversationId: 'c1', ...more })).observation.response);
    expect(await given({ isConversation: true })).toEqual({ ...input, conversation_id: 'c1' });
    expect(await given()).toEqual(input);
  });

  test('over HTTP can always name the id, unless the case has a variable of that name', async () => {
    const body = { id: '{{conversation_id}}', history: '{{messages}}' };
    const { fake, call } = await connected({ body: 'Yes.' }, { provider: 'http', body });
    for (const more of [{ conversationId: 'c1' }, { conversationId: 'c1', vars: { conversation_id: 'own' } }, {}]) {
      await call({ messages, ...more });
    }
    expect(fake.requests.map((request) => request.body)).toEqual(['c1', 'own', null].map((id) => ({ id, history })));
  });

  const tool_calls = [
    { name: 'look_up', arguments: { order: 7 }, result: { key: KEY } },
    { id: 'b', type: 'function', function: { name: 'refund', arguments: '{"order":7}' }, result: null },
  ];
  test.each([
    ['a reply', { body: { answer: 'Done.', tool_calls } }],
    ['a stream', events({ tool_calls }, ...[...'Done.'].map((answer) => ({ answer })))],
  ])('reports the calls that it made in %s', async (_, reply) => {
    const { finish, toolCalls } = await (await connected(reply, { provider: 'http', response_path: 'answer' })).ask();
    expect(finish).toBe('complete');
    expect(toolCalls).toEqual([
      { name: 'look_up', arguments: { order: 7 }, result: { key: '[redacted]' } },
      { id: 'b', name: 'refund', arguments: { order: 7 }, result: null },
    ]);
  });
});

describe('spend', () => {
  const model = { id: 'm', provider: 'openai', token_counter: 'char_4', ...PRICES };
  const long = 'x'.repeat(4000);
  const calling = (more) => ({ messages: [{ role: 'assistant', content: '', ...more }] });
  const bigCall = calling({ tool_calls: [{ id: 'a', name: 't', arguments: { long } }] });

  test('estimates count calls and definitions, before a call and after one without usage', async () => {
    const { estimate } = await loadSpendEstimator({ ...model, tools: TOOLS });
    const { input_tokens } = estimate(bigCall);
    expect(input_tokens).toBeGreaterThan(1000 + JSON.stringify(TOOLS).length / 4);
    const { call } = await connected({ text: 'Yes.', usage: null }, { tools: TOOLS });
    expect((await call(bigCall)).observation.input_tokens).toBe(input_tokens);
  });

  test.each([
    ['calls', bigCall],
    ['results', { messages: [{ role: 'tool', tool_call_id: 'a', content: long }] }],
    ['thinking', calling({ turn: { api: 'anthropic', content: [{ thinking: long }] } })],
  ])("the budget's bound counts %s", async (_, request) => {
    const price = await priceOfModel(model);
    expect(mostCostOf(model, price, request) - mostCostOf(model, price, calling())).toBeGreaterThan(3.99);
  });
});
