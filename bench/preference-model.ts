// Simulated suites whose only evaluator is `preference`, run by the real runner and decided by the real `decide`.

import { randomLcg, randomNormal } from 'd3-random';
import { decide } from '../packages/core/src/decision/decide.ts';
import { compareAnswers } from '../packages/core/src/evals/compare.ts';
import { resolveCases } from '../packages/core/src/evals/eval-case.ts';
import { prepareCases } from '../packages/core/src/evals/ready.ts';
import { runCases } from '../packages/core/src/evals/run.ts';
import type { Provider, ProviderReply } from '../packages/core/src/models/provider.ts';
import type { Evidence } from '../packages/core/src/report/evidence.ts';
import { countOutcome } from '../packages/core/src/report/preference.ts';
import { createScorer } from '../packages/core/src/scoring/evaluators/scorer.ts';

/** Qualities are in standard deviations of one case's answers from run to run. */
export interface PreferenceScenario {
  name: string;
  /** What the judge adds to the quality of the answer that it sees first. */
  bias: number;
  /** The judge calls a wide gap large. Otherwise it says only which answer is better. */
  tellsSize?: boolean;
  /** How far the quality of a third of the answers falls. */
  fall?: number;
  /** The share of the other answers that are the baseline's, word for word. */
  identical?: number;
  /** The shares of trials that may be blocked. Absent for a row that only shows a limit of the method. */
  target?: [least: number, most: number];
}

export const PREFERENCE_SCENARIOS: PreferenceScenario[] = [
  { name: 'Unchanged, fair judge', bias: 0, target: [0, 0.01] },
  { name: 'Unchanged, biased judge', bias: 1.5, target: [0, 0.01] },
  { name: 'Unchanged, biased judge, 80% identical', bias: 1.5, identical: 0.8, target: [0, 0.01] },
  { name: 'A third clearly worse, biased judge', bias: 1.5, fall: 5, target: [0.9, 1] },
  {
    name: 'A third clearly worse, biased judge, the rest identical',
    bias: 1.5,
    fall: 5,
    identical: 1,
    target: [0.9, 1],
  },
  { name: 'A third clearly worse, slightly biased judge', bias: 0.75, fall: 5 },
  { name: 'A third clearly worse, fair judge', bias: 0, fall: 5 },
  { name: 'A third slightly worse, biased judge', bias: 1.5, fall: 2 },
  { name: 'Unchanged, slightly biased judge that tells sizes', bias: 0.75, tellsSize: true, target: [0, 0.01] },
  {
    name: 'A third clearly worse, slightly biased judge that tells sizes',
    bias: 0.75,
    tellsSize: true,
    fall: 5,
    target: [0.9, 1],
  },
];

const CASES = 50;
/** The judge's own error in each call, the least gap that it takes for one, and the least that it calls large. */
const JUDGE = { noise: 0.5, indifference: 0.5, large: 2 };

export interface PreferenceFigures {
  blocked: number;
  /** Of the pairs that the judge saw, the share in which the order changed its verdict. */
  swayed: number;
  /** The means of a run. */
  wins: number;
  losses: number;
}

export async function simulatePreference(
  { bias, tellsSize, fall = 0, identical = 0 }: PreferenceScenario,
  trials: number,
  seed: number,
): Promise<PreferenceFigures> {
  const random = randomLcg(seed);
  const normal = randomNormal.source(random)();
  // An answer's text is its quality, which the judge reads from the real prompt.
  const judge: Provider = async ({ messages }) => {
    const { A, B } = JSON.parse(String(messages.at(-1)?.content));
    const lead = Number(A) + bias - Number(B) + JUDGE.noise * normal();
    const better = Math.abs(lead) < JUDGE.indifference ? 'neither' : lead > 0 ? 'A' : 'B';
    const difference = tellsSize && Math.abs(lead) >= JUDGE.large ? 'large' : 'small';
    return replyOf(JSON.stringify({ reason: 'Simulated.', better, difference }));
  };
  const scorer = createScorer({ judge });
  const written = Array.from({ length: CASES }, (_, index) => ({
    value: { id: String(index), question: 'Well?' },
    sourceOf: () => ({ file: 'suite' }),
  }));
  const cases = await prepareCases(resolveCases(written, { evaluators: [{ type: 'preference' }] }), scorer);
  const settings = { scorer, contentMode: 'full', concurrency: () => 1 } as const;
  const run = async (qualities: number[]): Promise<Evidence> => {
    const call: Provider = async ({ caseId }) => replyOf(String(qualities[Number(caseId)]));
    const { measured } = await runCases(cases, [{ id: 'model', kind: 'model', call }], settings);
    return { origin: 'suite', contentMode: 'full', measured };
  };

  const total = { blocked: 0, judged: 0, swayed: 0, wins: 0, losses: 0 };
  for (let trial = 0; trial < trials; trial += 1) {
    const before = cases.map(() => normal());
    const after = before.map((quality, index) => {
      if (fall > 0 && index < CASES / 3) return normal() - fall;
      return random() < identical ? quality : normal();
    });
    const data = decide(await run(before), {});
    const evidence = await compareAnswers(await run(after), data.cases ?? [], cases, settings);
    const report = decide(evidence, {}, { baseline: { name: 'main', data } });
    const found = (report.cases ?? []).flatMap(({ preferences = [] }) => preferences);
    total.blocked += Number(report.decision === 'no-go');
    total.judged += found.length - countOutcome(found, 'identical');
    total.swayed += found.filter((one) => 'leant_to' in one).length;
    total.wins += countOutcome(found, 'win');
    total.losses += countOutcome(found, 'loss');
  }
  const { blocked, judged, swayed, wins, losses } = total;
  return { blocked: blocked / trials, swayed: swayed / judged, wins: wins / trials, losses: losses / trials };
}

function replyOf(response: string): ProviderReply {
  return { observation: { labels: {}, status: 'success', latency_ms: 500, cost_usd: 0.001, response } };
}
