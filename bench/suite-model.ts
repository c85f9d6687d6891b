// Simulated suites, run and settled by the real runner and decided by the real `decide`.

import { prepareCases } from '@llm-gate/core/evals';
import { randomLcg } from 'd3-random';
import { STARTER_POLICY } from '../packages/core/src/api/init/starter-suite.ts';
import { settle } from '../packages/core/src/api/settle.ts';
import { decide } from '../packages/core/src/decision/decide.ts';
import { resolveCases } from '../packages/core/src/evals/eval-case.ts';
import { rerunCases } from '../packages/core/src/evals/rerun.ts';
import { runCases } from '../packages/core/src/evals/run.ts';
import type { Provider } from '../packages/core/src/models/index.ts';
import type { Terms } from '../packages/core/src/policy/index.ts';
import { parsePolicy } from '../packages/core/src/policy/parse.ts';
import type { Report } from '../packages/core/src/report/index.ts';
import { DEFAULT_SETTLE, rerunsAllowed } from '../packages/core/src/report/settling.ts';
import { createScorer } from '../packages/core/src/scoring/evaluators/scorer.ts';

export interface SuiteScenario {
  name: string;
  /** Runs of the base branch, the baseline among them. */
  runs: number;
  /** How many steady cases fall to 2%. */
  broken?: number;
  /** How far the pass rate falls, over all cases. */
  fall?: number;
  settle?: number;
  /** The suite has no chance in it. From trial to trial it has 2 to 300 cases, of which any share always fails. */
  isDeterministic?: boolean;
  /** Uses the policy that `init` writes, in place of the default one. */
  init?: boolean;
  /** The shares of trials that may be blocked, and the most that the others may be. */
  target: { blocked: [least: number, most: number]; warned?: number; calls?: number };
}

export const SUITE_SCENARIOS: SuiteScenario[] = [
  { name: '10 runs of history, unchanged', runs: 10, target: { blocked: [0, 0.01], warned: 0.05, calls: 1.15 } },
  { name: '10 runs, 3 broken', runs: 10, broken: 3, target: { blocked: [0.95, 1], calls: 2 } },
  { name: '20 runs, 1 broken', runs: 20, broken: 1, target: { blocked: [0.9, 1], calls: 2 } },
  { name: '10 runs, settle 5, unchanged', runs: 10, settle: 5, target: { blocked: [0, 0.01], calls: 2 } },
  { name: '10 runs, settle 5, 10 points lower', runs: 10, settle: 5, fall: 0.1, target: { blocked: [0.95, 1] } },
  { name: 'No history, unchanged', runs: 1, target: { blocked: [0, 0.02] } },
  { name: 'No history, 5 broken', runs: 1, broken: 5, target: { blocked: [0.75, 1] } },
  {
    name: 'No history, deterministic, 2 broken',
    runs: 1,
    broken: 2,
    isDeterministic: true,
    target: { blocked: [1, 1] },
  },
  { name: "init's policy, no history, unchanged", runs: 1, init: true, target: { blocked: [0, 0.01] } },
  { name: "init's policy, 10 runs, unchanged", runs: 10, init: true, target: { blocked: [0, 0.01] } },
];

const SIZE = 100;
const LARGEST = 300;

/** 70 cases pass 99% of the time, 20 pass 55 to 90%, and 10 pass 0 to 30%. */
function usualChances(random: () => number): number[] {
  return Array.from({ length: SIZE }, (_, index) =>
    index < 70 ? 0.99 : index < 90 ? 0.55 + 0.35 * random() : 0.3 * random(),
  );
}

function deterministicChances(random: () => number): number[] {
  const size = Math.round(2 * (LARGEST / 2) ** random());
  const passing = 2 + Math.floor(random() * (size - 1));
  return Array.from({ length: size }, (_, index) => Number(index < passing));
}

type Runner = (chances: number[], terms: Terms, baseline?: Report, times?: number) => Promise<Report>;

/** Runs a suite whose case `i` passes with `chances[i]` in each call. */
async function createRunner(random: () => number): Promise<Runner> {
  const scorer = createScorer();
  const written = Array.from({ length: LARGEST }, (_, index) => ({
    value: { id: String(index), question: 'Well?', expected_keywords: ['yes'] },
    sourceOf: () => ({ file: 'suite' }),
  }));
  const ready = await prepareCases(resolveCases(written), scorer);
  const settings = { scorer, contentMode: 'metadata-only', concurrency: 1, isOverBudget: () => false } as const;
  return async (chances, terms, report, times = DEFAULT_SETTLE) => {
    const provider: Provider = async ({ caseId }) => ({
      observation: {
        labels: {},
        status: 'success',
        latency_ms: 500 + 500 * random(),
        cost_usd: 0.001,
        response: random() < (chances[Number(caseId)] ?? 0) ? 'yes' : 'no',
      },
    });
    const cases = ready.slice(0, chances.length);
    const targets = [{ id: 'model', kind: 'model', call: provider } as const];
    const baseline = report && { name: 'main', data: report };
    const { measured } = await runCases(cases, targets, settings);
    const settling = { allowed: rerunsAllowed(times, cases.length), calls: 0, cost_usd: 0 };
    const { evidence } = await settle(
      {
        evidence: { origin: 'suite', contentMode: 'metadata-only', measured, settling },
        rerun: (soFar, reruns) => rerunCases(soFar, reruns, cases, targets, settings),
      },
      terms,
      baseline,
    );
    return decide(evidence, terms, { baseline });
  };
}

export interface SuiteFigures {
  blocked: number;
  warned: number;
  calls: number;
}

/** The shares of trials that are blocked and that warn, and the mean calls as a multiple of those planned. */
export async function simulateSuite(scenario: SuiteScenario, trials: number, seed: number): Promise<SuiteFigures> {
  const { runs, broken = 0, fall = 0, isDeterministic } = scenario;
  const random = randomLcg(seed);
  const run = await createRunner(random);
  const terms = { policy: scenario.init ? parsePolicy(STARTER_POLICY) : undefined };
  const total = { blocked: 0, warned: 0, calls: 0 };
  let chances: number[] = [];
  let baseline: Report | undefined;
  for (let trial = 0; trial < trials; trial += 1) {
    // A chain of ten base runs serves ten trials, so that it costs no more than a single baseline does.
    if (trial % runs === 0) {
      chances = isDeterministic ? deterministicChances(random) : usualChances(random);
      baseline = undefined;
      for (let made = 0; made < runs; made += 1) baseline = await run(chances, terms, baseline);
    }
    const scale = 1 - (fall * chances.length) / chances.reduce((sum, chance) => sum + chance);
    const changed = chances.map((chance, index) => (index < broken ? (isDeterministic ? 0 : 0.02) : chance * scale));
    const { decision, checks, reruns } = await run(changed, terms, baseline, scenario.settle);
    total.blocked += Number(decision === 'no-go');
    total.warned += Number(checks.some(({ status }) => status === 'warn'));
    total.calls += 1 + (reruns?.calls ?? 0) / chances.length;
  }
  return { blocked: total.blocked / trials, warned: total.warned / trials, calls: total.calls / trials };
}
