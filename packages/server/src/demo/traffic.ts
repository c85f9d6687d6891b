import { randomLcg } from 'd3-random';
import { type Arrival, storedTraceOf } from '../ingest/arrival.ts';
import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS } from '../period.ts';
import type { StoredTrace } from '../store/stored-trace.ts';
import { type Condition, HEALTHY, inventCall } from './calls.ts';
import { DEMO_ROUTES, type DemoRoute, SHOP, SYNTHETIC_PREFIX } from './projects.ts';

const DAYS = 10;
const BAD_RELEASE: Condition = { slowdown: 2.1, errorRate: 0.09, inventionRate: 0.4 };

/** Ids follow from the hour, so that filling a store again adds only the hours that it lacks. */
export function inventTraffic(now: number): StoredTrace[] {
  const random = randomLcg(0.42);
  const hours = Array.from({ length: DAYS * 24 }, (_, index) => floorTo(now, HOUR_MS) - (DAYS * 24 - index) * HOUR_MS);
  return hours.flatMap((hour) => {
    const daysAgo = (now - hour) / DAY_MS;
    const busyness = 0.7 - 0.3 * Math.cos((2 * Math.PI * (hour % DAY_MS)) / DAY_MS);
    return DEMO_ROUTES.flatMap((demo) => {
      const condition = demo.project === SHOP && daysAgo > 2 && daysAgo < 3 ? BAD_RELEASE : HEALTHY;
      return Array.from({ length: Math.round(demo.callsPerHour * busyness) }, (_, index) => {
        const id = `${SYNTHETIC_PREFIX}${demo.route.slice(1)}-${hour / HOUR_MS}-${index}`;
        const timestamp = hour + Math.floor(random() * (HOUR_MS - MINUTE_MS));
        const observation = { ...inventCall(demo, condition, random), timestamp };
        const run_name = condition === BAD_RELEASE ? 'release-42' : daysAgo < 3 ? 'release-43' : 'release-41';
        return spansAround({ id, project_name: demo.project, run_name, observation }, demo);
      }).flatMap((spans) => spans.map((span) => storedTraceOf(span, now)));
    });
  });
}

function spansAround(call: Arrival & { id: string }, { route, tool }: DemoRoute): Arrival[] {
  if (!tool) return [call];
  const { timestamp = 0, latency_ms = 0, status } = call.observation;
  const lookupMs = 140;
  const step = { ...call, trace_id: call.id, parent_id: `${call.id}-task` };
  const before = { labels: { route, synthetic: 'true' }, timestamp: timestamp - lookupMs };
  const whole = { ...before, status, latency_ms: lookupMs + latency_ms + 10 };
  return [
    { ...step, id: step.parent_id, parent_id: undefined, kind: 'task', name: 'answer-customer', observation: whole },
    {
      ...step,
      id: `${call.id}-tool`,
      kind: 'tool',
      name: tool,
      observation: { ...before, status: 'success', latency_ms: lookupMs },
    },
    { ...step, name: 'write-reply' },
  ];
}
