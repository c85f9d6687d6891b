import { groupDigits } from '../../base/text/words.ts';
import type { Unit } from './measures.ts';

/** An amount of change: a share of the baseline when `relative`, otherwise in the metric's own unit. */
export interface Change {
  amount: number;
  relative: boolean;
}

const MOST_DIGITS = 12;

/** Rounds to significant digits, but never inside the whole part, and never to an exponent. */
function round(value: number, digits: number): string {
  if (value === 0) return '0';
  const decimals = Math.min(20, Math.max(0, digits - 1 - Math.floor(Math.log10(Math.abs(value)))));
  const fixed = value.toFixed(decimals);
  return Math.abs(value) >= 1000 ? groupDigits(Number(fixed)) : fixed.replace(/\.0*$|(\.\d*?)0+$/, '$1');
}

/** A value as a person would write it: 1.8 s, 2.1%, $0.0042. */
export function formatValue(value: number | null | undefined, unit: Unit, extraDigits = 0): string {
  if (value === null || value === undefined) return '–';
  if (value < 0) return `-${formatValue(-value, unit, extraDigits)}`;
  switch (unit) {
    case 'ms':
      return value >= 999.5 ? `${round(value / 1000, 2 + extraDigits)} s` : `${round(value, 3 + extraDigits)} ms`;
    case 'usd':
      return `$${round(value, (value >= 1 ? 4 : 2) + extraDigits).replace(/\.\d$/, '$&0')}`;
    case 'share': {
      // 99.96% must not read as 100%.
      const digits = value > 0.99 && value < 1 ? 2 - Math.floor(Math.log10(1 - value) + 2) : 2;
      return `${round(value * 100, digits + extraDigits)}%`;
    }
    case 'score':
      return value.toFixed(2 + extraDigits);
    default:
      return round(value, 3 + extraDigits);
  }
}

/** Two values with enough digits to tell them apart, so that nothing reads "2 s is over 2 s". */
export function formatPair(a: number, b: number, unit: Unit): [string, string] {
  return tellApart(a, b, (value, extra) => formatValue(value, unit, extra));
}

export function tellApart(
  a: number,
  b: number,
  format: (value: number, extraDigits: number) => string,
): [string, string] {
  for (let extra = 0; ; extra += 1) {
    const pair: [string, string] = [format(a, extra), format(b, extra)];
    if (a === b || pair[0] !== pair[1] || extra === MOST_DIGITS) return pair;
  }
}

/** A value with enough digits to show on which side of its limit it is. */
export function formatAgainst(value: number | null | undefined, limit: number | undefined, unit: Unit): string {
  return typeof value === 'number' && limit !== undefined
    ? formatPair(value, limit, unit)[0]
    : formatValue(value, unit);
}

/** A signed difference in the metric's own unit. Shares differ by points. */
export function formatDifference(difference: number, unit: Unit, extraDigits = 0): string {
  const sign = difference < 0 ? '-' : '+';
  const size = Math.abs(difference);
  if (unit === 'score') return `${sign}${round(size, 2 + extraDigits)}`;
  if (unit !== 'share') return `${sign}${formatValue(size, unit, extraDigits)}`;
  const points = round(size * 100, 2 + extraDigits);
  return `${sign}${points} ${points === '1' ? 'point' : 'points'}`;
}

export function formatRatio(ratio: number, extraDigits = 0): string {
  return `${ratio < 0 ? '-' : '+'}${round(Math.abs(ratio) * 100, 2 + extraDigits)}%`;
}

/** A difference from the baseline: relative for times, costs and counts, absolute for shares and scores. */
export function formatChange(difference: number, baseline: number, unit: Unit): string {
  const absolute = unit === 'share' || unit === 'score' || baseline === 0;
  return absolute ? formatDifference(difference, unit) : formatRatio(difference / baseline);
}

/** "+10% of baseline" or "+1 point" */
export function formatTolerance({ amount, relative }: Change, unit: Unit, direction: 'higher' | 'lower'): string {
  const signed = direction === 'higher' ? amount : -amount;
  return relative ? `${formatRatio(signed)} of baseline` : formatDifference(signed, unit);
}

export function formatPValue(p: number): string {
  return p < 0.001 ? 'p < 0.001' : `p = ${round(p, 2)}`;
}
