import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export interface Repository {
  /** The branch that pull requests go into. */
  branch: string;
  /** The path from the repository's root to the current folder, with a final slash. Empty at the root. */
  prefix: string;
}

/** Outside a repository, or without git, it gives the usual answers. */
export async function describeRepository(): Promise<Repository> {
  const [branch, prefix] = await Promise.all([defaultBranch(), git('rev-parse', '--show-prefix')]);
  return { branch, prefix };
}

/** Only a clone records its remote's default branch. Otherwise the remote is asked, and then the branches' names. */
async function defaultBranch(): Promise<string> {
  const recorded = (await git('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')).replace(/^origin\//, '');
  const stated = recorded || /^ref: refs\/heads\/(\S+)/.exec(await git('ls-remote', '--symref', 'origin', 'HEAD'))?.[1];
  if (stated) return stated;
  const branches = (await git('for-each-ref', '--format=%(refname:short)', 'refs/heads')).split('\n');
  const usual = ['main', 'master', 'trunk', 'develop'].find((name) => branches.includes(name));
  return usual || (await git('symbolic-ref', '--short', 'HEAD')) || 'main';
}

function git(...args: string[]): Promise<string> {
  return promisify(execFile)('git', args, { timeout: 5000, env: { ...process.env, GIT_TERMINAL_PROMPT: '0' } }).then(
    ({ stdout }) => stdout.trim(),
    () => '',
  );
}
