import { existsSync } from 'node:fs';
import { settle } from '@llm-gate/core/api';
import { checkOptions, GateError } from '@llm-gate/core/base';
import { newlyFailingIn } from '@llm-gate/core/decision';
import { hasPreference, retryNotices, rivalsIn } from '@llm-gate/core/evals';
import { byCase, casesOf, type Evidence, parseShard, type Report, type Shard, takeShard } from '@llm-gate/core/report';
import { KeyNeeded } from '../calls/stand-ins.ts';
import { fingerprintOf } from '../session/fingerprint.ts';
import { type Filter, type Plan, type PlanOptions, planRun } from '../session/plan.ts';
import type { Access, Runner } from '../session/session.ts';
import { withSession } from '../session/session.ts';
import { baselineFrom, isGitBaseline, isReport } from '../system/files/baseline.ts';
import { askGit } from '../system/git.ts';
import { gatherResources } from '../system/resources.ts';
import type { TargetSpec } from '../targets/spec.ts';
import { Swaps } from '../targets/swaps.ts';
import { budgetOf, decideWith, type GateOptions } from './gate-options.ts';
import { refuseServers } from './git-baseline/servers.ts';
import { SUITE_OPTIONS } from './options.ts';
import { type BaselineSide, runOtherSuite } from './other-suite.ts';
import { environmentFor, pastCallsOf, type RecordingOptions, refuseMisuse, tapeFor } from './past-calls.ts';
import { settlingOf } from './settling.ts';
import { type TrafficOption, trafficFrom } from './traffic.ts';

export interface SuiteOptions extends GateOptions, Filter, TrafficOption, RecordingOptions {
  /** The path of the suite. */
  config: string;
  /** The most calls at once. Default: the suite's, or as many as the provider allows. */
  concurrency?: number;
  /** Runs one part of the cases, such as `2/4`. `mergeReports` then gives the verdict. */
  shard?: string;
  /** The folder of the response cache. It keeps models' replies, and never an application's. Without it, nothing is cached. */
  cache?: string;
  /** With a baseline, reruns may bring the calls to this many times those planned. 1 turns them off. Default: the suite's, or 2 within a cap on their cost. */
  settle?: number;
  /** A file of `NAME=value` lines, which override the environment. */
  envFile?: string;
  /** Each is `OLD=NEW`. The calls to the one model go to the other, also inside an observed application. */
  swapModels?: string[];
}

/** Runs every case of a suite on every model, and gates the result. */
export async function runSuite(given: SuiteOptions): Promise<Report> {
  const options = checkOptions(given, SUITE_OPTIONS);
  return gateSuite(options);
}

type CheckedOptions = Omit<SuiteOptions, 'config'> &
  PlanOptions &
  Pick<Access, 'cachesInside'> & { onPlan?(plan: Plan): void };

