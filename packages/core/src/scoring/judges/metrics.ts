import type { Step } from '../../trace/step.ts';
import { repliesIn } from '../../trace/step.ts';
import { gradeConversationBy } from './tasks.ts';
// The formulas are those of RAGAS (Es et al., 2023), with the differences that docs/quality.md lists.

import { plural } from '../../base/text/words.ts';
import type { Evaluate, Verdict } from '../evaluator.ts';
import { quoteSome } from '../quality/quote.ts';
import { sentencesOf } from '../quality/tokens.ts';
import { type Judges, NoVerdict } from './judges.ts';
import { readGrade, readQuestions, readStatements, readVerdicts } from './replies.ts';
import { CHECK_NEED, CHECK_SUPPORT, CHECK_USEFULNESS, GUESS_QUESTIONS, gradeBy, LIST_CLAIMS } from './tasks.ts';

/** An empty answer has failed, and no model need be paid to say so. */
function unlessEmpty(evaluate: Evaluate): Evaluate {
  return (answer) => (answer.response.trim() === '' ? { score: 0, reason: 'The answer is empty.' } : evaluate(answer));
}

export function faithfulness(judges: Judges): Evaluate {
  return unlessEmpty(async ({ question, response, contexts = [] }) => {
    const statements = await judges.ask(LIST_CLAIMS, { question, answer: response }, readStatements);
    if (statements.length === 0) throw new NoVerdict('The judge found no statement to check.');
    return supportedShare(judges, statements, contexts, 'answer');
  });
}

/** The reference is split here and not by the judge, so that a skipped sentence shows as a count mismatch. */
export function contextRecall(judges: Judges): Evaluate {
  return ({ reference = '', contexts = [] }) => {
    const statements = sentencesOf(reference).map(({ text }) => text);
    if (statements.length === 0) throw new NoVerdict('The expected answer has no statement to check.');
    return supportedShare(judges, statements, contexts, 'expected answer');
  };
}

async function supportedShare(judges: Judges, statements: string[], contexts: string[], of: string): Promise<Verdict> {
  const verdicts = await judges.ask(CHECK_SUPPORT, { contexts, statements }, (reply) =>
    readVerdicts(reply, statements.length, 'statement'),
  );
  const unsupported = statements.filter((_, index) => !verdicts[index]);
  const supported = statements.length - unsupported.length;
  return {
    score: supported / statements.length,
    reason: `The context supports ${supported} of ${plural(statements.length, 'statement')} in the ${of}.`,
    detail: unsupported.length > 0 ? `Unsupported: ${quoteSome(unsupported)}.` : undefined,
  };
}

/** Average precision: useful passages count for more the earlier they are ranked. */
export function contextPrecision(judges: Judges): Evaluate {
  return async ({ question, response, reference, contexts = [] }) => {
    const material = { question, answer: reference?.trim() || response, contexts };
    const verdicts = await judges.ask(CHECK_USEFULNESS, material, (reply) =>
      readVerdicts(reply, contexts.length, 'passage'),
    );
    const ranks = verdicts.flatMap((useful, at) => (useful ? [at + 1] : []));
    if (ranks.length === 0) return { score: 0, reason: 'No passage was useful.' };
    return {
      score: mean(ranks.map((rank, earlier) => (earlier + 1) / rank)),
      reason: `Of ${plural(contexts.length, 'passage')}, the useful ones are ranked ${ranks.join(', ')}.`,
    };
  };
}

/** The share of the passages that the question needs. A lone passage is taken sentence by sentence. */
export function contextRelevance(judges: Judges): Evaluate {
  return async ({ question, contexts: passages = [] }) => {
    const [only = '', second] = passages;
    const unit = second === undefined ? 'sentence' : 'passage';
    const contexts = second === undefined ? sentencesOf(only).map(({ text }) => text) : passages;
    if (contexts.length === 0) throw new NoVerdict('The context has no sentence to check.');
    const verdicts = await judges.ask(CHECK_NEED, { question, contexts }, (reply) =>
      readVerdicts(reply, contexts.length, unit),
    );
    const needed = verdicts.filter(Boolean).length;
    return {
      score: needed / contexts.length,
      reason: `The question needs ${needed} of ${plural(contexts.length, unit)} in the context.`,
    };
  };
}

export function answerRelevancy(judges: Judges): Evaluate {
  return unlessEmpty(async ({ question = '', response }) => {
    const guesses = await judges.ask(GUESS_QUESTIONS, { answer: response }, readQuestions);
    if (guesses.every(({ noncommittal }) => noncommittal)) return { score: 0, reason: 'The answer is noncommittal.' };
    const questions = guesses.map((guess) => guess.question);
    const score = await similarity(judges, question, questions);
    return {
      score,
      reason: `The questions that the answer suggests have a similarity of ${score.toFixed(2)} to the real one.`,
      detail: `They are ${quoteSome(questions)}.`,
    };
  });
}

export function semanticSimilarity(judges: Judges): Evaluate {
  return unlessEmpty(async ({ response, reference = '' }) => {
    const score = await similarity(judges, reference, [response]);
    return { score, reason: `The answer has a similarity of ${score.toFixed(2)} to the expected one.` };
  });
}

export function rubric(judges: Judges, text: string): Evaluate {
  const [ofAnswer, ofConversation] = [gradeBy(text), gradeConversationBy(text)];
  return async ({ question, response, contexts, reference, references, toolCalls, steps = [] }) => {
    const background = { question, contexts, reference: references ?? reference };
    const replies = repliesIn(steps);
    const { score, reason } =
      replies.length > 1
        ? await judges.ask(
            ofConversation,
            { ...background, question: undefined, conversation: conversationOf(steps) },
            readGrade,
          )
        : await judges.ask(ofAnswer, { ...background, answer: response, tool_calls: toolCalls }, readGrade);
    return { score, reason: `The judge gave ${score}.`, detail: reason };
  };
}

/** Without timings, so that the same conversation is the same request to the cache. */
export function conversationOf(steps: Step[]): Record<string, unknown>[] {
  const replies = new Set<Step>(repliesIn(steps));
  return steps.flatMap((step): Record<string, unknown>[] => {
    if (step.kind === 'tool') return [{ tool: step.name, arguments: step.arguments, result: step.result }];
    if (step.kind === 'user') return [{ user: step.text }];
    return replies.has(step) ? [{ assistant: step.text }] : [];
  });
}

/** The mean cosine between `text` and each of `others`, kept from 0 to 1. */
export async function similarity(judges: Judges, text: string, others: string[]): Promise<number> {
  const [target = [], ...vectors] = await judges.embed([text, ...others]);
  const dot = (a: number[], b: number[]): number =>
    a.length === b.length ? a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0) : Number.NaN;
  const score = mean(vectors.map((other) => dot(target, other) / Math.sqrt(dot(target, target) * dot(other, other))));
  if (!Number.isFinite(score)) throw new NoVerdict('The embedder gave a zero vector, or vectors of unequal length.');
  return Math.min(1, Math.max(0, score));
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
