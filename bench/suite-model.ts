// Simulated suites, run and settled by the real runner and decided by the real `decide`.

import { prepareCases } from '@llm-gate/core/evals';
import { randomLcg } from 'd3-random';
import { suitePolicy } from '../packages/core/src/api/init/starter-suite.ts';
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
  /** The base runs, counted from 0, that already had the `broken` cases or the `fall`. */
  merged?: number[];
  /** The baseline is the best of this many runs. */
  bestOf?: number;
  /** The provider spoils this share of the planned calls: in a row, or spread over them all. */
  spell?: Spell;
  /** A trial is blocked if any of this many runs is. */
  pushes?: number;
  /** The shares of trials that may be blocked, the least that name a spell, and the most that the others may be. */
  target: { blocked: [least: number, most: number]; named?: number; warned?: number; calls?: number };
}

interface Spell {
  share: number;
  with: 'errors' | 'wrong answers';
  isSpread?: boolean;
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
  { name: "init's policy, 10 runs, 1 broken", runs: 10, init: true, broken: 1, target: { blocked: [0.9, 1] } },
  { name: '14 runs, a fixed case breaks again', runs: 14, broken: 1, merged: [10], target: { blocked: [0.95, 1] } },
  { name: '10 runs, unchanged after a merged fall', runs: 10, fall: 0.1, merged: [9], target: { blocked: [0, 0.05] } },
  { name: 'No history, unchanged, the best baseline of 10', runs: 1, bestOf: 10, target: { blocked: [0, 0.05] } },
  { name: '10 runs, unchanged, any of 10 pushes', runs: 10, pushes: 10, target: { blocked: [0, 0.05] } },
  {
    name: '10 runs, a spell of 5 wrong answers',
    runs: 10,
    spell: { share: 0.05, with: 'wrong answers' },
    target: { blocked: [0, 0.05], named: 0.8 },
  },
  {
    name: '10 runs, a spell of 10 errors',
    runs: 10,
    spell: { share: 0.1, with: 'errors' },
    target: { blocked: [0, 0.05], named: 0.8 },
  },
  {
    name: '10 runs, 10% errors in all the planned calls',
    runs: 10,
    spell: { share: 0.1, with: 'errors', isSpread: true },
    target: { blocked: [0, 1] },
  },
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

type Runner = (
  chances: number[],
  terms: Terms,
  baseline?: Report,
  how?: Pick<SuiteScenario, 'settle' | 'spell'>,
) => Promise<Report>;

/** Runs a suite whose case `i` passes with `chances[i]` in each call. */
async function createRunner(random: () => number): Promise<Runner> {
  const scorer = createScorer();
  const written = Array.from({ length: LARGEST }, (_, index) => ({
    value: { id: String(index), question: 'Well?', expected_keywords: ['yes'] },
    sourceOf: () => ({ file: 'suite' }),
  }));
  const ready = await prepareCases(resolveCases(written), scorer);
  const settings = { scorer, contentMode: 'metadata-only', concurrency: () => 1, isOverBudget: () => false } as const;
  return async (chances, terms, report, { settle: times = DEFAULT_SETTLE, spell } = {}) => {
    const length = (spell?.share ?? 0) * chances.length;
    const start = spell ? Math.floor(random() * (chances.length - length)) : 0;
    let calls = 0;
    const provider: Provider = async ({ caseId }) => {
      const isSpoiled = spell?.isSpread
        ? calls < chances.length && random() < spell.share
        : calls >= start && calls < start + length;
      calls += 1;
      const call = { labels: {}, latency_ms: 500 + 500 * random(), cost_usd: 0.001 };
      if (isSpoiled && spell?.with === 'errors') return { observation: { ...call, status: 'error' } };
      const response = !isSpoiled && random() < (chances[Number(caseId)] ?? 0) ? 'yes' : 'no';
      return { observation: { ...call, status: 'success', response } };
    };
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
  named: number;
  calls: number;
}

/** The shares of trials that are blocked, that warn and that name a spell, and the mean calls as a multiple of those planned. */
export async function simulateSuite(scenario: SuiteScenario, trials: number, seed: number): Promise<SuiteFigures> {
  const { runs, broken = 0, fall = 0, isDeterministic, merged = [], bestOf = 1, pushes = 1 } = scenario;
  const random = randomLcg(seed);
  const run = await createRunner(random);
  const terms = { policy: scenario.init ? parsePolicy(suitePolicy()) : undefined };
  const passesIn = ({ cases = [] }: Report): number => cases.filter(({ status }) => status === 'passed').length;
  const total = { blocked: 0, warned: 0, named: 0, calls: 0 };
  let changed: number[] = [];
  let baseline: Report | undefined;
  const count = Math.ceil(trials / pushes);
  for (let trial = 0; trial < count; trial += 1) {
    // A chain of ten base runs serves ten trials, so that it costs no more than a single baseline does.
    if (trial % runs === 0 || pushes > 1) {
      const chances = isDeterministic ? deterministicChances(random) : usualChances(random);
      const scale = 1 - (fall * chances.length) / chances.reduce((sum, chance) => sum + chance);
      changed = chances.map((chance, index) => (index < broken ? (isDeterministic ? 0 : 0.02) : chance * scale));
      baseline = undefined;
      for (let made = 0; made < runs; made += 1)
        baseline = await run(merged.includes(made) ? changed : chances, terms, baseline);
      for (let made = 1; baseline && made < bestOf; made += 1) {
        const other = await run(chances, terms);
        if (passesIn(other) > passesIn(baseline)) baseline = other;
      }
    }
    const reports: Report[] = [];
    while (reports.length < pushes) reports.push(await run(changed, terms, baseline, scenario));
    const checks = reports.flatMap((report) => report.checks);
    total.blocked += Number(reports.some(({ decision }) => decision === 'no-go'));
    total.warned += Number(checks.some(({ status }) => status === 'warn'));
    total.named += Number(checks.some(({ metric }) => metric === 'bad_spell'));
    total.calls += 1 + reports.reduce((sum, { reruns }) => sum + (reruns?.calls ?? 0), 0) / pushes / changed.length;
  }
  const { blocked, warned, named, calls } = total;
  return { blocked: blocked / count, warned: warned / count, named: named / count, calls: calls / count };
}
