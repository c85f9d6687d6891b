// A report can fit its schema and still hold counts that no run gives. The statistics would trust them, or hang.

import type { Path } from '../base/documents/document.ts';
import { groupDigits } from '../base/text/words.ts';
import { bucketOf } from '../measure/summary/histogram.ts';
import type { CaseValues, Distribution, Histogram, Scope, Segment } from '../measure/summary/summary.ts';
import type { CaseResult } from './case-result.ts';
import { unpackDraws } from './draws.ts';
import type { Report } from './report.ts';

/** Far more than a run can read. The exact tests take longer as a count grows. */
const MOST_REQUESTS = 10_000_000_000;
const MOST_ATTEMPTS = 1_000_000;

/** Their values are 0 or 1. */
const STATUSES = ['error', 'success'];
/** Their values are from 0 to 1, since a log may say that half of a call passed. */
const SHARES = [...STATUSES, 'passed', 'scored'];

export interface Impossibility {
  path: Path;
  problem: string;
}

type Findings = Iterable<Impossibility>;
type Counted = Pick<Report, 'scopes'> & Partial<Report>;

/** The first count that no run could have given. */
export function impossibleCountIn(report: Counted): Impossibility | undefined {
  const [found] = inReport(report);
  return found && { path: found.path, problem: `"${found.path.join('.')}" ${found.problem}.` };
}

function* inReport(report: Counted): Findings {
  const { scopes, segments, case_values, cases, outage, shard } = report;
  yield* inEach(scopes, ['scopes'], inScope);
  yield* inEach(segments, ['segments'], inSegment);
  yield* inEach(case_values, ['case_values'], inCaseValues);
  yield* inEach(cases, ['cases'], inCase);
  yield* count(outage?.failed, ['outage', 'failed']);
  for (const key of ['estimated_costs', 'clustered'] as const) yield* count(report[key], [key]);
  for (const key of ['judge', 'simulator', 'earlier_turns', 'reruns'] as const)
    yield* count(report[key]?.calls, [key, 'calls']);
  yield* count(shard?.count, ['shard', 'count']);
  yield* count(shard?.index, ['shard', 'index'], shard?.count, 1);
  yield* count(shard?.cases, ['shard', 'cases']);
}

function* inScope(scope: Pick<Scope, 'metrics' | 'measures'> & Partial<Scope>, path: Path): Findings {
  const { metrics, measures, error_types, history_samples = {}, without_outage } = scope;
  const requests = metrics.requests ?? undefined;
  yield* count(requests, [...path, 'metrics', 'requests']);
  yield* count(metrics.errors ?? undefined, [...path, 'metrics', 'errors'], requests);
  for (const rate of ['error_rate', 'success_rate', 'pass_rate', 'scored_rate'])
    yield* amount(metrics[rate] ?? undefined, [...path, 'metrics', rate], 1);
  for (const [name, distribution] of Object.entries(measures)) {
    yield* inTotal(name, distribution, [...path, 'measures', name], requests);
    yield* inDistribution(distribution, [...path, 'measures', name]);
  }
  yield* inEach(error_types, [...path, 'error_types'], (type, at) => count(type.count, [...at, 'count'], requests));
  for (const [metric, samples] of Object.entries(history_samples))
    yield* inEach(samples, [...path, 'history_samples', metric], (one, at) => amount(one, at, MOST_REQUESTS));
  if (without_outage) yield* inScope(without_outage, [...path, 'without_outage']);
}

function* inSegment({ requests, measures }: Segment, path: Path): Findings {
  yield* count(requests, [...path, 'requests']);
  for (const [name, total] of Object.entries(measures))
    yield* inTotal(name, total, [...path, 'measures', name], requests);
}

function* inTotal(measure: string, total: Segment['measures'][string], path: Path, requests?: number): Findings {
  yield* count(total.count, [...path, 'count'], requests);
  if (SHARES.includes(measure))
    yield* (STATUSES.includes(measure) ? count : amount)(total.sum, [...path, 'sum'], total.count);
}

