import { type LiveBaseline, settle } from '@llm-gate/core/api';
import { checkOptions } from '@llm-gate/core/base';
import { costCapOf, hasPreference, retryNotices, rivalsIn } from '@llm-gate/core/evals';
import { isApplication } from '@llm-gate/core/models';
import {
  type BaselineInput,
  byCase,
  casesOf,
  DEFAULT_SETTLE,
  type Evidence,
  parseShard,
  type Report,
  rerunsAllowed,
  type Settling,
  type Shard,
  takeShard,
} from '@llm-gate/core/report';
import { fingerprintOf } from '../session/fingerprint.ts';
import { type Filter, type Plan, type PlanOptions, planRun } from '../session/plan.ts';
import { whole, withSession } from '../session/session.ts';
import { baselineFrom, isReport } from '../system/files/baseline.ts';
import { budgetOf, decideWith, type GateOptions } from './gate-options.ts';
import { SUITE_OPTIONS } from './options.ts';
import { type TrafficOption, trafficFrom } from './traffic.ts';

export interface SuiteOptions extends GateOptions, Filter, TrafficOption {
  /** The path of the suite. */
  config: string;
  /** How many calls may be under way at once. Default: the suite's, or 4. */
  concurrency?: number;
  /** Runs one part of the cases, such as `2/4`. `mergeReports` then gives the verdict. */
  shard?: string;
  /** The folder of the response cache. It keeps models' replies, and never an application's. Without it, nothing is cached. */
  cache?: string;
  /** With a baseline, reruns may bring the calls to this many times those planned. 1 turns them off. Default: the suite's, or 2 within a cap on their cost. */
  settle?: number;
}

/** Runs every case of a suite on every model, and gates the result. */
export async function runSuite(given: SuiteOptions): Promise<Report> {
  const options = checkOptions(given, SUITE_OPTIONS);
  return gateSuite(options);
}

/** For options that have been checked. */
export async function gateSuite(options: Omit<SuiteOptions, 'config'> & PlanOptions): Promise<Report> {
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const plan = await planRun(options);
  const traffic = await trafficFrom(options, plan.terms.policy);
  const shared = { ...options, budget: budgetOf(options.budgetUsd ?? plan.suite.settings.budget_usd) };
  const fingerprint = shard && (await fingerprintOf(plan, options.env ?? process.env));
  const settleTimes = options.settle ?? plan.suite.settings.settle;

  return withSession(plan, shared, async (session) => {
    const runner = await session.connect();
    const chosen = shard ? takeShard(session.cases, shard) : session.cases;
    const gate = async (
      given?: BaselineInput | LiveBaseline,
      finish = runner.finish,
      rivals = rivalsIn(given, chosen),
    ): Promise<Report> => {
      const planned = await runner.compare(await runner.run(chosen), rivals);
      const sides = given && 'evidence' in given ? [planned, given.evidence] : [planned];
      const evidence = {
        ...planned,
        // The merge counts those of all shards.
        notices: [...(planned.notices ?? []), ...(shard ? [] : retryNotices(casesOf(planned) ?? []))],
        shard: shard && { ...shard, fingerprint, cases: byCase(chosen).length },
        settling: given && !('missing' in given) ? settlingOf(plan, settleTimes, sides, shard) : undefined,
      };
      const settled = await settle({ evidence, rerun: runner.rerun }, plan.terms, given);
      return decideWith(options, await finish(settled.evidence), plan.terms, settled.baseline, traffic);
    };

    // The baseline comes first, so that a wrong path costs nothing.
    const { baseline } = options;
    if (typeof baseline !== 'string' || (await isReport(baseline))) return gate(await baselineFrom(baseline));
    // Only a report can be merged against, so a shard needs another suite for its answers alone.
    const compares = chosen.some(hasPreference);
    if (shard && !compares) return gate();
    const earlier = await planRun({
      config: baseline,
      env: options.env,
      policy: plan.terms.policy,
      cases: options.cases,
      models: options.models,
    });
    return withSession(earlier, shared, async ({ cases, connect }) => {
      const { run, rerun, finish } = await connect();
      const ids = new Set(chosen.map(({ id }) => id));
      const evidence = whole(await run(shard ? cases.filter(({ id }) => ids.has(id)) : cases, compares));
      const settling = settlingOf(earlier, settleTimes, [evidence]);
      const live = { name: baseline, terms: earlier.terms, rerun, evidence: { ...evidence, settling } };
      return gate(
        shard ? undefined : live,
        (candidate) => finish(candidate).then(runner.finish),
        rivalsIn(live, chosen),
      );
    });
  });
}

/** An application that takes no retries may have side effects, so it is rerun only when `settle` is written. */
function settlingOf(
  { targets }: Plan,
  written: number | undefined,
  sides: Evidence[],
  shard?: Shard,
): Settling | undefined {
  if (written === 1) return undefined;
  const planned = sides
    .flatMap((side) => casesOf(side) ?? [])
    .reduce((sum, { observations }) => sum + observations.length, 0);
  const fragile = targets
    .filter((one) => 'config' in one && one.config.max_retries === 0 && isApplication(one.config))
    .map(({ id }) => id);
  return {
    allowed: rerunsAllowed(written ?? DEFAULT_SETTLE, planned, shard?.count),
    calls: 0,
    cost_usd: 0,
    excluded: written === undefined && fragile.length > 0 ? fragile : undefined,
    cap: written === undefined ? costCapOf(sides, shard?.count) : undefined,
  };
}
