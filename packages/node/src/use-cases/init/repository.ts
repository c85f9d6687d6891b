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
  const [remote, local, prefix] = await Promise.all([
    git('symbolic-ref', '--short', 'refs/remotes/origin/HEAD'),
    git('for-each-ref', '--count=1', '--format=%(refname:short)', 'refs/heads/main', 'refs/heads/master'),
    git('rev-parse', '--show-prefix'),
  ]);
  return { branch: remote.replace(/^origin\//, '') || local || 'main', prefix };
}

function git(...args: string[]): Promise<string> {
  return promisify(execFile)('git', args).then(
    ({ stdout }) => stdout.trim(),
    () => '',
  );
}
