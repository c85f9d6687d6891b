import type { Document } from '../base/documents/document.ts';
import { GateError } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import { didYouMean } from '../base/text/suggest.ts';
import { formatValue } from '../measure/metrics/format.ts';
import { findMetric, METRIC_NAMES, metricOf } from '../measure/metrics/metrics.ts';
import { describeLabels, isAllTraffic } from '../measure/summary/scope.ts';
import { parseAmount } from './amounts.ts';
import type { Acceptance, Policy, Quarantine } from './policy.ts';
import type { AcceptFile, QuarantineFile } from './policy-file.ts';
import { matchesPattern } from './resolve.ts';
// What a policy lets through on purpose: accepted regressions and quarantined cases. Each carries its reason.

export function readAcceptances({ value, sourceOf }: Document<AcceptFile[]>): Acceptance[] {
  return value.map(({ metric: name, route, where, up_to, reason }, index) => {
    const source = sourceOf([index]);
    const metric = findMetric(name);
    if (!metric) throw new GateError(`unknown metric "${name}".${didYouMean(name, METRIC_NAMES)}`, source);
    if (route !== undefined && where) throw new GateError('this entry has both "route" and "where". Keep one.', source);
    if (metric.unit !== 'share' && String(up_to).includes('%')) {
      const remedy = 'Write the worst value that you accept, so that the entry cannot excuse the next change too.';
      throw new GateError(`up_to is ${up_to}, a percentage. ${remedy}`, source);
    }
    return {
      metric: metric.name,
      where: route === undefined ? (where ?? {}) : { route },
      up_to: parseAmount(up_to, { key: 'up_to', unit: metric.unit, source }),
      reason: reasonOf(reason, 'Moved to the larger model.', source),
      source,
    };
  });
}

export function readQuarantine({ value, sourceOf }: Document<QuarantineFile[]>): Quarantine[] {
  return value.map(({ case: pattern, reason, until }, index) => {
    const source = sourceOf([index]);
    if (until !== undefined && dayOf(Date.parse(until) || 0) !== until)
      throw new GateError(`until is "${until}". Write a date such as 2027-03-01.`, source);
    return { case: pattern, reason: reasonOf(reason, 'Flaky since the index moved.', source), until, source };
  });
}

/** Core has no clock, so whoever loads a policy says what time it is. */
export function asOf(policy: Policy, now: number): Policy {
  const quarantine = policy.quarantine?.map((entry) => ({
    ...entry,
    expired: (entry.until !== undefined && entry.until < dayOf(now)) || undefined,
  }));
  return quarantine ? { ...policy, quarantine } : policy;
}

export function quarantineOf({ quarantine }: Policy, id: string): Quarantine | undefined {
  return quarantine?.find((entry) => !entry.expired && matchesPattern(entry.case, id));
}

/** "avg_cost_usd on /chat up to $0.003" */
export function describeAcceptance({ metric, where, up_to }: Acceptance): string {
  const place = isAllTraffic(where) ? '' : ` on ${describeLabels(where)}`;
  return `${metric}${place} up to ${formatValue(up_to, metricOf(metric).unit, 1)}`;
}

/** A loss rate is of a comparison with the baseline, so an entry for it is about one change, which its reason names. */
export const LOSS_RATE = 'loss_rate';

/** The same for two entries that accept the same thing. */
export function acceptanceKey({ metric, where, up_to, reason }: Acceptance): string {
  return JSON.stringify([metric, where, up_to, metric === LOSS_RATE && reason]);
}

function reasonOf(written: string | null | undefined, example: string, source: Source): string {
  const reason = written?.trim();
  if (reason) return reason;
  throw new GateError(`this entry has no reason. Add one for the reviewer, such as "reason: ${example}"`, source);
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
