// Simulated pairs of runs, for measuring how often the gate blocks. bench/noise.ts and a quick test share it.

import { createHash } from 'node:crypto';
import { fitPolicy, renderPolicy } from '@llm-gate/core/api';
import { decide } from '@llm-gate/core/decision';
import { type Summary, summarizeObservations } from '@llm-gate/core/measure';
import { type Policy, parsePolicy } from '@llm-gate/core/policy';
import { asBaseline, type Evidence, type Report } from '@llm-gate/core/report';
import { randomLcg } from 'd3-random';
import { type Fault, NO_FAULT, simulate, type Traffic, USUAL } from './noise-traffic.ts';

export interface Scenario {
  name: string;
  traffic?: Partial<Traffic>;
  /** Where the baseline's sample is smaller than the candidate's. */
  baselineRequests?: number;
  fault?: Partial<Fault>;
  /** Runs of the base branch, the baseline included. */
  history?: number;
  confidence?: number;
  /** The default policy only warns of latency. The rows are stricter unless they say so. */
  latencySeverity?: 'warn';
  /** Uses the policy that `init` writes for the baseline's traffic. */
  init?: boolean;
  /** Absent for a row that only shows a limit of the method. */
  target?: { atMost: number } | { atLeast: number };
}

const QUIET = { atMost: 0.05 };

const UNCHANGED: Scenario[] = [
  { name: 'sessions with 30% of the variance', traffic: { sessionVariance: 0.3 } },
  { name: 'sessions with 50% of the variance', traffic: { sessionVariance: 0.5 } },
  { name: '4% of sessions fail half their calls', traffic: { badSessions: 0.04 } },
  { name: 'both kinds of session, 20 routes', traffic: { sessionVariance: 0.5, badSessions: 0.04, routes: 20 } },
  { name: 'a shifting mix of routes', traffic: { shiftingMix: true } },
  { name: 'a 30 s outage', fault: { outageSeconds: 30 } },
  { name: '200 routes of 30 requests', traffic: { routes: 200, requests: 30 } },
];
const FOR_INIT: Scenario[] = [
  { name: 'independent requests' },
  ...UNCHANGED,
  { name: 'heavy tails', traffic: { heavyTails: true } },
  { name: '10% drift', traffic: { drift: 0.1 } },
];
const POOLED = { history: 10, confidence: 0.99 };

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
  ...UNCHANGED.map((one) => ({ ...one, name: `nothing changed, ${one.name}`, target: QUIET })),
  {
    name: 'nothing changed, 10% drift, latency only warns',
    traffic: { drift: 0.1 },
    latencySeverity: 'warn',
    target: QUIET,
  },
  ...FOR_INIT.map((one) => ({
    ...one,
    name: `init's policy, nothing changed, ${one.name}`,
    init: true,
    target: QUIET,
  })),
  {
    name: "sessions with 50% of the variance, one route's cost × 2.2",
    traffic: { sessionVariance: 0.5 },
    fault: { cost: 2.2 },
    target: { atLeast: 0.9 },
  },
  {
    name: "a 30 s outage, and one route's errors from 2% to 12%",
    fault: { outageSeconds: 30, errorRate: 0.12 },
    target: { atLeast: 0.85 },
  },
  { name: 'pooled history, nothing changed', ...POOLED, target: { atMost: 0.01 } },
  {
    name: "pooled history, one route's errors from 2% to 12%",
    ...POOLED,
    fault: { errorRate: 0.12 },
    target: { atLeast: 0.95 },
  },
  { name: "pooled history, one route's cost × 1.3", ...POOLED, fault: { cost: 1.3 }, target: { atLeast: 0.95 } },
  { name: 'pooled history, nothing changed, 10% drift in cost', ...POOLED, traffic: { costDrift: 0.1 }, target: QUIET },
  { name: 'nothing changed, 10% drift, no history, latency blocks', traffic: { drift: 0.1 } },
];

/**
 * For each scenario, the share of `trials` that end in a no-go. An outage's breach of an absolute limit is meant to, and
 * is not counted.
 */
export function blockedShares(scenarios: Scenario[], trials: number): number[] {
  const runAt = createRuns();
  const rows = scenarios.map((scenario) => ({ isBlocked: createTrial(scenario, runAt), blocked: 0 }));
  for (let trial = 0; trial < trials; trial += 1) for (const row of rows) row.blocked += Number(row.isBlocked(trial));
  return rows.map(({ blocked }) => blocked / trials);
}

type RunAt = (traffic: Traffic, fault: Fault, index: number) => Summary;

const LONGEST_HISTORY = Math.max(...SCENARIOS.map(({ history = 1 }) => history));

/** Each kind of traffic is one series of runs, which the scenarios share. A run's seed is its kind and its place. */
function createRuns(): RunAt {
  const recent = new Map<string, Summary>();
  return (traffic, fault, index) => {
    const keyAt = (at: number): string => JSON.stringify([traffic, fault, at]);
    const seed = createHash('sha256').update(keyAt(index)).digest().readUInt32BE() / 2 ** 32;
    const run = recent.get(keyAt(index)) ?? summarizeObservations(simulate(traffic, fault, randomLcg(seed)));
    recent.set(keyAt(index), run);
    recent.delete(keyAt(index - LONGEST_HISTORY - 1));
    return run;
  };
}

/** Trial `n` gates the `n`th run against the runs before it. */
function createTrial(scenario: Scenario, runAt: RunAt): (trial: number) => boolean {
  const { history = 1, confidence = 0.95, latencySeverity = 'fail' } = scenario;
  const traffic = { ...USUAL, ...scenario.traffic };
  const ofBase = { ...traffic, requests: scenario.baselineRequests ?? traffic.requests };
  const p95_latency_ms = { tolerance: '10%', severity: latencySeverity } as const;
  let policy = parsePolicy({
    confidence,
    global: { regression: { p95_latency_ms, avg_cost_usd: '10%', error_rate: 0.01 } },
  });
  let baseline: Report | undefined;
  return (trial) => {
    // A chain of ten base runs serves ten trials, so that it costs no more than a single baseline does.
    if (trial % history === 0) {
      baseline = undefined;
      for (let run = trial - history; run < trial; run += 1) {
        const summary = runAt(ofBase, NO_FAULT, run);
        if (scenario.init) policy = parsePolicy(renderPolicy(fitPolicy(summary)));
        baseline = judge(summary, policy, baseline);
      }
    }
    const { checks } = judge(runAt(traffic, { ...NO_FAULT, ...scenario.fault }, trial), policy, baseline);
    return checks.some(
      ({ status, kind, message }) => status === 'fail' && !(kind === 'threshold' && message.includes('an outage')),
    );
  };
}

function judge(measured: Evidence['measured'], policy: Policy, baseline: Report | undefined): Report {
  const evidence: Evidence = { origin: 'telemetry', contentMode: 'metadata-only', measured };
  return decide(evidence, { policy }, { baseline: baseline && asBaseline(baseline) });
}
