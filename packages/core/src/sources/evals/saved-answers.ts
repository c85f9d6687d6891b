import type { Source } from '../../base/source.ts';
import type { Policy } from '../../contract/policy/policy.ts';
import type { Baseline, MissingBaseline } from '../../contract/report/baseline.ts';
import type { CaseResult } from '../../contract/report/case-result.ts';
import type { Check } from '../../contract/report/check.ts';
import type { Report } from '../../contract/report/report.ts';
import { checkEachCase, checkFailures, checkScored, ruleCheck } from '../../decision/checks/cases.ts';
import { gateCases, type Results } from '../../decision/gate-cases.ts';
import { formatPair } from '../../measure/metrics/format.ts';
import type { Observation } from '../../measure/observation.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { Variant } from './attempt.ts';

export interface SavedAnswer extends Omit<Observation, 'labels'> {
  source: Source;
}

/** By case id. */
export type SavedAnswers = Map<string, SavedAnswer>;

/** A fall in the mean quality that is worth a look, as in PromptPulse. */
const REVIEW_DROP = 0.02;

/** Saved answers stand in for a model, so that they take the same path as live ones. */
export function replay(answers: SavedAnswers): Variant {
  return {
    id: 'saved',
    async provider({ caseId = '' }) {
      const { source: _source, ...saved } = answers.get(caseId) ?? {};
      if (answers.get(caseId)?.response !== undefined)
        return { observation: { ...saved, labels: {}, status: 'success' } };
      return {
        observation: { labels: {}, status: 'error', error_type: 'missing_answer' },
        error: 'No answer was saved.',
      };
    },
  };
}

export function unexpectedAnswers(cases: { id: string }[], answers: SavedAnswers): { id: string; source: Source }[] {
  const known = new Set(cases.map(({ id }) => id));
  return [...answers].filter(([id]) => !known.has(id)).map(([id, { source }]) => ({ id, source }));
}

export function gateSaved(
  results: Results,
  unexpected: { id: string; source: Source }[],
  policy: Policy,
  baseline: Baseline | MissingBaseline | undefined,
): Report {
  const { cases } = results;
  const missing = cases.filter(({ status }) => status === 'errored');
  const checks = [
    ruleCheck('missing_cases', missing, { good: 'Every case has a saved answer', bad: 'with no saved answer' }),
    ruleCheck('unexpected_cases', unexpected, {
      good: 'Every answer belongs to a case',
      bad: 'answered, but not in the dataset',
    }),
    ...checkFailures(cases, policy),
    ...checkEachCase(cases),
    ...checkScored(cases, policy),
    ...(policy.is_default && baseline && 'data' in baseline ? checkReview(baseline.data.cases ?? [], cases) : []),
  ];
  return gateCases(results, policy, checks, baseline);
}

/** A few cases can seldom show that a fall is more than noise, and it should be read all the same. */
function checkReview(before: CaseResult[], after: CaseResult[]): Check[] {
  const earlier = new Map(before.map(({ id, quality }) => [id, quality]));
  const pairs = after.flatMap(({ id, quality: now }) => {
    const was = earlier.get(id);
    return was === undefined || now === undefined ? [] : { was, now };
  });
  const mean = (side: 'was' | 'now'): number => tidy(pairs.reduce((sum, pair) => sum + pair[side], 0) / pairs.length);
  const [baseline, actual] = [mean('was'), mean('now')];
  if (pairs.length === 0 || baseline - actual <= REVIEW_DROP + 1e-9) return [];
  const [from, to] = formatPair(baseline, actual, 'score');
  const message = `Review the answers: the mean quality fell from ${from} to ${to}, by more than ${REVIEW_DROP}.`;
  return [{ labels: {}, metric: 'review', kind: 'rule', status: 'warn', actual, baseline, message }];
}
