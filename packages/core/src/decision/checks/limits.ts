import { capitalize, groupDigits, plural } from '../../base/text/words.ts';
import { formatPair, formatValue } from '../../measure/metrics/format.ts';
import { isJudgement, isPreference, measureOf, RECALL_PREFIX } from '../../measure/metrics/measures.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { requestsOf, samplesOf } from '../../measure/summary/scope.ts';
import type { Outage, Scope } from '../../measure/summary/summary.ts';
import type { Limit, Requirements } from '../../policy/policy.ts';
import { isWithin } from '../../policy/requirements.ts';
import type { Check } from '../../report/check.ts';
import { describeOutage } from '../baseline/describe-outage.ts';
import {
  type CheckResult,
  type Explained,
  gap,
  gapOfKey,
  MET,
  metIf,
  smallGap,
  unmeasured,
  WITHIN_NOISE,
} from '../obligations/outcomes.ts';
import { awaitsEarlierAnswers } from '../obligations/preferences.ts';
import type { Run } from '../run.ts';

/** The checks of one scope, applied exactly. */
export function checkLimits(scope: Scope, { limits, min_sample_size }: Requirements, run: Run): CheckResult[] {
  const checks = limits.map((limit) =>
    withOutage(checkLimit(scope, limit, min_sample_size, run), scope, limit, run.summary.outage),
  );
  return min_sample_size ? [checkSampleSize(scope, min_sample_size), ...checks] : checks;
}

/** What every check says of its sample. */
export function sampleEvidence(scope: Scope, metric: string): { samples: number; coverage?: number } {
  const samples = samplesOf(scope, metricOf(metric));
  // A case has one verdict, however many of its repeats were scored.
  const isOfCases = metric === 'pass_rate' || isPreference(metricOf(metric).measure);
  // A class's recall is over that class alone, which leaves nothing unmeasured.
  const whole = isOfCases ? 'scored' : metricOf(metric).measure.startsWith(RECALL_PREFIX) ? 'accuracy' : undefined;
  const covered = Math.max(samples, (whole && scope.measures[whole]?.count) || 0);
  return covered < requestsOf(scope) ? { samples, coverage: covered / requestsOf(scope) } : { samples };
}

const NO_COST_IN_EVAL =
  'no answer has a known cost. Give the model its input_price_per_1m and output_price_per_1m, or have your application or saved answers give cost_usd.';

/** The outcome when a scope has no value, or too few values, of the metric. */
export function checkSufficiency(
  scope: Scope,
  { metric, severity }: Pick<Limit, 'metric' | 'severity'>,
  minimum: Limit | undefined,
  run: Run,
): Explained | undefined {
  const { label, measure } = metricOf(metric);
  const { samples } = sampleEvidence(scope, metric);
  const requests = requestsOf(scope);
  if (samples === 0) {
    if (isPreference(measure) && awaitsEarlierAnswers(run, scope.labels))
      return smallGap(
        `${capitalize(label)} needs a baseline that has answered these cases.`,
        'on_missing_baseline',
        run.policy,
      );
    if (
      severity === 'fail' &&
      (isJudgement(measure) || isPreference(measure)) &&
      run.evidence.judge?.unavailable?.length
    )
      return gapOfKey(`${capitalize(label)} was not measured, since a judge has no key.`, run);
    if (measure === 'cost_usd' && run.subject === 'eval')
      return { ...unmeasured(severity), message: `${capitalize(label)} was not measured: ${NO_COST_IN_EVAL}` };
    const field = measure === 'error' || measure === 'success' ? 'status' : measure;
    const lack = measureOf(measure)?.fromText
      ? 'a response with the prompt and contexts to score it by'
      : isPreference(measure)
        ? "a preference evaluator's verdict"
        : field;
    const message = `${capitalize(label)} was not measured: no record has ${lack}. Record it, or drop the check.`;
    return { ...unmeasured(severity), message };
  }
  if (!minimum || samples >= minimum.value) return undefined;
  const needed = `${groupDigits(minimum.value)} are needed`;
  // With too few requests the sample size has a check of its own, and one failure says it all.
  if (requests < minimum.value) {
    return {
      ...WITHIN_NOISE,
      message: `${capitalize(label)} rests on ${plural(samples, 'sample')}; ${needed}. Record more traffic.`,
    };
  }
  return {
    ...unmeasured(minimum.severity === 'warn' ? 'warn' : severity),
    message: `${capitalize(label)} has too few samples: ${samples} of ${groupDigits(requests)} records have it, and ${needed}. Record it for more calls.`,
  };
}

