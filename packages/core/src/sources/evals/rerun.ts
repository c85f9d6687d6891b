import pMap from 'p-map';
import type { Evidence } from '../../contract/evidence.ts';
import { casesOf } from '../../contract/evidence.ts';
import { resultKey } from '../../contract/report/case-result.ts';
import { drawOf } from '../../contract/report/draws.ts';
import type { Rerun, Settling } from '../../contract/report/settling.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { Attempt } from './attempt.ts';
import { attemptCase } from './attempt.ts';
import { concludeCase } from './conclude.ts';
import type { Contestant, ReadyCase } from './ready.ts';
import type { RunSettings } from './run.ts';

/** Makes further attempts at cases that have a result, and gives the evidence with them added. */
export async function rerunCases(
  evidence: Evidence,
  reruns: Rerun[],
  cases: ReadyCase[],
  contestants: Contestant[],
  settings: RunSettings & { isOverBudget(): boolean },
): Promise<Evidence> {
  const { concurrency, onProgress } = settings;
  const results = [...(casesOf(evidence) ?? [])];
  const places = new Map(results.map((result, place) => [resultKey(result), place]));
  const byId = new Map(cases.map((one) => [resultKey(one), one]));
  const settling: Settling = { allowed: 0, calls: 0, cost_usd: 0, ...evidence.settling };
  const run = new AbortController();
  let done = 0;

  const rerun = async ({ id, model, variant, kind }: Rerun): Promise<void> => {
    const place = places.get(resultKey({ id, model, variant })) ?? -1;
    const [result, one, contestant] = [
      results[place],
      byId.get(resultKey({ id, variant })),
      contestants.find((each) => each.id === model),
    ];
    if (!result || !one || !contestant) throw new Error(`there is no result of ${id} on ${model} to rerun`);
    const { alone = [], rounds = [] } = result.reruns ?? {};
    // The numbers go on, or the cache would replay the failure.
    const first = one.repeat * (1 + rounds.length) + alone.length;
    const attempts: Attempt[] = [];
    while (attempts.length < (kind === 'round' ? one.repeat : 1)) {
      const attempt = await attemptCase(one, contestant, {
        ...settings,
        repeat: first + attempts.length,
        signal: run.signal,
      });
      attempts.push(attempt);
      charge(settling, attempt);
    }
    const more =
      kind === 'round'
        ? { rounds: [...rounds, drawOf(concludeCase(one, model, attempts, 'metadata-only'))] }
        : { alone: [...alone, ...attempts.map(({ status }) => status)] };
    results[place] = { ...result, reruns: { ...result.reruns, ...more } };
    done += 1;
    onProgress?.(done, reruns.length);
  };

  // The planned run is complete, so a spent budget ends only the reruns.
  const withinBudget = (next: Rerun): Promise<void> | undefined =>
    settling.over_budget
      ? undefined
      : rerun(next).catch((error) => {
          if (!settings.isOverBudget()) throw error;
          settling.over_budget = true;
        });
  await pMap(reruns, withinBudget, { concurrency }).finally(() => run.abort());
  return { ...evidence, measured: results, settling };
}

function charge(settling: Settling, { reply, status }: Attempt): void {
  const cost = reply.replayed ? 0 : (reply.observation.cost_usd ?? (status === 'errored' ? 0 : undefined));
  settling.calls += 1;
  settling.cost_usd = cost === undefined || settling.cost_usd === null ? null : tidy(settling.cost_usd + cost);
}
