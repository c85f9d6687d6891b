import { runEval } from '@llm-gate/node/commands/run-eval';
import { startFakeProvider } from '../fakes/provider.ts';
import { contains, project as promptfoo } from '../promptfoo/project.ts';
import { jsonl, times, workspace } from '../support/workspace.ts';
import { asks, mock, priced, run, statuses } from './suites.ts';

const RUN = ['run', '--config', 'suite.json'];
const APP = { id: 'app', provider: 'module', module: 'app.mjs', token_counter: 'char_4' };

const fakes = [];
afterAll(() => Promise.all(fakes.map((fake) => fake.close())));
async function service(script) {
  fakes.push(await startFakeProvider(script));
  return fakes.at(-1);
}

const project = (suite, files) =>
  workspace({ 'suite.json': JSON.stringify({ models: [APP], cases: [asks('a')], ...suite }), ...files });
const returning = (reply) => ({ 'app.mjs': `export default () => (${JSON.stringify(reply)})` });
const warningsOf = ({ notices }) => notices.flatMap(({ level, message }) => (level === 'warning' ? message : []));

describe('the model that an application names', () => {
  const reply = (model, more) => ({ response: 'yes', model, input_tokens: 1e3, output_tokens: 1e3, ...more });
  const MINI = { api_model: 'gpt-4o-mini' };

  test.each([
    ['gpt-4o', MINI, 0.0125],
    ['gpt-4o', {}, 0.0125],
    ['gpt-4o', { ...MINI, ...priced(1) }, 0.0125],
    ['gpt-4o', priced(1), 0.0125],
    ['gpt-4o', { ...MINI, ...priced(1), price_override: true }, 0.002],
    ['gpt-4o-mini-2024-07-18', { ...MINI, ...priced(1) }, 0.002],
    ['house-model', priced(1), 0.002],
    ['house-model', MINI, undefined],
    ['house-model', { ...MINI, ...priced(1) }, undefined],
    [undefined, MINI, 0.00075],
  ])('%s with %j costs %s', async (model, settings, cost) => {
    const { cases } = await run({ models: [{ ...APP, ...settings }] }, {}, returning(reply(model)));
    expect([cases[0].cost_usd, cases[0].served_by]).toEqual([cost, model]);
  });

  test('is priced by the catalog or by its own word, and the report names the source', async () => {
    const catalog = {
      'prices.json': JSON.stringify({ models: [{ id: 'house-model', source: 'deal', ...priced(2) }] }),
    };
    const suite = { models: [{ ...APP, ...MINI }], pricing_catalog: 'prices.json' };
    const listed = await run(suite, {}, { ...returning(reply('house-model')), ...catalog });
    expect([listed.cases[0].cost_usd, listed.provenance.prices]).toEqual([0.004, [{ model: 'app', source: 'deal' }]]);
    const stated = await run(suite, {}, { ...returning(reply('other', { cost_usd: 3 })), ...catalog });
    expect([stated.cases[0].cost_usd, warningsOf(stated)]).toEqual([
      3,
      [expect.stringMatching(/shuts? down gpt-4o-mini/)],
    ]);
  });

  test('without a price is warned of, and stops a run that has a budget', async () => {
    const [suite, files] = [{ models: [{ ...APP, ...MINI }] }, returning(reply('house-model'))];
    expect(warningsOf(await run(suite, {}, files)).join()).toContain('called house-model, which has no known price');
    await expect(run(suite, { budgetUsd: 5 }, files)).rejects.toThrow('called house-model, whose price is unknown');
  });

  test.each([{ model: 'gpt-4o' }, { metadata: { model: 'gpt-4o' } }])('counts from promptfoo as %j', async (named) => {
    const response = { output: 'yes', tokenUsage: { prompt: 1e3, completion: 1e3 }, ...named };
    const { cases } = promptfoo(
      { providers: ['file://app.mjs'], tests: [{ vars: { text: 'q' }, assert: [contains('yes')] }] },
      { 'app.mjs': `export default class { id() { return 'app' } callApi() { return ${JSON.stringify(response)} } }` },
    );
    expect((await cases())[0].cost_usd).toBe(0.0125);
  });
});

