// Simulated traffic, with the structure that real traffic has: sessions, a mix of routes, drift and outages.
import type { Observation } from '@llm-gate/core/measure';
import { randomLogNormal, randomNormal, randomPareto } from 'd3-random';

export interface Traffic {
  routes: number;
  requests: number;
  /** One request in 20 is slower and more expensive by a Pareto factor with no finite variance. */
  heavyTails: boolean;
  /** The σ of a log-normal factor on all latencies of a run, and of one on all its costs. */
  drift: number;
  costDrift: number;
  /** Requests come in sessions of 10, and a session has this share of the variance of their logarithms. */
  sessionVariance?: number;
  /** The share of sessions that fail half their calls. */
  badSessions?: number;
  /** Routes cost 1 to 5 times the first, and each run has 0.6 to 1.4 times a route's usual requests. */
  shiftingMix?: boolean;
}

/** What a change does to the first route. */
export interface Fault {
  latency: number;
  cost: number;
  errorRate: number;
  /** The share of requests that become 4 times slower. */
  slowShare: number;
  /** No fault of the change: every call on any route times out for this many of the run's 600 seconds. */
  outageSeconds: number;
}

export const USUAL: Traffic = { routes: 5, requests: 200, heavyTails: false, drift: 0, costDrift: 0 };
export const NO_FAULT: Fault = { latency: 1, cost: 1, errorRate: 0.02, slowShare: 0, outageSeconds: 0 };

const SESSION_LENGTH = 10;
const START = Date.UTC(2026, 2, 25, 14);
const RUN_MS = 600_000;

export function simulate(traffic: Traffic, fault: Fault, random: () => number): Observation[] {
  const normal = randomNormal.source(random)();
  const pareto = randomPareto.source(random)(1.5);
  const today = (sigma: number): number => randomLogNormal.source(random)(0, sigma)();
  const [slowness, dearness] = [today(traffic.drift), today(traffic.costDrift)];
  const { sessionVariance: shared = 0, badSessions = 0 } = traffic;
  const hasSessions = shared > 0 || badSessions > 0;
  const outageStart = random() * (RUN_MS - fault.outageSeconds * 1000);
  const observations: Observation[] = [];

  for (let route = 0; route < traffic.routes; route += 1) {
    const changed = route === 0 ? fault : NO_FAULT;
    const labels = { route: `/route-${route}` };
    const price = traffic.shiftingMix ? 1 + (route % 5) : 1;
    const requests = Math.round(traffic.requests * (traffic.shiftingMix ? 0.6 + 0.8 * random() : 1));
    let session = { id: '', latency: 0, cost: 0, isBad: false };
    for (let index = 0; index < requests; index += 1) {
      if (hasSessions && index % SESSION_LENGTH === 0) {
        session = { id: random().toString(36), latency: normal(), cost: normal(), isBad: random() < badSessions };
      }
      const draw = (sigma: number, ofSession: number): number =>
        Math.exp(sigma * (Math.sqrt(shared) * ofSession + Math.sqrt(1 - shared) * normal()));
      const tail = traffic.heavyTails && random() < 0.05 ? 3 * pareto() : 1;
      const slow = random() < changed.slowShare ? 4 : 1;
      const time = random() * RUN_MS;
      const isDown = time >= outageStart && time < outageStart + fault.outageSeconds * 1000;
      observations.push({
        labels,
        timestamp: START + time,
        cluster: hasSessions ? session.id : undefined,
        status: isDown || random() < (session.isBad ? 0.5 : changed.errorRate) ? 'error' : 'success',
        latency_ms: isDown ? 30_000 : 800 * draw(0.5, session.latency) * slowness * tail * changed.latency * slow,
        cost_usd: isDown ? undefined : 0.004 * draw(0.6, session.cost) * dearness * price * tail * changed.cost,
      });
    }
  }
  return observations;
}
