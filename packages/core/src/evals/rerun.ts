import { getOrCreate } from '../base/maps.ts';
import { tidy } from '../measure/summary/scope.ts';
import { type CaseStatus, resultKey } from '../report/case-result.ts';
import { drawOf } from '../report/draws.ts';
import { casesOf, type Evidence } from '../report/evidence.ts';
import type { Rerun, Settling } from '../report/settling.ts';
import { type Attempt, attemptCase } from './attempt.ts';
import { concludeCase } from './conclude.ts';
import type { ReadyCase } from './ready.ts';
import { rerunEstimator, sum } from './rerun-cost.ts';
import { type RunSettings, untilFault } from './run.ts';
import type { Target } from './target.ts';

export interface RerunSettings extends RunSettings {
  isOverBudget(): boolean;
  /** What judges and the simulator have cost so far. */
  overheadUsd?(): number;
}

/** Makes further attempts at cases that have a result, and gives the evidence with them added. */
export async function rerunCases(
  evidence: Evidence,
  reruns: Rerun[],
  cases: ReadyCase[],
  targets: Target[],
  settings: RerunSettings,
): Promise<Evidence> {
  const { onProgress, overheadUsd = () => 0 } = settings;
  const results = [...(casesOf(evidence) ?? [])];
  const places = new Map(results.map((result, place) => [resultKey(result), place]));
  const byId = new Map(cases.map((one) => [resultKey(one), one]));
  const settling: Settling = { allowed: 0, calls: 0, cost_usd: 0, ...evidence.settling };
  const run = new AbortController();
  let done = 0;
  let overhead = overheadUsd();

  /** Attempts at one case run together. Each takes its place as it starts, so the order in which they end never shows. */
  const started = new Map<number, (CaseStatus | undefined)[]>();

  const rerun = async ({ id, model, variant, kind }: Rerun): Promise<void> => {
    const place = places.get(resultKey({ id, model, variant })) ?? -1;
    const [result, one, target] = [
      results[place],
      byId.get(resultKey({ id, variant })),
      targets.find((each) => each.id === model),
    ];
    if (!result || !one || !target) throw new Error(`there is no result of ${id} on ${model} to rerun`);
    const { rounds = [] } = result.reruns ?? {};
    const alone = getOrCreate(started, place, () => [...(result.reruns?.alone ?? [])]);
    const slot = kind === 'alone' ? alone.push(undefined) - 1 : alone.length;
    // The numbers go on, or the cache would replay the failure.
    const first = one.repeat * (1 + rounds.length) + slot;
    const attempts: Attempt[] = [];
    while (attempts.length < (kind === 'round' ? one.repeat : 1)) {
      const attempt = await attemptCase(one, target, {
        ...settings,
        repeat: first + attempts.length,
        signal: run.signal,
      });
      attempts.push(attempt);
      charge(settling, attempt, overheadUsd() - overhead);
      overhead = overheadUsd();
    }
    if (kind === 'alone') alone[slot] = attempts[0]?.status;
    const more =
      kind === 'round'
        ? { rounds: [...rounds, drawOf(concludeCase(one, model, attempts, 'metadata-only'))] }
        : { alone: alone.filter((status) => status !== undefined) };
    results[place] = { ...result, reruns: { ...result.reruns, ...more } };
    done += 1;
    onProgress?.(done, reruns.length);
  };

  const estimate = rerunEstimator(evidence);
  /** The reruns under way, each with its expected cost. */
  const running = new Map<Promise<void>, number>();
  const withinLimits = async (next: Rerun): Promise<void> => {
    const { cap, calls, over_budget } = settling;
    if (over_budget || cap?.reached) return;
    const { attempts, cost_usd } = estimate(next);
    // Reruns may cost more than the planned calls did, as when a judge's replies came from the cache.
    const expected = Math.max(cost_usd, (attempts * (cap?.spent_usd ?? 0)) / Math.max(1, calls));
    if (cap && tidy(sum([cap.spent_usd, ...running.values(), expected])) > cap.limit_usd) {
      // Those under way may cost less than expected, and a part of their cost may be counted already.
      if (running.size > 0) return Promise.race(running.keys()).then(() => withinLimits(next));
      settling.cap = { ...cap, reached: true };
      return;
    }
    const work = rerun(next)
      .catch((error) => {
        // The planned run is complete, so a spent budget ends only the reruns.
        if (!settings.isOverBudget()) throw error;
        settling.over_budget = true;
      })
      .finally(() => running.delete(work));
    running.set(work, expected);
    return work;
  };
  // The very first runs alone, to show what a rerun costs.
  const alone = settling.cap && settling.calls === 0 ? 1 : 0;
  const stopped = await untilFault(reruns.slice(0, alone), withinLimits, settings)
    .then((fault) => fault ?? untilFault(reruns.slice(alone), withinLimits, settings))
    .finally(() => run.abort());
  return { ...evidence, measured: [...results], settling: { ...settling }, stopped };
}

function charge(settling: Settling, { reply, status }: Attempt, overheadUsd: number): void {
  const cost = reply.replayed ? 0 : (reply.observation.cost_usd ?? (status === 'errored' ? 0 : undefined));
  const { cap } = settling;
  settling.calls += 1;
  settling.cost_usd = cost === undefined || settling.cost_usd === null ? null : tidy(settling.cost_usd + cost);
  if (cap) settling.cap = { ...cap, spent_usd: tidy(cap.spent_usd + (cost ?? 0) + overheadUsd) };
}