describe("an application's tool calls", () => {
  const [name, args, json] = ['refund', { order: 7 }, '{"order":7}'];
  const expected = {
    question: 'Refund 7',
    evaluators: [{ type: 'trajectory', mode: 'exact', value: [{ name, arguments: args }] }],
  };
  const caseOf = async (reply) =>
    (await runEval({ cases: [expected], task: () => ({ response: 'Done.', ...reply }) })).cases[0];

  test.each(
    Object.entries({
      'OpenAI chat': { id: 'c', type: 'function', function: { name, arguments: json } },
      'OpenAI Responses': { id: 'f', call_id: 'c', type: 'function_call', name, arguments: json },
      'OpenAI Agents': { type: 'tool_call_item', raw_item: { call_id: 'c', name, arguments: json } },
      Anthropic: { type: 'tool_use', id: 'c', name, input: args },
      Gemini: { functionCall: { name, args } },
      'Gemini in Python': { text: null, function_call: { id: null, name, args } },
      Bedrock: { toolUse: { toolUseId: 'c', name, input: args } },
      'the AI SDK': { type: 'tool-call', toolCallId: 'c', toolName: name, input: args },
      'the AI SDK 4': { toolCallId: 'c', toolName: name, args },
      LangChain: { type: 'tool_call', id: 'c', name, args },
      "LangChain's agents": { tool: name, tool_input: args, log: '' },
      LlamaIndex: { tool_id: 'c', tool_name: name, tool_kwargs: args },
      'Pydantic AI': { part_kind: 'tool-call', tool_call_id: 'c', tool_name: name, args: json },
    }),
  )('are read as %s gives them', async (_, call) => {
    expect((await caseOf({ tool_calls: [call] })).status).toBe('passed');
  });

  test.each([
    { toolCalls: [{ name, args }] },
    { tool_calls: { name, args } },
    { tool_calls: JSON.stringify([{ name, args }]) },
  ])('are found in %j', async (reply) => expect((await caseOf(reply)).status).toBe('passed'));

  test.each([
    [[{ action: name }], 'tool call 1 has no name (keys: action)'],
    [[{ name, args }, null], 'tool call 2 has no name'],
    [[{ name, payload: args }], 'tool call 1 has "payload" and no "arguments"'],
    ['refund(order=7)', 'tool call 1 has no name'],
  ])('%j is refused', async (tool_calls, problem) => {
    expect(await caseOf({ tool_calls })).toMatchObject({ status: 'errored', error: expect.stringContaining(problem) });
  });

  const events = (...all) => all.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
  const toolUse = { toolUseId: 'c', name, input: args };
  test.each([
    ['data.answer', { data: { answer: 'Done.', tool_calls: [{ name, args }] } }],
    [
      'content[0].text',
      {
        type: 'message',
        content: [
          { type: 'text', text: 'Done.' },
          { type: 'tool_use', name, input: args },
        ],
      },
    ],
    [
      'output.message.content[0].text',
      { stopReason: 'tool_use', output: { message: { content: [{ text: 'Done.' }, { toolUse }] } } },
    ],
    [
      undefined,
      events(
        { type: 'tool-input-available', toolCallId: 'c', toolName: name, input: args },
        { type: 'text-delta', delta: 'Done.' },
      ),
    ],
    ['text', events({ tool_calls: [{ name, args }] }, { text: 'Done.', tool_calls: [] })],
    ['text', events({ tool_calls: [{ name, args }] }, { text: 'Done.', tool_calls: [{ name, args, result: 1 }] })],
  ])('are found once in a reply whose answer is at %s', async (response_path, body) => {
    const { origin } = await service({ body });
    const models = [{ id: 'app', provider: 'http', url: origin, response_path, token_counter: 'char_4' }];
    expect(statuses(await run({ models, cases: [expected] }))).toEqual(['passed']);
  });
});

