import { hashOf } from '../base/digest.ts';
import type { ContentMode, Observation } from '../measure/observation.ts';
import { tidy } from '../measure/summary/scope.ts';
import type { CaseReplay, CaseResult, CaseStatus } from '../report/case-result.ts';
import type { CasePrint } from '../report/check-print.ts';
import { noteOf } from '../report/file-note.ts';
import type { Preference } from '../report/preference.ts';
import { gistOf } from '../scoring/evaluators/preference.ts';
import { decides } from '../scoring/evaluators/prepare.ts';
import { evaluatorsBehind, printsOf } from '../scoring/evaluators/print.ts';
import { withoutEncodedFiles } from '../trace/encoded-files.ts';
import type { Message } from '../trace/message.ts';
import { withoutContent } from '../trace/step.ts';
import type { Attempt } from './attempt.ts';
import { filesOf } from './case-files.ts';
import { awaitsAnswer, withUserMessage } from './episodes/script.ts';
import { highestLoadOf } from './episodes/totals.ts';
import { hasPreference, type ReadyCase } from './ready.ts';

/** The result of one case on one model, from its repeats in order. */
export function concludeCase(one: ReadyCase, model: string, attempts: Attempt[], contentMode: ContentMode): CaseResult {
  const status = statusOf(attempts, one);
  const shown =
    attempts.find(({ scored }) => scored?.failedRequired.length) ??
    attempts.find((attempt) => attempt.status === status);
  const { reply, scored } = shown ?? {};
  const observations = attempts.map(({ observation }) => observation);
  const [first] = observations;
  // On the first repeat alone, so that a case counts once in the pass rate.
  if (first && (hasEvaluator(one) || status === 'failed'))
    first.measures = { passed: Number(status === 'passed'), ...first.measures };

  const required = one.evaluators.filter((evaluator) => evaluator.required).map(({ name }) => name);
  const unmet = attempts.flatMap(({ scored }) =>
    scored ? [...scored.failedRequired, ...scored.unscoredRequired] : [],
  );
  const passed = count(attempts, 'passed');
  const full = contentMode === 'full';
  const files = filesOf(one).map(noteOf);
  const asked = full ? (reply?.observation.prompt ?? transcriptOf(openingOf(one, shown))) : undefined;
  const prompt = asked && withoutEncodedFiles(asked);
  // An application may repeat what it was sent.
  const told = (text: string | undefined): string | undefined =>
    text && files.length > 0 ? withoutEncodedFiles(text) : text;
  return {
    id: one.id,
    model,
    variant: one.variant,
    status,
    scores: scored?.scores ?? Object.fromEntries(one.evaluators.map(({ name }) => [name, null])),
    reasons: scored?.reasons,
    error:
      status === 'errored' ? ((full ? told(reply?.error) : undefined) ?? reply?.observation.error_type) : undefined,
    finish: reply?.finish === 'complete' ? undefined : reply?.finish,
    failed: scored?.failed.length ? scored.failed : undefined,
    unmet: unmet.length > 0 ? [...new Set(unmet)] : undefined,
    not_run: status === 'errored' && required.length > 0 ? required : undefined,
    repeats: one.repeat > 1 || one.minPasses ? { passed, total: one.repeat, needed: one.minPasses } : undefined,
    served_by: reply?.servedBy,
    retries: attempts.reduce((sum, { reply }) => sum + (reply.retries ?? 0), 0) || undefined,
    replayed: attempts.filter(({ reply }) => reply.replayed).length || undefined,
    replay: replayOf(attempts, full),
    tokens_estimated: attempts.some(({ reply }) => reply.tokensEstimated) || undefined,
    unseen: attempts.find(({ reply }) => reply.unseen)?.reply.unseen,
    quality: combine(observations, 'quality', 'mean'),
    latency_ms: combine(observations, 'latency_ms', 'mean'),
    load: highestLoadOf(attempts.map(({ reply }) => reply)),
    cost_usd: combine(observations, 'cost_usd', 'total'),
    source: one.source,
    test: printOf(one, full),
    observations,
    prompt,
    files: files.length > 0 ? files : undefined,
    question: full && one.question !== asked && !one.script ? one.question : undefined,
    steps: full ? shown?.steps : shown?.steps?.map(withoutContent),
    response: full ? told(reply?.observation.response) : undefined,
    contexts: full ? (reply?.observation.contexts ?? one.contexts) : undefined,
    tool_calls:
      full && !shown?.steps
        ? reply?.toolCalls?.map(({ name, arguments: input }) => ({ name, arguments: input }))
        : undefined,
    unsupported: scored?.unsupported,
    ...(hasPreference(one) && { preferences: recordedFor(one), answer_digest: full ? digestOf(shown) : undefined }),
  };
}

