import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Around } from '@llm-gate/core/evals';
import {
  type Attempt,
  attemptCase,
  compareAnswers,
  createSimulator,
  faultOf,
  hasPreference,
  overheadOf,
  prepareCases,
  type ReadyCase,
  type RunSettings,
  rerunCases,
  runCases,
  type Simulator,
  sharePlaces,
} from '@llm-gate/core/evals';
import type { ContentMode } from '@llm-gate/core/measure';
import { type Budget, type Environment, MODEST_CONCURRENCY, withId } from '@llm-gate/core/models';
import { blocksOnTime, judgesOf } from '@llm-gate/core/policy';
import { type CaseResult, type Evidence, type Rerun, totalSpend } from '@llm-gate/core/report';
import type { EvaluatorSpec, Scorer } from '@llm-gate/core/scoring';
import { Limiter } from '../calls/limiter.ts';
import { currentSignal } from '../calls/takes.ts';
import { openCodeHost } from '../code/host.ts';
import { openScorer } from '../scoring/open-scorer.ts';
import type { Progress, ProgressOption } from '../system/progress.ts';
import { gatherResources, type Resources, withResources } from '../system/resources.ts';
import { openTarget } from '../targets/open.ts';
import { configuredTarget, type TargetSpec } from '../targets/spec.ts';
import type { Swaps } from '../targets/swaps.ts';
import { describeRun } from './describe-run.ts';
import { type Plan, savedIn } from './plan.ts';
import { PricesUsed } from './prices-used.ts';
import { SpendMeter } from './spend-meter.ts';
import { argumentChecksFor, connectTarget } from './targets.ts';
import { prepareTools } from './tools.ts';

/** A call that hangs must not hold back the news of a rejected key until its own deadline. */
const GRACE_MS = 10_000;

/** What the caller lends to a run. */
export interface Access extends ProgressOption {
  env?: Environment;
  contentMode?: ContentMode;
  concurrency?: number;
  cache?: string;
  /** The cache keeps the calls that an application makes, too. That is safe only for a short while, as under `--watch`. */
  cachesInside?: boolean;
  budget?: Budget;
  swaps?: Swaps;
  /** Checks the suite only: no key is needed, and nothing can be called. */
  dryRun?: boolean;
}

/** A plan with its evaluators compiled, its judges connected and its code loaded. Nothing has been called yet. */
export interface Session {
  cases: ReadyCase[];
  scorer: Scorer;
  /** Connects the plan's targets. Throws, before any call, if a key is missing or an application does not load. */
  connect(): Promise<Runner>;
  /** Plays and scores one case on any target, which is connected for this attempt alone. */
  attempt(one: ReadyCase, target: TargetSpec, signal?: AbortSignal): Promise<Attempt>;
  close(): Promise<void>;
}

/** A late fault does not reject. It is in the evidence as `stopped`, beside what was paid for until then. */
export interface Runner {
  /** `keepsText` is for a run whose answers another run's preferences will be compared with. */
  run(cases: ReadyCase[], around?: Around, keepsText?: boolean): Promise<Evidence & { measured: CaseResult[] }>;
  /** Holds the answers against the baseline's, where there are any. */
  compare(evidence: Evidence, rivals: CaseResult[] | undefined): Promise<Evidence>;
  rerun(evidence: Evidence, reruns: Rerun[], around?: Around): Promise<Evidence>;
  /** Lets the suite do what it does after its last call, and closes the targets. */
  finish(evidence: Evidence): Promise<Evidence>;
}