describe('a part of a message that cannot be sent', () => {
  const text = { type: 'text', text: 'What is this?' };
  const image = { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } };
  const dataset = (row) =>
    run(
      { cases: undefined, dataset: 'rows.jsonl' },
      {},
      { 'rows.jsonl': jsonl([asks('a'), { expected_keywords: ['yes'], ...row }]) },
    );

  test.each([
    ['image_url', { messages: [{ role: 'system', content: [text, image] }] }],
    [
      'input_audio',
      { input: [{ role: 'user', content: [text, { type: 'input_audio', input_audio: { data: 'A' } }] }] },
    ],
    ['images', { conversation: [{ role: 'user', content: 'What is this?', images: ['AAAA'] }] }],
    ['fileData', { messages: [{ role: 'user', parts: [{ text: 'What?' }, { fileData: { fileUri: 'gs://a' } }] }] }],
    [
      'image',
      { messages: [{ role: 'user', content: [{ type: 'tool_result', content: [{ type: 'image', source: {} }] }] }] },
    ],
    ['image_url', { question: [text, image] }],
  ])('%s in a dataset is refused at its row', async (kind, row) => {
    await expect(dataset(row)).rejects.toThrow(new RegExp(`rows.jsonl:2: .* has a part of the kind "${kind}"`));
  });

  test("text parts, reasoning and a tool's data are no such part", async () => {
    const messages = [
      { role: 'user', content: [text] },
      { role: 'assistant', content: [{ type: 'thinking', thinking: 'Hm.' }], tool_calls: [{ name: 'look' }] },
      { role: 'tool', content: { document: { id: 7 } } },
    ];
    expect((await dataset({ messages })).cases[1].prompt).toMatch(/What is this\?.*tool: \{"document":\{"id":7\}\}/s);
  });

  test('in a suite is refused at its line', async () => {
    const cases = [
      asks('a', { question: undefined, messages: [{ role: 'user', content: [text, { type: 'input_audio' }] }] }),
    ];
    await expect(run({ cases })).rejects.toThrow(/suite.json:\d+.*"input_audio", but must be one of text, image_url/);
  });

  const chat = async (prompts, files) => {
    const { url, requests } = await service('yes');
    const providers = [{ id: 'openai:chat:m', config: { apiBaseUrl: url, apiKeyRequired: false } }];
    const { cli } = promptfoo({ providers, prompts, tests: [{ assert: [contains('yes')] }] }, files);
    return { ...(await cli(['run', '--config', 'promptfooconfig.yaml', '--format', 'json'])), requests };
  };

  test.each([
    [[{ role: 'system', content: [text, image] }]],
    [[{ role: 'user', content: 'What is this?', images: ['AAAA'] }]],
    [[{ role: 'assistant', content: image }]],
    [{ contents: [{ parts: [{ text: 'What?' }, { inline_data: { data: 'A' } }] }] }],
  ])('in the promptfoo prompt %j is refused', async (prompt) => {
    const { code, stderr, requests } = await chat(['file://chat.json'], {
      'chat.json': JSON.stringify(prompt, null, 1),
    });
    expect([code, requests]).toEqual([2, []]);
    expect(stderr).toMatch(/(promptfooconfig.yaml|chat.json):\d+.*cannot be sent/);
  });

  test("in a prompt that promptfoo's code writes is an error of its case", async () => {
    const source = `export default () => ${JSON.stringify([{ role: 'system', content: [text, image] }])}`;
    const { code, stdout, requests } = await chat(['file://prompt.mjs'], { 'prompt.mjs': source });
    expect([code, requests]).toEqual([1, []]);
    expect(JSON.parse(stdout).cases[0].error).toMatch(/:\d+.*cannot be sent/);
  });
});

