import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { application, applicationAt, noticesOf, orders, project, withVendor } from '../observe/suites.ts';
import { until } from '../support/processes.ts';
import { ROOT, workspace } from '../support/workspace.ts';
import { BASE, gitIn, repository } from './repository.ts';

const HARM = 'Never name an order.';
const onHarm = ({ raw, order }) => (order === 7 && raw.includes(HARM) ? { answer: 'No idea.' } : undefined);

withVendor(
  'one broken case of 30 is confirmed with no history, and its line is named',
  async (vendor) => {
    const { gate, write, git, path } = repository(vendor, undefined, { suite: { cases: orders(30) } });
    const commit = git('rev-parse', 'main').trim();
    // What main did since is no part of this change.
    git('checkout', '-q', 'main');
    write('prompt.md', `${HARM}\n`);
    git('commit', '-qam', 'Move on');
    git('checkout', '-q', 'change');
    write('notes.txt', 'stashed');
    git('stash', '-qu');
    write('prompt.md', 'Be kind.\nHelp.\n');
    git('add', 'prompt.md');
    write('prompt.md', `Be kind.\nHelp.\n${HARM}\nBe quick.\n`);
    const TMPDIR = workspace().dir;
    const state = () => [
      git('--no-optional-locks', 'status', '--porcelain', '--ignored'),
      git('stash', 'list'),
      git('worktree', 'list'),
      readFileSync(path('.git/index')),
      readdirSync(TMPDIR),
    ];
    const before = state();

    const report = await gate(BASE, { TMPDIR });
    expect([report.decision, report.baseline.name, report.baseline.commit]).toEqual(['no-go', 'git:main', commit]);
    expect(report.case_changes).toMatchObject([{ id: 'order-7', change: 'newly-failing' }]);
    expect(report.causes).toMatchObject([{ cases: ['order-7'], added: HARM, source: { file: 'prompt.md', line: 3 } }]);
    expect(state()).toEqual(before);
    expect(JSON.stringify(report)).not.toContain(TMPDIR);
  },
  onHarm,
);

withVendor("the base's result is kept, until something that it depends on changes", async (vendor) => {
  const { gate, write } = repository(vendor, undefined, { files: { 'package-lock.json': '{}' } });
  const callsOf = async (args, env) => {
    const report = await gate([...BASE, ...args], env);
    return [vendor.reset().length, report];
  };
  expect((await callsOf([]))[0]).toBe(8);
  expect((await callsOf([]))[0]).toBe(4);
  expect((await callsOf(['--replay']))[0]).toBe(0);
  expect((await callsOf([], { MODEL: 'gpt-4.1' }))[0]).toBe(8);
  write('package-lock.json', '{ "more": 1 }');
  const [calls, report] = await callsOf([]);
  expect([calls, noticesOf(report)]).toEqual([8, expect.stringContaining('package-lock.json changed since')]);
});

withVendor("a workspace's package is the base's own, and an installed one is shared", async (vendor) => {
  const files = {
    'lib/package.json': '{ "type": "module", "main": "index.js" }',
    'lib/index.js': `export default 'Order';`,
    'node_modules/installed/index.js': `module.exports = '!';`,
  };
  const top = `import word from '@shop/lib'; import mark from 'installed';`;
  const { gate, write, path } = repository(vendor, 'return word + mark;', { top, files });
  mkdirSync(path('node_modules/@shop'));
  symlinkSync('../../lib', path('node_modules/@shop/lib'));
  write('lib/index.js', `export default 'Oops';`);
  const report = await gate(BASE);
  expect([report.decision, report.cases[0].response, report.cases[0].baseline.response]).toEqual([
    'no-go',
    'Oops!',
    'Order!',
  ]);
});

