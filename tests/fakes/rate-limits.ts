// The ways in which hosts limit their callers. Each takes the time as an argument, so that a test can simulate it.

import { setTimeout as sleep } from 'node:timers/promises';

/** `take` gives how long a refused call must wait, or 0. `state` gives what is left, and when all of it is back. */
export const METERS = {
  'token bucket': (limit, periodMs) => {
    let [level, at] = [limit, undefined];
    const refill = (now) => {
      level = Math.min(limit, level + ((now - (at ?? now)) * limit) / periodMs);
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
    let [used, ends] = [0, undefined];
    return {
      take(now, amount) {
        ends ??= now + periodMs;
        if (now >= ends) [used, ends] = [0, ends + periodMs * (1 + Math.floor((now - ends) / periodMs))];
        if (used + amount > limit) return ends - now;
        used += amount;
        return 0;
      },
      state: (now) => ({ remaining: limit - used, resetMs: ends - now }),
    };
  },
  'sliding window': (limit, periodMs) => {
    let log = [];
    const used = () => log.reduce((sum, { amount }) => sum + amount, 0);
    return {
      take(now, amount) {
        log = log.filter(({ at }) => at + periodMs > now);
        if (used() + amount > limit) return log[0].at + periodMs - now;
        log.push({ at: now, amount });
        return 0;
      },
      state: (now) => ({ remaining: limit - used(), resetMs: log.at(-1).at + periodMs - now }),
    };
  },
};

/** What a host tells of its limit. */
export const HINTS = {
  nothing: () => ({}),
  'Retry-After': ({ waitMs }) => (waitMs ? { 'retry-after': String(Math.ceil(waitMs / 1000)) } : {}),
  'retry-after-ms': ({ waitMs }) => (waitMs ? { 'retry-after-ms': String(Math.ceil(waitMs)) } : {}),
  "OpenAI's headers": ({ unit, limit, remaining, resetMs }) =>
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
  limit,
  periodMs,
  hint = 'nothing',
}) {
  const measure = meter && METERS[meter](limit, periodMs);
  const host = {
    running: 0,
    busiest: 0,
    refused: 0,
    admit(now, tokens) {
      const waitMs = host.running >= atOnce ? 300 : (measure?.take(now, unit === 'tokens' ? tokens : 1) ?? 0);
      const headers = HINTS[hint]({ waitMs, unit, limit, ...measure?.state(now) });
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

/** A script for the fake provider that keeps to the host's limits. Each call that it takes uses 100 tokens. */
export function behind(host, delayMs, textOf = (_request) => 'yes') {
  return async (request) => {
    const { isRefusal, headers } = host.admit(performance.now(), 100);
    if (isRefusal) return { status: 429, headers };
    await sleep(typeof delayMs === 'function' ? delayMs(host.running) : delayMs);
    host.end();
    return { text: textOf(request), headers, usage: { input: 80, output: 20 } };
  };
}
