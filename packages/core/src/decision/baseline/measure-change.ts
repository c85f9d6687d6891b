import type { Change } from '../../measure/metrics/format.ts';
import { MACRO_F1, type Metric, metricOf } from '../../measure/metrics/metrics.ts';
import { compareWithHistory, type Drift, MIN_HISTORY_RUNS } from '../../measure/statistics/drift.ts';
import { bothWays, type Inference, TOO_FEW_SAMPLES } from '../../measure/statistics/inference.ts';
import {
  chanceOfLeaps,
  compareMeans,
  comparePairedMeans,
  momentsOf,
  momentsOfDistribution,
} from '../../measure/statistics/means.ts';
import {
  anyOf,
  comparePairedPercentiles,
  comparePercentiles,
  durationsOf,
  percentileChangeInterval,
} from '../../measure/statistics/percentiles.ts';
import { comparePairedRates, compareRates, mcNemar, type Proportion } from '../../measure/statistics/rates.ts';
import { classesOf, recallMeasure } from '../../measure/summary/confusion.ts';
import { percentileOf } from '../../measure/summary/histogram.ts';
import { samplesOf, tidy } from '../../measure/summary/scope.ts';
import type { Distribution, Scope } from '../../measure/summary/summary.ts';
import { byUnit, type Pairs } from './pairs.ts';
import { consultHistory, driftWithin } from './pool.ts';
import { type Samples, samplesToCompare } from './samples.ts';
import { type DriftUnit, isComparable, type MeasuredChange, type Sides } from './sides.ts';

/** A maximum is one observation, which no test can judge, so the tail that it comes from is tested. */
const TAIL_OF_MAX = 0.95;
const FEW_VALUES = 20;

/** `undefined` unless both sides have the metric, and mean the same by it. */
export function measureChange(sides: Sides, scope: Scope, metric: Metric, alpha: number): MeasuredChange | undefined {
  const counterpart = sides.counterpart(scope.labels);
  const before = counterpart?.metrics[metric.name];
  const after = scope.metrics[metric.name];
  if (!counterpart || typeof before !== 'number' || typeof after !== 'number') return undefined;
  if (!isComparable(sides, metric)) return undefined;
  if (metric === MACRO_F1) return measureMacroF1(sides, scope, { before, after }, alpha);
  const acrossRuns = sides.acrossRuns?.(scope.labels, metric, alpha);
  if (acrossRuns) return acrossRuns;

  const units = { before: samplesOf(sides.steady(counterpart), metric), after: samplesOf(sides.steady(scope), metric) };
  const samples = samplesToCompare(sides, scope, metric);
  if (!samples)
    return { before, after, units, paired: false, method: 'binomial test', p: bothWays(before, after, mcNemar) };

  const whole = { before, after, units };
  const pairs = sides.findPairs(scope.labels, metric.measure);
  const ofAll = (): MeasuredChange => measureUnpaired(samples, metric, units, alpha);
  const tail = tailOf(metric);
  const tested = !pairs
    ? ofAll()
    : tail !== undefined && hasRepeats(pairs, units)
      ? measureRepeatedTail(ofAll(), tail, pairs, sides.findPairs(scope.labels, metric.measure, 'slowest'))
      : measurePairs(pairs, metric, whole, alpha);
  const change = withLeaps(tested, metric, pairs ? byUnit(pairs) : extremesOf(samples));

  if (metric.unit === 'ms') {
    const [runs = [], days = []] = [scope.history?.[metric.name], counterpart.days?.[metric.name]];
    if (runs.length >= MIN_HISTORY_RUNS)
      return withDrift(change, compareWithHistory(runs, samples.after.value), 'runs');
    const atItsMix = samples.isReweighted ? (samples.after.value * before) / samples.before.value : samples.after.value;
    return withDrift(change, compareWithHistory(days, atItsMix || 0, scope.days?.[metric.name]?.length), 'days');
  }
  // Pairs already cancel what more runs would average out.
  if (pairs || change.method === TOO_FEW_SAMPLES.method) return change;
  const within = driftWithin(samples);
  const { pooled, drift } = consultHistory(sides, scope, metric, samples, change.p, within?.adds);
  if (drift) return withDrift(change, drift, 'runs');
  const method = `${change.method}, against ${pooled?.runs} earlier runs pooled`;
  return withDrift(pooled ? { ...change, p: pooled.p, method } : change, within, 'stretches');
}

