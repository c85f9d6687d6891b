import { withoutReasoning } from '../../base/text/reasoning.ts';
import type { Provider, ProviderReply, ProviderRequest } from '../../contract/calls/provider.ts';
import type { CaseStatus } from '../../contract/report/case-result.ts';
import type { Labels, Observation } from '../../measure/observation.ts';
import type { Evaluator } from '../../scoring/evaluators/prepare.ts';
import type { ScoredAnswer } from '../../scoring/evaluators/score.ts';
import type { Scorer } from '../../scoring/evaluators/scorer.ts';
import type { EvalCase } from './eval-case.ts';
import { diagnoseRetrieval } from './rag/diagnostics.ts';

/** A model or an application, ready to be called. */
export interface Variant {
  id: string;
  /** Besides `model`. */
  labels?: Labels;
  provider: Provider;
  /** Needed for cases that retrieve documents. */
  countTokens?: (text: string) => number;
}

/** A case with its evaluators compiled. */
export interface ReadyCase extends Omit<EvalCase, 'evaluators'> {
  evaluators: Evaluator[];
}

/** One repeat of one case on one model. */
export interface Attempt {
  status: CaseStatus;
  reply: ProviderReply;
  /** Absent when there was no answer to score. */
  scored?: ScoredAnswer;
  /** With its labels and scores, and without text. */
  observation: Observation;
}

/** Finds every bad evaluator, before any call is paid for. */
export async function prepareCases(cases: EvalCase[], scorer: Scorer): Promise<ReadyCase[]> {
  const ready: ReadyCase[] = [];
  for (const one of cases) ready.push({ ...one, evaluators: await scorer.prepare(one.evaluators) });
  return ready;
}

export function requestOf(
  { id, messages, vars }: Pick<EvalCase, 'id' | 'messages' | 'vars'>,
  repeat: number,
): ProviderRequest {
  return { caseId: id, messages, vars, repeat };
}

export async function attemptCase(
  one: ReadyCase,
  variant: Variant,
  { scorer, repeat, signal }: { scorer: Scorer; repeat: number; signal?: AbortSignal },
): Promise<Attempt> {
  const reply = answerOf(await variant.provider({ signal, ...requestOf(one, repeat) }));
  const { prompt: _prompt, labels: _labels, response = '', contexts: retrieved, ...call } = reply.observation;
  const labels = { ...variant.labels, ...one.labels, model: variant.id };
  const observation: Observation = { labels, case_id: one.id, cluster: one.cluster, ...call };
  if (call.status === 'error') return { status: 'errored', reply, observation };

  const { question, reference, references, vars, retrieval } = one;
  // What an application says it retrieved is what its answer must rest on.
  const answer = {
    question,
    response,
    contexts: retrieved ?? one.contexts,
    reference,
    references,
    vars,
    toolCalls: reply.toolCalls,
  };
  const verdict = await scorer.score(answer, one.evaluators, one.threshold);
  const isBlank = response.trim() === '' && !reply.toolCalls?.length;
  const scored = isBlank && verdict.status !== 'unscored' ? asBlank(verdict) : verdict;

  // The pass rate counts cases and not repeats, so `passed` waits for the verdict on the case.
  const { passed: _passed, ...measures } = scored.measures;
  observation.quality = scored.quality;
  const { countTokens } = variant;
  const figures = retrieval && countTokens && diagnoseRetrieval(retrieval, { ...observation, response }, countTokens);
  observation.measures = { ...call.measures, ...measures, ...figures };
  return { status: scored.status, reply, scored, observation };
}

/** Saying nothing breaks no rule about what must not be said, and still is no answer. */
function asBlank(scored: ScoredAnswer): ScoredAnswer {
  return {
    ...scored,
    status: 'failed',
    quality: 0,
    failed: ['non_empty', ...scored.failed],
    scores: { non_empty: 0, ...scored.scores },
    reasons: { non_empty: 'The answer is empty.', ...scored.reasons },
  };
}

/** A saved answer or an application's may still hold the model's reasoning. */
function answerOf(reply: ProviderReply): ProviderReply {
  const { response } = reply.observation;
  return { ...reply, observation: { ...reply.observation, response: response && withoutReasoning(response) } };
}
