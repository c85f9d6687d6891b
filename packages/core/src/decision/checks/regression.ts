import { capitalize, groupDigits, listSome, plural } from '../../base/text/words.ts';
import type { Policy, Tolerance } from '../../contract/policy/policy.ts';
import type { Check } from '../../contract/report/check.ts';
import { formatChange, formatPair, formatPValue, formatTolerance, formatValue } from '../../measure/metrics/format.ts';
import { type Metric, metricOf } from '../../measure/metrics/metrics.ts';
import { zAbove } from '../../measure/statistics/distributions.ts';
import { holm } from '../../measure/statistics/holm.ts';
import { fisher } from '../../measure/statistics/rates.ts';
import { requestsOf, samplesOf, tidy } from '../../measure/summary/scope.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import { explain } from '../baseline/attribution.ts';
import { doubtAboutImprovement } from '../baseline/improvement.ts';
import { exceeds, type MeasuredChange, measureChange } from '../baseline/measure-change.ts';
import type { Sides } from '../baseline/sides.ts';
import { alphaOf, roundStatistic } from '../significance.ts';
import { bindingMinimum, checkSufficiency, sampleEvidence } from './limits.ts';
import type { Target } from './targets.ts';

/** One tolerance, applied to one scope that both sides have. */
interface Question {
  target: Target;
  counterpart: Scope;
  tolerance: Tolerance;
  metric: Metric;
}

interface Testing {
  sides: Sides;
  policy: Policy;
  /** How many tests share the run's chance of a false alarm. */
  tests: number;
  /** Where something better than more samples would settle a check. */
  nextStep(metric: Metric): string | undefined;
}

type Outcome = Pick<Check, 'status' | 'message'> & Partial<Check>;

/** `samples_needed` aims at this chance of confirming a change of the size seen. */
const POWER = 0.8;
const LOST_METRIC_ALPHA = 0.001;

export function checkRegressions(
  targets: Target[],
  sides: Sides,
  policy: Policy,
  nextStep: Testing['nextStep'],
): Check[] {
  const questions = targets.flatMap((target) => {
    const counterpart = sides.counterpart(target.scope.labels);
    if (!counterpart) return [];
    return target.requirements.regression.map((tolerance) => {
      const metric = metricOf(tolerance.metric);
      return {
        target,
        counterpart,
        tolerance,
        metric,
        change: measureChange(sides, target.scope, metric, alphaOf(policy)),
      };
    });
  });
  const measured = questions.flatMap(({ change, ...question }) => (change ? { question, change } : []));
  const adjusted = holm(measured.map(({ question, change }) => change.p[question.metric.worse]));
  const run = { sides, policy, tests: measured.length, nextStep };
  return [
    ...measured.map(({ question, change }, index) => checkChange(question, change, adjusted[index] ?? 1, run)),
    ...questions.filter(({ change }) => !change).flatMap((question) => checkUnmeasured(question, run)),
  ];
}

function evidenceOf({
  target: { scope },
  counterpart,
  tolerance,
  metric,
}: Question): Omit<Check, 'status' | 'message'> {
  return {
    labels: scope.labels,
    metric: metric.name,
    kind: 'regression',
    actual: scope.metrics[metric.name] ?? null,
    baseline: counterpart.metrics[metric.name] ?? null,
    tolerance: { amount: tolerance.amount, relative: tolerance.relative },
    ...sampleEvidence(scope, metric.name),
    baseline_samples: samplesOf(counterpart, metric),
    source: tolerance.source,
  };
}

function checkChange(question: Question, change: MeasuredChange, adjusted: number, run: Testing): Check {
  const { interval, before, after } = change;
  return {
    ...evidenceOf(question),
    actual: after,
    baseline: before,
    change: tidy(after - before),
    interval: interval && { low: roundStatistic(interval.low), high: roundStatistic(interval.high) },
    method: run.policy.significance ? change.method : 'strict: any change past the tolerance',
    p_value: roundStatistic(change.p[question.metric.worse]),
    adjusted_p_value: roundStatistic(adjusted),
    ...outcomeOf(question, change, adjusted, run),
  };
}

function outcomeOf(question: Question, change: MeasuredChange, adjusted: number, run: Testing): Outcome {
  const { target, tolerance, metric } = question;
  const { significance } = run.policy;
  const moved = describeChange(metric, change);
  const allowed = `the tolerance of ${formatTolerance(tolerance, metric.unit, metric.worse)}`;

  const isPast = exceeds(change, metric.worse, tolerance);
  const minimum = target.requirements.min_sample_size;
  const tooFew = checkSufficiency(target.scope, tolerance, isPast ? bindingMinimum(minimum) : minimum);
  if (tooFew) {
    const status = target.role === 'named' ? tooFew.status : 'inconclusive';
    return { status, message: tooFew.message, samples_needed: minimum?.value };
  }
  if (!isPast) {
    if (significance && Math.min(change.units.before, change.units.after) < 2) {
      return {
        status: 'inconclusive',
        message: `${moved}, but one ${unitOf(change)} is too few to compare. Record more.`,
      };
    }
    return { status: 'pass', ...describePass(question, change, `${moved}, within ${allowed}.`, run) };
  }
  if (significance && isOnlyVolume(question, change)) {
    return { status: 'pass', message: `${moved}, which the change in traffic explains.` };
  }
  if (!significance || adjusted <= alphaOf(run.policy)) {
    const sureness = significance ? ` (${formatPValue(adjusted)})` : '';
    return {
      status: tolerance.severity,
      message: `${moved}, past ${allowed}${sureness}.`,
      ...explain(run.sides, target.scope, metric),
    };
  }
  if (change.drift && change.drift.pWithinRun[metric.worse] * run.tests <= alphaOf(run.policy)) {
    const spread = `the last ${change.drift.runs} ${change.drift.of} vary by about ${formatValue(change.drift.spread, 'share')}`;
    const message = `${moved}, past ${allowed}, but ${spread}. Measuring base and head in one job would settle it.`;
    return { status: 'inconclusive', message };
  }
  const needed = samplesToSettle(change, run);
  const remedy = run.nextStep(metric) ?? `About ${groupDigits(needed)} ${unitOf(change)}s in each run would settle it.`;
  const message = `${moved}, past ${allowed}, but that may be noise (adjusted ${formatPValue(adjusted)}). ${remedy}`;
  return { status: 'inconclusive', message, samples_needed: needed };
}

