// What earlier runs of the base branch say of one case.

import { MAX_HISTORY_RUNS } from '../../measure/statistics/drift.ts';
import type { Proportion } from '../../measure/statistics/rates.ts';
import type { CaseResult, Draw } from '../../report/case-result.ts';
import { evaluatorOf } from '../../report/check-print.ts';
import { drawOf, errorsOf, type PastRuns, unpackDraws } from '../../report/draws.ts';

/** A case's result, whether an eval gave it or telemetry with case ids did. */
export type Outcome = Pick<CaseResult, 'id' | 'status'> & Partial<CaseResult>;

/** The baseline's history with the baseline itself. A break that was merged leaves it once the case recovers. */
export function runsUpTo(was: Outcome): PastRuns {
  const [earlier, own] = [unpackDraws(was.history), drawOf(was)];
  // A replay was counted when it was first drawn.
  const added = own.total > 0 && (earlier.length === 0 || !was.replayed) ? [own] : [];
  const draws = [...earlier, ...added].slice(-MAX_HISTORY_RUNS);
  const errors = [...(was.history?.errors ?? []), errorsOf(was)].slice(-MAX_HISTORY_RUNS);
  // A run of errors says nothing of its answers, and so leaves their record alone.
  const carried = was.standing === 'broken' && was.status === 'failed' ? 0 : was.history?.since_break;
  const sinceBreak = carried === undefined ? undefined : Math.min(draws.length, carried + added.length);
  const start = draws.length - (sinceBreak ?? draws.length);
  const hasRecovered =
    was.standing === 'fixed' ||
    (sinceBreak && was.status === 'passed' && mostlyPassed(passesOf([...draws.slice(start), ...rerunsOf(was)])));
  return hasRecovered
    ? { draws: draws.filter(({ passed, total }, run) => run < start || passed === total), errors: [] }
    : { draws, errors, sinceBreak };
}

/** `unchanged`: it asks and checks the same. `comparable`: it was edited, but fails a check that it had before. */
export function likenessOf(was: Outcome, now: Outcome): 'unchanged' | 'comparable' | 'edited' {
  // A judge that had no key then would have had a say.
  const ranBefore = (name: string): boolean =>
    was.status !== 'passed' || was.scores?.[name] !== null || now.scores?.[name] === null;
  const printsOf = ({ test }: Outcome, only?: string): string =>
    JSON.stringify(
      test?.checks
        .filter((print) => only === undefined || evaluatorOf(print, test) === only)
        .map((print) => ({ ...print, text: undefined })),
    );
  const isSame = (name?: string): boolean => !was.test || !now.test || printsOf(was, name) === printsOf(now, name);
  if (was.test && now.test && (was.test.asks !== now.test.asks || was.test.threshold !== now.test.threshold))
    return 'edited';
  if (isSame() && (now.test?.checks ?? []).every((print) => ranBefore(evaluatorOf(print, now.test))))
    return 'unchanged';
  return now.failed?.some((name) => isSame(name) && ranBefore(name)) ? 'comparable' : 'edited';
}

/** Each rerun as a draw. One without a verdict is an empty draw, unless it errored and errors are in question. */
export function rerunsOf({ reruns }: Outcome, withErrors = false): Draw[] {
  const counted = ['passed', 'failed', ...(withErrors ? ['errored'] : [])];
  const alone = (reruns?.alone ?? []).map((status) => ({
    passed: Number(status === 'passed'),
    total: Number(counted.includes(status)),
  }));
  return [...alone, ...(reruns?.rounds ?? [])];
}

export function passesOf(draws: Draw[], errors = 0): Proportion {
  const sumOf = (part: 'passed' | 'total'): number => draws.reduce((sum, draw) => sum + draw[part], 0);
  return { hits: sumOf('passed'), count: sumOf('total') + errors };
}

/** Two in three, so that one slip in a short history does not make a case too flaky to break. */
export function mostlyPassed({ hits, count }: Proportion): boolean {
  return hits > 0 && 3 * hits >= 2 * count;
}
