// Suites as they are written and checked out on Windows. Elsewhere, the built CLI is told that it runs there, and
// stand-ins take the place of cmd.exe and taskkill. That shows what we ask of Windows, and not what it answers.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { jsonl, ROOT, runNode, workspace } from './support/workspace.ts';

const IS_WINDOWS = process.platform === 'win32';
const elsewhere = IS_WINDOWS ? test.skip : test;
const AS_WINDOWS = ['--import', 'data:text/javascript,Object.defineProperty(process,"platform",{value:"win32"})'];

async function gate({ dir }, args, { flags = AS_WINDOWS, env } = {}) {
  const command = [...flags, join(ROOT, 'dist/cli.js'), ...args, '--format', 'json'];
  const { stdout, stderr } = await runNode(command, { cwd: dir, env });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

const suiteOf = (model) =>
  JSON.stringify({ models: [{ id: 'app', ...model }], cases: [{ question: 'q', expected: 'yes' }] });

function withPrograms(files, programs) {
  const folder = workspace(files);
  for (const [name, script] of Object.entries(programs)) {
    folder.write(`bin/${name}`, `#!/bin/sh\n${script}\n`);
    chmodSync(folder.path(`bin/${name}`), 0o755);
  }
  return folder;
}

test('a glob may have backslashes, and be absolute', async () => {
  const record = jsonl([{ model: 'm', status: 'success', latency_ms: 1 }]);
  const folder = workspace({ 'logs/a.jsonl': record, 'logs/b.jsonl': record });
  for (const pattern of ['logs\\*.jsonl', folder.path('logs/*.jsonl').replaceAll('/', '\\')]) {
    const { provenance } = await gate(folder, ['evaluate', '--telemetry', pattern]);
    expect(provenance.inputs.map(({ path }) => path.split('/').slice(-2).join('/'))).toEqual([
      'logs/a.jsonl',
      'logs/b.jsonl',
    ]);
  }
});

const NATIVE = {
  'evals/suite.yaml':
    'models: [{ id: m, provider: mock, mock_response: "a\\nb" }]\nprompt_file: prompt.txt\ndataset: data/cases.csv\n',
  'evals/prompt.txt': 'Answer this.\n{{ question }}\n',
  'evals/data/cases.csv': 'question,expected\n"Two\nlines","a\nb"\nOne line,a b\n',
};
const PROMPTFOO = {
  'evals/suite.yaml':
    'providers: [echo]\nprompts: ["{{ q }}"]\ndefaultTest: { assert: [{ type: contains, value: "file://data/wanted.txt" }] }\ntests: file://data/*.csv\n',
  'evals/data/wanted.txt': 'a\nb',
  'evals/data/cases.csv': 'q\n"a\nb"\n"a\nb\nc"\n',
};

test.each([
  ['a suite', NATIVE],
  ['a promptfoo config', PROMPTFOO],
])('%s checked out with CRLF gives the cases, places and fingerprint of one with LF', async (_, files) => {
  const converted = Object.entries(files).map(([name, text]) => [name, text.replaceAll('\n', '\r\n')]);
  const essence = ({ cases, shard }) => [shard.fingerprint, cases.map(({ observations: _timed, ...one }) => one)];
  const run = (path) => ['run', '--shard', '1/1', '--config', path];
  const expected = await gate(workspace(files), run('evals/suite.yaml'), { flags: [] });
  const found = await gate(workspace(Object.fromEntries(converted)), run('evals\\suite.yaml'));

  expect(expected.cases.map(({ status }) => status)).toEqual(['passed', 'passed']);
  expect(essence(found)).toEqual(essence(expected));
});

elsewhere('a .cmd shim is started through cmd.exe', async () => {
  const files = { 'suite.json': suiteOf({ provider: 'command', command: ['npx', 'agent'] }) };
  const folder = withPrograms(files, { 'npx.cmd': '', 'cmd.exe': 'echo "$@" > asked; echo yes' });
  const env = { PATH: folder.path('bin'), PATHEXT: '.cmd' };

  expect((await gate(folder, ['run', '--config', 'suite.json'], { env })).decision).toBe('go');
  expect(folder.read('asked')).toMatch(/\/c .*npx\.cmd.*agent/);
});

elsewhere.each([0, 1])('a command past its deadline is ended as a tree, where taskkill exits with %i', async (code) => {
  const command = 'echo $$ > pid; exec /bin/sleep 1000';
  const files = { 'suite.json': suiteOf({ provider: 'command', command, timeout_ms: 1000 }) };
  const folder = withPrograms(files, { taskkill: `echo "$@" > asked; ${code ? 'exit 1' : 'kill -9 $2'}` });
  const env = { PATH: folder.path('bin'), comspec: '/bin/sh' };
  const { cases } = await gate(folder, ['run', '--config', 'suite.json'], { env });

  const pid = Number(folder.read('pid'));
  expect([cases[0].status, folder.read('asked')]).toEqual(['errored', `/pid ${pid} /T /F\n`]);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

elsewhere('Python is found as python, where there is no python3', async () => {
  const files = {
    'suite.json': suiteOf({ provider: 'python', module: 'app.py:answer' }),
    'app.py': 'def answer(case): return "yes"',
  };
  const folder = withPrograms(files, { python: `PATH='${process.env.PATH}' exec python3 "$@"` });
  const report = await gate(folder, ['run', '--config', 'suite.json'], {
    flags: [],
    env: { PATH: folder.path('bin') },
  });
  expect(report.decision).toBe('go');
});

(IS_WINDOWS ? test : test.skip)(
  'on Windows itself, a .cmd shim runs, and is ended with its child at the deadline',
  async () => {
    const folder = workspace({
      'agent.cmd': `@"${process.execPath}" -e "fs.writeFileSync('pid', String(process.pid)); setTimeout(() => {}, 1e6)"\r\n`,
      'suite.json': suiteOf({ provider: 'command', command: ['./agent'], timeout_ms: 5000 }),
    });
    const { cases } = await gate(folder, ['run', '--config', 'suite.json'], {
      flags: [],
      env: { PATHEXT: '.EXE;.CMD' },
    });

    expect(cases[0].status).toBe('errored');
    expect(() => process.kill(Number(folder.read('pid')), 0)).toThrow('ESRCH');
  },
);
