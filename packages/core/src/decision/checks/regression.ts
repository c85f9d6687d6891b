import { capitalize, groupDigits, listSome, plural } from '../../base/text/words.ts';
import { formatChange, formatPair, formatPValue, formatTolerance, formatValue } from '../../measure/metrics/format.ts';
import { type Metric, metricOf } from '../../measure/metrics/metrics.ts';
import { zAbove } from '../../measure/statistics/distributions.ts';
import { holm } from '../../measure/statistics/holm.ts';
import { fisher } from '../../measure/statistics/rates.ts';
import { requestsOf, samplesOf, tidy } from '../../measure/summary/scope.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import type { Severity, Tolerance } from '../../policy/policy.ts';
import { isDefault, subjectOf } from '../../policy/subjects.ts';
import { type Check, STRICT_METHOD } from '../../report/check.ts';
import { explain } from '../baseline/attribution.ts';
import { doubtAboutImprovement } from '../baseline/improvement.ts';
import { exceeds, measureChange } from '../baseline/measure-change.ts';
import type { MeasuredChange, Sides } from '../baseline/sides.ts';
import { hasPolicy } from '../obligations/defaults.ts';
import {
  broken,
  type CheckResult,
  type Explained,
  gap,
  gapOfKey,
  LEFT_OPEN,
  MET,
  smallGap,
  unmeasured,
  WITHIN_NOISE,
} from '../obligations/outcomes.ts';
import type { CheckedScope } from '../obligations/scopes.ts';
import type { Run } from '../run.ts';
import { alphaOf, roundStatistic } from '../significance.ts';
import { bindingMinimum, checkSufficiency, sampleEvidence } from './limits.ts';

/** One tolerance, applied to one scope that both sides have. */
interface Question {
  checked: CheckedScope;
  counterpart: Scope;
  tolerance: Tolerance;
  metric: Metric;
}

interface Testing extends Run {
  sides: Sides;
  /** How many tests share the run's chance of a false alarm. */
  tests: number;
  /** Where something better than more samples would settle a check. */
  nextStep(metric: Metric): string | undefined;
}

type Outcome = Explained & Partial<Check>;

/** `samples_needed` aims at this chance of confirming a change of the size seen. */
const POWER = 0.8;
const LOST_METRIC_ALPHA = 0.001;

export function checkRegressions(
  scopes: CheckedScope[],
  sides: Sides,
  whole: Run,
  nextStep: Testing['nextStep'],
): CheckResult[] {
  const { policy } = whole;
  const questions = scopes.flatMap((checked) => {
    const counterpart = sides.counterpart(checked.scope.labels);
    if (!counterpart) return [];
    return checked.requirements.regression.map((tolerance) => {
      const metric = metricOf(tolerance.metric);
      return {
        checked,
        counterpart,
        tolerance,
        metric,
        change: measureChange(sides, checked.scope, metric, alphaOf(policy)),
      };
    });
  });
  const measured = questions.flatMap(({ change, ...question }) => (change ? { question, change } : []));
  const isImplied = ({ tolerance }: Question): boolean => isDefault(tolerance) && hasPolicy(policy);
  const checkAll = (family: typeof measured): CheckResult[] => {
    const adjusted = holm(family.map(({ question, change }) => change.p[question.metric.worse]));
    const testing = { ...whole, sides, tests: family.length, nextStep };
    return family.map(({ question, change }, index) => checkChange(question, change, adjusted[index] ?? 1, testing));
  };
  // Beside a policy's own tolerances, a default one takes none of their power, and speaks up only when it is sure.
  const asked = measured.filter(({ question }) => !isImplied(question));
  const implied = measured.filter(({ question }) => isImplied(question));
  const ofImplied = implied.length > 0 ? checkAll([...asked, ...implied]).slice(asked.length) : [];
  const run = { ...whole, sides, tests: measured.length, nextStep };
  return [
    ...checkAll(asked),
    ...ofImplied.map((result) => ({ ...result, isQuiet: result.outcome !== 'broken' })),
    ...questions.filter(({ change }) => !change).flatMap((question) => checkUnmeasured(question, run)),
  ];
}