/** The one way to run a suite, for every command and format. */
export function openSession(plan: Plan, access: Access): Promise<Session> {
  const { suite, catalog } = plan;
  const { folder, settings, secrets, hooks } = suite;
  const { contentMode = 'full', cache, cachesInside, budget, swaps, dryRun, onProgress } = access;
  const env = suite.env ?? access.env ?? process.env;
  const host = suite.host ?? openCodeHost();
  const ceiling =
    access.concurrency ?? settings.concurrency ?? (runsOwnCode(plan) || isTimed(plan) ? MODEST_CONCURRENCY : undefined);
  const limiter = new Limiter({ concurrency: ceiling, onProgress });
  const concurrency = (): number => limiter.concurrency;
  const connecting = { env, folder, cache, cachesInside, budget, limiter, swaps, catalog, secrets, host };
  const overhead = { ...connecting, isOverhead: true };

  return withResources(async (resources) => {
    resources.keep(host);
    resources.keep(limiter);
    resources.keep({ close: async () => hooks?.afterRun?.() });
    const scorer = await openScorer({
      ...overhead,
      ...judgesOf(settings),
      graders: suite.graders,
      functions: suite.functions,
      sourceOf: ([role = '']) => suite.sources[role],
      contentMode,
      dryRun,
      onProgress,
    }).then(resources.keep);
    const cases = await prepareCases(plan.cases, scorer);
    if (!dryRun) await hooks?.beforeRun();
    const openTools = await prepareTools(plan, { ...connecting, dryRun }, resources);
    for (const target of plan.targets) await argumentChecksFor(plan, target);

    const common = {
      scorer,
      openTools,
      newConversationId: randomUUID,
      newSolePlace: sharePlaces(() => 1),
      afterAttempt: hooks?.afterAttempt,
    };
    const simulatorFor = async (some: ReadyCase[], owner: Resources): Promise<Simulator | undefined> => {
      if (!settings.simulator || !some.some(({ script }) => script?.user)) return undefined;
      return createSimulator((await openTarget(configuredTarget(withId(settings.simulator)), overhead, owner)).call);
    };

    const attempt: Session['attempt'] = async (one, spec, signal) => {
      const own = gatherResources();
      try {
        const simulator = await simulatorFor([one], own);
        const target = await connectTarget(plan, spec, connecting, own);
        return await currentSignal.run(signal, attemptCase, one, target, { ...common, simulator, repeat: 0, signal });
      } finally {
        await own.close();
      }
    };

    const connect: Session['connect'] = async () => {
      const simulator = await simulatorFor(cases, resources);
      const prices = new PricesUsed();
      const connections = resources.keep(gatherResources());
      const targets: Awaited<ReturnType<typeof connectTarget>>[] = [];
      for (const spec of plan.targets) {
        const onNamedModel = prices.addNamed.bind(prices, spec.id);
        const target = await connectTarget(plan, spec, { ...connecting, onNamedModel }, connections);
        prices.addConfigured(spec.id, target.price);
        targets.push(target);
      }
      const spend = (): Pick<Evidence, 'judge' | 'simulator' | 'earlierTurns'> => ({
        ...scorer.finish(),
        simulator: simulator?.spend(),
        earlierTurns: totalSpend(targets.map((one) => one.earlierTurns?.())),
      });
      const meter = new SpendMeter();
      const spent = (): Progress['spent'] => {
        const overheads = spend();
        const isPartial = meter.isPartial || Object.values(overheads).some((part) => part?.cost_usd === null);
        return { usd: meter.usd + overheadOf(overheads), isPartial };
      };
      const settingsOf = (task: string, around?: Around): RunSettings => ({
        ...common,
        // Saved answers were paid for when they were made.
        around: savedIn(suite) ? around : meter.around(around),
        simulator,
        contentMode,
        concurrency,
        grace: () => sleep(GRACE_MS, undefined, { ref: false }),
        onProgress: (done, total) => onProgress?.({ task, done, total, unit: 'calls', spent: spent() }),
      });
      return {
        async run(chosen, around, keepsText = chosen.some(hasPreference)) {
          const task = savedIn(suite) ? 'Scoring answers' : 'Running cases';
          const run = await runCases(chosen, targets, { ...settingsOf(task, around), keepsText });
          return { ...describeRun(plan, prices, { contentMode, cache, swaps }), ...run, ...spend() };
        },
        async compare(evidence, rivals) {
          if (!rivals) return evidence;
          return { ...(await compareAnswers(evidence, rivals, cases, settingsOf('Comparing answers'))), ...spend() };
        },
        async rerun(evidence, reruns, around) {
          scorer.stopReplaying();
          const limits = { isOverBudget: () => budget?.isExhausted === true, overheadUsd: () => overheadOf(spend()) };
          const rerun = await rerunCases(evidence, reruns, cases, targets, {
            ...settingsOf(around ? 'Looking for the cause' : 'Rerunning cases', around),
            ...limits,
          });
          return { ...rerun, ...spend() };
        },
        async finish(evidence) {
          const fault = hooks?.afterRun && (await faultOf(hooks.afterRun()));
          // A target may find a fault only as it closes, such as a span that came too late.
          const last = await faultOf(connections.close());
          return { ...evidence, stopped: evidence.stopped ?? fault ?? last };
        },
      };
    };
    return { cases, scorer, connect, attempt, close: resources.close };
  });
}

/** Each case under way may have a process of tools, and a hook may count on a few cases at a time. */
function runsOwnCode({ cases, suite }: Plan): boolean {
  return suite.hooks?.afterAttempt !== undefined || cases.some(({ script }) => script?.toolModule ?? script?.mcp);
}

/** Slow answers at a load that the run chose itself could be held neither for nor against the change. */
function isTimed({ terms, cases }: Plan): boolean {
  const limitsTime = (spec: EvaluatorSpec): boolean =>
    spec.type === 'group' ? spec.members.some(limitsTime) : [spec.type, spec.knownAs?.kind].includes('latency');
  return blocksOnTime(terms) || cases.some(({ evaluators }) => evaluators.some(limitsTime));
}

export async function withSession<T>(plan: Plan, access: Access, work: (session: Session) => T): Promise<Awaited<T>> {
  const session = await openSession(plan, access);
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}

/** For a caller that has no use for a part of a run. */
export function whole<Run extends Evidence>(evidence: Run): Run {
  if (evidence.stopped) throw evidence.stopped;
  return evidence;
}