test.each(['an answer', 'another call'])(
  'a tool process that dies before %s leaves its case an error',
  async (next) => {
    // The agent goes on only once the tools' process is gone.
    const agent = `import { readFileSync } from 'node:fs';
    const isAlive = () => { try { return process.kill(Number(readFileSync('pid', 'utf8')), 0) } catch { return false } };
    export default async ({ messages, case_id }) => {
      const results = messages.filter(({ role }) => role === 'tool').length;
      if (case_id === 'b') return 'yes';
      if (results === 0) return { tool_calls: [{ name: 'refund' }] };
      while (isAlive()) await new Promise((done) => setTimeout(done, 10));
      return results === 1 && ${next === 'another call'} ? { tool_calls: [{ name: 'look' }] } : 'yes';
    }`;
    const tools = `import { writeFileSync } from 'node:fs';
    export const look = () => 'nothing';
    export function refund() { writeFileSync('pid', String(process.pid)); setTimeout(() => process.exit(3), 20); return 'ok' }`;
    const suite = { models: [APP], tool_module: 'tools.mjs', concurrency: 1, cases: [asks('a'), asks('b')] };
    const report = await run(suite, {}, { 'app.mjs': agent, 'tools.mjs': tools });
    expect(statuses(report)).toEqual(['errored', 'passed']);
    expect(report.cases[0].error).toMatch(/its state is lost.*code 3/);
  },
);

test("an HTTP application's failed attempts are in its cases and in the comment, with shards too", async () => {
  const seen = new Set();
  const { origin } = await service(({ body: { case_id } }) => {
    if (case_id === 'c' || seen.delete(case_id)) return { body: 'yes' };
    seen.add(case_id);
    return { status: 500, headers: { 'retry-after': '0' } };
  });
  const models = [{ id: 'app', provider: 'http', url: origin, token_counter: 'char_4' }];
  const { report, read, cli } = project({ models, cases: [asks('a'), asks('b'), asks('c')] });
  const whole = await report([...RUN, '--out', 'out']);
  expect(whole.cases.map(({ retries }) => retries)).toEqual([1, 1, undefined]);
  expect(read('out/report.md').split('<details')[0]).toContain(
    '2 attempts to call app failed and were retried, in 2 cases',
  );
  for (const n of [1, 2]) await cli([...RUN, '--shard', `${n}/2`, '--out', `shards/${n}`]);
  expect((await report(['merge', 'shards'])).notices).toEqual(whole.notices);
});

describe('an application always runs', () => {
  const read = "require('node:fs').readFileSync('prompt.txt', 'utf8')";
  const files = { 'app.cjs': `module.exports = () => ${read}`, 'prompt.txt': 'yes' };
  const beforeAndAfter = async ({ report, write }, args) => {
    const before = await report([...args, '--cache']);
    write('prompt.txt', 'no');
    return [before, await report([...args, '--cache'])].flatMap(statuses);
  };

  test.each([
    { ...APP, module: 'app.cjs' },
    { id: 'app', provider: 'command', command: 'cat prompt.txt' },
  ])('as a $provider', async (model) =>
    expect(await beforeAndAfter(project({ models: [model] }, files), RUN)).toEqual(['passed', 'failed']),
  );

  test("as promptfoo's provider", async () => {
    const config = { providers: ['exec: sh app.sh'], tests: [{ vars: { text: 'q' }, assert: [contains('yes')] }] };
    const folder = promptfoo(config, { ...files, 'app.sh': 'cat prompt.txt' });
    expect(await beforeAndAfter(folder, ['run', '--config', 'promptfooconfig.yaml'])).toEqual(['passed', 'failed']);
  });

  test('as a service', async () => {
    const { origin } = await service([{ body: 'yes' }, { body: 'no' }]);
    const folder = project({ models: [{ id: 'app', provider: 'http', url: origin }] });
    expect(await beforeAndAfter(folder, RUN)).toEqual(['passed', 'failed']);
  });

  test('and hears every turn of a conversation in one process, while others are under way', async () => {
    const app = `const heard = new Set();
      export default ({ conversation_id: id }) => (heard.has(id) ? 'yes' : heard.add(id) && 'Noted.')`;
    const cases = times(12, (n) => ({ id: `c${n}`, turns: ['Hello', 'Remember me?'], expected_keywords: ['yes'] }));
    const report = await run({ models: [{ ...APP, token_counter: undefined }], cases }, {}, { 'app.mjs': app });
    expect(statuses(report)).toEqual(times(12, () => 'passed'));
  });
});

