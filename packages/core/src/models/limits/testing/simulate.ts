import { randomLcg, randomLogNormal } from 'd3-random';
import { limitedHost } from '../../../../../../tests/fakes/rate-limits.ts';
import { limitSignsIn } from '../signs.ts';
import { Throttle } from '../throttle.ts';

const TRIP_MS = 3;
export const USAGE = { input_tokens: 80, output_tokens: 20 };

/** Sends `calls` through a throttle to a host, in simulated time. `latencyOf` is given how many the host has at once. */
export function simulate(
  limits,
  { calls = 400, ceiling = undefined, latencyOf = (_running) => 400, refuses = () => false } = {},
) {
  const [host, throttle] = [limitedHost(limits), new Throttle(ceiling)];
  const events = [];
  let [now, waiting, done, gaveUp] = [0, calls, 0, false];
  const send = () => {
    const ticket = throttle.start(now);
    const { isRefusal, headers } = refuses() ? { isRefusal: true, headers: {} } : host.admit(now, 100);
    const signs = limitSignsIn(headers, 0);
    const latencyMs = isRefusal ? TRIP_MS : latencyOf(host.running);
    const refused = () => {
      waiting += 1;
      gaveUp ||= !throttle.refuse(ticket, now, signs);
    };
    const answered = () => {
      host.end();
      done += 1;
      throttle.succeed(ticket, now, { series: 'm', latencyMs, usage: USAGE }, signs);
    };
    waiting -= 1;
    events.push({ at: now + latencyMs, run: isRefusal ? refused : answered });
    events.sort((a, b) => a.at - b.at);
  };
  while (done < calls && !gaveUp) {
    const start = waiting > 0 ? Math.max(now, throttle.nextStart) : Number.POSITIVE_INFINITY;
    const event = events[0]?.at <= start ? events.shift() : undefined;
    now = event?.at ?? start;
    if (event) event.run();
    else send();
  }
  return { ms: now, done, gaveUp, refused: host.refused, busiest: host.busiest, throttle };
}

/** The time that the calls take for a client that knows the limit, and never meets it. */
export function floorOf({ atOnce, meter, unit, limit, periodMs }, calls = 400, latencyMs = 400) {
  if (atOnce) return (calls * latencyMs) / atOnce;
  const each = limit / (unit === 'tokens' ? 100 : 1);
  return latencyMs + periodMs * (meter === 'token bucket' ? (calls - each) / each : Math.ceil(calls / each) - 1);
}

/** Latencies with a mean of 400 ms. */
export function spreadLatency(seed, sigma = 0.5) {
  return randomLogNormal.source(randomLcg(seed))(Math.log(400) - sigma ** 2 / 2, sigma);
}
