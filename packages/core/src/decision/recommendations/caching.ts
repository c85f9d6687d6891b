import { plural } from '../../base/text/words.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { CaseResult } from '../../report/case-result.ts';
import { type Advisor, confidenceFrom, modelCallsOf } from './workload.ts';

/** Rests on real repeats alone: a prompt that the same model had already answered. */
export const caching: Advisor = ({ report }) => {
  const repeats = [
    ...(report.trace_cards ?? []).flatMap(modelCallsOf).filter(({ answered_before }) => answered_before),
    ...repeatedCases(report.cases ?? []),
  ];
  if (repeats.length === 0) return [];
  const costs = repeats.flatMap(({ cost_usd }) => cost_usd ?? []);
  return [
    {
      category: 'caching',
      title: 'Cache the answers to repeated prompts',
      evidence: `${plural(repeats.length, 'call')} sent a prompt that the same model had already answered.`,
      expected_savings_usd: costs.length > 0 ? tidy(costs.reduce((sum, cost) => sum + cost)) : null,
      risk: 'low',
      confidence: confidenceFrom(repeats.length),
    },
  ];
};

/** One prompt on two models is a comparison, and the repeats of one case are deliberate: neither counts. */
function repeatedCases(cases: CaseResult[]): { cost_usd?: number }[] {
  const answered = new Set<string>();
  return cases.flatMap(({ model, prompt, status, observations: [call] }) => {
    if (!call || !prompt || status === 'errored' || call.input_tokens === undefined) return [];
    // The same question with another context has another size.
    const key = JSON.stringify([model, prompt, call.input_tokens]);
    if (answered.has(key)) return [call];
    answered.add(key);
    return [];
  });
}
