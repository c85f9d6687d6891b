import { getOrCreate } from '../../base/maps.ts';
import type { Source } from '../../base/source.ts';
import { listSome, plural } from '../../base/text/words.ts';
import { findScope, isYesOrNo } from '../../measure/summary/scope.ts';
import type { Summary } from '../../measure/summary/summary.ts';
import { quarantineOf } from '../../policy/exceptions.ts';
import type { Policy } from '../../policy/policy.ts';
import type { Baseline } from '../../report/baseline.ts';
import { mainReasonOf } from '../../report/case-reason.ts';
import type { CaseChange, CaseResult } from '../../report/case-result.ts';
import { counterpartFinder } from '../../report/counterparts.ts';
import { packHistory } from '../../report/draws.ts';
import type { Evidence } from '../../report/evidence.ts';
import type { Notice } from '../../report/report.ts';
import { withoutContent } from '../../trace/step.ts';
import type { Outcome } from '../settling/history.ts';
import { type Inquiry, inquiryOf } from '../settling/inquiry.ts';
import { type Trial, trialOf } from '../settling/trials.ts';
import { weakeningOf } from './weakening.ts';

type WithCases = Summary & { cases?: CaseResult[] };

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
  inquiry: Inquiry;
  notices: Notice[];
}

export function compareCases(
  baseline: Baseline,
  candidate: WithCases,
  evidence: Evidence,
  policy: Policy,
): CaseComparison {
  const [before, after] = [byId(outcomesOf(baseline.data)), byId(outcomesOf(candidate))];
  const inquiry = inquire(baseline, outcomesOf(candidate), evidence, policy);
  const eased = inquiry.all.flatMap(({ was, now }): Weakened[] => {
    const how = weakeningOf(was, now);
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
  const changes = inquiry.all.flatMap((trial): CaseChange[] => {
    const { now, was, before, standing, isOpen } = trial;
    const { id, model, variant, source } = now;
    // Where no case is flaky, a flip either way is news even before it is confirmed.
    if (standing === 'broken' || (standing === 'suspect' && now.status === 'failed' && inquiry.isSteady)) {
      const reason =
        [describeRecord(trial), mainReasonOf({ ...now, repeats: undefined })].filter(Boolean).join('; ') || undefined;
      return [{ id, model, variant, change: 'newly-failing', reason, source }];
    }
    // A judge that was skipped this time has fixed nothing.
    const isChecked = !was.failed?.some((name) => now.scores?.[name] === null);
    const mayBeFixed = now.status === 'passed' && (isOpen || (before.count === 0 && was.status === 'failed'));
    const isFixed = standing === 'fixed' || (mayBeFixed && inquiry.isSteady);
    return isFixed && isChecked && !easedIds.has(id) ? [{ id, model, variant, change: 'newly-fixed', source }] : [];
  });
  const trials = new Map(inquiry.all.map((trial) => [trial.now, trial]));
  const cases = candidate.cases?.map((result): CaseResult => {
    const trial = trials.get(result);
    if (!trial) return result;
    const { status, response, steps, cut } = trial.was;
    const model = trial.was.model === result.model ? undefined : trial.was.model;
    const prompt = cut || trial.was.prompt === result.prompt ? undefined : trial.was.prompt;
    return {
      ...result,
      baseline:
        evidence.contentMode === 'full'
          ? { status, model, prompt, response, steps }
          : { status, model, steps: steps?.map(withoutContent) },
      // Saved answers are not drawn anew, so they have no record to keep.
      ...(evidence.origin === 'suite' && {
        history: trial.history && packHistory(trial.history),
        standing: trial.standing,
      }),
    };
  });
  return {
    changes,
    cases,
    weakened: [...eased, ...dropped],
    inquiry,
    notices: areCases ? noticesOfMembership([...before.keys()], [...after.keys()]) : [],
  };
}

/** Pairs each result with the one that it had in the baseline. */
export function inquire({ data, isLive }: Baseline, results: Outcome[], evidence: Evidence, policy: Policy): Inquiry {
  const counterpartOf = counterpartFinder(outcomesOf(data), results);
  const trials = results.flatMap((now) => {
    if (quarantineOf(policy, now.id)) return [];
    const was = counterpartOf(now);
    return was ? trialOf(was, now, isLive === true) : [];
  });
  return inquiryOf(trials, evidence, policy, isLive === true);
}

/** "passed 20 of 20 in the baseline, fails 4 of 4 now" */
function describeRecord({ before, after }: Trial): string | undefined {
  if (before.count === 0) return 'the case was edited';
  if (before.count + after.count === 2) return undefined;
  return `passed ${before.hits} of ${before.count} in the baseline, fails ${after.count - after.hits} of ${after.count} now`;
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
