// The forms in which a config, its variables and its files come.
import { workspace } from '../support/workspace.ts';
import { ANY_ANSWER, contains, field, project, RUN } from './project.ts';

const VALIDATE = ['validate', ...RUN.slice(1)];

describe('a config that is a module', () => {
  const config = (words, prompt = 'vars.word') => `import type { UnifiedConfig } from 'promptfoo';
let calls: number = 0;
class Loud {
  self = this;
  id() { return 'loud'; }
  async callApi(prompt: string) { calls += 1; return { output: prompt.toUpperCase() }; }
}
export default {
  prompts: [function plain({ vars }) { return ${prompt}; }, { label: 'marked', function: ({ vars }) => vars.word + '!' }],
  providers: [new Loud(), async (prompt: string) => ({ output: prompt, calls: (calls += 1) })],
  defaultTest: { options: { transform: (output: string) => output.toLowerCase() } },
  tests: ${JSON.stringify(words)}.map((word) => ({
    description: word,
    vars: { word },
    assert: [{ type: 'javascript', value: (output: string) => calls > 0 && output.startsWith(word) }],
  })),
} satisfies UnifiedConfig;`;
  const ARGS = ['--config', 'evals/config.ts'];

  test('may hold functions, which keep their names and their checks when it is edited', async () => {
    const folder = workspace({ 'evals/config.ts': config(['ash', 'elm']) });
    expect((await folder.cli(['validate', ...ARGS])).stdout).toContain('8 calls');
    const before = await folder.report(['run', ...ARGS]);
    expect(
      before.cases.slice(4).map(({ variant, model, response, status }) => [variant, model, response, status]),
    ).toEqual([
      ['plain', 'loud', 'elm', 'passed'],
      ['plain', 'custom-function', 'elm', 'passed'],
      ['marked', 'loud', 'elm!', 'passed'],
      ['marked', 'custom-function', 'elm!', 'passed'],
    ]);
    folder.write('base.json', JSON.stringify(before));
    folder.write('evals/config.ts', config(['oak', 'elm', 'ash'], 'String(vars.word)'));
    const after = await folder.report(['run', ...ARGS, '--baseline', 'base.json']);
    expect([after.decision, after.cases.slice(4, 8).map(({ test }) => test)]).toEqual([
      'go',
      before.cases.slice(4).map(({ test }) => test),
    ]);
  });

  test.each([
    ['throw new Error("broken");', 'config.cjs: it did not load: broken'],
    ['module.exports = () => ({});', 'its default export is not an object'],
    ['module.exports = { providers: [{ id: "echo", config: { pick() {} } }] };', 'a function as "pick"'],
  ])('%s is exit code 2', async (code, message) => {
    const run = await workspace({ 'config.cjs': code }).cli(['run', '--config', 'config.cjs']);
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

test('.env fills in what is not set, and a named file overrides it', async () => {
  const folder = project(
    {
      prompts: ['{{ env.A }} {{ env.B }} {{ env.C }} {{ env.DB_PASSWORD }} postgres'],
      commandLineOptions: { envPath: 'own.env' },
      tests: [{ assert: [contains('hunter2!')] }],
    },
    {
      '.env': 'A=dot\nB=dot\nC=dot\nDB_PASSWORD=hunter2!\nPG_PASSWORD=postgres',
      'own.env': 'C=own',
      'flag.env': 'A=flag',
    },
  );
  const env = { B: 'set', C: 'set' };
  expect(await folder.cases({ env })).toMatchObject([
    { response: 'dot set own [redacted] postgres', status: 'passed' },
  ]);
  expect((await folder.run(['--env-file', 'flag.env'], { env })).cases[0].response).toBe(
    'flag set set [redacted] postgres',
  );
});

test('braces in test data stay, unless they use a variable', async () => {
  const kept = [
    '<b style={{color}} />',
    'int a[1][1] = {{0}};',
    '## Title {#anchor#}',
    '{% if user %}Hi{% endif %} {{ user | upper }}',
  ];
  const filled = {
    '{{city}} and {{ other }}': 'Oslo and {{ other }}',
    '{% raw %}{{city}}{% endraw %} is {{ city | upper }}': '{{city}} is OSLO',
    '{% if city %}in {{ city }}{% endif %}': 'in Oslo',
    "{{ '{{' }}city}} {{ other | default('x') }}": '{{city}} x',
  };
  const cases = await project(
    {
      prompts: ['{{text}}', 'file://write.cjs:plain', 'file://write.cjs:guarded'],
      tests: [{ vars: { city: 'Oslo', text: [...kept, ...Object.keys(filled)] }, ...ANY_ANSWER }],
    },
    {
      'write.cjs':
        'exports.plain = ({ vars }) => vars.text;\nexports.guarded = ({ vars }) => "{% raw %}" + vars.text + "{% endraw %}";',
    },
  ).cases();
  expect(field(cases, 'response')).toEqual([...kept, ...Object.values(filled)].flatMap((text) => [text, text, text]));
});

test.each([
  ['a sep= line', '\ufeffsep=;\r\ntext;__expected\r\na, b;contains: a\r\n', [['a, b', 3]]],
  ['a title', 'Tests of March,\n\ntext,__expected\na,contains: a\n,\n', [['a', 4]]],
  [
    'a repeated header',
    'text|note\na|x\ntext|note\nb|y|\n',
    [
      ['a', 2],
      ['b', 4],
    ],
  ],
  [
    'one column with semicolons',
    'text\nwait here; go on\nx = 1; y = 2\n',
    [
      ['wait here; go on', 2],
      ['x = 1; y = 2', 3],
    ],
  ],
  ['braces in an expected value', 'text,__expected\na = {{0}},a = {{0}}\n', [['a = {{0}}', 2]]],
])('a CSV with %s', async (_, csv, rows) => {
  const cases = await project({ defaultTest: ANY_ANSWER, tests: 'file://rows.csv' }, { 'rows.csv': csv }).cases();
  expect(cases.map(({ response, source, status }) => [response, source.line, status])).toEqual(
    rows.map((row) => [...row, 'passed']),
  );
});

test('a prompt in another encoding is sent with a warning, unless nothing of it would be left', async () => {
  const config = { prompts: ['file://prompt.txt'], tests: [{ vars: { text: 'a' }, ...ANY_ANSWER }] };
  const folder = project(config, { 'prompt.txt': Buffer.from('Say\ncafé {{text}}', 'latin1') });
  const { cases, notices } = await folder.run();
  expect(cases[0].response).toBe('Say\ncaf\ufffd a');
  expect(notices).toContainEqual(
    expect.objectContaining({ level: 'warning', source: { file: 'prompt.txt', line: 2 } }),
  );
  folder.write('prompt.txt', Buffer.from('\ufeffSay {{text}}', 'utf16le'));
  expect(await folder.cli(RUN)).toMatchObject({ code: 2, stderr: expect.stringContaining('prompt.txt: not UTF-8') });
});

test('with no assertions, it runs under each line that its refusal offers, and is held to it', async () => {
  const app = 'module.exports = class { callApi() { return { output: "a", cost: Number(process.env.COST) }; } };';
  const folder = project(
    { providers: ['file://app.cjs'], tests: [{ vars: { text: ['a', 'b'] } }] },
    { 'app.cjs': app },
  );
  const codeOf = async (policy, COST, args = RUN) => {
    folder.write('gate.yaml', policy);
    return (await folder.cli([...args, '--policy', 'gate.yaml'], { env: { COST } })).code;
  };
  const offers = (await folder.cli(VALIDATE)).stderr.match(/global: .*/g);
  for (const line of offers)
    expect([await codeOf(line, '0.001', VALIDATE), await codeOf(line, '0.001')]).toEqual([0, 0]);
  expect([await codeOf(offers[0], '5'), await codeOf('global: { min_pass_rate: 0.5 }', '0')]).toEqual([1, 2]);
});

test.each([
  [
    'audio behind transformVars',
    {
      providers: ['openai:gpt-4o-mini'],
      prompts: ['[{"role": "user", "content": [{"type": "input_audio", "input_audio": {"data": "{{data}}"}}]}]'],
      tests: [{ options: { transformVars: '({ data: "a" })' }, ...ANY_ANSWER }],
    },
  ],
  [
    "a test's own provider",
    { tests: [{ provider: { id: 'openai:m', config: { apiBaseUrl: 'nowhere' } }, ...ANY_ANSWER }] },
  ],
  [
    'an embedder that is none',
    { tests: [{ assert: [{ type: 'similar', value: 'a', provider: 'anthropic:embedding:m' }] }] },
  ],
  ['a comparison of one output', { tests: [{ assert: [{ type: 'select-best', value: 'Short' }] }] }],
  ['a context that is missing', { tests: [{ vars: { query: 'a' }, assert: [{ type: 'context-relevance' }] }] }],
])('validate refuses %s, as run does', async (_, config) => {
  const folder = project(config);
  const [validated, run] = [await folder.cli(VALIDATE), await folder.cli(RUN)];
  expect([validated.code, run.code, validated.stderr]).toEqual([2, 2, run.stderr]);
});
