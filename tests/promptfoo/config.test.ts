import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runNode, workspace } from '../support/workspace.ts';
import { ANY_ANSWER, contains, field, project, RUN } from './project.ts';

test('the example passes with no warning, and a failed test is exit code 1', async () => {
  const folder = join(ROOT, 'examples/promptfoo');
  const copy = workspace(
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')])),
  );
  const { decision, notices, cases } = await copy.report(RUN);
  expect([decision, notices.filter(({ level }) => level === 'warning'), cases.length]).toEqual(['go', [], 4]);
  copy.write('triage.py', copy.read('triage.py').replace('"log in", ', ''));
  expect(await copy.cli(RUN)).toMatchObject({ code: 1, stdout: expect.stringContaining('A lost password') });
});

test('prompts come in every form, and each is a variant', async () => {
  const cases = await project(
    {
      env: { TONE: 'calm' },
      prompts: [
        { label: 'logic', raw: '{% for n in list %}{{ n + 1 }}{% endfor %} {{ map }} {{ env.TONE | upper }}' },
        'two.txt',
        'file://chat.yaml',
        'file://write.py:prompt',
        'file://parts/*.md',
      ],
      tests: [{ vars: { text: 'say "hi"', list: [1, 2], map: { a: 1 } }, ...ANY_ANSWER }],
    },
    {
      'two.txt': '\ufeffOne {{text}}\r\n---\r\nTwo\r\n',
      'chat.yaml': '- { role: user, content: "{{text}}" }',
      'write.py': 'def prompt(context):\n    return context["provider"]["id"] + " {{text}}"',
      'parts/a.md': 'A\n---\nB',
    },
  ).cases();
  expect(cases.map(({ variant, response }) => [variant, response])).toEqual([
    ['logic', '23 {"a":1} CALM'],
    ['two.txt', 'One say "hi"'],
    ['two.txt #2', 'Two'],
    ['chat.yaml', JSON.stringify([{ role: 'user', content: 'say "hi"' }], null, 2)],
    ['write.py:prompt', 'echo say "hi"'],
    ['parts/a.md', 'A\n---\nB'],
  ]);
});

test('tests come from files, generators, lists and scenarios, each with its line', async () => {
  const cases = await project(
    `prompts: ['{{text}}{{mark}}']
providers: [echo]
assertionTemplates: { any: { type: not-contains, value: zzz } }
defaultTest: { vars: { mark: '.' }, assert: [{ $ref: '#/assertionTemplates/any' }] }
tests:
  - vars: { text: [a, b] }
  - file://more/*.yaml
  - file://rows.csv
  - { path: 'file://make.mjs', config: { text: made } }
  - { vars: { raw: x }, options: { transformVars: '({ text: vars.raw + "y" })', transform: output + output } }
  - { vars: { text: unused }, providerOutput: { saved: 1 } }
scenarios:
  - config: [{ vars: { mark: '!' } }]
    tests: [{ vars: { text: 'file://text.txt' } }]
`,
    {
      'more/1.yaml': '# One test.\nvars: { text: "{{mark}}one" }',
      'rows.csv': 'text;__prefix\r\n"two\nlines";\r\n\r\nlast;>\r\n',
      'make.mjs': 'export default async ({ text }) => [{ vars: { text } }];',
      'text.txt': ' saved\n',
    },
  ).cases();
  expect(cases.map(({ response, source }) => `${response} ${source.file}:${source.line}`)).toEqual([
    'a. promptfooconfig.yaml:6',
    'b. promptfooconfig.yaml:6',
    '.one. more/1.yaml:2',
    'two\nlines. rows.csv:2',
    '>last. rows.csv:5',
    'made. promptfooconfig.yaml:9',
    'xy.xy. promptfooconfig.yaml:10',
    '{"saved":1} promptfooconfig.yaml:11',
    'saved! promptfooconfig.yaml:14',
  ]);
});

