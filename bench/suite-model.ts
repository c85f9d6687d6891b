import { prepareCases } from '@llm-gate/core/sources';
// Simulated suites, run and settled by the real runner and decided by the real `decide`.
import { randomLcg } from 'd3-random';
import { settle } from '../packages/core/src/api/settle.ts';
import type { PolicyFile, Provider, Report } from '../packages/core/src/contract/index.ts';
import { parsePolicy } from '../packages/core/src/contract/policy/parse.ts';
import { rerunsAllowed } from '../packages/core/src/contract/report/settling.ts';
import { decide } from '../packages/core/src/decision/decide.ts';
import { createScorer } from '../packages/core/src/scoring/evaluators/scorer.ts';
import { resolveCases } from '../packages/core/src/sources/evals/eval-case.ts';
import { rerunCases } from '../packages/core/src/sources/evals/rerun.ts';
import { runCases } from '../packages/core/src/sources/evals/run.ts';

export interface SuiteScenario {
  name: string;
  /** Runs of the base branch, the baseline among them. */
  runs: number;
  /** How many steady cases fall to 2%. */
  broken?: number;
  /** How far the pass rate falls, over all cases. */
  fall?: number;
  settle?: number;
  /** The suite has no chance in it, and a tenth of its cases always fail. */
  isDeterministic?: boolean;
  target: { atMost: number } | { atLeast: number };
}

export const SUITE_SCENARIOS: SuiteScenario[] = [
  { name: '10 runs of history, unchanged', runs: 10, target: { atMost: 0.01 } },
  { name: '10 runs, 3 broken', runs: 10, broken: 3, target: { atLeast: 0.95 } },
  { name: '20 runs, 1 broken', runs: 20, broken: 1, target: { atLeast: 0.9 } },
  { name: '10 runs, settle 5, unchanged', runs: 10, settle: 5, target: { atMost: 0.01 } },
  { name: '10 runs, settle 5, 10 points lower', runs: 10, settle: 5, fall: 0.1, target: { atLeast: 0.95 } },
  { name: '4 runs, unchanged', runs: 4, target: { atMost: 0.02 } },
  { name: '4 runs, 3 broken', runs: 4, broken: 3, target: { atLeast: 0.75 } },
  { name: 'No history, unchanged', runs: 1, target: { atMost: 0.02 } },
  { name: 'No history, 5 broken', runs: 1, broken: 5, target: { atLeast: 0.75 } },
  {
    name: 'No history, 2 broken of 100 deterministic',
    runs: 1,
    broken: 2,
    isDeterministic: true,
    target: { atLeast: 1 },
  },
];

const SIZE = 100;

/** 70 cases pass 99% of the time, 20 pass 55 to 90%, and 10 pass 0 to 30%. */
export function usualChances(random: () => number): number[] {
  return Array.from({ length: SIZE }, (_, index) =>
    index < 70 ? 0.99 : index < 90 ? 0.55 + 0.35 * random() : 0.3 * random(),
  );
}

/** A suite whose case `i` passes with `chances[i]` in each call. */
export async function simulatedSuite(
  size: number,
  random: () => number,
  policy?: PolicyFile,
): Promise<(chances: number[], baseline?: Report, times?: number) => Promise<Report>> {
  const scorer = createScorer();
  const written = Array.from({ length: size }, (_, index) => ({
    value: { id: String(index), question: 'Well?', expected_keywords: ['yes'] },
    sourceOf: () => ({ file: 'suite' }),
  }));
  const cases = await prepareCases(resolveCases(written), scorer);
  const settings = { scorer, contentMode: 'metadata-only', concurrency: 1, isOverBudget: () => false } as const;
  const terms = { policy: policy && parsePolicy(policy) };
  return async (chances, report, times = 2) => {
    const provider: Provider = async ({ caseId }) => ({
      observation: {
        labels: {},
        status: 'success',
        latency_ms: 500 + 500 * random(),
        cost_usd: 0.001,
        response: random() < (chances[Number(caseId)] ?? 0) ? 'yes' : 'no',
      },
    });
    const contestants = [{ id: 'model', provider }];
    const baseline = report && { name: 'main', data: report };
    const measured = await runCases(cases, contestants, settings);
    const settling = { allowed: rerunsAllowed(times, size), calls: 0, cost_usd: 0 };
    const { evidence } = await settle(
      {
        evidence: { origin: 'suite', contentMode: 'metadata-only', measured, settling },
        rerun: (soFar, reruns) => rerunCases(soFar, reruns, cases, contestants, settings),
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

/**
 * For each scenario, the shares of trials that are blocked and that warn, and the mean calls as a multiple of those
 * planned. In each trial the scenarios branch off one chain of base runs.
 */
export async function simulateSuites(
  scenarios: SuiteScenario[],
  trials: number,
  seed: number,
): Promise<SuiteFigures[]> {
  const random = randomLcg(seed);
  const run = await simulatedSuite(SIZE, random);
  const rows = scenarios.map((scenario) => ({ scenario, blocked: 0, warned: 0, calls: 0 }));
  for (let trial = 0; trial < trials; trial += 1) {
    const usual = usualChances(random);
    const chain: Report[] = [];
    for (const row of rows) {
      const { runs, broken = 0, fall = 0, isDeterministic } = row.scenario;
      while (chain.length < runs) chain.push(await run(usual, chain.at(-1)));
      const chances = isDeterministic ? usual.map((_, index) => Number(index < 0.9 * SIZE)) : usual;
      const scale = 1 - (fall * SIZE) / chances.reduce((sum, chance) => sum + chance);
      const changed = chances.map((chance, index) => (index < broken ? (isDeterministic ? 0 : 0.02) : chance * scale));
      const { decision, checks, reruns } = await run(
        changed,
        isDeterministic ? await run(chances) : chain[runs - 1],
        row.scenario.settle,
      );
      row.blocked += Number(decision === 'no-go');
      row.warned += Number(checks.some(({ status }) => status === 'warn'));
      row.calls += 1 + (reruns?.calls ?? 0) / SIZE;
    }
  }
  return rows.map(({ blocked, warned, calls }) => ({
    blocked: blocked / trials,
    warned: warned / trials,
    calls: calls / trials,
  }));
}
