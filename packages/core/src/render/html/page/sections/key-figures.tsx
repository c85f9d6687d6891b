import type { VNode } from 'preact';
import { capitalize, groupDigits, plural } from '../../../../base/text/words.ts';
import { formatAgainst, formatChange } from '../../../../measure/metrics/format.ts';
import { metricOf } from '../../../../measure/metrics/metrics.ts';
import { findScope } from '../../../../measure/summary/scope.ts';
import { isReplayed } from '../../../../report/case-result.ts';
import { isCompared } from '../../../../report/preference.ts';
import type { Report } from '../../../../report/report.ts';
import { earlierFigures } from '../../../view/earlier.ts';
import { breachedLimits } from '../../../view/tables.ts';
import { SUBJECTS } from '../../../view/verdict.ts';
import { OUTCOMES } from '../../figures/preferences.ts';
import { type Tile, Tiles } from '../parts/layout.tsx';

const KEY_METRICS = ['pass_rate', 'avg_quality', 'error_rate', 'p95_latency_ms', 'avg_cost_usd', 'total_cost_usd'];

export function KeyFigures({ report }: { report: Report }): VNode | null {
  const all = findScope(report, {});
  const now = all?.metrics;
  const limitOf = breachedLimits(report);
  const earlierOf = earlierFigures(report);
  const troubled = report.checks.filter(({ kind, status }) => kind !== 'rule' && status === 'fail');
  const unmeasured = report.checks.flatMap(({ kind, outcome, metric }) =>
    kind !== 'rule' && outcome === 'unmeasured' ? metric : [],
  );
  if (report.cases?.some(isReplayed)) unmeasured.push('p95_latency_ms');
  const names = new Set([...KEY_METRICS, ...troubled.map(({ metric }) => metric), ...unmeasured]);
  const tiles = [...names].map(metricOf).flatMap((metric): Tile[] => {
    const { name, label, unit, statistic, measure } = metric;
    const [value, was] = [now?.[name], all && earlierOf(all, metric)];
    if (typeof value !== 'number') return unmeasured.includes(name) ? [gapTile(label, report, measure)] : [];
    // A total says more about the size of a run than about the change.
    const isComparable = typeof was === 'number' && statistic !== 'sum';
    const change = isComparable && `${formatChange(value - was, was, unit)} from ${formatAgainst(was, value, unit)}`;
    const [limit, count, total] = [limitOf({}, name), all?.measures[measure]?.count, now?.requests ?? 0];
    const notes = [
      change && (value === was ? 'unchanged' : change),
      name === 'total_cost_usd' && report.cases?.some(isReplayed) && 'with replayed calls as recorded',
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
  const shown = [...preferenceTiles(report), ...tiles];
  return shown.length > 0 ? <Tiles tiles={shown} /> : null;
}

/** A figure that is missing must not look like one that nobody asked for. */
function gapTile(label: string, { cases }: Report, measure: string): Tile {
  const isUntimed = measure === 'latency_ms' && cases?.some(isReplayed);
  return { label: capitalize(label), value: '–', note: isUntimed ? 'replayed, so not timed' : 'not measured' };
}

function preferenceTiles({ cases = [] }: Report): Tile[] {
  const all = cases.flatMap(({ quarantined, preferences = [] }) => (quarantined ? [] : preferences));
  if (!all.some(isCompared)) return [];
  const count = (word: string): number => all.filter(({ outcome }) => OUTCOMES[outcome] === word).length;
  const say = (words: string[]): string[] => words.map((word) => `${groupDigits(count(word))}\u00a0${word}`);
  const note = say(['tied', 'not compared'].filter(count)).join(' · ');
  return [{ label: 'Against the baseline', value: say(['won', 'lost']).join(', '), note }];
}