test('filters leave out pairs of test, prompt and provider, in a run and in its count', async () => {
  const folder = project({
    prompts: [
      { label: 'p', raw: 'P' },
      { label: 'q', raw: 'Q' },
    ],
    providers: [
      { id: 'echo', label: 'all' },
      { id: 'echo', label: 'some', prompts: ['q'] },
    ],
    defaultTest: ANY_ANSWER,
    tests: [{ description: 'a' }, { description: 'b', providers: ['some'] }],
  });
  expect((await folder.cases()).map(({ id, variant, model }) => `${id} ${variant} ${model}`)).toEqual([
    'a p all',
    'a q all',
    'a q some',
    'b q some',
  ]);
  expect((await folder.cli(['validate', ...RUN.slice(1)])).stdout).toContain('4 calls');
  expect((await folder.cli([...RUN, '--case', 'b', '--model', 'all'])).code).toBe(2);
});

test('ids survive a new order and an edit to the prompt, and a dropped assertion shows', async () => {
  const tests = [
    { vars: { text: 'a' }, assert: [contains('a')] },
    { vars: { text: 'a' }, assert: [{ type: 'icontains', value: 'A' }] },
    { description: 'same', vars: { text: ['b', 'c'] }, ...ANY_ANSWER },
    { vars: { text: 'd' }, assert: [contains('d'), { type: 'latency', threshold: 9000 }] },
  ];
  const before = await project({ tests }).run();
  const edited = [...tests.slice(0, -1), { ...tests[3], assert: [contains('d')] }].toReversed();
  const after = await project({ prompts: ['{{text}}!'], tests: edited }, { 'base.json': JSON.stringify(before) }).run([
    '--baseline',
    'base.json',
  ]);
  const answers = ({ cases }) =>
    Object.fromEntries(cases.map(({ id, response, scores }) => [id, response[0] + Object.keys(scores)[0]]));
  expect([Object.keys(answers(after)).length, answers(after)]).toEqual([5, answers(before)]);
  expect(after.checks.find(({ metric }) => metric === 'weakened_cases')).toMatchObject({ status: 'warn', actual: 1 });
});

test('everything that is unsupported or would lose a check is listed at once, before any call', async () => {
  const folder = project(
    `prompts: ['{{text}}', 'file://none/*.txt']
providers:
  - exec:touch called
  - replicate:some-model
assert: [{ type: contains, value: a }]
defaultest: { assert: [] }
tests:
  - asserts: [{ type: contains, value: a }]
  - assert: [{ type: meteor, value: a }]
  - { treshold: 0.5, assert: [{ type: contains, value: a }] }
  - { threshold: 0, assert: [{ type: contains, value: a }] }
  - assert: [{ type: assert-set, assert: [] }]
  - assert: [{ type: contains-all, value: ['{{typo}}'] }]
  - assert: [{ type: javascript, value: 'file://gone.js' }]
  - file://none/*.yaml
  - file://rows.csv
  - file://functions.cjs
`,
    {
      'rows.csv': 'text,__expected\na,Note: fine\nb,icontians: b\n',
      'functions.cjs': 'module.exports = [{ options: { transform: () => 1 } }];',
    },
  );
  const { code, stderr } = await folder.cli(RUN);
  const lines = [1, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 17].map((line) => `promptfooconfig.yaml:${line}`);
  expect(stderr.match(/[\w.]+:\d+(?=: )/g)).toEqual([...lines, 'rows.csv:3']);
  expect([code, existsSync(folder.path('called'))]).toEqual([2, false]);
});

