import { realpath } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { GateError, shortCommit } from '@llm-gate/core/base';
import { askGit } from '../../system/git.ts';
import { withSlashes } from '../../system/platform.ts';

/** Where a change left the branch that it is compared with. */
export interface BaseCommit {
  /** The real path of the working tree. */
  root: string;
  sha: string;
  /** The suite's path within the repository. */
  suite: string;
}

const FETCH_ALL = 'Run "git fetch --unshallow", or in a workflow give actions/checkout "fetch-depth: 0".';

export async function findBaseCommit(ref: string, config: string): Promise<BaseCommit> {
  const refuse = (problem: string): never => {
    throw new GateError(`the baseline git:${ref} cannot be made: ${problem}`);
  };
  const folder = await realpath(dirname(config));
  const top = await askGit(folder, 'rev-parse', '--show-toplevel');
  const root = await realpath(top ?? refuse(`${config} is in no git repository, or git is not installed.`));
  const commitOf = (name: string): Promise<string | undefined> =>
    askGit(root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`);
  const isShallow = (await askGit(root, 'rev-parse', '--is-shallow-repository')) === 'true';

  // A fresh clone, as in a workflow, has the other branches only under the remote's name.
  const tip = (await commitOf(ref)) ?? (await commitOf(`origin/${ref}`));
  if (!tip)
    return refuse(
      isShallow
        ? `this shallow clone does not have "${ref}". ${FETCH_ALL}`
        : `"${ref}" is no branch, tag or commit here. Check the name, or fetch it.`,
    );
  const sha = await askGit(root, 'merge-base', 'HEAD', tip);
  if (!sha)
    return refuse(
      isShallow
        ? `this shallow clone ends before the commit that it shares with ${ref}. ${FETCH_ALL}`
        : `HEAD and ${ref} share no commit.`,
    );
  const suite = withSlashes(relative(root, join(folder, basename(config))));
  if ((await askGit(root, 'cat-file', '-e', `${sha}:${suite}`)) === undefined)
    refuse(
      `${suite} is not in ${shortCommit(sha)}, where this branch left ${ref}. Run it with no baseline until it is merged.`,
    );
  return { root, sha, suite };
}
