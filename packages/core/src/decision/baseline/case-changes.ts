import { getOrCreate } from '../../base/maps.ts';
import type { Source } from '../../base/source.ts';
import { listSome, plural } from '../../base/text/words.ts';
import { mainReasonOf } from '../../contract/report/case-reason.ts';
import type { CaseChange, CaseResult, CaseStatus } from '../../contract/report/case-result.ts';
import type { Check } from '../../contract/report/check.ts';
import type { Notice } from '../../contract/report/report.ts';
import { findScope, isYesOrNo } from '../../measure/summary/scope.ts';
import type { Summary } from '../../measure/summary/summary.ts';
import { weakeningOf } from './weakening.ts';

type WithCases = Summary & { cases?: CaseResult[] };

/** A case's result, whether an eval gave it or telemetry with case ids did. */
type Outcome = Pick<CaseResult, 'id' | 'status'> & Partial<CaseResult>;

export interface Weakened {
  id: string;
  how: string;
  source?: Source;
  /** It failed in the baseline, and passes now. */
  flipped?: boolean;
}

export interface CaseComparison {
  changes: CaseChange[];
  /** The candidate's cases, each with its result in the baseline. */
  cases: CaseResult[] | undefined;
  /** The cases that test less than they did, each with the way in which. */
  weakened: Weakened[];
  checks: Check[];
  notices: Notice[];
}

export function compareCases(baseline: WithCases, candidate: WithCases, withText: boolean): CaseComparison {
  const [before, after] = [byId(outcomesOf(baseline)), byId(outcomesOf(candidate))];
  // Where the model was swapped, the one result of a case is compared with the one result that it had.
  const earlier = ({ id, model }: Outcome): Outcome | undefined => {
    const results = before.get(id) ?? [];
    const isSwap = results.length === 1 && after.get(id)?.length === 1;
    return isSwap ? results[0] : results.find((result) => result.model === model);
  };

  const eased = [...after.values()].flat().flatMap((now): Weakened[] => {
    const was = earlier(now);
    const how = was && weakeningOf(was, now);
    return how
      ? [{ id: now.id, how, source: now.source, flipped: was.status !== 'passed' && now.status === 'passed' }]
      : [];
  });
  const easedIds = new Set(eased.map(({ id }) => id));
  // In telemetry, ids that have nothing in common name requests and not cases.
  const areCases = candidate.cases !== undefined || [...before.keys()].some((id) => after.has(id));
  const dropped = [...before]
    .filter(([id, results]) => areCases && !after.has(id) && results.some(({ status }) => status === 'failed'))
    .map(([id]): Weakened => ({ id, how: 'it failed in the baseline, and is gone' }));
  // A judge that was skipped this time has fixed nothing.
  const isChecked = (now: Outcome): boolean => !earlier(now)?.failed?.some((name) => now.scores?.[name] === null);

  const changes = [...after.values()].flat().flatMap((now): CaseChange[] => {
    const { id, model, source } = now;
    const was = earlier(now)?.status;
    if (was === 'passed' && isFailure(now.status))
      return [{ id, model, change: 'newly-failing', reason: mainReasonOf(now), source }];
    return was && isFailure(was) && now.status === 'passed' && !easedIds.has(id) && isChecked(now)
      ? [{ id, model, change: 'newly-fixed', source }]
      : [];
  });
  const cases = candidate.cases?.map((result) => {
    const was = earlier(result);
    return was
      ? { ...result, baseline: { status: was.status, response: withText ? was.response : undefined } }
      : result;
  });
  return {
    changes,
    cases,
    weakened: [...eased, ...dropped],
    checks: checkNewlyFailing(changes),
    notices: areCases ? noticesOfMembership([...before.keys()], [...after.keys()]) : [],
  };
}

function isFailure(status: CaseStatus): boolean {
  return status === 'failed' || status === 'errored';
}

function byId(outcomes: Outcome[]): Map<string, Outcome[]> {
  const results = new Map<string, Outcome[]>();
  for (const outcome of outcomes) getOrCreate(results, outcome.id, () => []).push(outcome);
  return results;
}

/** In telemetry, a case passes by its `passed` measure, or else by a quality that is always 0 or 1. */
function outcomesOf(side: WithCases): Outcome[] {
  if (side.cases) return side.cases;
  const quality = findScope(side, {})?.measures.quality;
  const qualityIsVerdict = quality !== undefined && isYesOrNo(quality);
  return (side.case_values ?? []).flatMap(({ labels, ids, values }) =>
    ids.map((id, index): Outcome => {
      const passed = values.passed?.[index] ?? (qualityIsVerdict ? values.quality?.[index] : undefined);
      const scored = typeof passed !== 'number' ? 'unscored' : passed === 1 ? 'passed' : 'failed';
      return { id, model: labels.model, status: values.error?.[index] === 1 ? 'errored' : scored };
    }),
  );
}

function checkNewlyFailing(changes: CaseChange[]): Check[] {
  const ids = [...new Set(changes.filter(({ change }) => change === 'newly-failing').map(({ id }) => id))];
  if (ids.length === 0) return [];
  const message = `${plural(ids.length, 'case')} passed in the baseline and ${ids.length === 1 ? 'fails' : 'fail'} now: ${listSome(ids)}.`;
  return [{ labels: {}, metric: 'newly_failing_cases', kind: 'rule', status: 'warn', actual: ids.length, message }];
}

function noticesOfMembership(before: string[], after: string[]): Notice[] {
  const [had, has] = [new Set(before), new Set(after)];
  const [gone, added] = [before.filter((id) => !has.has(id)), after.filter((id) => !had.has(id))];
  if (before.length === 0) return [];
  const notices: Notice[] = [];
  if (gone.length > 0) {
    notices.push({
      level: 'warning',
      message: `The baseline has ${plural(gone.length, 'case')} that this run lacks: ${listSome(gone)}.`,
    });
  }
  if (added.length > 0) {
    notices.push({
      level: 'info',
      message: `${plural(added.length, 'new case')}, with nothing to compare: ${listSome(added)}.`,
    });
  }
  return notices;
}