function isOnlyVolume({ metric, tolerance }: Question, change: MeasuredChange): boolean {
  const before = (change.before * change.units.after) / change.units.before;
  return metric.statistic === 'sum' && !exceeds({ ...change, before }, metric.worse, tolerance);
}

function describePass(
  question: Question,
  change: MeasuredChange,
  message: string,
  run: Testing,
): Omit<Outcome, 'status'> {
  const { target, counterpart, tolerance, metric } = question;
  const better = metric.worse === 'higher' ? 'lower' : 'higher';
  const isSure = !run.policy.significance || change.p[better] * run.tests <= alphaOf(run.policy);
  if (!isSure || !exceeds(change, better, tolerance)) return { message };
  const doubt = doubtAboutImprovement(counterpart, target.scope, metric, run.sides);
  const moved = describeChange(metric, change);
  return {
    improved: !doubt,
    message: doubt ? `${moved}, which is no gain while ${doubt}.` : `${moved}, an improvement.`,
  };
}

function describeChange({ label, unit }: Metric, change: MeasuredChange): string {
  const { before, after, units, paired, reweighted } = change;
  const [from, to] = formatPair(before, after, unit);
  const over = paired
    ? ` over ${plural(units.after, `paired ${unitOf(change)}`)}`
    : reweighted
      ? " at this run's mix of routes"
      : '';
  if (before === after) return `${capitalize(label)} stayed at ${to}${over}`;
  const verb = after > before ? 'rose' : 'fell';
  return `${capitalize(label)} ${verb} from ${from} to ${to} (${formatChange(after - before, before, unit)})${over}`;
}

function unitOf({ paired, clustered }: MeasuredChange): string {
  return clustered ? 'cluster' : paired ? 'case' : 'sample';
}

/** The standard error shrinks with the root of the sample, so scale until the change seen would be significant. */
function samplesToSettle({ before, after, interval, units }: MeasuredChange, { policy, tests }: Testing): number {
  const alpha = alphaOf(policy);
  const have = 2 / (1 / units.before + 1 / units.after);
  const standardError = interval ? (interval.high - interval.low) / (2 * zAbove(alpha / 2)) : Math.max(before, after);
  const growth = (((zAbove(alpha / tests) + zAbove(1 - POWER)) * standardError) / (after - before)) ** 2;
  // Even when every sample moves the same way, each one only halves the p-value.
  const fewest = Math.log2(tests / alpha) + 2;
  return Math.ceil(Number(Math.max(have * growth, have * 1.5, fewest).toPrecision(2)));
}

function checkUnmeasured(question: Question, { sides, policy }: Testing): Check[] {
  const { target, counterpart, tolerance, metric } = question;
  const evidence = evidenceOf(question);
  // An inherited tolerance need not apply to every route. The scope that states it answers for it.
  const isOwn = target.isTop || !policy.global.regression.includes(tolerance);
  if (evidence.actual !== null && evidence.baseline !== null) {
    const message = `${capitalize(metric.label)} cannot be compared: only one side ran ${listSome(sides.unevenlySkipped)}.`;
    return [{ ...evidence, status: 'inconclusive', message: `${message} Give both the judge's key.` }];
  }
  if (evidence.actual !== null) {
    const message = `${capitalize(metric.label)} cannot be compared: the baseline does not have it. Record the baseline again.`;
    const isMissed = isOwn && policy.on_missing_baseline !== 'pass';
    return policy.is_default
      ? []
      : [{ ...evidence, status: isMissed ? policy.on_missing_baseline : 'inconclusive', message }];
  }
  const neverMeasured = checkSufficiency(target.scope, tolerance, undefined);
  if (evidence.baseline === null) {
    return neverMeasured && isOwn && target.role === 'named' && !policy.is_default
      ? [{ ...evidence, ...neverMeasured }]
      : [];
  }
  const had = { hits: samplesOf(counterpart, metric), count: requestsOf(counterpart) };
  const isLost =
    target.role === 'named' || fisher({ hits: 0, count: requestsOf(target.scope) }, had) < LOST_METRIC_ALPHA;
  const severity = policy.is_default ? 'warn' : tolerance.severity;
  const message = `${capitalize(metric.label)} is no longer measured, though the baseline has it. Record it, or drop the check.`;
  return [{ ...evidence, status: isLost ? severity : 'inconclusive', message }];
}
