import type { VNode } from 'preact';
import { capitalize, groupDigits, plural } from '../../../../base/text/words.ts';
import { formatAgainst, formatChange } from '../../../../measure/metrics/format.ts';
import { metricOf } from '../../../../measure/metrics/metrics.ts';
import { findScope } from '../../../../measure/summary/scope.ts';
import type { Report } from '../../../../report/report.ts';
import { earlierFigures } from '../../../view/earlier.ts';
import { breachedLimits } from '../../../view/tables.ts';
import { SUBJECTS } from '../../../view/verdict.ts';
import { Tiles } from '../parts/layout.tsx';

const KEY_METRICS = ['pass_rate', 'avg_quality', 'error_rate', 'p95_latency_ms', 'avg_cost_usd', 'total_cost_usd'];

export function KeyFigures({ report }: { report: Report }): VNode | null {
  const all = findScope(report, {});
  const now = all?.metrics;
  const limitOf = breachedLimits(report);
  const earlierOf = earlierFigures(report);
  const troubled = report.checks.filter(({ kind, status }) => kind !== 'rule' && status === 'fail');
  const names = new Set([...KEY_METRICS, ...troubled.map(({ metric }) => metric)]);
  const tiles = [...names].map(metricOf).flatMap((metric) => {
    const { name, label, unit, statistic, measure } = metric;
    const [value, was] = [now?.[name], all && earlierOf(all, metric)];
    if (typeof value !== 'number') return [];
    // A total says more about the size of a run than about the change.
    const isComparable = typeof was === 'number' && statistic !== 'sum';
    const change = isComparable && `${formatChange(value - was, was, unit)} from ${formatAgainst(was, value, unit)}`;
    const [limit, count, total] = [limitOf({}, name), all?.measures[measure]?.count, now?.requests ?? 0];
    const notes = [
      change && (value === was ? 'unchanged' : change),
      limit !== undefined && `the limit is ${formatAgainst(limit, value, unit)}`,
      // A case counts once in the pass rate, however often it is repeated.
      count !== undefined &&
        count < total &&
        measure !== 'passed' &&
        `from ${groupDigits(count)} of ${plural(total, SUBJECTS[report.subject])}`,
    ];
    return [
      {
        label: capitalize(label),
        value: formatAgainst(value, limit ?? (isComparable ? was : undefined), unit),
        note: notes.filter(Boolean).join(' · '),
      },
    ];
  });
  return tiles.length > 0 ? <Tiles tiles={tiles} /> : null;
}
