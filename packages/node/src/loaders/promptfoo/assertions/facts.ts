// Graded assertions on what an answer states, and on the context that it was given.

import { amountOf, type Fields, fieldsOf, textOf } from '@llm-gate/core/base';
import type { EvaluatorType } from '@llm-gate/core/policy';
import {
  COMPARE_FACTS,
  type FactCategory,
  type JudgeTask,
  messagesFor,
  NoVerdict,
  readFacts,
} from '@llm-gate/core/scoring';
import { withoutEncodedFiles } from '@llm-gate/core/trace';
import { type Assertion, type AssertionType, asScore, finding, needsText, type Subject, turned } from './assertion.ts';
import { ownMessages, replyOf, soleVerdictIn } from './graded.ts';
import { transformed } from './transform.ts';

const USUAL_THRESHOLD = 0.5;

/** The keys of `options.factuality`, which give each category its score. */
const CATEGORY_KEYS: Record<FactCategory, string> = {
  A: 'subset',
  B: 'superset',
  C: 'agree',
  D: 'disagree',
  E: 'differButFactual',
};

function redacted({ runtime: { redact }, prompt, value, text }: Subject): string[] {
  return [prompt, String(value), text].map(redact);
}

export const factuality: AssertionType = {
  lacks: needsText,
  calls: ['judge'],
  takesPrompt: true,
  becomes: () => async (subject) => {
    const [input, ideal, completion] = redacted(subject);
    const messages = subject.rubricPrompt
      ? await ownMessages(subject, { input, ideal, completion })
      : messagesFor(COMPARE_FACTS, { question: input, reference: ideal, answer: completion });
    const { category, ...why } = await subject.judges.consult({ messages, vars: subject.vars }, (reply) => {
      const { verdict, reason } = soleVerdictIn(reply, 'category', /^\W*([A-E])(\)|\W*$)/i.exec(reply)?.[1]);
      return readFacts({ category: verdict, reason });
    });
    const score = asScore(amountOf(subject.categoryScores?.[CATEGORY_KEYS[category]]) ?? Number(category !== 'D'));
    return turned(subject, { passed: score > 0, score, ...why });
  },
};

const byRequirement = (requirement: string): JudgeTask => ({
  instructions: `"answer" was given to "prompt". Decide whether it meets the requirement below, and go by nothing else. Give your reason, then "pass".\n\nRequirement:\n${requirement}`,
  replySchema: replyOf({ pass: { type: 'boolean' } }),
});

export const closedQa: AssertionType = {
  lacks: needsText,
  calls: ['judge'],
  takesPrompt: true,
  becomes: () => async (subject) => {
    const [input, criteria = '', completion] = redacted(subject);
    const messages = subject.rubricPrompt
      ? await ownMessages(subject, { input, criteria, completion })
      : messagesFor(byRequirement(criteria), { prompt: input, answer: completion });
    return subject.judges.consult({ messages, vars: subject.vars }, (reply) => {
      const { verdict, reason } = soleVerdictIn(reply, 'pass', /\b[YN]$/.exec(reply.trimEnd())?.[0]);
      if (!/^(true|false|Y|N)$/.test(String(verdict))) throw new NoVerdict("The judge's verdict is not yes or no.");
      const holds = /^(true|Y)$/.test(String(verdict));
      return finding(subject, holds, `The judge found that it ${holds ? 'meets' : 'misses'} the requirement.`, reason);
    });
  },
};

/** A native metric, which is given promptfoo's question, context and expected answer. */
function metric(type: EvaluatorType, rest: Pick<AssertionType, 'lacks' | 'lacksVars' | 'calls'>): AssertionType {
  return {
    calls: ['judge'],
    ...rest,
    bound: 'least',
    usual: USUAL_THRESHOLD,
    becomes: () => async (subject) => {
      const { runtime, vars, prompt, text, value, answer, threshold = USUAL_THRESHOLD } = subject;
      const contexts = type === 'answer_relevancy' ? [] : await contextsOf(subject, type === 'context_recall');
      const verdict = await subject.check(
        { type, threshold },
        {
          question: runtime.redact(withoutEncodedFiles(textOf(vars.query) ?? answer.question ?? prompt)),
          response: runtime.redact(text),
          contexts: contexts.map(runtime.redact),
          reference: typeof value === 'string' ? runtime.redact(value) : undefined,
        },
      );
      return turned(subject, verdict);
    },
  };
}

async function contextsOf(subject: Subject, mayBePrompt: boolean): Promise<string[]> {
  const { contextTransform, runtime, context, vars, prompt, answer } = subject;
  const { providerTransformedOutput = subject.output } = fieldsOf(context.providerResponse);
  const told = { vars, prompt: { label: prompt }, metadata: context.metadata };
  const given = contextTransform
    ? await transformed(runtime, contextTransform, providerTransformedOutput, told)
    : vars.context || answer.contexts || (mayBePrompt ? prompt : undefined);
  const passages = [given].flat();
  if (!passages.every((passage) => typeof passage === 'string'))
    throw new NoVerdict('The context must be a text or a list of texts.');
  return passages.filter((passage) => passage.trim() !== '');
}

function needsRetrieval({ contextTransform }: Assertion, vars: Fields): string | undefined {
  if (typeof vars.query !== 'string') return 'the variable "query", with the question';
  if (!vars.context && !contextTransform) return 'the variable "context", or a "contextTransform"';
  return undefined;
}

export const answerRelevance = metric('answer_relevancy', { calls: ['judge', 'embedder'] });
export const contextRecall = metric('context_recall', { lacks: needsText });
export const contextRelevance = metric('context_relevance', { lacksVars: needsRetrieval });
export const contextFaithfulness = metric('faithfulness', { lacksVars: needsRetrieval });
