import { execFileSync } from 'node:child_process';
import { runStep } from '../fakes/github/runner.ts';
import { startGitHub } from '../fakes/github/server.ts';
import { workspace } from '../support/workspace.ts';
import { asks, metricsOf, mock, statuses } from './suites.ts';

const APP = { id: 'app', provider: 'python', module: 'app.py:answer', max_retries: 0 };
const RUN = ['run', '--config', 'suite.json'];

const filesOf = (files, ids, suite = {}) => ({
  'suite.json': JSON.stringify({ models: [APP], cases: ids.map((id) => asks(id)), concurrency: 1, ...suite }),
  ...files,
});
const project = (...args) => workspace(filesOf(...args));

test.each(['def', 'async def'])('a function written with %s is loaded once, and may print', async (keyword) => {
  const app = `import sys
print("loading")
seen = []
${keyword} answer(case):
    print('{"id": 1}'); print("noise", file=sys.stderr)
    seen.append(case["case_id"])
    return {"response": "yes ñ " + "".join(seen), "cost_usd": 0.5}
`;
  const { cases } = await project({ 'app.py': app }, ['a', 'b', 'c']).report(RUN);

  expect(cases.at(-1)).toMatchObject({ status: 'passed', response: 'yes ñ abc', cost_usd: 0.5 });
});

test('an exception, a crash or a hang is the error of that case alone', async () => {
  const app = `import os, time
def answer(case):
    if case["case_id"] == "raises": return {}["missing"]
    if case["case_id"] == "crashes": os._exit(3)
    if case["case_id"] == "hangs": time.sleep(600)
    return "yes"
`;
  const ids = ['raises', 'a', 'crashes', 'b', 'hangs', 'c'];
  const report = await project({ 'app.py': app }, ids, { models: [{ ...APP, timeout_ms: 2000 }] }).report(RUN);

  expect(statuses(report)).toEqual(['errored', 'passed', 'errored', 'passed', 'errored', 'passed']);
  expect(report.cases[0].error).toContain("KeyError: 'missing' (app.py, line 3)");
});

test('an exception keeps its message under a note, and inside a TaskGroup', async () => {
  const app = `import asyncio
async def fail():
    error = ValueError("no such order")
    error.add_note("During task 'agent'")
    raise error
async def answer(case):
    if case["case_id"] == "noted": await fail()
    async with asyncio.TaskGroup() as group: group.create_task(fail())
`;
  const { cases } = await project({ 'app.py': app }, ['noted', 'grouped']).report(RUN);

  expect(cases.map(({ error }) => error)).toEqual(
    Array(2).fill('the module failed: ValueError: no such order (app.py, line 5)'),
  );
});

test.each([
  ['import nowhere\n', /No module named 'nowhere' \(app.py, line 1\)/],
  ['def answer(:\n', /SyntaxError.*app.py, line 1/],
  ['def other(case): pass\n', /no function named answer/],
])('a module that does not load is exit 2: %j', async (app, problem) => {
  expect(await project({ 'app.py': app }, ['a']).cli(RUN)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(problem),
  });
});

test('an evaluator gives a verdict or a score, and one that raises gives no pass', async () => {
  const check = `def evaluate(answer):
    return {"Is a so?": True, "Is b so?": {"score": 0.1, "reason": "Too curt."}}[answer["question"]]
`;
  const suite = { models: [mock('m')], evaluators: [{ type: 'python', value: 'check.py:evaluate' }] };
  const report = await project({ 'check.py': check }, ['a', 'b', 'c'], suite).report(RUN);

  expect(statuses(report)).toEqual(['passed', 'failed', 'unscored']);
  expect(report.cases[1].reasons.python).toContain('Too curt.');
});

test('tools start afresh in each episode, with the modules that they import', async () => {
  const files = {
    'till.py': 'refunds = []\n',
    'shop.py': `import till
def refund(arguments): till.refunds.append(arguments["order"])
def state(): return till.refunds
`,
    'check.py': 'def evaluate(answer): return answer["state"] == [7]\n',
  };
  const suite = {
    models: [mock('m', { mock_tool_calls: { a: [{ name: 'refund', arguments: { order: 7 } }] } })],
    tool_module: 'shop.py',
    evaluators: [{ type: 'python', value: 'check.py' }],
    repeat: 3,
  };

  expect(metricsOf(await project(files, ['a'], suite).report(RUN))).toMatchObject({ requests: 3, pass_rate: 1 });
});

test('the interpreter is LLM_GATE_PYTHON, else the active environment, else the nearby one', async () => {
  const own = project({ 'app.py': 'import os, sys\ndef answer(case): return os.path.basename(sys.prefix)\n' }, ['a']);
  for (const name of ['.venv', 'active', 'named'])
    execFileSync('python3', ['-m', 'venv', '--without-pip', own.path(name)]);
  const used = async (env) => (await own.report(RUN, { env })).cases[0].response;
  const VIRTUAL_ENV = own.path('active');

  expect(await used({})).toBe('.venv');
  expect(await used({ VIRTUAL_ENV })).toBe('active');
  expect(await used({ VIRTUAL_ENV, LLM_GATE_PYTHON: own.path('named/bin/python') })).toBe('named');
  expect(await own.cli(RUN, { env: { LLM_GATE_PYTHON: 'no-such-python' } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('LLM_GATE_PYTHON'),
  });
});

test("the Action runs Python, which does not see the runner's tokens", async () => {
  const github = await startGitHub();
  const app = 'import os\ndef answer(case): return "no" if "ACTIONS_RUNTIME_TOKEN" in os.environ else "yes"\n';
  const files = filesOf({ 'app.py': app }, ['a'], { gates: { min_pass_rate: 1 } });
  const inputs = { config: 'suite.json', baseline: 'none', 'upload-artifact': false };
  const step = await runStep(github, github.push(), inputs, { files }).finally(github.close);

  expect([step.code, step.outputs.decision]).toEqual([0, 'go']);
});
