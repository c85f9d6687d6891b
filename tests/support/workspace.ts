import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** Optimising the WebAssembly that parses HTTP is a fifth of the work of a short run, which ends before it pays. */
const NODE_FLAGS = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];
/** From Node 22.1 on, this spares each process the compiling of dist/. Node 20 ignores it. */
const NODE_COMPILE_CACHE = join(process.env.TEST_RUN_FOLDER, 'compile-cache');

/** Runs Node with a bare environment, so that no real key, token or proxy can reach a test. */
export function runNode(args, { cwd = ROOT, env = {}, input = '' } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(process.execPath, [...NODE_FLAGS, ...args], {
      cwd,
      env: { PATH: process.env.PATH, NODE_COMPILE_CACHE, ...env },
    });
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

/** A throwaway folder holding `files`, in which the built CLI runs. */
export function workspace(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'llm-gate-')));
  folders.push(dir);
  const path = (name) => join(dir, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  const cli = (args, options = {}) => runNode([join(ROOT, 'dist/cli.js'), ...args], { cwd: dir, ...options });
  const report = async (args, options = {}) => {
    const { code, stdout, stderr } = await cli([...args, '--format', 'json'], options);
    if (code === 2) throw new Error(stderr);
    return JSON.parse(stdout);
  };
  return { dir, path, write, read: (name) => readFileSync(path(name), 'utf8'), cli, report };
}

export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
