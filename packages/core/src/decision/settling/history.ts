// What earlier runs of the base branch say of one case.

import { MAX_HISTORY_RUNS } from '../../measure/statistics/drift.ts';
import { fisher, type Proportion } from '../../measure/statistics/rates.ts';
import type { CaseResult, Draw } from '../../report/case-result.ts';
import { evaluatorOf } from '../../report/check-print.ts';
import { drawOf, unpackDraws } from '../../report/draws.ts';

/** A case's result, whether an eval gave it or telemetry with case ids did. */
export type Outcome = Pick<CaseResult, 'id' | 'status'> & Partial<CaseResult>;

const STEP_ALPHA = 0.001;

/** The baseline's history with the baseline itself. A run in which most cases broke is an incident, and is left out. */
export function drawsUpTo(was: Outcome, isIncident: boolean): Draw[] {
  // A break that reached the base branch was accepted, so the passes before it no longer count.
  const earlier = was.standing === 'broken' && !isIncident ? [] : unpackDraws(was.history);
  const own = drawOf(was);
  // A replay was counted when it was first drawn.
  const isNew = own.total > 0 && (earlier.length === 0 || !(was.replayed || isIncident));
  return (isNew ? [...earlier, own] : earlier).slice(-MAX_HISTORY_RUNS);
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
        .map(({ text: _text, ...print }) => print),
    );
  const isSame = (name?: string): boolean => !was.test || !now.test || printsOf(was, name) === printsOf(now, name);
  if (was.test && now.test && (was.test.asks !== now.test.asks || was.test.threshold !== now.test.threshold))
    return 'edited';
  if (isSame() && (now.test?.checks ?? []).every((print) => ranBefore(evaluatorOf(print, now.test))))
    return 'unchanged';
  return now.failed?.some((name) => isSame(name) && ranBefore(name)) ? 'comparable' : 'edited';
}

/** The draws since the case last changed for good. Where nothing is flaky, every change is for good. */
export function sinceLastStep(draws: Draw[], isSteady: boolean): Draw[] {
  const turns = turnsOf(draws);
  if (isSteady) return draws.slice(turns.at(-1));
  const steps = turns.map((at) => {
    const [earlier, later] = [passesOf(draws.slice(0, at)), passesOf(draws.slice(at))];
    return { at, p: Math.min(fisher(earlier, later), fisher(later, earlier)) };
  });
  return draws.slice(steps.filter(({ p }) => p < STEP_ALPHA).sort((a, b) => a.p - b.p)[0]?.at);
}

/** The runs whose outcome differs from that of the run before. */
export function turnsOf(draws: Draw[]): number[] {
  const shares = draws.map(({ passed, total }) => passed / total);
  return shares.flatMap((share, run) => (run > 0 && share !== shares[run - 1] ? run : []));
}

export function passesOf(draws: Draw[]): Proportion {
  return draws.reduce((sum, { passed, total }) => ({ hits: sum.hits + passed, count: sum.count + total }), {
    hits: 0,
    count: 0,
  });
}
