import { MEASURES, type Measure, measureOf, RECALL_PREFIX, SCORE_PREFIX, type Unit } from './measures.ts';

/** A statistic over the observations of a scope that have the measure. */
export type Metric = {
  name: string;
  label: string;
  measure: string;
  unit: Unit;
  worse: Measure['worse'];
} & ({ statistic: 'count' | 'sum' | 'mean' | 'min' | 'max' } | { statistic: 'percentile'; percentile: number });

const PERCENTILES = [50, 90, 95, 99];

export const REQUESTS: Metric = {
  name: 'requests',
  label: 'requests',
  measure: 'requests',
  unit: 'count',
  worse: 'lower',
  statistic: 'count',
};

/** It comes from comparing cases with the baseline, and not from observations. */
export const NEWLY_FAILING: Metric = {
  ...REQUESTS,
  name: 'newly_failing',
  label: 'newly failing cases',
  measure: 'newly_failing',
  worse: 'higher',
};

/** It comes from the forecast. */
export const MONTHLY_CHANGE: Metric = {
  ...NEWLY_FAILING,
  name: 'monthly_change_usd',
  label: 'change in monthly cost',
  measure: 'monthly_change_usd',
  unit: 'usd',
};

/** A limit on one of these compares with the baseline, as a tolerance does. */
export function isComparison(metric: string): boolean {
  return metric === NEWLY_FAILING.name || metric === MONTHLY_CHANGE.name;
}

/** It is worked out from a scope's confusion matrix, and has a sample wherever accuracy has one. */
export const MACRO_F1: Metric = {
  name: 'macro_f1',
  label: 'macro F1',
  measure: 'accuracy',
  unit: 'score',
  worse: 'lower',
  statistic: 'mean',
};

const BUILT_IN = new Map(Object.keys(MEASURES).map((measure) => [measure, deriveMetrics(measure)]));

export function metricsOfMeasure(measure: string): readonly Metric[] {
  return BUILT_IN.get(measure) ?? deriveMetrics(measure);
}

function deriveMetrics(measure: string): Metric[] {
  const definition = measureOf(measure);
  if (!definition) return [];
  const { label, unit, worse, rate, total } = definition;
  const base = { measure, unit, worse };
  const metrics: Metric[] = [];
  if (rate) {
    if (total) metrics.push({ ...base, name: total, label: total, unit: 'count', statistic: 'sum' });
    return [...metrics, { ...base, name: rate, label, statistic: 'mean' }];
  }
  const isShare = measure === 'accuracy' || measure.startsWith(RECALL_PREFIX);
  metrics.push({ ...base, name: `avg_${measure}`, label: isShare ? label : `mean ${label}`, statistic: 'mean' });
  for (const p of unit === 'ms' ? PERCENTILES : []) {
    const name = `p${p}_${measure}`;
    metrics.push({ ...base, name, label: `p${p} ${label}`, statistic: 'percentile', percentile: p / 100 });
  }
  if (worse === 'higher')
    metrics.push({ ...base, name: `max_${measure}`, label: `highest ${label}`, statistic: 'max' });
  if (total) metrics.push({ ...base, name: total, label: `total ${label}`, statistic: 'sum' });
  return metrics;
}

const METRICS = new Map<string, Metric>(
  [REQUESTS, NEWLY_FAILING, MONTHLY_CHANGE, MACRO_F1, ...Object.keys(MEASURES).flatMap(metricsOfMeasure)].map(
    (metric) => [metric.name, metric],
  ),
);

/** `groundedness` for `avg_groundedness`: for a score, the mean is what people mean. */
const SHORT_NAMES = new Map<string, Metric>(
  [...METRICS.values()]
    .filter(({ unit, name }) => unit === 'score' && name.startsWith('avg_'))
    .map((metric) => [metric.measure, metric]),
);

export function findMetric(name: string): Metric | undefined {
  const measure = name.replace(/^avg_/, '');
  if (measure.startsWith(SCORE_PREFIX) || measure.startsWith(RECALL_PREFIX)) return metricsOfMeasure(measure)[0];
  return METRICS.get(name) ?? SHORT_NAMES.get(name);
}

export const METRIC_NAMES: readonly string[] = [...METRICS.keys(), ...SHORT_NAMES.keys()];

export const SCORE_METRIC_PATTERN = '(avg_)?(score|recall)\\..+';

/** Keys that read better than `max_max_latency_ms`, and pangolin-eval's name for the most expensive call. */
const LIMIT_ALIASES = new Map<string, string>([
  ...METRIC_NAMES.filter((name) => name.startsWith('max_')).map((name): [string, string] => [name, name]),
  ...['retries', 'repeated_steps', 'failed_tool_calls'].map((name): [string, string] => [
    `max_${name}_per_task`,
    `max_${name}`,
  ]),
  ['max_prompt_cost_usd', 'max_cost_usd'],
]);

export const LIMIT_KEYS: readonly string[] = [
  ...METRIC_NAMES.flatMap((name) => [`max_${name}`, `min_${name}`]),
  ...LIMIT_ALIASES.keys(),
];

export function parseLimitKey(key: string): { bound: 'max' | 'min'; metric: Metric } | undefined {
  const bound = (['max', 'min'] as const).find((prefix) => key.startsWith(`${prefix}_`));
  const metric = findMetric(LIMIT_ALIASES.get(key) ?? key.slice('max_'.length));
  return bound && metric ? { bound, metric } : undefined;
}

/** For a name that was validated, or that a newer release wrote into a report: that one is shown as a bare number. */
export function metricOf(name: string): Metric {
  return findMetric(name) ?? { name, label: name, measure: name, unit: 'number', worse: 'higher', statistic: 'mean' };
}