/** Macro F1 is no mean over cases, so the tests of accuracy and of each class's recall say how sure its change is. */
function measureMacroF1(
  sides: Sides,
  scope: Scope,
  values: Pick<Values, 'before' | 'after'>,
  alpha: number,
): MeasuredChange | undefined {
  const parts = ['accuracy', ...classesOf(scope).map(({ name }) => recallMeasure(name))].flatMap(
    (name) => measureChange(sides, scope, metricOf(name), alpha) ?? [],
  );
  const [accuracy] = parts;
  if (!accuracy) return undefined;
  const { units, paired, clustered, method } = accuracy;
  const p = { higher: anyOf(parts.map(({ p }) => p.higher)), lower: anyOf(parts.map(({ p }) => p.lower)) };
  return { ...values, units, paired, clustered, p, method: `${method} of accuracy and of each class's recall` };
}

/** The tests of a few values cannot go below the chance of their order, however far apart the values are. */
function withLeaps(
  change: MeasuredChange,
  metric: Metric,
  { before, after }: Pick<Pairs, 'before' | 'after'>,
): MeasuredChange {
  const p = metric.worse === 'higher' ? chanceOfLeaps(before, after) : 1;
  return p < change.p.higher
    ? { ...change, p: { ...change.p, higher: p }, method: 'sign test of tenfold rises' }
    : change;
}

/** However the two samples were paired, each pair would be at least this far apart. Large ones need no such help. */
function extremesOf({
  before: { effective: from },
  after: { effective: to },
}: Samples): Pick<Pairs, 'before' | 'after'> {
  const length = Math.min(from.count, to.count, FEW_VALUES);
  return { before: Array.from({ length }, () => from.max), after: Array.from({ length }, () => to.min) };
}

function withDrift(change: MeasuredChange, drift: Drift | undefined, of: DriftUnit): MeasuredChange {
  if (!drift) return change;
  const p = { higher: Math.max(change.p.higher, drift.p.higher), lower: Math.max(change.p.lower, drift.p.lower) };
  const method = `${change.method}, and the spread of ${drift.runs} ${of === 'stretches' ? 'stretches of each run' : `earlier ${of}`}`;
  return { ...change, p, drift: { ...drift, pWithinRun: change.p, of }, method };
}

/** Whether the metric moved in `direction` by more than `limit`. Any move from zero exceeds a relative limit. */
export function exceeds(
  { before, after }: Pick<MeasuredChange, 'before' | 'after'>,
  direction: 'higher' | 'lower',
  limit: Change,
): boolean {
  const moved = direction === 'higher' ? after - before : before - after;
  const allowed = limit.relative ? limit.amount * before : limit.amount;
  // A change equal to its tolerance passes, even where binary fractions make it a hair larger.
  return moved - allowed > 1e-9 * Math.max(before, after);
}

type Values = Pick<MeasuredChange, 'before' | 'after' | 'units'>;

function tailOf(metric: Metric): number | undefined {
  if (metric.statistic === 'percentile') return metric.percentile;
  return metric.statistic === 'max' && metric.unit === 'ms' ? TAIL_OF_MAX : undefined;
}

function measureUnpaired(samples: Samples, metric: Metric, units: Values['units'], alpha: number): MeasuredChange {
  const { before, after, isReweighted } = samples;
  const values = { before: before.value, after: after.value, units };
  const change = { ...values, paired: false, ...(isReweighted && { reweighted: true }) };
  if (Math.min(before.effective.count, after.effective.count) < 1.5) return { ...change, ...TOO_FEW_SAMPLES };
  const inference = inferUnpaired(samples, metric, values, alpha);
  const clusters = after.effective.clusters ?? before.effective.clusters;
  const method = clusters ? `${inference.method}, allowing for clusters` : inference.method;
  return { ...change, ...inference, method };
}

function inferUnpaired(samples: Samples, metric: Metric, values: Values, alpha: number): Inference {
  const [from, to] = [samples.before.effective, samples.after.effective];
  const tail = tailOf(metric);
  if (tail !== undefined && from.histogram && to.histogram) {
    const before = { histogram: from.histogram, value: values.before };
    return comparePercentiles(before, { histogram: to.histogram, value: values.after }, tail, alpha);
  }
  const ofMeans = samples.isRate
    ? compareRates(proportionOf(from), proportionOf(to), alpha)
    : compareMeans(momentsOfDistribution(from), momentsOfDistribution(to), alpha);
  return onScaleOf(metric, ofMeans, values, to.sum / to.count - from.sum / from.count);
}

