// The tables of metrics and of checks.

import { capitalize, groupDigits } from '../../base/text/words.ts';
import { formatAgainst, formatChange, formatPair, formatTolerance, formatValue } from '../../measure/metrics/format.ts';
import { MEASURES } from '../../measure/metrics/measures.ts';
import { MACRO_F1, type Metric, metricOf, metricsOfMeasure } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { isAllTraffic, labelsKey } from '../../measure/summary/scope.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import type { Check, CheckStatus } from '../../report/check.ts';
import type { Report } from '../../report/report.ts';
import { numeric, type Table, text } from './blocks.ts';
import { comparisonBases, earlierFigures } from './earlier.ts';
import { describeScope, SUBJECTS } from './verdict.ts';

const HEADLINE_METRICS = ['error_rate', 'p95_latency_ms', 'avg_cost_usd', 'avg_quality', 'pass_rate'];
const MAX_METRIC_COLUMNS = 7;
const WORST_FIRST: (CheckStatus | undefined)[] = ['fail', 'warn', 'inconclusive', 'pass', undefined];

/** A row for all traffic, each route and each cohort value that was checked, with the change from the baseline. */
export function scopeTable(report: Report): Table {
  const worst = new Map(report.checks.toReversed().map(({ labels, status }) => [labelsKey(labels), status]));
  const [earlierOf, limitOf] = [earlierFigures(report), breachedLimits(report)];
  const isShown = ({ labels }: Scope): boolean =>
    isAllTraffic(labels) ? report.route === undefined : labels.route !== undefined || worst.has(labelsKey(labels));
  const metrics = metricColumns(report);

  const rows = report.scopes.filter(isShown).map((scope) => {
    const key = labelsKey(scope.labels);
    const cells = metrics.map((metric) =>
      valueWithChange(metric, scope, earlierOf(scope, metric), limitOf(scope.labels, metric.name)),
    );
    return {
      status: worst.get(key),
      cells: [describeScope(scope.labels, report), ...cells],
      isAll: isAllTraffic(scope.labels),
    };
  });
  rows.sort(
    (a, b) => Number(b.isAll) - Number(a.isAll) || WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status),
  );
  return { columns: [text('Scope'), ...metrics.map((metric) => numeric(titleOf(metric, report)))], rows };
}

export function checkTable(checks: Check[], report: Report): Table {
  const basisOf = comparisonBases(report);
  return {
    columns: [text('Scope'), text('Check'), numeric('Value'), text('Limit'), numeric('Samples')],
    rows: checks.map((check) => ({
      status: check.status,
      cells: [describeScope(check.labels, report), ...describeCheck(check, basisOf(check)), describeSamples(check)],
      notes: ['', explainCheck(check)],
    })),
  };
}

/** The measures that have no column in the table of scopes, such as those of retrieval, over all traffic. */
export function otherMetricsTable(report: Report): Table | undefined {
  const all = report.scopes.find(({ labels }) => isAllTraffic(labels));
  const columns = metricColumns(report);
  const said = new Set([
    ...columns.map(({ measure }) => measure),
    'accuracy',
    'success',
    'scored',
    'input_tokens',
    'output_tokens',
  ]);
  const metrics = Object.keys(all?.measures ?? {})
    .filter((measure) => !said.has(measure) && measure in MEASURES)
    .flatMap((measure) => metricsOfMeasure(measure).filter(({ statistic }) => statistic === 'mean'));
  if (all?.measures.accuracy)
    metrics.push(
      ...[metricOf('accuracy'), MACRO_F1].filter(({ name }) => !columns.some((shown) => shown.name === name)),
    );
  if (!all || metrics.length === 0) return undefined;
  const [earlierOf, limitOf] = [earlierFigures(report), breachedLimits(report)];
  return {
    isList: true,
    columns: [text('Also measured'), numeric(capitalize(describeScope({}, report)))],
    rows: metrics.map((metric) => ({
      cells: [metric.label, valueWithChange(metric, all, earlierOf(all, metric), limitOf({}, metric.name))],
    })),
  };
}

export function titleOf({ name, label }: Metric, { subject }: Report): string {
  return capitalize(name === 'requests' ? `${SUBJECTS[subject]}s` : label);
}

function metricColumns({ checks, scopes }: Report): Metric[] {
  const names = new Set([
    'requests',
    ...HEADLINE_METRICS,
    ...checks.filter(({ kind }) => kind !== 'rule').map(({ metric }) => metric),
  ]);
  return [...names]
    .filter((name) => scopes.some(({ metrics }) => typeof metrics[name] === 'number'))
    .slice(0, MAX_METRIC_COLUMNS)
    .map(metricOf);
}

/** Gives the limit that a scope's metric broke, so that rounding does not hide the breach. */
export function breachedLimits({ checks }: Report): (labels: Labels, metric: string) => number | undefined {
  const breaches = checks.filter(({ status, limit }) => status !== 'pass' && limit !== undefined);
  const limits = new Map(breaches.map(({ labels, metric, limit }) => [`${metric} ${labelsKey(labels)}`, limit]));
  return (labels, metric) => limits.get(`${metric} ${labelsKey(labels)}`);
}

function valueWithChange({ name, unit }: Metric, scope: Scope, was?: number, limit?: number): string {
  const now = scope.metrics[name];
  const hasMoved = typeof now === 'number' && was !== undefined && now !== was;
  return formatAgainst(now, limit, unit) + (hasMoved ? ` (${formatChange(now - was, was, unit)})` : '');
}

/** Its name, its value, and its limit. */
function describeCheck({ kind, metric, actual, limit, bound, baseline, tolerance }: Check, basis?: string): string[] {
  if (kind === 'rule') return [metric.replaceAll('_', ' '), formatValue(actual, 'number'), ''];
  const { label, unit, worse } = metricOf(metric);
  const reference = limit ?? baseline;
  const [value, held] =
    actual !== null && typeof reference === 'number'
      ? formatPair(actual, reference, unit)
      : [actual, reference].map((one) => formatValue(one, unit));
  if (tolerance)
    return [
      `${label} change${basis ? `, ${basis}` : ''}`,
      `${held} → ${value}`,
      formatTolerance(tolerance, unit, worse),
    ];
  return [label, `${value}`, bound ? `${bound === 'max' ? '≤' : '≥'} ${held}` : ''];
}

function explainCheck({ kind, status, message, why, accepted, reason }: Check): string {
  const notes = [
    kind === 'rule' && status !== 'pass' && message,
    why && `Why: ${why}.`,
    accepted && `Accepted: ${reason}`,
  ];
  return notes.filter(Boolean).join(' ');
}

function describeSamples({ samples, coverage }: Check): string {
  if (samples === undefined) return '';
  return coverage === undefined ? groupDigits(samples) : `${groupDigits(samples)} (${formatValue(coverage, 'share')})`;
}
