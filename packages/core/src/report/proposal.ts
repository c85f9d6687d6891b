import { isRecord } from '../base/fields.ts';
import { metricOf } from '../measure/metrics/metrics.ts';
import { isAllTraffic, labelsKey } from '../measure/summary/scope.ts';
import { LOSS_RATE } from '../policy/exceptions.ts';
import type { AcceptFile } from '../policy/policy-file.ts';
import { blocksAny, type Check } from './check.ts';
import { PREFERENCE } from './preference.ts';
import type { Report } from './report.ts';

// The `accept` entries that would let a report's regressions through.

/** The room for noise, as a share of the value. A provider's speed drifts more than any interval shows. */
const ROOM = { least: 0.02, leastOfTime: 0.1, most: 0.25 };

function isPreference({ kind, metric, p_value }: Check): boolean {
  return kind === 'rule' && metric === PREFERENCE && p_value !== undefined;
}

/** A check as an entry speaks of it. That of a preference is the loss rate of its whole scope, and not of a part. */
export function asAccepted(check: Check, all: Check[]): Check {
  if (!isPreference(check)) return check;
  const whole = all
    .filter((one) => isPreference(one) && labelsKey(one.labels) === labelsKey(check.labels))
    .reduce((most, one) => ((one.samples ?? 0) > (most.samples ?? 0) ? one : most), check);
  return { ...check, metric: LOSS_RATE, actual: (whole.actual ?? 0) / (whole.samples ?? 1) };
}

/** A regression past its tolerance, more losses than wins, or what may be either. */
export function isAcceptable(check: Check): boolean {
  const { kind, status, change, baseline, tolerance, metric } = check;
  if (isPreference(check)) return status !== 'pass';
  if (kind !== 'regression' || status === 'pass' || change === undefined || !tolerance) return false;
  const worsened = metricOf(metric).worse === 'higher' ? change : -change;
  return worsened > tolerance.amount * (tolerance.relative ? (baseline ?? 0) : 1);
}

export function proposeAcceptances({ checks, policy }: Report, reason: string): AcceptFile[] {
  const blocking = checks.filter((check) => isAcceptable(check) && blocksAny([check], policy));
  const entries = blocking.map((blocked) => {
    const check = asAccepted(blocked, checks);
    const { route, ...where } = check.labels;
    return {
      metric: check.metric,
      ...(route !== undefined && { route }),
      ...(!isAllTraffic(where) && { where }),
      up_to: withRoom(check),
      reason,
    };
  });
  return [...new Map(entries.map((entry) => [acceptanceLine(entry), entry])).values()];
}

/** Another run of the same change should stay within it, and the next regression should not. */
function withRoom({ metric, actual: measured, interval }: Check): number {
  const { unit, worse } = metricOf(metric);
  const actual = measured ?? 0;
  const isBounded = unit === 'share' || unit === 'score';
  const noise = interval ? (interval.high - interval.low) / 2 : metric === LOSS_RATE ? actual : 0;
  const room = Math.min(Math.max(noise, actual * (unit === 'ms' ? ROOM.leastOfTime : ROOM.least)), actual * ROOM.most);
  const value = worse === 'higher' ? actual + room : actual - room;
  return Number(Math.min(value, isBounded ? 1 : value).toPrecision(3));
}

/** One entry as a line of YAML. */
export function acceptanceLine(entry: AcceptFile): string {
  const scalar = (value: unknown): string => {
    if (isRecord(value))
      return `{ ${Object.entries(value)
        .map(([key, inner]) => `${scalar(key)}: ${scalar(inner)}`)
        .join(', ')} }`;
    const isPlain =
      typeof value === 'string' && /^[a-z/][\w./ -]*[\w./]$/i.test(value) && !/^(true|false|null)$/i.test(value);
    return isPlain ? value : JSON.stringify(value);
  };
  return scalar(entry);
}
