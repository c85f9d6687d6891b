import { getOrCreate } from '../../base/maps.ts';
import { listSome } from '../../base/text/words.ts';
import { formatChange, formatPair, formatValue } from '../../measure/metrics/format.ts';
import { measureOf } from '../../measure/metrics/measures.ts';
import type { Metric } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { describeLabels, isAllTraffic } from '../../measure/summary/scope.ts';
import type { Scope, Segment, Summary } from '../../measure/summary/summary.ts';
import type { Sides } from './sides.ts';

interface Total {
  count: number;
  sum: number;
}

/** One way to explain a change in a mean. */
interface Driver extends Clue {
  labels: Labels;
  kind: 'mix' | 'behaviour';
  /** How much of the change it accounts for, beyond what its share of traffic would. */
  strength: number;
}

/** A driver must account for at least this much of the change. */
const MIN_SHARE = 0.5;
/** And a group's own behaviour for this much more than its share of traffic, or everything simply moved together. */
const MIN_CONCENTRATION = 0.2;

/** A part of an explanation. `cause` is absent for one that only says where to look. */
interface Clue {
  text: string;
  cause?: string;
}

/** Names what drives a regression. A percentile is explained through the mean of its measure. */
export function explain(
  sides: Sides,
  scope: Scope,
  metric: Metric,
  areTokensGuessed = false,
): { why?: string; causes: string[] } {
  const before = sides.counterpart(scope.labels);
  const driver = strongestDriver(sides, scope.labels, metric);
  const isInPart = driver?.kind === 'behaviour' && isAllTraffic(scope.labels);
  const within = isInPart ? strongestDriver(sides, driver.labels, metric) : undefined;
  const swap = modelSwapIn(sides, isInPart ? driver.labels : scope.labels);
  const drivers = [driver, within].filter((one) => !swap || one?.labels.model === undefined);
  const symptom = before && symptomOf(before, scope, metric);
  const causes = [...drivers, swap, driverAround(sides, scope.labels, metric)].flatMap((clue) => clue ?? []);
  // Another model or mix explains the price already, and a guess from the text misses what an application sends.
  const isNeedless = symptom === SAME_TOKENS && (causes.length > 0 || areTokensGuessed);
  const clues = symptom && !isNeedless ? [...causes, symptom] : causes;
  return {
    why: clues.map(({ text }) => text).join('; ') || describeEvenRise(sides, scope.labels, metric),
    causes: clues.flatMap(({ cause }) => cause ?? []),
  };
}

/** A summary does not divide a cohort by route or model, so all traffic has to say where to look. */
function driverAround(sides: Sides, labels: Labels, metric: Metric): Clue | undefined {
  const isCohort = (some: Labels): boolean => !isAllTraffic(some) && !some.route && !some.model;
  const driver = isCohort(labels) ? strongestDriver(sides, {}, metric) : undefined;
  return driver && !isCohort(driver.labels) ? { text: `in all traffic, ${driver.text}` } : undefined;
}

/** It names only the ways in which the scope could be divided. */
function describeEvenRise({ after }: Sides, labels: Labels, { measure }: Metric): string | undefined {
  const fields = [...partsOf(after, labels, measure)].flatMap(([field, { size }]) => (size > 1 ? field : []));
  if (fields.length === 0) return undefined;
  return `no one ${fields.join(' or ')} stands out, and the traffic mix does not explain it`;
}

/** A route's model is the one that serves this share of it. */
const MAIN_MODEL_SHARE = 0.9;

function modelSwapIn({ before, after }: Sides, labels: Labels): Clue | undefined {
  if (!isAllTraffic(labels) && labels.route === undefined) return undefined;
  const modelOf = ({ segments }: Summary, route: string | undefined): string | undefined => {
    const own = segments.filter((segment) => segment.labels.route === route);
    const all = own.reduce((sum, { requests }) => sum + requests, 0);
    return own.find(({ requests }) => requests >= MAIN_MODEL_SHARE * all)?.labels.model;
  };
  const routes =
    labels.route === undefined ? [...new Set(after.segments.map((one) => one.labels.route))] : [labels.route];
  const swaps = routes
    .map((route) => ({ route, from: modelOf(before, route), to: modelOf(after, route) }))
    .filter(({ from, to }) => from && to && from !== to);
  const [first] = swaps;
  if (!first) return undefined;
  const alike = swaps.filter(({ from, to }) => from === first.from && to === first.to);
  const cause = `the model changed from ${first.from} to ${first.to}`;
  const place = alike.length < routes.length ? ` on ${listSome(alike.flatMap(({ route }) => route ?? []))}` : '';
  return { text: cause + place, cause };
}

function strongestDriver(sides: Sides, labels: Labels, metric: Metric): Driver | undefined {
  const [before, after] = [partsOf(sides.before, labels, metric.measure), partsOf(sides.after, labels, metric.measure)];
  return [...after]
    .flatMap(([field, groups]) => {
      const earlier = before.get(field);
      return earlier ? driversBy(field, earlier, groups, describeLabels(labels), metric) : [];
    })
    .sort((a, b) => b.strength - a.strength)[0];
}

