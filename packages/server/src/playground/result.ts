import { listSome } from '@llm-gate/core/base';
import type { Attempt, ReadyCase } from '@llm-gate/core/evals';
import { formatPair } from '@llm-gate/core/measure';
import type { PlaygroundResult } from '../api/playground.ts';
export function resultOf(one: ReadyCase, attempt: Attempt): PlaygroundResult {
  const { status, reply, scored, observation, steps } = attempt;
  const counting = one.evaluators.filter(({ weight, required, skipped }) => !skipped && (weight > 0 || required));
  return {
    status,
    verdict: verdictOf(
      attempt,
      counting.map(({ name }) => name),
      one.threshold,
    ),
    response: reply.observation.response ?? null,
    finish: reply.finish === 'complete' ? null : (reply.finish ?? null),
    tool_calls: (reply.toolCalls ?? []).map((call) => ({ name: call.name, arguments: call.arguments ?? null })),
    steps: steps ?? null,
    contexts: reply.observation.contexts ?? one.contexts ?? [],
    error: reply.error ?? observation.error_type ?? null,
    scores: scored?.scores ?? {},
    reasons: scored?.reasons ?? {},
    thresholds: Object.fromEntries(counting.map(({ name, threshold }) => [name, threshold])),
    failed: scored?.failed ?? [],
    unsupported: scored?.unsupported ?? [],
    latency_ms: observation.latency_ms ?? null,
    input_tokens: observation.input_tokens ?? null,
    output_tokens: observation.output_tokens ?? null,
    cost_usd: observation.cost_usd ?? null,
  };
}

function verdictOf({ status, scored }: Attempt, counting: string[], threshold: number | undefined): string {
  if (!scored) return 'The model gave no answer to score.';
  const { failed, scores, quality } = scored;
  if (status === 'unscored') {
    const silent = Object.keys(scores).filter((name) => scores[name] === null);
    return silent.length > 0
      ? `There is no verdict from ${listSome(silent)}.`
      : 'The scenario has no evaluator that counts, so nothing was checked.';
  }
  const outcome = failed.length > 0 ? `${nameEvaluators(failed)} failed it.` : `${nameEvaluators(counting)} passed it.`;
  if (threshold === undefined || quality === undefined) return outcome;
  const [actual, needed] = formatPair(quality, threshold, 'score');
  return `Its quality is ${actual}, and the scenario needs ${needed}. ${outcome}`;
}

function nameEvaluators(names: string[]): string {
  return `The ${names.length === 1 ? 'evaluator' : 'evaluators'} ${listSome(names.map((name) => `"${name}"`))}`;
}