withVendor('an editable install gives the base its own code, in a worker or a command', async (vendor) => {
  const models = [
    applicationAt('evals/app.py'),
    { id: 'command', provider: 'command', command: '.venv/bin/python -c "import shop; print(shop.WORD)"' },
  ];
  const files = {
    'code/shop/__init__.py': 'WORD = "Order"',
    'evals/app.py': 'import shop\ndef answer(case):\n    return shop.WORD',
  };
  const { gate, write, path, dir } = repository(vendor, '', { files, suite: { models, settle: 1, cases: orders(1) } });
  execFileSync('python3', ['-m', 'venv', '--without-pip', '.venv'], { cwd: dir });
  // What pip leaves of an editable install.
  write(`.venv/lib/${readdirSync(path('.venv/lib'))[0]}/site-packages/__editable__.shop.pth`, `${path('code')}\n`);
  write('code/shop/__init__.py', 'WORD = "Oops!!"');
  const { cases } = await gate(BASE, { LLM_GATE_PYTHON: undefined });
  expect(cases.map(({ response, baseline }) => [baseline.response, response])).toEqual(
    Array(2).fill(['Order', 'Oops!!']),
  );
});

withVendor("a base that reaches into the working tree's changed files is refused", async (vendor) => {
  for (const [file, script] of [
    ['word.mjs', `return (await import(process.env.HOME_FOLDER + '/word.mjs')).default;`],
    ['word.txt', `return readFileSync(process.env.HOME_FOLDER + '/word.txt', 'utf8');`],
  ]) {
    const { run, write, dir } = repository(vendor, script, { files: { [file]: `export default 'Order';` } });
    write(file, `export default 'Oops';`);
    const { code, stderr } = await run(BASE, { HOME_FOLDER: dir });
    expect([code, stderr]).toEqual([2, expect.stringContaining(`would use ${file} from the working tree`)]);
  }
});

withVendor('a case that the base lacks can be run alone', async (vendor) => {
  const { gate, write, read } = repository(vendor);
  write('suite.json', JSON.stringify({ ...JSON.parse(read('suite.json')), cases: orders(5) }));
  const both = await gate([...BASE, '--case', 'order-0', 'order-4']);
  expect([both.decision, both.cases.map(({ baseline }) => baseline?.status)]).toEqual(['go', ['passed', undefined]]);
  expect((await gate([...BASE, '--case', 'order-4'])).decision).toBe('go');
  write('app.mjs', application(`return 'Oops';`));
  expect((await gate([...BASE, '--case', 'order-4'])).decision).toBe('no-go');
});

withVendor("the base's result is not kept if an evaluator gave no verdict in it", async (vendor) => {
  const evaluators = [{ type: 'javascript', value: 'check.mjs' }];
  const check = `import { existsSync } from 'node:fs';
export default () => { if (existsSync(process.env.DOWN)) throw new Error('down'); return true; };`;
  const { gate } = repository(vendor, undefined, { files: { 'check.mjs': check }, suite: { evaluators } });
  const DOWN = workspace({ down: '' }).path('down');
  expect((await gate(BASE, { DOWN })).cases[0].status).toBe('unscored');
  rmSync(DOWN);
  expect((await gate(BASE, { DOWN })).cases[0].baseline.status).toBe('passed');
});

withVendor('a base that fails everything, for want of an ignored file, excuses no failure', async (vendor) => {
  const script = `return existsSync('index.db') && !prompt.includes(system.trim()) ? 'Order' : 'No idea.';`;
  const files = { '.gitignore': 'index.db', 'index.db': '' };
  const { gate, write } = repository(vendor, script, { top: `import { existsSync } from 'node:fs';`, files });
  expect((await gate(BASE)).decision).toBe('go');
  write('prompt.md', 'order 3');
  const report = await gate(BASE);
  expect([report.decision, noticesOf(report)]).toEqual(['no-go', expect.stringContaining('files that git ignores')]);
});