describe('shards', () => {
  const files = {
    'app.mjs': "import { answer } from './lib/prompt.mjs'; export default () => answer",
    'lib/prompt.mjs': "export const answer = 'yes'",
    'tools.mjs': 'export const look = () => 1',
    'check.mjs': 'export default () => true',
    'app.sh': 'echo yes # python agent.py',
    'agent.py': 'from helpers import (\n  prompts,\n)',
    'helpers/prompts.py': 'SYSTEM = "a"',
  };
  const env = { LLM_GATE_TENANT: 'a', LLM_GATE_TOKEN: 'first' };
  const headers = { 'x-tenant': '{{ env.LLM_GATE_TENANT }}', 'x-session': '{{ env.LLM_GATE_TOKEN }}' };

  async function mergeAfter(change) {
    const [first, second] = [await service('yes'), await service('yes')];
    const suite = {
      models: [
        APP,
        { id: 'script', provider: 'command', command: ['sh', 'app.sh', 'agent.py'], token_counter: 'char_4' },
        { id: 'hosted', provider: 'openai_compatible', base_url: '{{ env.ADDRESS }}', headers },
      ],
      simulator: mock('user'),
      tool_module: 'tools.mjs',
      evaluators: [{ type: 'javascript', value: 'check.mjs' }],
      cases: [asks('a'), asks('b')],
    };
    const { file, otherAddress, ...changed } = change;
    const one = project(suite, files);
    const two = project({ ...suite, ...changed.suite }, { ...files, ...(file && { [file]: `${files[file]}\n\n` }) });
    await Promise.all([
      one.cli([...RUN, '--shard', '1/2', '--out', 'out'], { env: { ...env, ADDRESS: first.url } }),
      two.cli([...RUN, '--shard', '2/2', '--out', 'out'], {
        env: { ...env, ADDRESS: (otherAddress ? second : first).url, ...changed.env },
      }),
    ]);
    return one.cli(['merge', 'out', two.path('out')]);
  }

  test('merge from other folders and with other tokens', async () => {
    expect((await mergeAfter({ env: { LLM_GATE_TOKEN: 'second' } })).code).toBe(0);
  });

  test.each([
    ...['lib/prompt.mjs', 'tools.mjs', 'check.mjs', 'helpers/prompts.py'].map((file) => ({ file })),
    { otherAddress: true },
    { env: { LLM_GATE_TENANT: 'b' } },
    { suite: { simulator: mock('another') } },
  ])('do not merge after the change %j', async (change) => {
    expect(await mergeAfter(change)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('not from the same run'),
    });
  });

  test.each([
    [0, 'echo yes'],
    [2, 'echo yes indeed'],
  ])('of a promptfoo config give exit %d when the second ran "%s"', async (code, script) => {
    const tests = times(2, (n) => ({ vars: { text: `q${n}` }, assert: [contains('yes')] }));
    const folders = ['echo yes', script].map((text) =>
      promptfoo({ providers: ['exec: sh app.sh'], tests }, { 'app.sh': text }),
    );
    for (const [n, folder] of folders.entries()) await folder.run(['--shard', `${n + 1}/2`, '--out', 'out']);
    expect((await folders[0].cli(['merge', 'out', folders[1].path('out')])).code).toBe(code);
  });
});
