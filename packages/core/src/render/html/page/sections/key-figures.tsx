import type { VNode } from 'preact';
import { capitalize } from '../../../../base/text/words.ts';
import type { Report } from '../../../../contract/report/report.ts';
import { formatChange, formatValue } from '../../../../measure/metrics/format.ts';
import { metricOf } from '../../../../measure/metrics/metrics.ts';
import { findScope } from '../../../../measure/summary/scope.ts';
import { Tiles } from '../parts/layout.tsx';

const KEY_METRICS = ['pass_rate', 'avg_quality', 'error_rate', 'p95_latency_ms', 'avg_cost_usd', 'total_cost_usd'];

export function KeyFigures({ report }: { report: Report }): VNode | null {
  const now = findScope(report, {})?.metrics;
  const before = report.baseline && findScope(report.baseline, {})?.metrics;
  const troubled = report.checks.filter(({ kind, status }) => kind !== 'rule' && status === 'fail');
  const names = new Set([...KEY_METRICS, ...troubled.map(({ metric }) => metric)]);
  const tiles = [...names].map(metricOf).flatMap(({ name, label, unit, statistic }) => {
    const [value, was] = [now?.[name], before?.[name]];
    if (typeof value !== 'number') return [];
    // A total says more about the size of a run than about the change.
    const isComparable = typeof was === 'number' && statistic !== 'sum';
    const change = isComparable && `${formatChange(value - was, was, unit)} from ${formatValue(was, unit)}`;
    const note = change ? (value === was ? 'unchanged' : change) : undefined;
    return [{ label: capitalize(label), value: formatValue(value, unit), note }];
  });
  return tiles.length > 0 ? <Tiles tiles={tiles} /> : null;
}
