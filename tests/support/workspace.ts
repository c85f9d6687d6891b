import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT, runBuilt } from './processes.ts';

export { ROOT, runNode } from './processes.ts';

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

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

  const cli = (args, options = {}) => runBuilt(join(ROOT, 'dist/cli.js'), args, { cwd: dir, ...options });
  const report = async (args, options = {}) => {
    const { code, stdout, stderr } = await cli([...args, '--format', 'json'], options);
    if (code === 2) throw new Error(stderr);
    return JSON.parse(stdout);
  };
  return { dir, path, write, read: (name) => readFileSync(path(name), 'utf8'), cli, report };
}

export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
