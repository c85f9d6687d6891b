// Past a stated limit, input is refused with its place, and a reply is a failed call.
import { stringify } from 'yaml';
import { startFakeProvider } from './fakes/provider.ts';
import { ANY_ANSWER } from './promptfoo/project.ts';
import { jsonl, ROOT, runNode, times, workspace } from './support/workspace.ts';

const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);
/** Far past what the stack holds. */
const DEEP = nested(20_000);
const DEEP_MAP = `{"a":${DEEP}}`;
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;

const MODEL = 'models: [{ id: m, provider: mock, mock_response: a }]\n';
const ROW = '{"id":"a","question":"q","answer":"a","expected":"a"';
const ECHO = "prompts: ['{{q}}']\nproviders: [echo]\ndefaultTest: { assert: [{ type: contains, value: a }] }\n";
const words = (count) => JSON.stringify(times(count, (n) => `a${n}`));
const maps = (count, make) => JSON.stringify(times(count, make));

async function expectRefusal(files, command, message) {
  const { code, stderr } = await workspace(files).cli(command.split(' '));
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
}

describe('the size of a run', () => {
  const variants = `variants: ${maps(40, (n) => ({ id: `v${n}` }))}\n`;
  const twenty = `[${times(20, (n) => `{ label: p${n}, raw: "${n} {{q}}" }`)}]`;
  const manyPrompts = ECHO.replace("['{{q}}']", twenty);

  test.each([
    ['a suite', `${MODEL}repeat: 1001\ncases: [{ question: q }]`, /s.yaml:2: .*repeat.*1000/],
    ['a case', `${MODEL}cases:\n  - { question: q, repeat: 1e9 }`, /s.yaml:3: .*repeat.*1000/],
    ['a row', `${MODEL}dataset: rows.csv`, /rows.csv:2: .*repeat.*1000/],
    ['evaluateOptions', `${ECHO}evaluateOptions: { repeat: 1001 }`, /s.yaml:4: "repeat" is 1001, over .* 1,000/],
    ['commandLineOptions', `${ECHO}commandLineOptions: { repeat: "1e30" }`, /s.yaml:4: "repeat"/],
    ['a promptfoo test', `${ECHO}tests:\n  - options: { repeat: .inf }`, /s.yaml:5: "repeat"/],
    [
      'cases with variants and repeats',
      `${MODEL}repeat: 1000\n${variants}cases:\n${times(30, (n) => `  - question: q${n}\n`).join('')}`,
      /s.yaml:30: .* limit of 1,000,000 calls/,
    ],
    [
      'tests with prompts and repeats',
      `${manyPrompts}evaluateOptions: { repeat: 1000 }\ntests:\n  - vars: { q: ${words(51)} }`,
      /s.yaml:6: .* limit of 1,000,000 calls/,
    ],
    [
      'the lists of one test',
      `${ECHO}tests:\n  - vars: { ${times(12, (n) => `v${n}: ${words(10)}`)} }`,
      /s.yaml:5: .* limit of 100,000 tests/,
    ],
    [
      'lists that every test inherits',
      `${ECHO.replace('{ assert', `{ vars: { a: ${words(250)}, b: ${words(250)} }, assert`)}tests:\n${'  - vars: { q: a }\n'.repeat(500)}`,
      /s.yaml:6: .* limit of 100,000 tests/,
    ],
    [
      'a scenario',
      `${ECHO}scenarios:\n  - { config: ${maps(2000, (n) => ({ vars: { n } }))}, tests: ${maps(2000, (q) => ({ vars: { q } }))} }`,
      /s.yaml:5: .* limit of 100,000 tests/,
    ],
  ])('is refused in %s', (_, suite, message) =>
    expectRefusal({ 's.yaml': suite, 'rows.csv': 'question,repeat\nq,5000\n' }, 'validate --config s.yaml', message),
  );

  test.each([
    ['a suite', `${MODEL}repeat: 1000\n${variants}cases: ${maps(25, (n) => ({ question: `q${n}`, expected: 'a' }))}`],
    [
      'a promptfoo config, in which only the prompts that a test names count',
      `${manyPrompts}evaluateOptions: { repeat: 1000 }\ntests: [{ prompts: [p1, p2], vars: { q: ${words(500)} } }]`,
    ],
  ])('may be at the limit in %s', async (_, suite) => {
    const { code, stdout } = await workspace({ 's.yaml': suite }).cli(['validate', '--config', 's.yaml']);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/1,?000,?000/)]);
  });
});