/** Weights leave crumbs, which could put a rate a hair outside 0 to 1. */
function proportionOf({ sum, count }: Distribution): Proportion {
  return { hits: Math.min(count, Math.max(0, sum)), count };
}

function measurePairs(cases: Pairs, metric: Metric, whole: Values, alpha: number): MeasuredChange {
  const pairs = byUnit(cases, tailOf(metric) === undefined ? 'total' : 'mean');
  const count = pairs.before.length;
  const [before, after] = [momentsOf(pairs.before).mean, momentsOf(pairs.after).mean];
  const tail = tailOf(metric);
  const values = { ...valuesOfShared(cases, metric, whole), ...pairedUnits(cases) };
  if (count < 2) return { ...values, ...TOO_FEW_SAMPLES };

  if (tail !== undefined) {
    const [from, to] = [durationsOf(pairs.before, values.before), durationsOf(pairs.after, values.after)];
    const interval = percentileChangeInterval(from, to, tail, alpha);
    return { ...values, ...comparePairedPercentiles(pairs.before, pairs.after, tail), interval };
  }
  const differences = pairs.after.map((value, index) => value - (pairs.before[index] ?? value));
  const ofMeans = [...pairs.before, ...pairs.after].every((value) => value === 0 || value === 1)
    ? comparePairedRates(differences, alpha)
    : comparePairedMeans(differences, Math.max(before, after), alpha);
  return { ...values, ...onScaleOf(metric, ofMeans, { ...values, units: whole.units }, after - before) };
}

function pairedUnits({ before, units }: Pairs): Pick<MeasuredChange, 'units' | 'paired' | 'clustered'> {
  const count = (units ?? before).length;
  return { units: { before: count, after: count }, paired: true, ...(count < before.length && { clustered: true }) };
}

function hasRepeats({ cases }: Pairs, samples: Values['units']): boolean {
  return samples.before > cases.before || samples.after > cases.after;
}

/**
 * A percentile is one of all calls, and cannot be had from means per case. So `ofAll` gives its value, and the cases,
 * each one unit, say how sure the change is: by their means, and by their slowest repeats.
 */
function measureRepeatedTail(ofAll: MeasuredChange, tail: number, means: Pairs, slowest = means): MeasuredChange {
  const paired = { ...ofAll, ...pairedUnits(means) };
  if (paired.units.after < 2) return { ...paired, ...TOO_FEW_SAMPLES };
  const repeatsOn = (side: 'before' | 'after'): number => Math.round(ofAll.units[side] / means.cases[side]);
  // The slowest of more repeats is slower by itself.
  const views = tail > 0.5 && repeatsOn('before') === repeatsOn('after') ? [means, slowest] : [means];
  const tests = views
    .map((view) => byUnit(view))
    .map(({ before, after }) => comparePairedPercentiles(before, after, tail));
  const p = { higher: anyOf(tests.map(({ p }) => p.higher)), lower: anyOf(tests.map(({ p }) => p.lower)) };
  return { ...paired, ...tests[0], p };
}

/** Cases that only one side has would move a metric without anything having changed, so they are left out. */
function valuesOfShared(pairs: Pairs, metric: Metric, whole: Values): Pick<Values, 'before' | 'after'> {
  const amountOf = (values: number[]): number => {
    const sorted = values.toSorted((a, b) => a - b);
    if (metric.statistic === 'percentile') return percentileOf(sorted, metric.percentile);
    if (metric.statistic === 'max') return percentileOf(sorted, 1);
    return momentsOf(values).mean * (metric.statistic === 'sum' ? values.length : 1);
  };
  // Per-case values are rounded and average the repeats, so the scope's own metrics are better where they apply.
  return Math.max(pairs.cases.before, pairs.cases.after) === pairs.before.length
    ? { before: whole.before, after: whole.after }
    : { before: tidy(amountOf(pairs.before)), after: tidy(amountOf(pairs.after)) };
}

/** A total is tested as its mean, since more traffic is not a regression. Its interval is the mean's, scaled up. */
function onScaleOf(metric: Metric, ofMeans: Inference, values: Values, meanChange: number): Inference {
  if (metric.statistic === 'mean' || !ofMeans.interval) return ofMeans;
  const scale = metric.statistic === 'sum' ? values.units.after : Math.sqrt(values.units.after);
  const around = (bound: number): number => values.after - values.before + (bound - meanChange) * scale;
  const interval = { low: around(ofMeans.interval.low), high: around(ofMeans.interval.high) };
  return { ...ofMeans, method: `${ofMeans.method} on the mean`, interval };
}