function evidenceOf({
  checked: { scope },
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

function checkChange(question: Question, change: MeasuredChange, adjusted: number, run: Testing): CheckResult {
  const { interval, before, after } = change;
  return {
    ...evidenceOf(question),
    actual: after,
    baseline: before,
    change: tidy(after - before),
    interval: interval && { low: roundStatistic(interval.low), high: roundStatistic(interval.high) },
    method: run.policy.significance ? change.method : STRICT_METHOD,
    p_value: roundStatistic(change.p[question.metric.worse]),
    adjusted_p_value: roundStatistic(adjusted),
    ...outcomeOf(question, change, adjusted, run),
  };
}

function outcomeOf(question: Question, change: MeasuredChange, adjusted: number, run: Testing): Outcome {
  const { checked, tolerance, metric } = question;
  const { significance } = run.policy;
  const moved = describeChange(metric, change);
  const allowed = `the tolerance of ${formatTolerance(tolerance, metric.unit, metric.worse)}`;

  const isPast = exceeds(change, metric.worse, tolerance);
  const minimum = checked.requirements.min_sample_size;
  const tooFew = checkSufficiency(checked.scope, tolerance, isPast ? bindingMinimum(minimum) : minimum, run);
  if (tooFew) {
    return { ...tooFew, ...(checked.role !== 'named' && LEFT_OPEN), samples_needed: minimum?.value };
  }
  if (!isPast) {
    if (significance && Math.min(change.units.before, change.units.after) < 2) {
      return {
        ...WITHIN_NOISE,
        message: `${moved}, but one ${unitOf(change)} is too few to compare. Record more.`,
      };
    }
    return { ...MET, ...describePass(question, change, `${moved}, within ${allowed}.`, run) };
  }
  if (significance && isOnlyVolume(question, change)) {
    return { ...MET, message: `${moved}, which the change in traffic explains.` };
  }
  if (!significance || adjusted <= alphaOf(run.policy)) {
    const sureness = significance ? ` (${formatPValue(adjusted)})` : '';
    return {
      ...broken(severityOf(tolerance, change)),
      message: `${moved}, past ${allowed}${sureness}.`,
      ...explain(
        run.sides,
        checked.scope,
        metric,
        run.cases?.some(({ tokens_estimated }) => tokens_estimated),
      ),
    };
  }
  if (change.drift && change.drift.pWithinRun[metric.worse] * run.tests <= alphaOf(run.policy)) {
    const { of, runs } = change.drift;
    const varying = of === 'stretches' ? 'the runs themselves drift' : `the last ${runs} ${of} vary`;
    const spread = `${varying} by about ${formatValue(change.drift.spread, 'share')}`;
    const message = `${moved}, past ${allowed}, but ${spread}. Measuring base and head in one job would settle it.`;
    return { ...WITHIN_NOISE, message };
  }
  const needed = samplesToSettle(change, run);
  const remedy = run.nextStep(metric) ?? `About ${groupDigits(needed)} ${unitOf(change)}s in each run would settle it.`;
  const message = `${moved}, past ${allowed}, but that may be noise (adjusted ${formatPValue(adjusted)}). ${remedy}`;
  return { ...WITHIN_NOISE, message, samples_needed: needed };
}

function severityOf({ severity, blocks_at: far }: Tolerance, { before, after }: MeasuredChange): Severity {
  return far && after >= far.times * before && after - before >= far.by ? 'fail' : severity;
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
): Pick<Check, 'message' | 'improved'> {
  const { checked, counterpart, tolerance, metric } = question;
  const better = metric.worse === 'higher' ? 'lower' : 'higher';
  const isSure = !run.policy.significance || change.p[better] * run.tests <= alphaOf(run.policy);
  if (!isSure || !exceeds(change, better, tolerance)) return { message };
  const doubt = doubtAboutImprovement(counterpart, checked.scope, metric, run.sides);
  const moved = describeChange(metric, change);
  return {
    improved: !doubt,
    message: doubt ? `${moved}, which is no gain while ${doubt}.` : `${moved}, an improvement.`,
  };
}

function describeChange({ label, unit }: Metric, change: MeasuredChange): string {
  const { before, after, units, paired, rerun, reweighted } = change;
  const [from, to] = formatPair(before, after, unit);
  const over = paired
    ? ` over ${plural(units.after, `paired ${unitOf(change)}`)}${rerun ? ' with reruns' : ''}`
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

function checkUnmeasured(question: Question, run: Testing): CheckResult[] {
  const evidence = evidenceOf(question);
  const { actual, baseline } = evidence;
  const ruling =
    actual === null
      ? (baseline === null ? ofNeverMeasured : ofLostMetric)(question, run)
      : (baseline === null ? ofNewMetric : ofUnlikeJudges)(question, run);
  return ruling ? [{ ...evidence, ...ruling }] : [];
}

/** An inherited tolerance need not apply to every route. The scope that states it answers for it. */
function isOwn({ checked, tolerance }: Question, { policy }: Testing): boolean {
  return !isDefault(tolerance) && (checked.isTop || !policy.global.regression.includes(tolerance));
}

function ofNeverMeasured(question: Question, run: Testing): Explained | undefined {
  const { checked, tolerance } = question;
  return isOwn(question, run) && checked.role === 'named'
    ? checkSufficiency(checked.scope, tolerance, undefined, run)
    : undefined;
}

/** For this metric it is the gate's first run. Were that a no-go, no change could ever add a metric. */
function ofNewMetric(question: Question, run: Testing): Explained | undefined {
  if (isDefault(question.tolerance)) return undefined;
  const message = `${capitalize(question.metric.label)} cannot be compared: the baseline does not have it. Record the baseline again.`;
  const isMissed = isOwn(question, run) && run.policy.on_missing_baseline !== 'pass';
  return isMissed ? smallGap(message, 'on_missing_baseline', run.policy) : { ...LEFT_OPEN, message };
}

/** A judge that this run skipped has a finding of its own. */
function ofUnlikeJudges({ metric }: Question, { sides }: Testing): Explained {
  const message = `${capitalize(metric.label)} cannot be compared: only one side ran ${listSome(sides.unevenlySkipped)}.`;
  return { ...LEFT_OPEN, message: `${message} Give both the judge's key.` };
}

function ofLostMetric({ checked, counterpart, tolerance, metric }: Question, run: Testing): Explained | undefined {
  const subject = subjectOf(metric.name);
  const lost = `${capitalize(metric.label)} is no longer measured, though the baseline has it.`;
  // A policy says which scores matter to it, and one that drops its `scoring` is told of that.
  if (isDefault(tolerance) && subject === 'answers' && hasPolicy(run.policy)) return undefined;
  const had = { hits: samplesOf(counterpart, metric), count: requestsOf(counterpart) };
  if (checked.role !== 'named' && fisher({ hits: 0, count: requestsOf(checked.scope) }, had) >= LOST_METRIC_ALPHA)
    return { ...LEFT_OPEN, message: `${lost} Record it.` };
  if (subject === 'answers' && run.evidence.judge?.unavailable?.length && tolerance.severity === 'fail')
    return gapOfKey(`${lost} A judge has no key.`, run);
  if (!isDefault(tolerance))
    return { ...unmeasured(tolerance.severity), message: `${lost} Record it, or drop the check.` };
  if (hasPolicy(run.policy)) return gap(`${lost} Record it.`, 'on_partial_data', run.policy);
  const remedy = subject === 'cost' ? 'Record it, or give the model a price' : 'Record it';
  return {
    ...unmeasured(run.policy.on_partial_data),
    message: `${lost} ${remedy}. To allow this, write a policy that leaves it out.`,
  };
}
