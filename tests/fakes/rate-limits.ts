// The ways in which hosts limit their callers. Each takes the time as an argument, so that a test can simulate it.

import { setTimeout as sleep } from 'node:timers/promises';

interface Meter {
  /** Gives how long a refused call must wait, or 0. */
  take(now: number, amount: number): number;
  /** What is left, and when all of it is back. */
  state(now: number): { remaining: number; resetMs: number };
}

export interface Limits {
  atOnce?: number;
  meter?: string;
  unit?: 'requests' | 'tokens';
  limit?: number;
  periodMs?: number;
  hint?: string;
}

type Headers = Record<string, string>;
type Told = Pick<Limits, 'unit' | 'limit'> & Partial<ReturnType<Meter['state']>> & { waitMs: number };

export interface LimitedHost {
  running: number;
  busiest: number;
  refused: number;
  admit(now: number, tokens: number): { isRefusal: boolean; headers?: Headers };
  end(): void;
}

export const METERS: Record<string, (limit: number, periodMs: number) => Meter> = {
  'token bucket': (limit, periodMs) => {
    let [level, at] = [limit, Number.NEGATIVE_INFINITY];
    const refill = (now: number) => {
      level = Math.min(limit, level + ((now - at) * limit) / periodMs);
      at = now;
    };
    return {
      take(now, amount) {
        refill(now);
        if (level < amount) return ((amount - level) * periodMs) / limit;
        level -= amount;
        return 0;
      },
      state: () => ({ remaining: level, resetMs: ((limit - level) * periodMs) / limit }),
    };
  },
  'fixed window': (limit, periodMs) => {
    let [used, ends] = [0, 0];
    return {
      take(now, amount) {
        ends ||= now + periodMs;
        if (now >= ends) [used, ends] = [0, ends + periodMs * (1 + Math.floor((now - ends) / periodMs))];
        if (used + amount > limit) return ends - now;
        used += amount;
        return 0;
      },
      state: (now) => ({ remaining: limit - used, resetMs: ends - now }),
    };
  },
  'sliding window': (limit, periodMs) => {
    let log: { at: number; amount: number }[] = [];
    const used = () => log.reduce((sum, { amount }) => sum + amount, 0);
    return {
      take(now, amount) {
        log = log.filter(({ at }) => at + periodMs > now);
        if (used() + amount > limit) return (log[0]?.at ?? now) + periodMs - now;
        log.push({ at: now, amount });
        return 0;
      },
      state: (now) => ({ remaining: limit - used(), resetMs: (log.at(-1)?.at ?? now) + periodMs - now }),
    };
  },
};

/** What a host tells of its limit. */
export const HINTS: Record<string, (told: Told) => Headers> = {
  nothing: () => ({}),
  'Retry-After': ({ waitMs }): Headers => (waitMs ? { 'retry-after': String(Math.ceil(waitMs / 1000)) } : {}),
  'retry-after-ms': ({ waitMs }): Headers => (waitMs ? { 'retry-after-ms': String(Math.ceil(waitMs)) } : {}),
  "OpenAI's headers": ({ unit, limit, remaining = 0, resetMs = 0 }) =>
    unit
      ? {
          [`x-ratelimit-limit-${unit}`]: String(limit),
          [`x-ratelimit-remaining-${unit}`]: String(Math.floor(remaining)),
          [`x-ratelimit-reset-${unit}`]: `${Math.floor(resetMs / 60_000)}m${((resetMs % 60_000) / 1000).toFixed(3)}s`,
        }
      : {},
};

/** A host with a limit on calls `atOnce`, or on a `unit` in each period. `admit` gives the headers of its reply. */
export function limitedHost({
  atOnce = Number.POSITIVE_INFINITY,
  meter,
  unit,
  limit = 0,
  periodMs = 0,
  hint = 'nothing',
}: Limits): LimitedHost {
  const measure = METERS[meter ?? '']?.(limit, periodMs);
  const host: LimitedHost = {
    running: 0,
    busiest: 0,
    refused: 0,
    admit(now, tokens) {
      const waitMs = host.running >= atOnce ? 300 : (measure?.take(now, unit === 'tokens' ? tokens : 1) ?? 0);
      const headers = HINTS[hint]?.({ waitMs, unit, limit, ...measure?.state(now) });
      if (waitMs) host.refused += 1;
      else host.busiest = Math.max(host.busiest, ++host.running);
      return { isRefusal: waitMs > 0, headers };
    },
    end() {
      host.running -= 1;
    },
  };
  return host;
}

/** Gives a call's reply once the host has taken its time over it. Each call uses 100 tokens. */
export function behind(
  host: LimitedHost,
  delayMs: number,
): () => Promise<{ status?: number; headers?: Headers; text?: string; usage?: { input: number; output: number } }> {
  return async () => {
    const { isRefusal, headers } = host.admit(performance.now(), 100);
    if (isRefusal) return { status: 429, headers };
    await sleep(delayMs);
    host.end();
    return { text: 'yes', headers, usage: { input: 80, output: 20 } };
  };
}
