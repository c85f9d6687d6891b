// What a reply says of its host's rate limits.

import type { Usage } from '../../measure/usage/usage.ts';

const UNITS = ['requests', 'tokens', 'input-tokens', 'output-tokens'] as const;

/** One limit, such as that on tokens a minute. */
export interface Allowance {
  unit: (typeof UNITS)[number];
  limit?: number;
  remaining: number;
  /** Until it is whole again. */
  resetMs: number;
}

export interface LimitSigns {
  /** The call was turned away for now. */
  isRefusal?: boolean;
  /** An application got some of its calls through first, and those were in vain. */
  wasBegun?: boolean;
  /** The pause that the host asks for. */
  pauseMs?: number;
  allowances?: Allowance[];
}

/** The tightest allowance, counted in calls. */
export interface Headroom {
  calls: number;
  /** Until there is room for one more, if it refills evenly, as OpenAI's and Anthropic's do. */
  refillMs: number;
  resetMs: number;
}

type Headers = Record<string, string | string[] | undefined>;
type Figure = 'limit' | 'remaining' | 'reset';

const SPELLINGS: [Allowance['unit'], (figure: Figure) => string][] = [
  ['requests', (figure) => `x-ratelimit-${figure}`],
  ...UNITS.flatMap((unit): typeof SPELLINGS => [
    [unit, (figure) => `x-ratelimit-${figure}-${unit}`],
    [unit, (figure) => `anthropic-ratelimit-${unit}-${figure}`],
  ]),
];
const HEADERS = SPELLINGS.map(([unit, spell]) => ({
  unit,
  limit: spell('limit'),
  remaining: spell('remaining'),
  reset: spell('reset'),
}));

const MS_IN: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

export function limitSignsIn(headers: Headers, now: number): LimitSigns {
  return { pauseMs: askedPause(headers, now), allowances: allowancesIn(headers, now) };
}

/** `Retry-After` holds seconds or a date. */
export function askedPause(headers: Headers, now: number): number | undefined {
  const after = first(headers['retry-after']);
  const pauses = [
    numberIn(first(headers['retry-after-ms'])),
    numberIn(after) * 1000,
    Math.max(0, Date.parse(after) - now),
  ];
  return pauses.find((pause) => pause >= 0);
}

function allowancesIn(headers: Headers, now: number): Allowance[] {
  return HEADERS.flatMap(({ unit, ...names }) => {
    if (headers[names.remaining] === undefined) return [];
    const remaining = numberIn(first(headers[names.remaining]));
    const resetMs = Math.max(0, msUntil(first(headers[names.reset]), now));
    const limit = numberIn(first(headers[names.limit])) || undefined;
    return remaining >= 0 && resetMs >= 0 ? { unit, limit, remaining, resetMs } : [];
  });
}

/** `usage` is that of a typical call. */
export function headroomOf(allowances: Allowance[], usage: Usage | undefined): Headroom | undefined {
  const { input_tokens: input = 1, output_tokens: output = 1 } = usage ?? {};
  const needs = { requests: 1, tokens: input + output, 'input-tokens': input, 'output-tokens': output };
  return allowances
    .map(({ unit, limit, remaining, resetMs }) => {
      const need = Math.max(1, needs[unit]);
      const used = limit === undefined ? need : limit - remaining;
      return { calls: remaining / need, refillMs: resetMs * Math.min(1, need / Math.max(1, used)), resetMs };
    })
    .sort((a, b) => a.calls - b.calls)[0];
}

/** A reset is a duration such as `6m0s`, a date, a number of seconds, or a Unix time in seconds or milliseconds. */
function msUntil(text: string, now: number): number {
  const number = numberIn(text);
  if (number >= 0) return number > 1e12 ? number - now : number > 1e9 ? number * 1000 - now : number * 1000;
  if (!/^([\d.]+(ms|[hms])){1,4}$/.test(text)) return Date.parse(text) - now;
  const parts = [...text.matchAll(/([\d.]+)(ms|[hms])/g)];
  return parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (MS_IN[unit] ?? 0), 0);
}

function first(value: Headers[string]): string {
  return (Array.isArray(value) ? value[0] : value) ?? '';
}

function numberIn(text: string): number {
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN;
}
