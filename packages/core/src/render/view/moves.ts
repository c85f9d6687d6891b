// The cases or tasks behind a regression: those that got worse than they themselves were.
import { groupDigits, listSome, plural } from '../../base/text/words.ts';
import { formatPair } from '../../measure/metrics/format.ts';
import { measureOf } from '../../measure/metrics/measures.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import type { Observation } from '../../measure/observation.ts';
import { meanIn } from '../../measure/values.ts';
import { type CaseResult, resultNamer } from '../../report/case-result.ts';
import type { Check } from '../../report/check.ts';
import type { Report } from '../../report/report.ts';
import { observationOf } from '../../trace/task.ts';
import type { TraceCard } from '../../trace/trace-card.ts';

export interface Move<Item = CaseResult | TraceCard> {
  item: Item;
  /** The means for one call. */
  before: number;
  after: number;
}

const MOST_NAMED = 3;

/** Those that got worse, the furthest first. `undefined` where none has a value of its own to be compared with. */
export function movesOf<Item extends CaseResult | TraceCard>(check: Check, items: Item[]): Move<Item>[] | undefined {
  if (check.kind !== 'regression') return undefined;
  const { measure, worse } = metricOf(check.metric);
  const scope = Object.entries(check.labels);
  const compared = items.flatMap((item) => {
    const before = item.baseline?.measures?.[measure];
    if (before === undefined) return [];
    const within = observationsOf(item).filter(({ labels }) => scope.every(([field, is]) => labels[field] === is));
    const after = meanIn(within, measure);
    return after === undefined ? [] : { item, before, after };
  });
  if (compared.length === 0) return undefined;
  const harmOf = ({ before, after }: Move<Item>): number => (worse === 'higher' ? after - before : before - after);
  // The values of tasks are stored with fewer digits.
  return compared.filter((move) => harmOf(move) > 1e-5 * move.before).sort((a, b) => harmOf(b) - harmOf(a));
}

/** What the checks saw of it. */
export function observationsOf(item: CaseResult | TraceCard): Observation[] {
  if ('observations' in item) return item.quarantined === undefined ? item.observations : [];
  return [observationOf({ labels: { ...item.labels, ...(item.route !== undefined && { route: item.route }) } }, item)];
}

/** "80 cases got worse: a ($0.001 → $0.004), …" A pass or an error is told by the list of cases. */
export function describeMoves(check: Check, { cases, trace_cards = [] }: Report): string | undefined {
  const { measure } = metricOf(check.metric);
  const { rate, unit } = measureOf(measure) ?? {};
  const moves = unit && !rate ? movesOf<CaseResult | TraceCard>(check, cases ?? trace_cards) : undefined;
  if (!unit || !moves?.length) return undefined;
  const nameOf = resultNamer(cases ?? []);
  const named = moves.slice(0, MOST_NAMED).map(({ item, before, after }) => {
    const name = 'task_id' in item ? item.task_id : nameOf(item);
    return `${name} (${formatPair(before, after, unit).join(' → ')})`;
  });
  const rest = moves.length > MOST_NAMED ? [`${groupDigits(moves.length - MOST_NAMED)} more`] : [];
  return `${countItems(moves.map(({ item }) => item))} got worse: ${listSome([...named, ...rest], MOST_NAMED + 1)}.`;
}

/** A case on two models is one case, and two results. */
export function nounOf(items: (CaseResult | TraceCard)[]): string {
  const ids = items.flatMap((item) => ('task_id' in item ? [] : item.id));
  return ids.length === 0 ? 'task' : new Set(ids).size < ids.length ? 'result' : 'case';
}

export function countItems(items: (CaseResult | TraceCard)[]): string {
  return plural(items.length, nounOf(items));
}