/** For options that have been checked. */
export async function gateSuite(given: CheckedOptions): Promise<Report> {
  refuseMisuse(given);
  const shard = given.shard === undefined ? undefined : parseShard(given.shard);
  const otherSuite =
    typeof given.baseline === 'string' && !(await isReport(given.baseline)) ? given.baseline : undefined;
  if (otherSuite !== undefined) await refuseUnusable(otherSuite, shard);
  const stored = otherSuite === undefined ? await baselineFrom(given.baseline) : undefined;
  const past = await pastCallsOf(stored, given);
  const options = { ...given, env: environmentFor(past, given) };

  const plan = await planRun(options);
  options.onPlan?.(plan);
  const { settings, folder } = plan.suite;
  const traffic = await trafficFrom(options, plan.terms.policy);
  const access = { ...options, budget: budgetOf(options.budgetUsd ?? settings.budget_usd) };
  const swaps =
    options.swapModels &&
    new Swaps(
      options.swapModels,
      plan.targets.flatMap((one) => ('config' in one ? one.config : [])),
    );
  const fingerprint = shard && (await fingerprintOf(plan, plan.suite.env ?? options.env ?? process.env));
  const settleTimes = options.settle ?? settings.settle;
  const explains = options.explain ?? settings.explain ?? true;

  return withSession(plan, { ...access, swaps }, async (session) => {
    if (otherSuite !== undefined && isGitBaseline(otherSuite)) refuseServers(otherSuite, plan);
    const runner = await session.connect();
    // Which models an application calls shows only once it has run.
    const unswapped = plan.targets.some(isObserved) ? undefined : swaps?.unmatched('ready');
    if (unswapped) throw unswapped;
    const chosen = shard ? takeShard(session.cases, shard) : session.cases;

    const gate = async (
      { input, recording, commit, notices = [], isInDoubt, finish }: BaselineSide,
      rivals = rivalsIn(input, chosen),
    ): Promise<Report> => {
      const terms = isInDoubt ? { ...plan.terms, mustAllPass: true } : plan.terms;
      const tape = await tapeFor({ recording, replays: options.replay, records: options.record });
      const planned = await runner.compare(await runner.run(chosen, tape?.around), rivals);
      const sides = input && 'evidence' in input ? [planned, input.evidence] : [planned];
      const measured: Evidence = {
        ...planned,
        // The merge counts the retries of all shards.
        notices: [
          ...(planned.notices ?? []),
          ...notices,
          ...(swaps?.notices() ?? []),
          ...(shard ? [] : retryNotices(casesOf(planned) ?? [])),
        ],
        shard: shard && { ...shard, fingerprint, cases: byCase(chosen).length },
        settling: input && !('missing' in input) ? settlingOf(plan, settleTimes, sides, shard) : undefined,
        stopped: planned.stopped ?? swaps?.unmatched('called'),
      };
      const rerun = whileKeysLast(runner.rerun);
      let { evidence, baseline } = await settle(
        { evidence: tape?.keep(measured, plan.suite.env ?? given.env) ?? measured, rerun },
        terms,
        input,
      );
      if (explains && tape?.hasFailures && !evidence.stopped) {
        const { explain } = await import('../session/explain.ts');
        evidence = await explain(evidence, newlyFailingIn(evidence, terms, baseline), {
          tape,
          rerun,
          folder,
          commit,
          isRehearsal: swaps !== undefined,
        });
      }
      return decideWith(options, await runner.finish((await finish?.(evidence)) ?? evidence), terms, baseline, traffic);
    };

    // Only a report can be merged against, so a shard needs another suite for its answers alone.
    const compares = chosen.some(hasPreference);
    if (otherSuite === undefined || (shard && !compares))
      return gate({ input: stored, commit: stored && 'commit' in stored ? stored.commit : undefined, ...past });
    const resources = gatherResources();
    const only = shard && new Set(chosen.map(({ id }) => id));
    const side = { ...access, settle: settleTimes, records: explains || options.replay === true, compares, only };
    try {
      const other = isGitBaseline(otherSuite)
        ? await (await import('./git-baseline/open.ts')).openGitBaseline(otherSuite, plan, side, resources)
        : {
            name: otherSuite,
            config: otherSuite,
            env: options.env,
            envFile: options.envFile,
            policy: plan.terms.policy,
          };
      const earlier = await runOtherSuite(other, side, resources);
      return await gate(shard ? { finish: earlier.finish } : earlier, rivalsIn(earlier.input, chosen));
    } finally {
      await resources.close();
    }
  });
}

async function refuseUnusable(baseline: string, shard: Shard | undefined): Promise<void> {
  if (isGitBaseline(baseline) && shard)
    throw new GateError(
      `shards cannot be compared with ${baseline}, since their merge needs a report. Run the suite whole, or give a report.`,
    );
  if (
    isGitBaseline(baseline) ||
    existsSync(baseline) ||
    !(await askGit('.', 'rev-parse', '--verify', '--quiet', '--end-of-options', baseline))
  )
    return;
  throw new GateError(`no such file. To compare with that branch or commit, write --baseline git:${baseline}.`, {
    file: baseline,
  });
}

function isObserved(target: TargetSpec): boolean {
  return 'config' in target && ['python', 'module'].includes(target.config.provider) && target.config.observe !== false;
}

/** Reruns are live. A run that replayed with no key cannot make them, and its verdict rests on what it has. */
function whileKeysLast(rerun: Runner['rerun']): Runner['rerun'] {
  return async (...args) => {
    const { stopped, settling, ...evidence } = await rerun(...args);
    if (!(stopped instanceof KeyNeeded)) return { ...evidence, stopped, settling };
    return { ...evidence, settling: settling && { ...settling, allowed: settling.calls } };
  };
}
