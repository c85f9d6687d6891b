import { formatValue } from '../metrics/format.ts';
import { metricOf } from '../metrics/metrics.ts';
import type { Notice } from '../report/report.ts';
import { findScope, samplesOf } from '../summary/scope.ts';
import type { Summary } from '../summary/summary.ts';
import { listSome } from '../text/words.ts';
import type { Policy } from './policy.ts';

/** Says which default limits applied, and which the data could not answer. */
export function defaultPolicyNotices({ is_default, global }: Policy, summary: Summary): Notice[] {
  const all = findScope(summary, {});
  if (!is_default || !all || global.limits.length === 0) return [];
  const limits = global.limits.map(({ metric, value }) => ({ ...metricOf(metric), value }));
  const stated = limits.map(({ label, value, unit }) => `${label} at most ${formatValue(value, unit)}`);
  const skipped = limits.filter((metric) => samplesOf(all, metric) === 0).map(({ label }) => label);
  const defaults = listSome([...stated, `at least ${global.min_sample_size?.value} samples`], 9);
  const notices: Notice[] = [
    { level: 'info', message: `No policy was given, so the default limits apply: ${defaults}.` },
  ];
  if (skipped.length > 0) {
    const level = skipped.length === limits.length ? 'warning' : 'info';
    notices.push({ level, message: `Skipped, since no record has the value: ${listSome(skipped)}.` });
  }
  return notices;
}
