// `--baseline git:REF` runs the suite as it is where this branch left REF.

import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { GateError, listSome, shortCommit } from '@llm-gate/core/base';
import type { Notice } from '@llm-gate/core/report';
import { filesRead, READS_VARIABLE } from '../../code/reads.ts';
import { codeOf } from '../../session/fingerprint.ts';
import type { Plan } from '../../session/plan.ts';
import { withSlashes } from '../../system/platform.ts';
import type { Resources } from '../../system/resources.ts';
import { openScratch } from '../../system/scratch.ts';
import type { OtherSuite, SideOptions } from '../other-suite.ts';
import { findBaseCommit } from './base-commit.ts';
import { Checkout } from './checkout.ts';
import { keptRun } from './kept-runs.ts';
import { refuseServers } from './servers.ts';

const LOCK_FILE =
  /^((package-lock|npm-shrinkwrap)\.json|pnpm-lock\.yaml|.*\.lockb?|pylock\..*toml|(requirements|constraints).*\.txt|go\.sum)$/;

export async function openGitBaseline(
  name: string,
  plan: Plan,
  options: SideOptions,
  resources: Resources,
): Promise<OtherSuite> {
  const { file, folder } = plan.suite;
  if (!existsSync(file)) throw new GateError(`the baseline ${name} needs a suite in a file. Use runSuite.`);
  const base = await findBaseCommit(name.slice('git:'.length), file);
  const { root, sha } = base;
  const scratch = resources.keep(await openScratch()).folder;
  const checkout = await Checkout.of(root, sha, join(scratch, basename(root) || 'tree'), join(scratch, 'index'));
  const { changed } = checkout;
  const locks = changed.filter((path) => LOCK_FILE.test(basename(path)));
  const [log, env = process.env] = [join(scratch, 'reads'), options.env];

  // A policy that was given stays, unless the base has its own version of it. A loosened one then shows.
  const given = options.policy === undefined ? undefined : plan.terms.policy;
  const earlier = given?.file === undefined ? undefined : checkout.tracked(given.file);
  const envFile = options.envFile && (checkout.tracked(options.envFile) ?? options.envFile);
  const dotEnv = checkout.tracked('.env');
  const untracked = [
    ...locks.map((path) => join(root, path)),
    ...[root, folder, '.'].map((place) => join(place, '.env')),
    options.envFile ?? '',
  ];
  const texts = await Promise.all(untracked.map((path) => readFile(path, 'utf8').catch(() => '')));
  const { cases, models, contentMode } = options;

  const refuseOwnCode = (used: string[]): void => {
    const own = changed.filter((path) => used.includes(join(root, path)));
    if (own.length === 0) return;
    throw new GateError(
      `it would use ${listSome(own)} from the working tree, and so compare the change with itself. ` +
        'Refer to the code by a relative path, or compare with a saved report.',
    );
  };
  return {
    name,
    config: join(checkout.tree, base.suite),
    commit: sha,
    policy: earlier ?? given,
    envFile,
    dotEnv,
    env: { ...(await checkout.environment(env, folder)), [READS_VARIABLE]: log },
    notices: changed.length === 0 ? [sameCodeNotice(sha)] : lockNotices(locks, sha),
    kept: await keptRun(root, env, [
      sha,
      base.suite,
      cases,
      models,
      contentMode,
      earlier !== undefined || given,
      texts,
    ]),
    async verify(earlierPlan) {
      refuseServers(name, earlierPlan);
      const commands = earlierPlan.targets.flatMap((target) =>
        'config' in target ? (target.config.command ?? []) : [],
      );
      const named = [...earlierPlan.suite.inputs.map(({ path }) => path), ...(await codeOf(earlierPlan)).keys()];
      refuseOwnCode([
        ...(await Promise.all(named.map((path) => realpath(path).catch(() => path)))),
        ...commands.flatMap((command) => [command, ...command.split(/[\s"']+/)]),
        ...(await filesRead(log)),
      ]);
    },
    reword: (text) =>
      text
        .replaceAll(withSlashes(checkout.tree), withSlashes(relative('.', root)) || '.')
        .replaceAll(/(^|\s)\.\//g, '$1'),
  };
}

function sameCodeNotice(sha: string): Notice {
  const message = `No tracked file has changed since ${shortCommit(sha)}, so both sides ran the same code. To check the last commit, compare with git:HEAD~1.`;
  return { level: 'info', message };
}

function lockNotices(locks: string[], sha: string): Notice[] {
  const message = `${listSome(locks)} changed since ${shortCommit(sha)}. Both sides ran with the dependencies that are installed now, so this run says nothing of that change.`;
  return locks.length > 0 ? [{ level: 'warning', message, source: { file: locks[0] ?? '' } }] : [];
}
