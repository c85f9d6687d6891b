import { capitalize, groupDigits, plural } from '@llm-gate/core/base';
import { formatValue, metricOf } from '@llm-gate/core/measure';
import type { Metrics, Samples } from '../../../api/overview.ts';

export function titleOf(metric: string): string {
  return capitalize(metricOf(metric).label);
}

/** A gate run has no `samples`: its report says what its figures rest on. */
export interface Figures {
  metrics: Metrics;
  samples?: Samples;
}

/** How many of the calls lack the metric's measure. */
function missingOf({ metrics, samples }: Figures, metric: string): number {
  if (!samples || metric === 'requests') return 0;
  return (metrics.requests ?? 0) - (samples[metricOf(metric).measure] ?? 0);
}

/** Senders often give a status to their failures alone, so here the error rate is a share of all calls. */
export function amountOf(figures: Figures, metric: string): number | null {
  const { [metric]: value = null, errors, requests } = figures.metrics;
  const isPartial = metric === 'error_rate' && value !== null && missingOf(figures, metric) > 0;
  return isPartial ? (errors ?? 0) / (requests ?? 1) : value;
}

export function formatMetric(figures: Figures, metric: string): string {
  const { unit, statistic } = metricOf(metric);
  const value = amountOf(figures, metric);
  const isFloor = value !== null && (metric === 'error_rate' || statistic === 'sum') && missingOf(figures, metric) > 0;
  return `${isFloor ? '≥ ' : ''}${formatValue(value, unit)}`;
}

/** What a figure rests on, where that is not every call. */
export function basisOf(figures: Figures, metric: string): string | undefined {
  const missing = missingOf(figures, metric);
  const { requests, errors, [metric]: value } = figures.metrics;
  if (missing === 0 || typeof value !== 'number' || !requests) return undefined;
  if (metric === 'error_rate') return `${groupDigits(errors ?? 0)} failed, ${groupDigits(missing)} with no status`;
  return `from ${groupDigits(requests - missing)} of ${plural(requests, 'call')}`;
}

export function columnOf(metric: string): { title: string; numeric: true } {
  return { title: titleOf(metric), numeric: true };
}

/** Those of `names` that have a value somewhere. */
export function measured(names: string[], rows: { metrics: Metrics }[]): string[] {
  return names.filter((name) => rows.some(({ metrics }) => typeof metrics[name] === 'number'));
}

/** A single call's time, to the millisecond. */
export function formatDuration(ms: number | null | undefined): string {
  return typeof ms === 'number' && ms >= 999.5 ? `${groupDigits(Math.round(ms))} ms` : formatValue(ms, 'ms');
}
