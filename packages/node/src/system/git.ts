import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { MEGABYTE } from './limits.ts';

/** A hook has these set, and with them git would take any folder for the top of the working tree. */
const OF_A_HOOK = { GIT_DIR: undefined, GIT_WORK_TREE: undefined };

/** What git prints. It rejects if git fails, or is not installed. `index` is a file to use in place of the user's own. */
export async function git(folder: string, args: string[], index?: string): Promise<string> {
  const env = { ...process.env, ...OF_A_HOOK, GIT_INDEX_FILE: index };
  const options = { cwd: folder, env, maxBuffer: 256 * MEGABYTE, encoding: 'utf8' } as const;
  // Without these, a command that only reads may refresh the index.
  const reading = ['--no-optional-locks', '-c', 'diff.autoRefreshIndex=false'];
  return (await promisify(execFile)('git', [...reading, ...args], options)).stdout;
}

/** The first line that git prints, or `undefined` if it fails. */
export function askGit(folder: string, ...args: string[]): Promise<string | undefined> {
  return git(folder, args).then(
    (printed) => printed.split('\n')[0],
    () => undefined,
  );
}

/** The paths that a command lists. */
export async function gitPaths(folder: string, command: string, ...args: string[]): Promise<string[]> {
  return (await git(folder, [command, '-z', ...args])).split('\0').filter(Boolean);
}

/** The files whose content differs from the commit's. Unlike `--name-only`, this leaves out one that was only touched. */
export async function changedSince(root: string, commit: string): Promise<string[]> {
  const lines = await gitPaths(root, 'diff', '--numstat', '--no-renames', commit, '--');
  return lines.map((line) => line.replace(/^\S+\t\S+\t/, ''));
}
