import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { contains, project as promptfoo } from '../promptfoo/project.ts';
import { startProcessForEachRun } from '../support/processes.ts';
import { ROOT, times, workspace } from '../support/workspace.ts';
import { asks, mock, statuses } from './suites.ts';

startProcessForEachRun();

const RUN = ['run', '--config', 'suite.json'];
const app = (module, more) => ({
  id: 'app',
  provider: module.endsWith('.py') ? 'python' : 'module',
  module,
  token_counter: 'char_4',
  ...more,
});
const project = (suite, files) =>
  workspace({ 'suite.json': JSON.stringify({ cases: [asks('a')], ...suite }), ...files });
const refunding = mock('m', { mock_tool_calls: { a: [{ name: 'refund', arguments: {} }] } });

test('an application, its tools and its evaluators may be TypeScript', async () => {
  const suite = {
    models: [app('app.ts')],
    tool_module: 'tools.ts',
    evaluators: [{ type: 'javascript', value: 'check.mts' }],
  };
  const files = {
    'word.ts': "export enum Word { Yes = 'yes' }",
    'app.ts': `import { Word } from './word';
      export default ({ messages }: { messages: object[] }) =>
        messages.length > 1 ? Word.Yes : { tool_calls: [{ name: 'refund' }] };`,
    'tools.ts': 'export const state = { refunds: 0 }; export const refund = (): number => ++state.refunds;',
    'check.mts': 'export default ({ state }: { state: { refunds: number } }): boolean => state.refunds === 1;',
  };
  expect(statuses(await project(suite, files).report(RUN))).toEqual(['passed']);
});

test.each(["import { __dirname } from './paths';", "import paths from './paths'; const { __dirname } = paths;"])(
  'TypeScript may bring its own __dirname: %s',
  async (opening) => {
    const files = {
      'paths.ts': "export const __dirname: string = 'yes'; export default { __dirname };",
      'app.ts': `${opening} export default () => __dirname;`,
    };
    expect(statuses(await project({ models: [app('app.ts')] }, files).report(RUN))).toEqual(['passed']);
  },
);

test.each(['pass', 'passed'])(
  'an evaluator that returns %s: false fails the answer, whatever its score',
  async (key) => {
    const suite = { models: [mock('m')], evaluators: [{ type: 'javascript', value: 'check.mjs' }] };
    const files = { 'check.mjs': `export default () => ({ ${key}: false, score: 0.6 });` };
    expect(statuses(await project(suite, files).report(RUN))).toEqual(['failed']);
  },
);

test("Python imports its project's packages", async () => {
  const { report } = workspace({
    'shop/pyproject.toml': '',
    'shop/src/orders/__init__.py': 'START = "y"\n',
    'shop/billing/terms.py': 'END = "es"\n',
    'shop/evals/app.py': 'import orders\nfrom billing import terms\ndef answer(_): return orders.START + terms.END\n',
    'shop/evals/suite.json': JSON.stringify({ models: [app('app.py')], cases: [asks('a')] }),
  });
  expect(statuses(await report(['run', '--config', 'shop/evals/suite.json']))).toEqual(['passed']);
});

test('an application that uses the tracer writes all its records', async () => {
  const source = `import { createTracer } from ${JSON.stringify(join(ROOT, 'dist/tracer.js'))};
    const chat = createTracer({ file: 'traces.jsonl' }).wrap(async () => 'yes');
    export default ({ messages }) => chat({ model: 'gpt-4o-mini', messages });`;
  const suite = { models: [app('app.mjs')], cases: times(20, (n) => asks(`c${n}`)) };
  const { report, read } = project(suite, { 'app.mjs': source });
  await report(RUN);
  expect(read('traces.jsonl').trim().split('\n')).toHaveLength(20);
});

test.each([
  app('app.py'),
  { id: 'app', provider: 'command', command: 'sleep 600 & exit 3' },
  { id: 'app', provider: 'command', command: ['python3', '-c', 'import app; app.answer(0)'] },
])('a crash is seen though its child holds the pipes: %j', async (model) => {
  const source = 'import os, subprocess\nsubprocess.Popen(["sleep", "600"])\ndef answer(_): os._exit(3)\n';
  const { cases } = await project({ models: [{ ...model, timeout_ms: 30_000 }] }, { 'app.py': source }).report(RUN);
  expect(cases[0].error).toContain('code 3');
});

