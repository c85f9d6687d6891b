import type { Labels } from '../../measure/observation.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { ProviderReply } from '../../models/provider.ts';
import { type CaseResult, type CaseStatus, resultNamer } from '../../report/case-result.ts';
import { type Step, toolNameOf, toolStepsIn, workIn } from '../../trace/step.ts';
import { type Task, withinCardLimit } from '../../trace/task.ts';
import type { TraceCard } from '../../trace/trace-card.ts';
import type { Episode } from './play.ts';

// An episode is one request in the metrics, and one task in the report.

type Amount = 'latency_ms' | 'input_tokens' | 'output_tokens' | 'cached_tokens' | 'cache_write_tokens' | 'cost_usd';

/** The last reply, with the tokens, cost and time of all the steps. */
export function replyOfEpisode({ replies, steps }: Episode): ProviderReply {
  const last = replies.at(-1) ?? { observation: { labels: {} } };
  if (replies.length < 2) return last;
  const calls = replies.map(({ observation }) => observation);
  const answered = calls.filter(({ status }) => status !== 'error');
  const sum = (values: (number | undefined)[]): number =>
    tidy(values.reduce<number>((total, value) => total + (value ?? 0), 0));
  // A total that lacks a step would pass a limit that the whole might not.
  const totalOf = (amount: Amount, mayLack = false): number | undefined =>
    answered[mayLack ? 'some' : 'every']((call) => call[amount] !== undefined)
      ? sum(calls.map((call) => call[amount]))
      : undefined;
  const latency = last.observation.status === 'error' ? undefined : totalOf('latency_ms');
  return {
    ...last,
    observation: {
      ...last.observation,
      latency_ms:
        latency === undefined ? undefined : sum([latency, ...toolStepsIn(steps).map(({ latency_ms }) => latency_ms)]),
      ttft_ms: calls[0]?.ttft_ms,
      input_tokens: totalOf('input_tokens'),
      output_tokens: totalOf('output_tokens'),
      cached_tokens: totalOf('cached_tokens', true),
      cache_write_tokens: totalOf('cache_write_tokens', true),
      cost_usd: totalOf('cost_usd'),
      cost_estimated: calls.some(({ cost_estimated }) => cost_estimated) || undefined,
      contexts: calls.findLast(({ contexts }) => contexts)?.contexts,
    },
    replayed: replies.every(({ replayed }) => replayed),
    tokensEstimated: replies.some(({ tokensEstimated }) => tokensEstimated),
    retries: sum(replies.map(({ retries }) => retries)),
  };
}

export function taskOfEpisode({ steps, replies }: Episode, labels: Labels, status: CaseStatus): Task {
  const retries = replies.map((reply) => reply.retries || undefined);
  const { model, provider } = labels;
  const work = workIn(steps).map((step, index): Step => {
    const error_message = step.error;
    if (step.kind === 'tool')
      return { ...step, name: toolNameOf(step), error_message, repeat_key: JSON.stringify(step.arguments) };
    // Each call has a longer history than the last, so none repeats another.
    return { ...step, model, provider, error_message, retry_count: retries.shift(), repeat_key: String(index) };
  });
  return { id: '', labels, outcome: status === 'passed' ? 'success' : status, steps: work };
}

/** The cards of all episodes in the order of their results, each named after its case. */
export function nameCards(results: CaseResult[], cards: Map<CaseResult, TraceCard[]>): TraceCard[] | undefined {
  const nameOf = resultNamer(results);
  return withinCardLimit(
    results.flatMap((result) =>
      (cards.get(result) ?? []).map((card, repeat, all) => ({
        ...card,
        task_id: `${nameOf(result)}${all.length > 1 ? ` #${repeat + 1}` : ''}`,
      })),
    ),
  );
}