withVendor('a git hook, which sets GIT_DIR, can run a suite in a folder', async (vendor) => {
  const models = [{ id: 'm', provider: 'mock', mock_response: 'Order' }];
  const suite = JSON.stringify({ models, cases: orders(1, { expected: 'Order' }) });
  const { report, path } = repository(vendor, '', { files: { 'evals/own.json': suite } });
  const env = { GIT_DIR: path('.git'), GIT_INDEX_FILE: '.git/index' };
  expect((await report(['run', '--config', 'evals/own.json', ...BASE], { env })).baseline.name).toBe('git:main');
});

withVendor('a policy that the change loosens is said to be', async (vendor) => {
  const { gate, write } = repository(vendor, undefined, {
    files: { 'gate.yaml': 'global: { max_avg_cost_usd: 0.01 }' },
  });
  write('gate.yaml', 'global: { max_avg_cost_usd: 1 }');
  expect(noticesOf(await gate([...BASE, '--policy', 'gate.yaml']))).toMatch(/loosen|raised|from \$0\.01/i);
});

withVendor('what cannot be compared is refused before any call, with the remedy', async (vendor) => {
  const { run, cli, write, read, git, dir } = repository(vendor);
  const refusal = (problem) => ({ code: 2, stderr: expect.stringMatching(problem) });
  const other = (name) => cli(['run', '--config', name, ...BASE], { env: vendor.env });
  expect(await run(['--baseline', 'git:mian'])).toMatchObject(refusal(/"mian" is no branch, tag or commit/));
  expect(await run(['--baseline', 'git:--output=x'])).toMatchObject(refusal(/is no branch/));
  expect(await run(['--baseline', 'main'])).toMatchObject(refusal(/write --baseline git:main/));
  expect(await run([...BASE, '--shard', '1/2'])).toMatchObject(refusal(/shards cannot/));
  expect(await project(vendor, '').run(BASE)).toMatchObject(refusal(/in no git repository/));
  write('new.json', read('suite.json'));
  expect(await other('new.json')).toMatchObject(refusal(/new.json is not in \w{7}/));
  write('calls.jsonl', '{"status":"ok"}\n');
  expect(await cli(['evaluate', '--telemetry', 'calls.jsonl', ...BASE])).toMatchObject(refusal(/only with a suite/));

  git('commit', '-qm', 'More', '--allow-empty');
  const clone = workspace();
  gitIn(clone.dir)('clone', '-q', '--depth=1', '--no-single-branch', `file://${dir}`, '.');
  expect(await clone.cli(['run', '--config', 'suite.json', ...BASE], { env: vendor.env })).toMatchObject(
    refusal(/shallow clone.*fetch-depth: 0/),
  );

  write(
    'suite.json',
    JSON.stringify({
      ...JSON.parse(read('suite.json')),
      models: [{ id: 'web', provider: 'http', url: vendor.origin }],
    }),
  );
  expect(await run(BASE)).toMatchObject(refusal(/both sides would be one server/));
  expect(vendor.requests).toEqual([]);
});

withVendor("a fault in the base's own files is said to be there", async (vendor) => {
  const { run, write } = repository(vendor, 'return (;');
  write('app.mjs', application('return ask(prompt);'));
  const { code, stderr } = await run(BASE);
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/in the baseline git:main \(\w{7}\): model "agent": the module app.mjs did not load/),
  ]);
});

for (const signal of ['SIGINT', 'SIGKILL']) {
  withVendor(
    `nothing is left after ${signal}`,
    async (vendor) => {
      const { dir, git } = repository(vendor);
      const TMPDIR = workspace().dir;
      const env = { PATH: process.env.PATH, TMPDIR, ...vendor.env };
      const child = spawn(process.execPath, [join(ROOT, 'dist/cli.js'), 'run', '--config', 'suite.json', ...BASE], {
        cwd: dir,
        env,
      });
      await until(() => vendor.requests.length > 0);
      expect(readdirSync(TMPDIR)).toHaveLength(1);
      child.kill(signal);
      await once(child, 'exit');
      await until(() => readdirSync(TMPDIR).length === 0);
      expect(git('status', '--porcelain')).toBe('');
    },
    () => new Promise(() => {}),
  );
}