test.each([
  ['no assertion at all', { tests: [{ vars: { text: 'a' } }] }, 'nothing would be checked'],
  ['a glob of prompts that matches nothing', { prompts: ['prompts/*'], tests: [ANY_ANSWER] }, 'no file matches'],
  [
    'a filter that matches nothing',
    { tests: [{ prompts: ['typo'], ...ANY_ANSWER }] },
    'no prompt has the label "typo"',
  ],
  [
    'a misspelt keyword in a schema',
    { tests: [{ assert: [{ type: 'is-json', value: { requird: ['a'] } }] }] },
    'requird',
  ],
  [
    'a provider that does not load',
    { providers: ['file://app.mjs'], tests: [ANY_ANSWER] },
    'app.mjs did not load: broken',
  ],
])('%s is exit code 2', async (_, config, message) => {
  const { code, stderr } = await project(config, { 'app.mjs': 'throw new Error("broken");' }).cli(RUN);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a key that has no effect is a warning at its line, and validate runs no code', async () => {
  const folder = project(
    `version: 1
providers: [{ id: 'openai:gpt-4o-mini', config: { temprature: 0 } }, 'file://code.py']
defaultTest: { assert: [{ type: python, value: 'file://code.py' }] }
tests:
  - file://code.py
  - vars:
      prompt: '[
  1]'
`,
    { 'code.py': 'open("ran", "w")' },
  );
  const { code, stdout } = await folder.cli(['validate', ...RUN.slice(1)]);
  expect([code, existsSync(folder.path('ran'))]).toEqual([0, false]);
  for (const note of [
    /:1: "version"/,
    /:2: "temprature".*"temperature"/,
    /:5: .*not checked or counted/,
    /:7: .*indentation/,
  ])
    expect(stdout).toMatch(note);
});

test('test data reaches neither the environment nor a function', async () => {
  const texts = ['{{ env.PLACE }}', '{{ range.constructor("return process.env.PLACE")() }}'];
  const cases = await project(
    { prompts: ['{{text}}', 'file://write.cjs'], tests: [{ vars: { text: texts }, ...ANY_ANSWER }] },
    { 'write.cjs': 'module.exports = ({ vars }) => "Say " + vars.text;' },
  ).cases({ env: { PLACE: 'the environment' } });
  expect(field(cases, 'response')).toEqual([texts[0], `Say ${texts[0]}`, texts[1], `Say ${texts[1]}`]);
});

test('a conversation is whole in every shard', async () => {
  const folder = project({
    prompts: ['{% for turn in _conversation %}{{ turn.output | last }}{% endfor %}{{text}}'],
    tests: [
      { vars: { text: ['a', 'b', 'c'] }, ...ANY_ANSWER },
      { vars: { text: 'd' }, metadata: { conversationId: 2 }, ...ANY_ANSWER },
    ],
  });
  expect(field(await folder.cases(), 'response')).toEqual(['a', 'ab', 'abc', 'd']);
  expect(field((await folder.run(['--shard', '1/2'])).cases, 'response')).toEqual(['a', 'abc']);
});

test('extensions run around the suite and each test', async () => {
  const folder = project(
    {
      extensions: ['file://hooks.cjs:hook'],
      defaultTest: { assert: [contains('{{text}}')] },
      tests: [{ vars: { text: 'a' } }],
    },
    {
      'hooks.cjs': `let ended = 0;
exports.hook = (name, { suite, test, results }) => {
  if (name === 'beforeAll') suite.tests.push({ vars: { text: 'b' } });
  if (name === 'beforeEach') test.vars.text += '!';
  if (name === 'afterEach') ended += 1;
  if (name === 'afterAll') require('fs').writeFileSync('seen', ended + ' ' + results.map((one) => one.success));
};`,
    },
  );
  expect([field(await folder.cases(), 'response'), folder.read('seen')]).toEqual([['a!', 'b!'], '2 true,true']);
});

test('a native suite loads none of the adapter', async () => {
  const hooks = `import { appendFileSync } from 'node:fs';
export const load = (url, context, next) => (appendFileSync('loaded', url + '\\n'), next(url, context));`;
  const loadsAdapter = async (suite) => {
    const { dir, read } = workspace({
      'suite.yaml': suite,
      'rows.csv': 'question,expected\nq,a',
      'hooks.mjs': hooks,
      'register.mjs': "(await import('node:module')).register('./hooks.mjs', import.meta.url);",
    });
    await runNode(['--import', './register.mjs', join(ROOT, 'dist/cli.js'), 'run', '--config', 'suite.yaml'], {
      cwd: dir,
    });
    return read('loaded')
      .match(/^file:.*/gm)
      .some((url) => /assert-set|nunjucks/i.test(readFileSync(new URL(url), 'utf8')));
  };
  expect(await loadsAdapter('models: [{ id: m, provider: mock }]\ndataset: rows.csv')).toBe(false);
  expect(await loadsAdapter('providers: [echo]')).toBe(true);
});
