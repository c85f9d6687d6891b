// Failed calls, where the policy does not say how many may fail.

import { groupDigits, plural } from '../../base/text/words.ts';
import { formatPair, formatPValue } from '../../measure/metrics/format.ts';
import { binomialTail } from '../../measure/statistics/distributions.ts';
import { holm } from '../../measure/statistics/holm.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { describeOutage } from '../baseline/describe-outage.ts';
import {
  allowsErrors,
  defaultErrorLimit,
  defaultErrorScopes,
  type ErrorScope,
  labelsOf,
  needingVerdict,
} from '../obligations/defaults.ts';
import { broken, type CheckResult, MET, WITHIN_NOISE } from '../obligations/outcomes.ts';
import type { Run } from '../run.ts';
import { alphaOf, roundStatistic } from '../significance.ts';
import { checkOffenders } from './offenders.ts';

const ALLOW_ERRORS = 'To allow more, set max_error_rate.';

export function checkErrors(run: Run): CheckResult[] {
  const unanswered = checkUnanswered(run);
  // One finding says it all.
  const notes = { isQuiet: unanswered.length > 0, isImplied: !run.policy.is_default };
  return [...unanswered, ...checkErrorRates(run).map((result) => ({ ...result, ...notes }))];
}

/** A case that needs a verdict, or that has a required evaluator, must have an answer. */
function checkUnanswered(run: Run): CheckResult[] {
  const { cases = [], evidence } = run;
  if (evidence.origin !== 'suite') return [];
  const isAllowed = (result: CaseResult): boolean =>
    [{}, ...Object.entries(labelsOf(result)).map(([field, value]) => ({ [field]: value }))].some((labels) =>
      allowsErrors(run, labels),
    );
  const unanswered = cases.filter((result) => result.status === 'errored' && !isAllowed(result));
  const needed = new Set(needingVerdict(run, unanswered));
  const errored = unanswered.filter((result) => result.not_run || needed.has(result));
  return checkOffenders('errored_cases', errored, {
    bad: 'got no usable answer',
    remedy: 'To allow some errors, set max_error_rate.',
  });
}

/** Among many routes some always pass the limit by chance, so a route is named only when it is surely past it. */
function checkErrorRates(run: Run): CheckResult[] {
  const limit = defaultErrorLimit(run.policy)?.value ?? 0;
  const scopes = defaultErrorScopes(run);
  const pOf = ({ hits, count, designEffect }: ErrorScope): number =>
    binomialTail(Math.round(hits / designEffect), Math.round(count / designEffect), limit);
  const routes = scopes.filter(({ isTop }) => !isTop);
  const adjusted = holm(routes.map(pOf));
  return [
    ...scopes.filter(({ isTop }) => isTop).map((scope) => checkErrorRate(scope, limit, pOf(scope), run)),
    ...routes
      .map((scope, index) => checkErrorRate(scope, limit, adjusted[index] ?? 1, run))
      .filter(({ outcome }) => outcome === 'broken'),
  ];
}

function checkErrorRate({ labels, hits, count, isTop }: ErrorScope, limit: number, p: number, run: Run): CheckResult {
  const { policy, subject } = run;
  const actual = tidy(hits / count);
  const [share, most] = formatPair(actual, limit, 'share');
  const counted = `${groupDigits(hits)} of ${plural(count, subject === 'tasks' ? 'task' : 'call')} failed (${share})`;
  const evidence = {
    labels,
    metric: 'error_rate',
    kind: 'threshold',
    actual,
    bound: 'max',
    limit,
    samples: count,
  } as const;
  if (actual <= limit) return { ...evidence, ...MET, message: `${counted}, within the default limit of ${most}.` };
  const past = `${counted}, over the default limit of ${most}`;
  // The limit for tasks is so wide that chance is no excuse.
  if (!policy.significance || (subject === 'tasks' && isTop))
    return { ...evidence, ...broken(), message: `${past}. ${ALLOW_ERRORS}` };
  const tested = { ...evidence, method: 'binomial test against the limit', adjusted_p_value: roundStatistic(p) };
  return p <= alphaOf(policy)
    ? { ...tested, ...broken(), message: `${past} (${formatPValue(p)}). ${ALLOW_ERRORS}` }
    : {
        ...tested,
        ...WITHIN_NOISE,
        message: `${past}, but that may be chance. Set max_error_rate for a limit of your own.`,
      };
}

/** Only its shape tells an outage from a fault in the change, so leaving one out is never silent. */
export function checkShortOutage({ summary: { outage }, sides, policy, cases }: Run): CheckResult[] {
  if (!outage || !sides || !policy.significance || cases) return [];
  const message = `${plural(outage.failed, 'call')} failed in ${describeOutage(outage)}. The comparison with the baseline leaves them out. If the change may have caused it, record the traffic again.`;
  return [{ labels: {}, metric: 'outage', kind: 'rule', actual: outage.failed, message, ...broken('warn') }];
}