describe('nesting', () => {
  const suite = 'validate --config s.yaml';
  const withTests = (name) => ({ 's.yaml': `${ECHO}tests: file://${name}` });
  const chain = times(5, (n) => `  d${n}: ${'['.repeat(90)}{ $ref: "#/definitions/d${n + 1}" }${']'.repeat(90)}\n`);
  const toolUse = (input, result) => [
    { role: 'user', content: 'q' },
    { role: 'assistant', tool_calls: [{ name: 't', arguments: input }] },
    { role: 'tool', content: result },
  ];
  const cell = (column, text) => ({ 'r.csv': `question,answer,${column}\nq,a,${quoted(text)}\n` });

  test.each([
    ['r.jsonl:2', 'run --dataset r.jsonl', { 'r.jsonl': `${ROW}}\n{"question":"b","x":${DEEP}}\n` }],
    ['r.json:2', 'run --dataset r.json', { 'r.json': `[\n${ROW},"x":${DEEP}}]` }],
    ['r.yaml:2', 'run --dataset r.yaml', { 'r.yaml': `- question: q\n  x: ${DEEP}` }],
    ['r.csv:2', 'run --dataset r.csv', cell('vars', DEEP_MAP)],
    ['r.csv:2', 'run --dataset r.csv', cell('context', `["a",${DEEP}]`)],
    ['r.csv:2', 'run --dataset r.csv', cell('assert', `[{"type":"equals","value":${DEEP}}]`)],
    ['r.csv:2', 'run --dataset r.csv', cell('tool_calls', JSON.stringify([{ name: 't', arguments: DEEP_MAP }]))],
    ['r.csv:2', 'run --dataset r.csv', cell('expected_tools', JSON.stringify([{ name: 't', arguments: DEEP_MAP }]))],
    [
      'r.csv:2',
      'run --dataset r.csv',
      { 'r.csv': `answer,messages\na,${quoted(JSON.stringify(toolUse(DEEP_MAP, '')))}\n` },
    ],
    ['s.yaml:2', suite, { 's.yaml': `${MODEL}cases: [{ messages: ${JSON.stringify(toolUse('{}', DEEP))} }]` }],
    ['a.jsonl:1', 'run --dataset r.jsonl --responses a.jsonl', { 'a.jsonl': `{"id":"a","answer":${DEEP}}\n` }],
    ['a.json:2', 'run --dataset r.jsonl --responses a.json', { 'a.json': `{\n"a":${DEEP}}` }],
    ['s.yaml:3', suite, { 's.yaml': `${MODEL}cases: [{ question: q }]\nvars: { x: ${nested(100)} }` }],
    ['s.yaml:3', suite, { 's.yaml': `${MODEL}cases: [{ question: q }]\nvars: { x: ${DEEP} }` }],
    ['t.jsonl:1', suite, { ...withTests('t.jsonl'), 't.jsonl': `{"vars":${DEEP_MAP}}\n` }],
    ['t.json:2', suite, { ...withTests('t.json'), 't.json': `[\n{"vars":${DEEP_MAP}}]` }],
    [
      's.yaml:4',
      suite,
      { 's.yaml': `${ECHO}tests: [{ vars: { q: { $ref: "#/definitions/d0" } } }]\ndefinitions:\n${chain.join('')}` },
    ],
    ['c.jsonl:2', 'evaluate --telemetry c.jsonl', { 'c.jsonl': `{"latency_ms":1}\n{"latency_ms":1,"x":${DEEP}}\n` }],
    [
      'c.jsonl:1',
      'trace --input c.jsonl',
      { 'c.jsonl': `{"task_id":"a","outcome":"success","events":[],"x":${DEEP}}\n` },
    ],
  ])('is refused at %s (%#)', (place, command, files) =>
    expectRefusal(
      { 'r.jsonl': `${ROW}}\n`, ...files },
      command,
      new RegExp(`${place}\\b.*nested deeper than the limit`),
    ),
  );

  test('a row at the limit is read', async () => {
    const { report } = workspace({ 'r.jsonl': `${ROW},"x":${nested(199)}}\n` });
    expect((await report(['run', '--dataset', 'r.jsonl'])).decision).toBe('go');
  });
});

