// Calls that queue behind our own are slow for a reason that is no part of the change.

import { groupBy } from '../../base/maps.ts';
import { capitalize } from '../../base/text/words.ts';
import { formatPair } from '../../measure/metrics/format.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { summarizeObservations } from '../../measure/summary/summarize.ts';
import { MODEST_CONCURRENCY, Slowdown } from '../../models/limits/slowdown.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { counterpartFinder } from '../../report/counterparts.ts';
import { isWithinScope } from '../baseline/across-runs.ts';
import { exceeds } from '../baseline/measure-change.ts';
import { type CheckResult, unmeasured } from '../obligations/outcomes.ts';
import type { Run } from '../run.ts';
import { isOfTime } from './untimed.ts';

/** The cases of one run, and for those that ran above a like load, how many times above it. */
interface Side {
  cases: CaseResult[];
  excess: Map<CaseResult, number>;
}

/** A comparison of times stands if it holds even had the extra calls only been queueing. Otherwise it is a warning. */
export function allowingForLoad(results: CheckResult[], { cases = [], baseline }: Run): CheckResult[] {
  const earlier = baseline?.data.cases;
  if (!earlier || !cases.some(({ load }) => load)) return results;
  const [now, before] = [sideOf(cases, earlier), sideOf(earlier, cases)];
  return results.map((result) => {
    if (!isOfTime(result) || result.kind !== 'regression') return result;
    if (result.outcome === 'broken') return ofChange(result, now);
    return result.outcome === 'met' ? ofChange(result, before) : result;
  });
}

/** `busier` is the side whose load could have brought the outcome about. */
function ofChange(result: CheckResult, busier: Side): CheckResult {
  const { actual: after, baseline: before, tolerance, improved } = result;
  const ease = easeOf(result, busier);
  if (!ease || after === null || typeof before !== 'number' || !tolerance) return result;
  const isBroken = result.outcome === 'broken';
  const eased = isBroken ? { before, after: after * ease.share } : { before: before * ease.share, after };
  const isOpen = exceeds(eased, 'higher', tolerance) !== isBroken;
  if (!isOpen && !improved) return result;
  const [from, to] = formatPair(before, after, 'ms');
  const [more, fewer] = isBroken ? ['this run', 'the baseline'] : ['the baseline', 'this run'];
  return {
    ...result,
    ...(isOpen && unmeasured('warn')),
    improved: undefined,
    message: `${capitalize(metricOf(result.metric).label)} went from ${from} to ${to}, but ${more} made up to ${ease.load} calls at once and ${fewer} fewer. Give both the same concurrency to compare them.`,
  };
}

/** The share of the metric that is left when each time is cut by its excess of load, and the highest such load. */
function easeOf({ metric, labels }: CheckResult, { cases, excess }: Side): { share: number; load: number } | undefined {
  const crowded = [...excess.keys()].filter((one) => isWithinScope(one, labels));
  if (crowded.length === 0) return undefined;
  const within = cases.filter((one) => isWithinScope(one, labels));
  const valueWith = (divisorOf: (one: CaseResult) => number): number => {
    const observations = within.flatMap((one) =>
      one.observations.map(({ latency_ms, ttft_ms, ...rest }) => ({
        ...rest,
        latency_ms: latency_ms && latency_ms / divisorOf(one),
        ttft_ms: ttft_ms && ttft_ms / divisorOf(one),
      })),
    );
    return summarizeObservations(observations).scopes[0]?.metrics[metric] ?? 0;
  };
  const share = valueWith((one) => excess.get(one) ?? 1) / valueWith(() => 1);
  const load = crowded.reduce((highest, { load = 0 }) => Math.max(highest, load), 0);
  return share < 1 ? { share, load } : undefined;
}

/** A run that grew from a low load, and was no slower for it, has shown that those loads are alike. */
function sideOf(cases: CaseResult[], others: CaseResult[]): Side {
  const counterpartOf = counterpartFinder(others, cases);
  const excess = new Map<CaseResult, number>();
  for (const ofModel of groupBy(cases, ({ model }) => model).values()) {
    const slowdown = new Slowdown();
    for (const { load, latency_ms } of ofModel) if (load && latency_ms !== undefined) slowdown.add(load, latency_ms);
    const { calmLoad, loads } = slowdown;
    for (const one of ofModel) {
      const other = counterpartOf(one)?.load;
      const hasGrown = other && loads.length > 1 && Math.min(...loads) <= Math.max(other, MODEST_CONCURRENCY);
      const like = hasGrown ? Math.max(calmLoad, other) : (other ?? calmLoad);
      if (one.load && one.load > like) excess.set(one, one.load / like);
    }
  }
  return { cases, excess };
}
