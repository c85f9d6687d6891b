import { withoutReasoning } from '../base/text/reasoning.ts';
import { plural } from '../base/text/words.ts';
import { asText } from '../base/values/values.ts';
import type { Observation } from '../measure/observation.ts';
import type { ProviderReply } from '../models/provider.ts';
import { REDACTED } from '../models/providers/redact.ts';
import type { CaseReplay, CaseStatus } from '../report/case-result.ts';
import { overruled, unlessBlank } from '../scoring/evaluators/overrule.ts';
import type { ScoredAnswer } from '../scoring/evaluators/score.ts';
import type { Scorer } from '../scoring/evaluators/scorer.ts';
import { contextsIn } from '../trace/inside.ts';
import { modelStepsIn, type Step, toolCallsIn, turnsIn } from '../trace/step.ts';
import { cardOf, observationOf } from '../trace/task.ts';
import type { TraceCard } from '../trace/trace-card.ts';
import { filesOf } from './case-files.ts';
import { areToolsUnknown, failureSoFar } from './episodes/gaps.ts';
import type { Episode, Interruption } from './episodes/play.ts';
import { type EpisodeOptions, playCase } from './episodes/play-case.ts';
import { replyOfEpisode, taskOfEpisode } from './episodes/totals.ts';
import type { Place } from './places.ts';
import { diagnoseRetrieval } from './rag/diagnostics.ts';
import type { ReadyCase } from './ready.ts';
import type { Target } from './target.ts';

/** One repeat of one case on one target. */
export interface Attempt {
  status: CaseStatus;
  reply: ProviderReply;
  /** Absent when there was no answer to score. */
  scored?: ScoredAnswer;
  /** With its labels and scores, and without text. */
  observation: Observation;
  /** For a conversation, a case with tools, or an application whose inside was seen. */
  steps?: Step[];
  card?: TraceCard;
  replay?: CaseReplay;
}

export interface AttemptSettings extends EpisodeOptions {
  scorer: Scorer;
  repeat: number;
  signal?: AbortSignal;
  /** Another case may have it while this one only waits. */
  place?: Place;
  /** Is given the attempt before it is scored, since its calls are paid for even if a judge then stops the run. */
  onAnswered?(unscored: Attempt): void;
  /** Is told how the attempt went, before the next one starts in its place. */
  afterAttempt?(one: ReadyCase, target: Target, attempt: Attempt): Promise<void>;
  around?: Around;
}

/** Runs each attempt, so that the model calls made meanwhile can be known as its own. */
export type Around = (
  one: ReadyCase,
  target: Target,
  repeat: number,
  attempt: () => Promise<Attempt>,
) => Promise<Attempt>;

export function attemptCase(one: ReadyCase, target: Target, settings: AttemptSettings): Promise<Attempt> {
  const attempt = (): Promise<Attempt> => playAndScore(one, target, settings);
  return settings.around ? settings.around(one, target, settings.repeat, attempt) : attempt();
}

async function playAndScore(one: ReadyCase, target: Target, settings: AttemptSettings): Promise<Attempt> {
  const episode = await playCase(one, target, settings, settings);
  const attempt = await scoreEpisode(one, target, episode, settings);
  await settings.afterAttempt?.(one, target, attempt);
  const isTask = one.script !== undefined || isSeenInside(episode);
  if (!isTask && !one.earlier?.length) return attempt;
  const { observation, status } = attempt;
  const steps = stepsOf(one, episode);
  if (!isTask) return { ...attempt, steps };
  const task = taskOfEpisode(episode, observation, status);
  const card = cardOf(task);
  const calls = modelStepsIn(episode.steps).filter(({ embedding }) => !embedding).length;
  const measures = { ...observation.measures, ...observationOf(task, card).measures, steps: calls };
  return { ...attempt, steps, card, observation: { ...observation, measures } };
}

function isSeenInside({ replies }: Episode): boolean {
  return replies.some(({ steps }) => steps);
}

function stepsOf({ earlier }: ReadyCase, { steps }: Episode): Step[] {
  return earlier?.length ? [...earlier, ...steps.slice(1)] : steps;
}

