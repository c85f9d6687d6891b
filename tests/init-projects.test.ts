import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { parse } from 'yaml';
import { lintWorkflows, testWithActionlint } from './support/actionlint.ts';
import { workspace } from './support/workspace.ts';

const WORKFLOW = '.github/workflows/llm-gate.yml';
const manifest = (more) => JSON.stringify({ dependencies: { openai: '6' }, ...more });
const NODE = { 'package.json': manifest() };
const PYPROJECT = '[project]\nname = "shop"\n';

const PROJECTS = [
  ['pip', { 'requirements.txt': '' }, 'python', ['pip install -r requirements.txt']],
  ['a package', { 'pyproject.toml': PYPROJECT, '.python-version': '3.12' }, 'python', ['pip install -e .']],
  ['uv', { 'pyproject.toml': PYPROJECT, 'uv.lock': '' }, 'python', ['uv sync']],
  ['poetry', { 'pyproject.toml': '[tool.poetry]\r\n' }, 'python', ['pipx install poetry', 'poetry install --no-root']],
  ['npm', { 'package.json': `\ufeff${manifest()}`, 'package-lock.json': '', '.nvmrc': '22' }, 'module', ['npm ci']],
  ['npm with no lock', NODE, 'module', ['npm install']],
  ['pnpm', { ...NODE, 'pnpm-lock.yaml': '' }, 'module', ['pnpm install --frozen-lockfile']],
  ['yarn 1', { ...NODE, 'yarn.lock': '' }, 'module', ['yarn install --frozen-lockfile']],
  [
    'yarn 4',
    { 'package.json': manifest({ packageManager: 'yarn@4.9.1' }), 'yarn.lock': '' },
    'module',
    ['corepack enable', 'yarn install --immutable'],
  ],
  [
    'Python that has llm-gate from npm',
    { 'requirements.txt': '', 'package.json': manifest({ dependencies: { 'llm-gate': '1' } }) },
    'python',
    ['pip install -r requirements.txt'],
  ],
  ['both', { ...NODE, 'requirements.txt': '' }, 'module', ['pip install -r requirements.txt', 'npm install']],
];

const stepsOf = (text) => parse(text).jobs.gate.steps;
const withOffers = (text) => text.replace(/# (?=fetch-depth:|replay:|baseline:)/g, '');
const made = new Map(PROJECTS.map(([name, files]) => [name, workspace(files)]));
beforeAll(async () => {
  for (const project of made.values()) await project.cli(['init']);
});

test.each(PROJECTS)('the suite and the set-up steps fit %s', (name, _, provider, commands) => {
  const { read } = made.get(name);
  expect(parse(read('suite.yaml')).models).toMatchObject([{ provider }]);
  expect(stepsOf(read(WORKFLOW)).flatMap(({ run }) => run ?? [])).toEqual(commands);
});

test.each([
  ['pip', 'gate_app.py', 'my_app.py', 'def ask(question):\n    return f"Mine: {question}"\n'],
  ['npm with no lock', 'gate-app.mjs', 'src/app.js', 'exports.ask = (question) => "Mine: " + question;'],
])('with %s, the suite passes, and then calls the application as its comment shows', async (name, file, own, code) => {
  const { cli, report, read, write } = made.get(name);
  const args = ['--config', 'suite.yaml', '--policy', 'gate.yaml'];
  expect((await cli(['validate', ...args])).code).toBe(0);
  expect((await cli(['run', ...args, '--out', 'main'])).stdout).toMatch(/^Go[\s\S]*3 passed/);
  expect((await report(['run', ...args, '--baseline', 'main/report.json'])).decision).toBe('go');

  write(own, code);
  write(file, read(file).replace(/(#|\/\/) {3,}/g, ''));
  expect((await report(['run', ...args])).cases[1].response).toBe('Mine: I cannot sign in.');
});

test('the workflow offers replay and a git baseline, in the right steps', () => {
  const steps = stepsOf(withOffers(made.get('uv').read(WORKFLOW)));
  expect([steps[0].with, steps.at(-1).with]).toMatchObject([
    { 'fetch-depth': 0 },
    { replay: true, baseline: 'git:main' },
  ]);
});

testWithActionlint('actionlint accepts each workflow, with its offers taken up or not', () => {
  const workflows = [...made.values()].flatMap(({ read }) => [read(WORKFLOW), withOffers(read(WORKFLOW))]);
  expect(lintWorkflows(Object.fromEntries(workflows.map((text, index) => [`${index}.yml`, text])))).toBe('');
});

test('a promptfoo config is gated as it is', async () => {
  const config = 'prompts: [Hi]\nproviders: [echo]\ntests: [{ assert: [{ type: contains, value: Hi }] }]\n';
  const { cli, read, dir } = workspace({ ...NODE, 'promptfooconfig.yml': config });
  const [, command] = /cli\.js (run .+)/.exec((await cli(['init'])).stdout);
  expect(readdirSync(dir).sort()).toEqual(['.github', 'gate.yaml', 'package.json', 'promptfooconfig.yml']);
  expect(stepsOf(read(WORKFLOW)).at(-1).with.config).toBe('promptfooconfig.yml');
  expect(await cli(command.split(' '))).toMatchObject({ code: 0, stdout: expect.stringContaining('1 passed') });
});

test("a project's own suite or function is kept", async () => {
  const [withSuite, withFunction] = ['suite.yaml', 'gate-app.mjs'].map((file) =>
    workspace({ ...NODE, [file]: 'mine' }),
  );
  for (const { cli } of [withSuite, withFunction]) await cli(['init']);
  expect([withSuite.read('suite.yaml'), withFunction.read('gate-app.mjs')]).toEqual(['mine', 'mine']);
  expect(readdirSync(withSuite.dir)).not.toContain('gate-app.mjs');
});

test("a workspace's member is installed from the folder that has the lock file", async () => {
  const { cli, read, dir, path } = workspace({
    'my web/package.json': JSON.stringify({ packageManager: 'pnpm@10.1.0' }),
    'my web/pnpm-lock.yaml': '',
    'my web/bot/package.json': manifest(),
    '.nvmrc': '22',
  });
  execFileSync('git', ['init', '--quiet'], { cwd: dir });
  await cli(['init'], { cwd: path('my web/bot') });
  expect(stepsOf(read('.github/workflows/llm-gate-my-web-bot.yml')).slice(1, -1)).toEqual([
    { uses: 'pnpm/action-setup@v4', with: { package_json_file: 'my web/package.json' } },
    { uses: 'actions/setup-node@v6', with: { 'node-version-file': '.nvmrc' } },
    { run: 'pnpm install --frozen-lockfile', 'working-directory': 'my web' },
  ]);
});
