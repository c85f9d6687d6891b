import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { MEGABYTE } from './limits.ts';

/** What git prints. It rejects if git fails, or is not installed. */
export async function git(folder: string, ...args: string[]): Promise<string> {
  // Without the first option, a command that only reads may refresh the index.
  const options = { cwd: folder, maxBuffer: 256 * MEGABYTE, encoding: 'utf8' } as const;
  return (await promisify(execFile)('git', ['--no-optional-locks', ...args], options)).stdout;
}

/** For a command that was given `-z`. */
export function namesIn(printed: string): string[] {
  return printed.split('\0').filter(Boolean);
}
