// Simulated pairs of runs, for measuring how often the gate blocks. bench/noise.ts and a quick test share it.

import { asBaseline, type Evidence, parsePolicy, type Report } from '@llm-gate/core/contract';
import { decide } from '@llm-gate/core/decision';
import { type Observation, summarizeObservations } from '@llm-gate/core/measure';
import { randomLcg, randomLogNormal, randomPareto } from 'd3-random';

interface Traffic {
  routes: number;
  requests: number;
  /** One request in 20 is slower and dearer by a Pareto factor with no finite variance. */
  heavyTails: boolean;
  /** The σ of a log-normal factor on all latencies of a run. */
  drift: number;
}

/** What a change does to the first route. */
interface Fault {
  latency: number;
  cost: number;
  errorRate: number;
  /** The share of requests that become 4 times slower. */
  slowShare: number;
}

export interface Scenario {
  name: string;
  traffic?: Partial<Traffic>;
  /** Where the baseline's sample is smaller than the candidate's. */
  baselineRequests?: number;
  fault?: Partial<Fault>;
  /** Runs of the base branch, the baseline included. */
  history?: number;
  target: { atMost: number } | { atLeast: number };
}

const USUAL: Traffic = { routes: 5, requests: 200, heavyTails: false, drift: 0 };
const NO_FAULT: Fault = { latency: 1, cost: 1, errorRate: 0.02, slowShare: 0 };
const QUIET = { atMost: 0.05 };

export const SCENARIOS: Scenario[] = [
  { name: 'nothing changed', target: QUIET },
  { name: 'nothing changed, 20 routes', traffic: { routes: 20 }, target: QUIET },
  { name: 'nothing changed, heavy tails', traffic: { heavyTails: true }, target: QUIET },
  { name: 'nothing changed, 30 requests a route', traffic: { requests: 30 }, target: QUIET },
  {
    name: 'nothing changed, 30 a route in the baseline and 500 now',
    traffic: { requests: 500 },
    baselineRequests: 30,
    target: QUIET,
  },
  { name: "one route's latency × 1.5", fault: { latency: 1.5 }, target: { atLeast: 0.95 } },
  { name: "15% of one route's requests 4 times slower", fault: { slowShare: 0.15 }, target: { atLeast: 0.9 } },
  { name: "one route's errors from 2% to 12%", fault: { errorRate: 0.12 }, target: { atLeast: 0.85 } },
  { name: "one route's cost × 1.3", fault: { cost: 1.3 }, target: { atLeast: 0.85 } },
  { name: 'nothing changed, 10% drift, 10 runs of history', traffic: { drift: 0.1 }, history: 10, target: QUIET },
  {
    name: "the same drift and history, one route's latency × 2",
    traffic: { drift: 0.1 },
    history: 10,
    fault: { latency: 2 },
    target: { atLeast: 0.8 },
  },
];

const policy = parsePolicy({
  global: { regression: { p95_latency_ms: '10%', avg_cost_usd: '10%', error_rate: 0.01 } },
});

/** The share of `trials` that end in a no-go. */
export function blockedShare(scenario: Omit<Scenario, 'target'>, trials: number, seed: number): number {
  const random = randomLcg(seed);
  const traffic = { ...USUAL, ...scenario.traffic };
  const ofBase = { ...traffic, requests: scenario.baselineRequests ?? traffic.requests };
  let blocked = 0;
  for (let trial = 0; trial < trials; trial += 1) {
    let baseline: Report | undefined;
    for (let run = 0; run < (scenario.history ?? 1); run += 1)
      baseline = judge(simulate(ofBase, NO_FAULT, random), baseline);
    const { decision } = judge(simulate(traffic, { ...NO_FAULT, ...scenario.fault }, random), baseline);
    if (decision === 'no-go') blocked += 1;
  }
  return blocked / trials;
}

function judge(observations: Observation[], baseline: Report | undefined): Report {
  const evidence: Evidence = {
    origin: 'telemetry',
    contentMode: 'metadata-only',
    measured: summarizeObservations(observations),
  };
  return decide(evidence, { policy }, { baseline: baseline && asBaseline(baseline) });
}

function simulate(traffic: Traffic, fault: Fault, random: () => number): Observation[] {
  const logNormal = randomLogNormal.source(random);
  const [latency, cost, pareto] = [
    logNormal(Math.log(800), 0.5),
    logNormal(Math.log(0.004), 0.6),
    randomPareto.source(random)(1.5),
  ];
  const today = logNormal(0, traffic.drift)();
  return Array.from({ length: traffic.routes * traffic.requests }, (_, index) => {
    const route = index % traffic.routes;
    const changed = route === 0 ? fault : NO_FAULT;
    const tail = traffic.heavyTails && random() < 0.05 ? 3 * pareto() : 1;
    return {
      labels: { route: `/route-${route}` },
      status: random() < changed.errorRate ? 'error' : 'success',
      latency_ms: latency() * today * tail * changed.latency * (random() < changed.slowShare ? 4 : 1),
      cost_usd: cost() * tail * changed.cost,
    };
  });
}
