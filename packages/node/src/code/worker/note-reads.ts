// Notes the files that the user's code loads or reads, where the run asks for that. See ../reads.ts.

import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { READS_VARIABLE } from '../reads.ts';

const log = process.env[READS_VARIABLE];
const noted = new Set<string>();

export function noteRead(path: unknown): void {
  if (!log || !(typeof path === 'string' || path instanceof URL) || noted.has(String(path))) return;
  noted.add(String(path));
  try {
    fs.appendFileSync(log, `${fs.realpathSync(path)}\n`);
  } catch {
    // The code is about to learn that there is no such file.
  }
}

/** CommonJS modules are read through these too. */
export function noteFilesRead(): void {
  if (!log) return;
  for (const [owner, name] of [
    [fs, 'readFileSync'],
    [fs, 'readFile'],
    [fs, 'createReadStream'],
    [fs.promises, 'readFile'],
  ] as const) {
    const noting: ProxyHandler<typeof fs.readFileSync> = {
      apply(read, self, args) {
        noteRead(args[0]);
        return Reflect.apply(read, self, args);
      },
    };
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), noting));
  }
  syncBuiltinESMExports();
}