async function scoreEpisode(
  one: ReadyCase,
  target: Target,
  episode: Episode & { state?: unknown },
  { scorer, onAnswered }: AttemptSettings,
): Promise<Attempt> {
  const { interruption, state } = episode;
  const reply =
    interruption && interruption.party !== 'simulator'
      ? withToolsLost(replyOfEpisode(episode), interruption)
      : replyOfEpisode(episode);
  const { prompt: _prompt, labels: _labels, response = '', contexts: retrieved, ...call } = reply.observation;
  const labels = { ...target.labels, ...one.labels, model: target.id };
  const observation: Observation = { labels, case_id: one.id, cluster: one.cluster, ...call };
  if (call.status === 'error') return { status: 'errored', reply, observation };
  onAnswered?.({
    status: 'unscored',
    reply,
    scored: UNSCORED,
    observation: { ...observation, measures: { scored: 0 } },
  });

  const { reference, references, vars, retrieval } = one;
  const steps = stepsOf(one, episode);
  const question = one.script ? steps.findLast((step) => step.kind === 'user')?.text : one.question;
  // What an application says it retrieved is what its answer must rest on.
  const answer = {
    question,
    files: filesOf(one).filter(({ turn = 0 }) => turn <= turnsIn(steps).length),
    response,
    contexts: retrieved ?? one.contexts ?? (isSeenInside(episode) ? contextsIn(steps) : undefined),
    reference,
    references,
    vars,
    toolCalls: toolCallsIn(steps),
    toolsUnknown: areToolsUnknown(one, target, episode) || undefined,
    steps,
    state,
    call: { latency_ms: call.latency_ms, cost_usd: call.cost_usd, raw: reply.raw, unredacted: unredactedIn(episode) },
  };
  if (interruption) {
    const failure = await failureSoFar(one, answer, scorer);
    const { status, failed, failedRequired, scores, reasons } = failure ?? UNSCORED;
    const scored = {
      ...UNSCORED,
      status,
      failed,
      failedRequired,
      scores: { ...scores, simulator: null },
      reasons: { ...reasons, simulator: interruption.message },
      unscoredRequired: one.evaluators.filter(({ required }) => required).map(({ name }) => name),
    };
    return { status, reply, scored, observation: { ...observation, measures: scored.measures } };
  }
  // A model may let its tools' work speak for it. An application owes its user an answer.
  const calledInTurn = target.kind === 'model' ? toolCallsIn(turnsIn(episode.steps).at(-1) ?? []) : undefined;
  const verdict = await scorer.score(answer, one.evaluators, one.threshold);
  const scored =
    episode.end === 'limit'
      ? overruled(
          verdict,
          'max_steps',
          `The episode was stopped after ${plural(episode.replies.length, 'model call')}, its max_steps.`,
        )
      : unlessBlank(verdict, response, reply.toolCalls ?? calledInTurn);
  // The pass rate counts cases and not repeats, so `passed` waits for the verdict on the case.
  const { passed: _passed, ...measures } = scored.measures;
  const figures =
    retrieval &&
    target.countTokens &&
    diagnoseRetrieval(retrieval, { ...observation, quality: scored.quality, response }, target.countTokens);
  return {
    status: scored.status,
    reply,
    scored,
    observation: { ...observation, quality: scored.quality, measures: { ...call.measures, ...measures, ...figures } },
  };
}

function unredactedIn({ replies }: Episode): Map<string, string> {
  return new Map(
    replies.flatMap(({ observation: { response }, raw }) =>
      raw && response?.includes(REDACTED) ? [[response, withoutReasoning(asText(raw.output))]] : [],
    ),
  );
}

const UNSCORED: ScoredAnswer = {
  status: 'unscored',
  scores: {},
  reasons: {},
  failed: [],
  failedRequired: [],
  unscoredRequired: [],
  measures: { scored: 0 },
};

function withToolsLost(reply: ProviderReply, { party, message, detail = '' }: Interruption): ProviderReply {
  return {
    ...reply,
    error: `${message} ${detail}`.trim(),
    observation: { ...reply.observation, status: 'error', error_type: `${party}_error` },
  };
}
