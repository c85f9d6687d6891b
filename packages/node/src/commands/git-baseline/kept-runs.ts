// The base's results, kept in git's own folder so that the next run need not make them again.

import { createHash } from 'node:crypto';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { VERSION } from '@llm-gate/core/base';
import type { Environment } from '@llm-gate/core/models';
import { type CaseResult, casesOf, type Evidence, type Recording } from '@llm-gate/core/report';
import { READS_VARIABLE } from '../../code/reads.ts';
import { writeWhole } from '../../system/files/write.ts';
import { git } from '../../system/git.ts';

export interface BaseRun {
  evidence: Evidence;
  recording?: Recording;
}

export interface KeptRun {
  read(): Promise<BaseRun | undefined>;
  write(run: BaseRun): Promise<void>;
}

/** The model behind a name changes, and what it said long ago is no fair baseline. */
const LONGEST_KEPT_MS = 7 * 24 * 3_600_000;
/** These tell one shell from another, and say nothing to an application. */
const OF_THE_SHELL = new RegExp(
  `^(_|PWD|OLDPWD|SHLVL|INIT_CWD|COLUMNS|LINES|WINDOWID|STY|${READS_VARIABLE})$|^(TERM|COLORTERM|TMUX|SSH_|XDG_|DBUS_|VSCODE_|ITERM_|KITTY_|WT_|PYTEST_|GIT_|npm_)`,
);

/** `settings` is all else that shapes the run. An application may read any variable, so those count too. */
export async function keptRun(root: string, env: Environment, settings: unknown[]): Promise<KeptRun> {
  const variables = Object.entries(env).filter(([name]) => !OF_THE_SHELL.test(name));
  const key = createHash('sha256')
    .update(JSON.stringify([VERSION, variables.sort(), settings]))
    .digest('hex');
  const folder = resolve(root, (await git(root, ['rev-parse', '--git-common-dir'])).trim(), 'llm-gate');
  const file = join(folder, `${key}.json`);
  const isStale = async (path: string): Promise<boolean> => Date.now() - (await stat(path)).mtimeMs > LONGEST_KEPT_MS;
  const write = async (run: BaseRun): Promise<void> => {
    await writeWhole([[file, JSON.stringify(run)]], 0o600);
    for (const path of (await readdir(folder)).map((name) => join(folder, name)))
      if (await isStale(path)) await rm(path);
  };
  // One that cannot be read or written costs only the calls.
  return {
    read: () =>
      isStale(file)
        .then(async (isOld) => (isOld ? undefined : JSON.parse(await readFile(file, 'utf8'))))
        .catch(() => undefined),
    write: async (run) => (casesOf(run.evidence)?.some(hasGap) ? undefined : write(run).catch(() => {})),
  };
}

/** An error or a missing verdict may be gone by the next run, and until then would hide a break of its case. */
function hasGap({ status, test }: CaseResult): boolean {
  return status === 'errored' || (status === 'unscored' && Boolean(test?.checks.length));
}
