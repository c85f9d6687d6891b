import type { Observation } from '../../measure/observation.ts';
import { tidy } from '../../measure/summary/scope.ts';
import type { ProviderReply } from '../../models/provider.ts';
import { type CaseResult, type CaseStatus, resultNamer } from '../../report/case-result.ts';
import { isAnswer, isOtherSpan, type Step, toolNameOf, toolStepsIn, workIn } from '../../trace/step.ts';
import { type Task, withinCardLimit } from '../../trace/task.ts';
import type { TraceCard } from '../../trace/trace-card.ts';
import type { Episode } from './play.ts';

// An episode is one request in the metrics, and one task in the report.

type Amount = 'latency_ms' | 'input_tokens' | 'output_tokens' | 'cached_tokens' | 'cache_write_tokens' | 'cost_usd';

/** The last reply, with the tokens, cost and time of all the steps. */
export function replyOfEpisode({ replies, steps }: Pick<Episode, 'replies' | 'steps'>): ProviderReply {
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
  const inside = new Set<Step>(replies.flatMap((reply) => reply.steps ?? []));
  const ofTools = toolStepsIn(steps).flatMap((step) => (inside.has(step) ? [] : step.latency_ms));
  const latency = last.observation.status === 'error' ? undefined : totalOf('latency_ms');
  return {
    ...last,
    observation: {
      ...last.observation,
      latency_ms: latency === undefined ? undefined : sum([latency, ...ofTools]),
      ttft_ms: calls[0]?.ttft_ms,
      input_tokens: totalOf('input_tokens'),
      output_tokens: totalOf('output_tokens'),
      cached_tokens: totalOf('cached_tokens', true),
      cache_write_tokens: totalOf('cache_write_tokens', true),
      cost_usd: totalOf('cost_usd'),
      cost_estimated: calls.some(({ cost_estimated }) => cost_estimated) || undefined,
      contexts: calls.findLast(({ contexts }) => contexts)?.contexts,
    },
    unseen: replies.find(({ unseen }) => unseen)?.unseen,
    replayed: replies.every(({ replayed }) => replayed),
    tokensEstimated: replies.some(({ tokensEstimated }) => tokensEstimated),
    retries: sum(replies.map(({ retries }) => retries)),
    load: highestLoadOf(replies),
  };
}

export function highestLoadOf(replies: ProviderReply[]): number | undefined {
  return replies.reduce((highest, { load = 0 }) => Math.max(highest, load), 0) || undefined;
}

export function taskOfEpisode(episode: Episode, observation: Observation, status: CaseStatus): Task {
  const { steps, replies } = episode;
  const { labels, latency_ms, cost_usd = null } = observation;
  const { model, provider } = labels;
  const inside = new Set<Step>(replies.flatMap((reply) => reply.steps ?? []));
  const retries = replies.filter((reply) => !reply.steps).map((reply) => reply.retries || undefined);
  const work = workIn(steps).flatMap((step, index): Step | Step[] => {
    const error_message = step.error;
    if (step.kind === 'tool')
      return { ...step, name: toolNameOf(step), error_message, repeat_key: JSON.stringify(step.arguments) };
    if ((isAnswer(step) && !step.error) || isOtherSpan(step)) return [];
    // Each call has a longer history than the last, so none repeats another.
    const told = { ...step, error_message, repeat_key: String(index) };
    return inside.has(step) || isAnswer(step) ? told : { ...told, model, provider, retry_count: retries.shift() };
  });
  const outcome = status === 'passed' ? 'success' : status;
  // An application's steps may overlap, and what it says of its cost wins over them.
  return { id: '', labels, outcome, steps: work, ...(inside.size > 0 && { latency_ms, cost_usd }) };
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
