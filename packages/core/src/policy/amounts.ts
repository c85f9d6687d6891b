import { GateError } from '../base/errors.ts';
import type { Source } from '../base/source.ts';
import type { Change } from '../measure/metrics/format.ts';
import type { Unit } from '../measure/metrics/measures.ts';
import type { Amount } from './policy-file.ts';

/** What each written unit is worth in the metric's own. */
const SCALES: Record<Unit, Record<string, number>> = {
  ms: { ms: 1, s: 1000, sec: 1000, seconds: 1000, min: 60_000 },
  usd: { $: 1, usd: 1 },
  share: { '%': 0.01, point: 0.01, points: 0.01 },
  score: { '%': 0.01 },
  count: {},
  number: {},
};

const EXAMPLES: Record<Unit, string> = {
  ms: '2000 (milliseconds) or 2 s',
  usd: '0.01 (dollars)',
  share: '0.05 or 5%',
  score: '0.8',
  count: '100',
  number: '1.5',
};

/** The key that an amount belongs to, for its error messages. */
export interface Place {
  key: string;
  unit: Unit;
  source: Source;
}

export function parseAmount(amount: Amount, place: Place): number {
  const { number, suffix } = splitAmount(amount, place);
  const { key, unit, source } = place;
  const scale = suffix === '' ? 1 : SCALES[unit][suffix];
  if (typeof scale !== 'number') throw unreadable(amount, place);
  const value = Number((number * scale).toPrecision(15));
  if ((unit === 'share' || unit === 'score') && value > 1) {
    const meant = suffix === '' && value <= 100 ? ` For ${value} in 100, write ${value / 100}.` : '';
    const remedy = meant && unit === 'share' ? ` Write ${value / 100} or ${value}%.` : meant;
    throw new GateError(`${key} is ${amount}, but it runs from 0 to 1.${remedy}`, source);
  }
  return value;
}

/** A percent sign makes a change relative to the baseline. */
export function parseChange(amount: Amount, place: Place): Change {
  const { number, suffix } = splitAmount(amount, place);
  if (suffix === '%') return { amount: number / 100, relative: true };
  if (suffix === '' && number > 1 && (place.unit === 'share' || place.unit === 'score')) {
    const remedy = `Write ${number / 100} for an absolute change, or ${number}% for one relative to the baseline.`;
    throw new GateError(`${place.key} is ${amount}, but it runs from 0 to 1. ${remedy}`, place.source);
  }
  return { amount: parseAmount(amount, place), relative: false };
}

function splitAmount(amount: Amount, place: Place): { number: number; suffix: string } {
  const text = String(amount).trim().toLowerCase();
  if (/\d,\d/.test(text)) {
    const remedy = 'Use a point for decimals, and no separator for thousands.';
    throw new GateError(`${place.key} is "${amount}", and its comma could mean two things. ${remedy}`, place.source);
  }
  if (text.startsWith('-')) {
    throw new GateError(`${place.key} is ${amount}, but cannot be negative. Write it without the sign.`, place.source);
  }
  const [, dollar, digits, suffix] = /^\+?(\$?)\s*([\d._]+(?:e[+-]?\d+)?)\s*([a-z%$]*)$/.exec(text) ?? [];
  const number = Number(digits?.replaceAll('_', '') || Number.NaN);
  if (!Number.isFinite(number)) throw unreadable(amount, place);
  return { number, suffix: suffix || dollar || '' };
}

function unreadable(amount: Amount, { key, unit, source }: Place): GateError {
  return new GateError(`${key} is "${amount}". Write an amount such as ${EXAMPLES[unit]}.`, source);
}