/** A minimum that only warns must not excuse what would fail without it. */
export function bindingMinimum(minimum: Limit | undefined): Limit | undefined {
  return minimum?.severity === 'fail' ? minimum : undefined;
}

function checkSampleSize(scope: Scope, minimum: Limit): CheckResult {
  const requests = requestsOf(scope);
  const enough = isWithin(requests, minimum);
  const counted = `${plural(requests, 'request')}, and min_sample_size is ${groupDigits(minimum.value)}`;
  return {
    ...evidenceOf(scope, minimum),
    ...(enough ? MET : unmeasured(minimum.severity)),
    message: enough ? `Enough samples: ${counted}.` : `Too few samples: ${counted}. Record more traffic.`,
  };
}

function checkLimit(scope: Scope, limit: Limit, minimum: Limit | undefined, run: Run): CheckResult {
  const evidence = evidenceOf(scope, limit);
  const { actual, coverage } = evidence;
  const { label, unit } = metricOf(limit.metric);
  const within = actual !== null && isWithin(actual, limit);
  const [value, bound] = formatPair(actual ?? 0, limit.value, unit);
  const relation = {
    max: within ? 'within the limit' : 'over the limit',
    min: within ? 'meeting the minimum' : 'under the minimum',
  };
  const partial = coverage === undefined ? '' : ` (measured on ${formatValue(coverage, 'share')} of records)`;
  const message = `${capitalize(label)} is ${value}, ${relation[limit.bound]} of ${bound}${partial}.`;
  const shortfall = checkSufficiency(scope, limit, within ? minimum : bindingMinimum(minimum), run);
  const undercount = within && !shortfall ? checkUndercount(scope, limit, message, run) : undefined;
  return { ...evidence, ...metIf(within, limit.severity), message, ...undercount, ...shortfall };
}

/** A failed call may well have no cost or tokens. Any other call without them is missing from a total. */
function checkUndercount(scope: Scope, limit: Limit, found: string, { policy }: Run): Explained | undefined {
  const metric = metricOf(limit.metric);
  const samples = samplesOf(scope, metric);
  const missing = requestsOf(scope) - samples - (scope.metrics.errors ?? 0);
  if (limit.bound !== 'max' || metric.statistic !== 'sum' || missing <= 0) return undefined;
  const likely = ((scope.metrics[metric.name] ?? 0) * (samples + missing)) / samples;
  if (isWithin(likely, limit) || limit.severity === 'warn')
    return smallGap(`${found} The true total is higher, by an unknown amount.`, 'on_partial_data', policy);
  const message = `${found} If the other calls are like these, it is ${formatValue(likely, metric.unit)}. Record it for every call.`;
  return gap(message, 'on_partial_data', policy);
}

function evidenceOf(scope: Scope, { metric, bound, value, source }: Limit): Omit<Check, 'status' | 'message'> {
  const actual = scope.metrics[metric] ?? null;
  const samples = sampleEvidence(scope, metric);
  return { labels: scope.labels, metric, kind: 'threshold', actual, bound, limit: value, ...samples, source };
}

/** Users met the outage, so a limit holds all the same. But the reader should not look for its cause in the change. */
function withOutage(check: CheckResult, scope: Scope, limit: Limit, outage: Outage | undefined): CheckResult {
  const rest = scope.without_outage?.metrics[limit.metric];
  if (!outage || typeof rest !== 'number' || isWithin(check.actual ?? 0, limit) || !isWithin(rest, limit)) return check;
  const value = formatValue(rest, metricOf(limit.metric).unit);
  return {
    ...check,
    message: `${check.message} The cause is ${describeOutage(outage)}: without it, the value is ${value}.`,
  };
}
