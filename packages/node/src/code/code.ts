import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GateError } from '@llm-gate/core/base';
import which from 'which';
import { IS_WINDOWS } from '../system/platform.ts';
import type { ChildOptions } from './child.ts';

/** A file of the user's, and the function in it that is meant. */
export interface Code {
  language: 'javascript' | 'python';
  file: string;
  /** Absent for a JavaScript module's default export. */
  name?: string;
  /** Python only: text that stands in for the file. */
  source?: string;
  /** As part of loading, the function is called with these arguments, and returns the function that is meant. */
  setup?: unknown[];
}

/** Reads `app.py:answer` or `check.mjs`. `usualName` is for a Python file, which has no default export. */
export function codeAt(reference: string, usualName?: string, language?: Code['language']): Code {
  const [, file = reference, name] = /^(.+\.\w+):([\p{L}_$][\p{L}\d_$.]*)$/u.exec(reference) ?? [];
  const isPython = language ? language === 'python' : file.endsWith('.py');
  return isPython ? { language: 'python', file, name: name ?? usualName } : { language: 'javascript', file, name };
}

/** A file of ours that runs in a worker: its `source` where we run from source, and else its `chunk` of the bundle. */
export function ownFile(chunk: string, source: string, importer: string): string {
  const places = importer.endsWith('.ts') ? [source] : [`./${chunk}`, `./chunks/${chunk}`];
  const file = places.map((place) => fileURLToPath(new URL(place, importer))).find(existsSync);
  if (!file) throw new GateError(`${chunk} is missing from dist/. Install or bundle llm-gate again.`);
  return file;
}

const IN_ENVIRONMENT = IS_WINDOWS ? join('Scripts', 'python.exe') : join('bin', 'python');
/** On Windows, `python3` is often a stub that opens the Microsoft Store. */
const PYTHONS = IS_WINDOWS ? (['python', 'py', 'python3'] as const) : (['python3', 'python'] as const);

/** `LLM_GATE_PYTHON`, else the active virtual environment's, else that of the nearest one in the repository, else the system's. */
export function findPython({ env, folder = '.' }: ChildOptions): string {
  const chosen = env.LLM_GATE_PYTHON;
  // The child starts in another folder, where a relative path would mean something else.
  if (chosen) return /[\\/]/.test(chosen) ? resolve(chosen) : chosen;
  const environments = env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : [];
  for (let place = resolve(folder); ; place = dirname(place)) {
    environments.push(join(place, '.venv'), join(place, 'venv'));
    if (existsSync(join(place, '.git')) || dirname(place) === place) break;
  }
  return (
    environments.map((root) => resolve(root, IN_ENVIRONMENT)).find(existsSync) ??
    PYTHONS.find((name) => which.sync(name, { path: env.PATH, nothrow: true })) ??
    PYTHONS[0]
  );
}