function* inDistribution({ count: values, min, max, histogram, clusters }: Distribution, path: Path): Findings {
  yield* amount(min, [...path, 'min'], max, -Number.MAX_VALUE);
  // The first divides the count, and the second gives the degrees of freedom.
  yield* amount(clusters?.design_effect, [...path, 'clusters', 'design_effect'], MOST_REQUESTS, 1);
  yield* amount(clusters?.groups, [...path, 'clusters', 'groups'], MOST_REQUESTS, 1);
  if (histogram) yield* inHistogram(histogram, [...path, 'histogram'], values);
}

function* inHistogram({ buckets, counts }: Histogram, path: Path, values: number): Findings {
  yield* length(counts, [...path, 'counts'], buckets.length);
  yield* inEach(counts, [...path, 'counts'], (one, at) => count(one, at, values));
  const total = counts.reduce((sum, one) => sum + one, 0);
  if (total !== values) yield { path, problem: `holds ${total} values, but its measure counts ${values}` };
  for (const [index, bucket] of buckets.entries()) {
    const lowest = (buckets[index - 1] ?? bucketOf(0) - 1) + 1;
    yield* count(bucket, [...path, 'buckets', index], bucketOf(Number.MAX_VALUE), lowest);
  }
}

function* inCaseValues({ ids, values, slowest = {}, clusters }: CaseValues, path: Path): Findings {
  for (const [key, columns] of Object.entries({ values, slowest }))
    for (const [name, column] of Object.entries(columns)) yield* length(column, [...path, key, name], ids.length);
  if (clusters) yield* length(clusters, [...path, 'clusters'], ids.length);
  for (const name of SHARES)
    yield* inEach(values[name], [...path, 'values', name], (share, at) => amount(share ?? undefined, at, 1));
}

function* inCase({ repeats, history, reruns, retries, replayed }: CaseResult, path: Path): Findings {
  yield* count(retries, [...path, 'retries']);
  yield* count(replayed, [...path, 'replayed']);
  if (repeats) yield* inDraw(repeats, [...path, 'repeats']);
  yield* count(repeats?.needed, [...path, 'repeats', 'needed'], repeats?.total);
  yield* inEach(reruns?.rounds, [...path, 'reruns', 'rounds'], inDraw);
  yield* inEach(history?.errors, [...path, 'history', 'errors'], (errors, at) => count(errors, at, MOST_ATTEMPTS));
  yield* count(history?.since_break, [...path, 'history', 'since_break'], history?.passed.length);
  if (Array.isArray(history?.total)) yield* length(history.total, [...path, 'history', 'total'], history.passed.length);
  for (const [run, { passed, total }] of unpackDraws(history).entries()) {
    yield* count(total, [...path, 'history', 'total'], MOST_ATTEMPTS);
    yield* count(passed, [...path, 'history', 'passed', run], total);
  }
}

function* inDraw({ passed, total }: { passed: number; total: number }, path: Path): Findings {
  yield* count(total, [...path, 'total'], MOST_ATTEMPTS);
  yield* count(passed, [...path, 'passed'], total);
}

// These run for every case, so they are no generators, which cost much more to start.

function inEach<T>(items: T[] | undefined, path: Path, look: (item: T, path: Path) => Findings): Findings {
  for (const [index, item] of (items ?? []).entries()) for (const found of look(item, [...path, index])) return [found];
  return [];
}

function count(value: number | undefined, path: Path, most = MOST_REQUESTS, least = 0): Findings {
  if (value === undefined || Number.isInteger(value)) return amount(value, path, most, least);
  return [{ path, problem: `is ${value}, but must be a whole number` }];
}

function amount(value: number | undefined, path: Path, most: number, least = 0): Findings {
  if (value === undefined) return [];
  const shown = (bound: number): string => (Number.isInteger(bound) ? groupDigits(bound) : String(bound));
  if (value < least) return [{ path, problem: `is ${value}, but must be at least ${shown(least)}` }];
  return value > most ? [{ path, problem: `is ${value}, but can be at most ${shown(most)}` }] : [];
}

function length(list: unknown[], path: Path, expected: number): Findings {
  return list.length === expected ? [] : [{ path, problem: `has ${list.length} items, but must have ${expected}` }];
}
