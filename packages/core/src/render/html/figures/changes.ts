import { getOrCreate } from '../../../base/maps.ts';
import { formatDifference, formatRatio } from '../../../measure/metrics/format.ts';
import { type Metric, metricOf } from '../../../measure/metrics/metrics.ts';
import type { Check } from '../../../report/check.ts';

/** One comparison with the baseline, in the units of its group's axis. */
export interface ChangeRow {
  check: Check;
  change: number;
  interval?: { low: number; high: number };
  /** Signed: where the tolerated changes end. */
  tolerance?: number;
}

/** The changes of one metric, which share an axis. */
export interface ChangeGroup {
  metric: Metric;
  /** Whether the axis is in shares of the baseline, or in the metric's own unit. */
  relative: boolean;
  rows: ChangeRow[];
  low: number;
  high: number;
}

const MARGIN = 0.12;

/** Keeps the order of the checks, so the worst metric comes first. */
export function changeGroups(checks: Check[]): ChangeGroup[] {
  const groups = new Map<string, Omit<ChangeGroup, 'low' | 'high'>>();
  for (const check of checks) {
    const { kind, actual, baseline, interval, tolerance } = check;
    if (kind !== 'regression' || actual === null || typeof baseline !== 'number') continue;
    const metric = metricOf(check.metric);
    // As the text does, so that a mark sits where its label says.
    const relative = metric.unit !== 'share' && metric.unit !== 'score' && baseline !== 0;
    const scaled = (difference: number): number => (relative ? difference / baseline : difference);
    const allowed = tolerance && tolerance.amount * (tolerance.relative ? baseline : 1);
    getOrCreate(groups, `${metric.name} ${relative}`, () => ({ metric, relative, rows: [] })).rows.push({
      check,
      change: scaled(actual - baseline),
      interval: interval && { low: scaled(interval.low), high: scaled(interval.high) },
      tolerance: allowed === undefined ? undefined : scaled(metric.worse === 'higher' ? allowed : -allowed),
    });
  }
  return [...groups.values()].map((group) => ({ ...group, ...extentOf(group.rows) }));
}

export function describeOnAxis(value: number, { relative, metric }: ChangeGroup, extraDigits = 0): string {
  if (value === 0) return '0';
  return relative ? formatRatio(value, extraDigits) : formatDifference(value, metric.unit, extraDigits);
}

function extentOf(rows: ChangeRow[]): { low: number; high: number } {
  const values = rows.flatMap(({ change, interval, tolerance = 0 }) => [
    change,
    tolerance,
    interval?.low ?? 0,
    interval?.high ?? 0,
  ]);
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  const margin = (high - low || 1) * MARGIN;
  return { low: low - margin, high: high + margin };
}
