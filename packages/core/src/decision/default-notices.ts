import { listSome } from '../base/text/words.ts';
import type { Policy } from '../contract/policy/policy.ts';
import type { Notice } from '../contract/report/report.ts';
import { formatValue } from '../measure/metrics/format.ts';
import { metricOf } from '../measure/metrics/metrics.ts';
import { findScope, samplesOf } from '../measure/summary/scope.ts';
import type { Summary } from '../measure/summary/summary.ts';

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