/** An orphan that has ended stays in the list until something collects it. */
const isAlive = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);

test.each([
  ['SIGKILL', app('app.mjs')],
  ['SIGHUP', app('app.py')],
  ['SIGINT', { id: 'app', provider: 'command', command: 'echo $$ > pid; exec sleep 600' }],
])('stuck code does not outlive a run that gets %s', async (signal, model) => {
  const { dir, path, read } = project(
    { models: [model] },
    {
      'app.mjs':
        "import fs from 'node:fs'; export default () => { fs.writeFileSync('pid', process.pid + ''); for (;;); }",
      // A pattern that backtracks lets no other thread run.
      'app.py': `import os, pathlib, re
def answer(_):
    pathlib.Path("pid").write_text(str(os.getpid()))
    re.match("(a+)+$", "a" * 60 + "b")
`,
    },
  );
  const cli = spawn(process.execPath, [join(ROOT, 'dist/cli.js'), ...RUN], {
    cwd: dir,
    env: { PATH: process.env.PATH },
    stdio: 'ignore',
  });
  while (!existsSync(path('pid')) || read('pid') === '') await sleep(20);
  const pid = read('pid').trim();
  expect(isAlive(pid)).toBe(true);
  cli.kill(signal);
  for (let tries = 0; tries < 300 && isAlive(pid); tries++) await sleep(100);
  const hasSurvived = isAlive(pid);
  if (hasSurvived) process.kill(Number(pid), 'SIGKILL');
  expect(hasSurvived).toBe(false);
});

describe('a tool module', () => {
  test('has a process that ends with its conversation', async () => {
    const files = {
      'tools.mjs': 'export const state = process.pid; export const refund = () => 1;',
      'check.mjs': `export default async ({ state }) => {
        const isAlive = () => { try { return process.kill(state, 0) } catch { return false } };
        while (isAlive()) await new Promise((done) => setTimeout(done, 20));
        return typeof state === 'number';
      }`,
    };
    const suite = {
      models: [refunding],
      tool_module: 'tools.mjs',
      evaluators: [{ type: 'javascript', value: 'check.mjs' }],
    };
    expect(statuses(await project(suite, files).report(RUN))).toEqual(['passed']);
  });

  test.each([
    ['{"amount": decimal.Decimal("4.20"), "lock": threading.Lock()}', 'passed'],
    ['{}["missing"]', 'errored'],
  ])('whose state is %s has %s its case, and the run goes on', async (state, status) => {
    const files = {
      'tools.py': `import decimal, threading\ndef refund(_): return 1\ndef state(): return ${state}\n`,
      'check.py': 'def evaluate(answer): return answer["state"]["amount"] == 4.2\n',
    };
    const suite = { models: [refunding], tool_module: 'tools.py', evaluators: [{ type: 'python', value: 'check.py' }] };
    expect(statuses(await project(suite, files).report(RUN))).toEqual([status]);
  });
});

describe("promptfoo's provider", () => {
  const tests = (assert) => times(4, (n) => ({ vars: { text: `q${n}` }, assert }));

  test('is not held up by an assertion, and still sees what a hook has set up', async () => {
    const config = {
      providers: ['file://app.mjs'],
      extensions: ['file://hooks.mjs:beforeAll'],
      tests: tests([contains('ready'), { type: 'javascript', value: "output !== 'ready ' + process.pid" }]),
    };
    const { run } = promptfoo(config, {
      'hooks.mjs': "export function beforeAll() { globalThis.word = 'ready' }",
      'app.mjs': "export default class { callApi() { return { output: globalThis.word + ' ' + process.pid } } }",
    });
    expect(statuses(await run())).toEqual(times(4, () => 'passed'));
  });

  test('may take longer to load than its timeout', async () => {
    const config = {
      providers: ['file://app.py'],
      evaluateOptions: { timeoutMs: 2000 },
      tests: tests([contains('yes')]),
    };
    const source = `import time
time.sleep(2.5)
def call_api(*_):
    time.sleep(0.2)
    return {"output": "yes"}
`;
    expect(statuses(await promptfoo(config, { 'app.py': source }).run())).toEqual(times(4, () => 'passed'));
  });
});
