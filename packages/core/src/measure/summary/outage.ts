import { getOrCreate } from '../../base/maps.ts';
import { metricsOfMeasure } from '../metrics/metrics.ts';
import type { Labels } from '../observation.ts';
import { addToSlot, clusteringOf, type SlotSums } from './clusters.ts';
import { createGroup, type Group, mergeGroup } from './group.ts';
import { labelsKey, scopeOf } from './scope.ts';
import type { Outage, Scope } from './summary.ts';
import type { Block, Timeline } from './timeline.ts';
import { estimateOf, weigh } from './weigh.ts';

/** A burst grows over the blocks in which more than this share failed. */
const EDGE_RATE = 0.3;
const BURST = { rate: 0.4, timesUsual: 4, failures: 5, byChance: 0.001 };
/** Of all calls, and of the time that they span. */
const MOST_SHARE = 0.2;
/** A route that failed for most of its calls is broken, even if a load test sent them all at once. */
const MOST_OF_A_SCOPE = 0.5;
/** Before and after it. An application that fails as it starts, or until the end, has shown no recovery. */
const FEWEST_HEALTHY = 3;
/** Errors that come from a service being down or busy. A bad request or a bug is no outage. */
const TRANSIENT =
  /(?<!\d)(5\d\d|408|429)(?!\d)|time.?out|timed|deadline|overload|unavail|rate.?limit|throttl|exhaust|capacity|conn|network|socket|server|upstream|provider|gateway|api.?error|outage/i;

export interface FoundOutage {
  outage: Outage;
  /** Its failed calls, by the `labelsKey` of each scope that has some. */
  failed: Map<string, Group>;
}

interface Proportion {
  hits: number;
  count: number;
}

type Step = Proportion & { block: Block; index: number };

/** The run's outage, if it had exactly one. Failures that come back are how the application behaves. */
export function findOutage({ blocks }: Timeline, requestsIn: (labels: Labels) => number): FoundOutage | undefined {
  const steps = [...blocks]
    .sort(([a], [b]) => a - b)
    .map(([index, block]): Step => {
      let hits = 0;
      for (const { requests } of block.failed.values()) hits += requests;
      return { index, block, hits, count: block.requests };
    });
  const burst = burstIn(steps);
  if (!burst) return undefined;
  const [before, during, after] = [
    steps.slice(0, burst.start),
    steps.slice(burst.start, burst.end),
    steps.slice(burst.end),
  ];
  const { hits, count } = totalOf(during);
  const isShort = count <= MOST_SHARE * totalOf(steps).count && spanOf(during) <= MOST_SHARE * spanOf(steps);
  const hasRecovered = [before, after]
    .map(totalOf)
    .every((side) => side.count - side.hits >= Math.max(FEWEST_HEALTHY, side.hits));
  if (!isShort || !hasRecovered || burstIn([...before, ...after])) return undefined;

  const failed = new Map<string, Group>();
  let ofBrokenScopes = 0;
  const members = during
    .flatMap(({ block }) => [...block.failed])
    .map(([key, group]) => {
      const scopes = Object.entries(JSON.parse(key) as Labels).map(([field, value]) => ({ [field]: value }));
      for (const labels of [{}, ...scopes]) mergeGroup(getOrCreate(failed, labelsKey(labels), createGroup), group);
      return { scopes, group };
    });
  const isBroken = (labels: Labels): boolean =>
    (failed.get(labelsKey(labels))?.requests ?? 0) > MOST_OF_A_SCOPE * requestsIn(labels);
  for (const { scopes, group } of members) if (scopes.some(isBroken)) ofBrokenScopes += group.requests;
  if (ofBrokenScopes > MOST_SHARE * hits || !isTransient(failed.get(labelsKey({})))) return undefined;

  const times = during.filter((step) => step.hits > 0).flatMap(({ block }) => [block.first, block.last]);
  const [from, until] = [new Date(Math.min(...times)).toISOString(), new Date(Math.max(...times)).toISOString()];
  return { outage: { from, until, failed: hits }, failed };
}

/** What is left of a scope, made from `group`, without its `failed` calls. */
export function withoutFailed(scope: Scope, group: Group, failed: Group): Scope['without_outage'] {
  if (failed.requests > MOST_OF_A_SCOPE * group.requests) return undefined;
  const lost = scopeOf({}, failed).measures;
  const metrics: Scope['metrics'] = { ...scope.metrics, requests: group.requests - failed.requests };
  const measures = { ...scope.measures };
  for (const [measure, part] of Object.entries(lost)) {
    const whole = scope.measures[measure];
    if (!whole || whole.count === part.count) continue;
    const rest = weigh([whole, 1], [part, -1]);
    if (rest.clusters && !rest.histogram) {
      const slots: SlotSums = new Map();
      for (const [from, sign] of [
        [group, 1],
        [failed, -1],
      ] as const) {
        for (const [slot, { sum, count }] of from.measures.get(measure)?.slots ?? [])
          addToSlot(slots, slot, sign * sum, sign * count);
      }
      rest.clusters = clusteringOf(slots, rest);
    }
    measures[measure] = rest;
    for (const metric of metricsOfMeasure(measure)) metrics[metric.name] = estimateOf(metric, rest);
  }
  return { metrics, measures };
}

/** The stretch with the most failures beyond the edge rate (Kadane's algorithm), if chance cannot explain it. */
function burstIn(steps: Step[]): { start: number; end: number } | undefined {
  let best = { start: 0, end: 0, score: 0 };
  let [start, score] = [0, 0];
  for (const [at, { hits, count }] of steps.entries()) {
    if (score <= 0) [start, score] = [at, 0];
    score += hits - EDGE_RATE * count;
    if (score > best.score) best = { start, end: at + 1, score };
  }
  const [all, inside] = [totalOf(steps), totalOf(steps.slice(best.start, best.end))];
  const outside = { hits: all.hits - inside.hits, count: all.count - inside.count };
  const isDense = inside.hits / inside.count >= Math.max(BURST.rate, (BURST.timesUsual * outside.hits) / outside.count);
  // It could have begun at any call.
  return isDense && inside.hits >= BURST.failures && chanceOf(inside, all.hits / all.count) * all.count < BURST.byChance
    ? best
    : undefined;
}

/** At most the chance of so many failures at the usual rate (Chernoff's bound). */
function chanceOf({ hits, count }: Proportion, usual: number): number {
  const term = (seen: number, share: number): number => (seen > 0 ? seen * Math.log(seen / (count * share)) : 0);
  return Math.exp(-term(hits, usual) - term(count - hits, 1 - usual));
}

function isTransient(failed: Group | undefined): boolean {
  if (!failed?.errorTypes) return false;
  const lasting = [...failed.errorTypes].reduce((sum, [type, count]) => sum + (TRANSIENT.test(type) ? 0 : count), 0);
  return lasting < failed.requests / 2;
}

function totalOf(steps: Step[]): Proportion {
  return {
    hits: steps.reduce((sum, { hits }) => sum + hits, 0),
    count: steps.reduce((sum, { count }) => sum + count, 0),
  };
}

function spanOf(steps: Step[]): number {
  return (steps.at(-1)?.index ?? 0) - (steps[0]?.index ?? 0) + 1;
}