describe('a reply', () => {
  const TOO_DEEP = expect.stringContaining('nested deeper than the limit of 100 levels');
  const TOO_LARGE = expect.stringContaining('larger than 16777216 bytes');
  const errorsOf = ({ cases }) => Object.fromEntries(cases.map(({ id, error }) => [id, error]));
  const errorsOn = async (config, files = {}) =>
    errorsOf(await workspace({ 's.yaml': stringify(config), ...files }).report(['run', '--config', 's.yaml']));
  const native = (model, ids) => ({
    models: [{ id: 'm', token_counter: 'char_4', ...model }],
    cases: ids.map((id) => ({ id, question: id, expected_keywords: ['fine'] })),
  });
  const promptfoo = (provider, ids) => ({
    prompts: ['{{id}}'],
    providers: [provider],
    tests: ids.map((id) => ({ description: id, vars: { id }, ...ANY_ANSWER })),
  });
  const HUGE = 'a'.repeat(17 * 1024 * 1024);
  const ANSWER = `(id) => id === 'huge' ? 'a'.repeat(${HUGE.length}) : id === 'deep' ? JSON.parse('${nested(150)}') : 'fine'`;
  const USUAL = { huge: TOO_LARGE, deep: TOO_DEEP, fine: undefined };
  const IDS = Object.keys(USUAL);

  let fake;
  beforeAll(async () => {
    fake = await startFakeProvider();
  });
  afterAll(() => fake.close());
  const replying = (replies) => {
    fake.script = ({ prompt, body }) => replies[body.id ?? prompt];
    return Object.keys(replies);
  };
  const stream = (data) => ({ body: `data: ${data}\n\n`, headers: { 'content-type': 'text/event-stream' } });

  test("of a vendor's model", async () => {
    const call = { function: { name: 't', arguments: DEEP_MAP } };
    const ids = replying({
      huge: HUGE,
      deep: { body: `{"choices":[{"message":{"content":${DEEP}}}]}` },
      arguments: { body: { choices: [{ message: { tool_calls: [call] }, finish_reason: 'tool_calls' }] } },
      stream: stream(`{"error":${DEEP_MAP}}`),
      error: { status: 400, body: `{"error":${DEEP_MAP}}` },
      fine: 'fine',
    });
    const errors = await errorsOn(native({ provider: 'openai_compatible', base_url: fake.url }, ids));
    expect(errors).toEqual({ ...USUAL, arguments: TOO_DEEP, stream: TOO_DEEP, error: TOO_DEEP });
  });

  test('of an HTTP application', async () => {
    const ids = replying({
      huge: { body: HUGE },
      deep: { body: `{"response":${DEEP}}` },
      tools: { body: `{"response":"a","tool_calls":[{"name":"t","arguments":${DEEP_MAP}}]}` },
      stream: stream(`{"response":"a","tool_calls":[{"name":"t","arguments":${DEEP_MAP}}]}`),
      fine: { body: { response: 'fine' } },
    });
    const model = { provider: 'http', url: fake.url, body: { id: '{{prompt}}' }, response_path: 'response' };
    const expected = { ...USUAL, tools: TOO_DEEP };
    expect(await errorsOn(native(model, ids))).toEqual({ ...expected, stream: TOO_DEEP });
    const provider = {
      id: fake.url,
      config: { method: 'POST', body: { id: '{{prompt}}' }, transformResponse: 'json.response' },
    };
    expect(await errorsOn(promptfoo(provider, Object.keys(expected)))).toEqual(expected);
  });

  test('of a command', async () => {
    const model = { provider: 'command', command: [process.execPath, 'app.cjs'] };
    const errors = await errorsOn(native(model, ['deep']), { 'app.cjs': `console.log('{"error":${DEEP}}')` });
    expect(errors).toEqual({ deep: TOO_DEEP });
  });

  test('of a module', async () => {
    const app = `export default ({ prompt }) => ({ response: (${ANSWER})(prompt) });`;
    expect(await errorsOn(native({ provider: 'module', module: 'app.mjs' }, IDS), { 'app.mjs': app })).toEqual(USUAL);
  });

  test("of promptfoo's script", async () => {
    const app = `export default class { id() { return 'app'; } callApi(prompt) { return { output: (${ANSWER})(prompt) }; } }`;
    expect(await errorsOn(promptfoo('file://app.mjs', IDS), { 'app.mjs': app })).toEqual(USUAL);
  });

  test("of the library's task, which keeps its cost", async () => {
    const program = `
      import { runEval } from './dist/index.js';
      const task = ({ prompt }) => ({ response: (${ANSWER})(prompt), cost_usd: 2 });
      console.log(JSON.stringify(await runEval({ task, cases: ${JSON.stringify(native({}, IDS).cases)} })));`;
    const report = JSON.parse((await runNode(['--input-type=module', '-e', program], { cwd: ROOT })).stdout);
    expect([errorsOf(report), report.scopes[0].metrics.total_cost_usd]).toEqual([USUAL, 6]);
  });
});

test('a baseline with an impossible count is refused at its line', async () => {
  const project = workspace({ 'c.jsonl': jsonl(times(5, () => ({ latency_ms: 100, status: 'success' }))) });
  const report = await project.report(['evaluate', '--telemetry', 'c.jsonl']);
  report.scopes[0].measures.error.sum = 77;
  const text = JSON.stringify(report, null, 2);
  const line = text.split('\n').findIndex((one) => one.includes('"sum": 77')) + 1;

  await expectRefusal(
    { 'c.jsonl': project.read('c.jsonl'), 'main.json': text },
    'evaluate --telemetry c.jsonl --baseline main.json',
    new RegExp(`main.json:${line}: .*"scopes.0.measures.error.sum" is 77, but can be at most 5`),
  );
});