/** The ways in which a scope divides: by field, then by value. */
function partsOf(summary: Summary, labels: Labels, measure: string): Map<string, Map<string, Total>> {
  const fields = Object.keys(labels);
  const inScope = summary.segments.filter((segment) =>
    fields.every((field) => segment.labels[field] === labels[field]),
  );
  const cohorts = isAllTraffic(labels)
    ? summary.scopes.filter((scope) => !scope.labels.route && !scope.labels.model)
    : [];
  const parts = new Map<string, Map<string, Total>>();
  for (const part of [...inScope, ...cohorts] satisfies Pick<Segment, 'labels' | 'measures'>[]) {
    const measured = part.measures[measure];
    for (const [field, value] of Object.entries(part.labels)) {
      if (!measured || fields.includes(field)) continue;
      const total = getOrCreate(
        getOrCreate(parts, field, () => new Map<string, Total>()),
        value,
        () => ({ count: 0, sum: 0 }),
      );
      total.count += measured.count;
      total.sum += measured.sum;
    }
  }
  return parts;
}

/** Splits the change in the mean into mix, Σ Δshare × (mean − overall), and behaviour, Σ share × Δmean. */
function driversBy(
  field: string,
  before: Map<string, Total>,
  after: Map<string, Total>,
  whole: string,
  metric: Metric,
): Driver[] {
  const [allBefore, allAfter] = [totalOf(before), totalOf(after)];
  const overall = allBefore.sum / allBefore.count;
  const change = allAfter.sum / allAfter.count - overall;
  if (!(metric.worse === 'higher' ? change > 0 : change < 0)) return [];

  const groups = [...new Set([...before.keys(), ...after.keys()])].map((value) => {
    const [from, to] = [before.get(value), after.get(value)];
    const shares = { from: (from?.count ?? 0) / allBefore.count, to: (to?.count ?? 0) / allAfter.count };
    const means = { from: meanOf(from ?? to), to: meanOf(to ?? from) };
    const mix = ((shares.to - shares.from) * (means.from - overall)) / change;
    return { value, shares, means, mix, behaviour: (shares.to * (means.to - means.from)) / change };
  });
  const name = (value: string): string => (field === 'model' ? value : describeLabels({ [field]: value }));
  const { unit = metric.unit, label = metric.label, rate } = measureOf(metric.measure) ?? {};
  const drivers: Driver[] = [];

  const mix = groups.reduce((sum, group) => sum + group.mix, 0);
  const [grown] = groups.filter(({ shares }) => shares.to > shares.from).sort((a, b) => b.mix - a.mix);
  if (grown && mix >= MIN_SHARE) {
    const [from, to] = formatPair(grown.shares.from, grown.shares.to, 'share');
    const text = `the traffic mix changed: ${name(grown.value)}'s share of ${whole} went from ${from} to ${to}`;
    drivers.push({
      labels: { [field]: grown.value },
      kind: 'mix',
      strength: mix,
      text,
      cause: `more of ${name(grown.value)}`,
    });
  }
  for (const { value, shares, means, behaviour } of groups) {
    if (behaviour < MIN_SHARE || behaviour - shares.to < MIN_CONCENTRATION) continue;
    const [from, to] = formatPair(means.from, means.to, unit);
    const text = `the ${rate ? '' : 'mean '}${label} of ${name(value)} went from ${from} to ${to}`;
    drivers.push({ labels: { [field]: value }, kind: 'behaviour', strength: Math.min(1, behaviour) - shares.to, text });
  }
  return drivers;
}

/** What else moved that would cause it: the commonest error, or longer prompts or answers. */
function symptomOf(before: Scope, after: Scope, { measure }: Metric): Clue | undefined {
  if (measure === 'error' || measure === 'success') {
    const [commonest] = after.error_types ?? [];
    return (
      commonest && {
        text: `${commonest.count} of ${after.metrics.errors} errors are ${commonest.type}`,
        cause: commonest.type,
      }
    );
  }
  const [from, to] = [meanOf(before.measures[measure]), meanOf(after.measures[measure])];
  if ((measure !== 'cost_usd' && measure !== 'latency_ms') || !(to > from)) return undefined;
  const [tokens] = ['output_tokens', 'input_tokens']
    .map((name) => ({ name, from: meanOf(before.measures[name]), to: meanOf(after.measures[name]) }))
    .filter((grown) => grown.from > 0 && grown.to / grown.from - 1 >= Math.max(0.1, MIN_SHARE * (to / from - 1)))
    .sort((a, b) => b.to / b.from - a.to / a.from);
  if (!tokens)
    return measure === 'cost_usd' && to > 1.05 * from && hasSameTokens(before, after) ? SAME_TOKENS : undefined;
  const range = `${formatValue(tokens.from, 'count')} to ${formatValue(tokens.to, 'count')}`;
  const text = `${measureOf(tokens.name)?.label} per request went from ${range} (${formatChange(tokens.to - tokens.from, tokens.from, 'count')})`;
  return { text, cause: tokens.name };
}

const SAME_TOKENS: Clue = { text: 'the calls use as many tokens as before, at a higher price' };

function hasSameTokens(before: Scope, after: Scope): boolean {
  return ['input_tokens', 'output_tokens'].every(
    (name) => Math.abs(meanOf(after.measures[name]) / meanOf(before.measures[name]) - 1) < 0.01,
  );
}

function meanOf(total: Total | undefined): number {
  return total ? total.sum / total.count : Number.NaN;
}

function totalOf(groups: Map<string, Total>): Total {
  return [...groups.values()].reduce((a, b) => ({ count: a.count + b.count, sum: a.sum + b.sum }), {
    count: 0,
    sum: 0,
  });
}