function recordedFor({ preferences }: ReadyCase): Preference[] {
  return preferences.map((one) => ({ name: one.name, shown_only: !decides(one) || undefined, outcome: 'recorded' }));
}

function digestOf(attempt: Attempt | undefined): string {
  return hashOf(JSON.stringify(gistOf({ response: attempt?.reply.observation.response ?? '', steps: attempt?.steps })));
}

export function hasEvaluator({ evaluators }: ReadyCase): boolean {
  return evaluators.some((evaluator) => !evaluator.skipped && decides(evaluator));
}

/** A case is `failed` only if its answers alone sink it. If a missing answer or verdict might have saved it, that is named. */
function statusOf(attempts: Attempt[], one: ReadyCase): CaseStatus {
  const { repeat, minPasses: needed = repeat } = one;
  const failedRequired = attempts.some(({ status, scored }) => status === 'failed' && scored?.failedRequired.length);
  if (failedRequired || repeat - count(attempts, 'failed') < needed) return 'failed';
  if (count(attempts, 'passed') >= needed) return 'passed';
  // One answer is all that a preference needs.
  if (hasPreference(one) && !hasEvaluator(one) && count(attempts, 'unscored') > 0) return 'unscored';
  return count(attempts, 'errored') > 0 ? 'errored' : 'unscored';
}

function replayOf(attempts: Attempt[], withText: boolean): CaseReplay | undefined {
  const replays = attempts.flatMap(({ replay }) => replay ?? []);
  if (replays.length === 0) return undefined;
  const areAll = (answers: CaseReplay['answers']): boolean =>
    attempts.every(({ replay }) => (replay?.answers ?? 'none') === answers);
  const total = (amount: 'saved_usd' | 'repeated_usd'): number | undefined =>
    tidy(replays.reduce((sum, replay) => sum + (replay[amount] ?? 0), 0)) || undefined;
  return {
    answers: areAll('all') ? 'all' : areAll('none') ? 'none' : 'some',
    judged_live: replays.some(({ judged_live }) => judged_live) || undefined,
    saved_usd: total('saved_usd'),
    repeated_usd: total('repeated_usd'),
    difference: withText ? replays.find(({ difference }) => difference)?.difference : undefined,
  };
}

function count(attempts: Attempt[], wanted: CaseStatus): number {
  return attempts.filter(({ status }) => status === wanted).length;
}

function combine(
  observations: Observation[],
  field: 'quality' | 'latency_ms' | 'cost_usd',
  statistic: 'mean' | 'total',
): number | undefined {
  const values = observations.map((observation) => observation[field]).filter((value) => value !== undefined);
  if (values.length === 0) return undefined;
  return tidy(values.reduce((sum, value) => sum + value) / (statistic === 'mean' ? values.length : 1));
}

function openingOf({ messages, script }: ReadyCase, shown: Attempt | undefined): Message[] {
  const [first] = shown?.steps ?? [];
  return script && !awaitsAnswer(messages)
    ? withUserMessage(messages, { text: first?.kind === 'user' ? (first.text ?? '') : '' })
    : messages;
}

function transcriptOf(messages: Message[]): string | undefined {
  if (messages.length < 2) return messages[0]?.content;
  return messages.map(({ role, content }) => `${role}: ${content}`).join('\n\n');
}

function printOf({ id, asks, evaluators, reference, references, threshold }: ReadyCase, withText: boolean): CasePrint {
  const accepted = references ?? (reference === undefined ? [] : [reference]);
  return {
    asks,
    checks: printsOf(evaluators, { references: accepted, salt: id, withText }),
    threshold,
    evaluators: evaluatorsBehind(evaluators),
  };
}
