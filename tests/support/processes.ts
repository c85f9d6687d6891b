import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Optimising the WebAssembly that parses HTTP is a fifth of the work of a short run, which ends before it pays. */
const NODE_FLAGS = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];
/** From Node 22.1 on, this spares each process the compiling of dist/. Node 20 ignores it. */
const NODE_COMPILE_CACHE = join(process.env.TEST_RUN_FOLDER, 'compile-cache');

/** Bare, so that no real key, token or proxy can reach a test. */
const environmentWith = (env) => ({ PATH: process.env.PATH, NODE_COMPILE_CACHE, ...env });

export function runNode(args, { cwd = ROOT, env = {}, input = '' } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(process.execPath, [...NODE_FLAGS, ...args], { cwd, env: environmentWith(env) });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    child.on('error', reject).on('close', (code) => resolve({ code, ...output }));
    // The child may exit without reading its input.
    child.stdin.on('error', () => {}).end(input);
  });
}

const END_MARK = '\0end of run\0';
/** Node reads these only as it starts. */
const READ_AT_START = /^(NODE_|TZ$|LANG$|LC_)/;

const shared = new Set();
let isSharing = true;
afterAll(() => {
  for (const { child } of shared) child.kill();
});

/** For a test file that is about the process itself: how it starts, ends, or is left with nothing to wait for. */
export function startProcessForEachRun() {
  isSharing = false;
}

/** Runs `dist/cli.js` or `dist/action.js`. One test file's runs take turns in a process, which saves most of their time. */
export function runBuilt(entry, args, { cwd = ROOT, env = {}, input } = {}) {
  if (!isSharing || input !== undefined || Object.keys(env).some((name) => READ_AT_START.test(name)))
    return runNode([entry, ...args], { cwd, env, input });
  const runner = [...shared].find((one) => !one.isBusy) ?? startRunner();
  return runner.run({ entry, args, cwd, env: environmentWith(env), endMark: END_MARK });
}

function startRunner() {
  const program = join(ROOT, 'tests/support/rerun-entry.js');
  const options = { env: environmentWith({}), stdio: ['ignore', 'pipe', 'pipe', 'ipc'] };
  const child = spawn(process.execPath, [...NODE_FLAGS, program], options);
  let output;
  let finish;
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
      const [[stdout, code], [stderr, hasEnded]] = [output.stdout.split(END_MARK), output.stderr.split(END_MARK)];
      if (!code || !hasEnded) return;
      runner.isBusy = false;
      finish({ code: Number(code), stdout, stderr });
    });
  }
  child.on('close', (code) => {
    shared.delete(runner);
    finish({ code, ...output });
  });
  const runner = {
    child,
    isBusy: false,
    run: (request) =>
      new Promise((resolve) => {
        [runner.isBusy, output, finish] = [true, { stdout: '', stderr: '' }, resolve];
        child.send(request);
      }),
  };
  shared.add(runner);
  return runner;
}

/** Waits until something has happened. The test's own deadline bounds it. */
export async function until(hasHappened) {
  while (!(await hasHappened())) await new Promise((resolve) => setTimeout(resolve, 20));
}
