import { capitalize } from '@llm-gate/core/base';
import { formatValue, metricOf } from '@llm-gate/core/measure';
import type { Metrics } from '../../../api/overview.ts';

export function titleOf(metric: string): string {
  return capitalize(metricOf(metric).label);
}

export function formatMetric(metrics: Metrics, metric: string): string {
  return formatValue(metrics[metric], metricOf(metric).unit);
}

export function columnOf(metric: string): { title: string; numeric: true } {
  return { title: titleOf(metric), numeric: true };
}

/** Those of `names` that have a value somewhere. */
export function measured(names: string[], rows: { metrics: Metrics }[]): string[] {
  return names.filter((name) => rows.some(({ metrics }) => typeof metrics[name] === 'number'));
}
