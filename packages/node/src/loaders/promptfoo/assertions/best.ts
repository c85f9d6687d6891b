// Assertions that pick one of a test's outputs. All the others fail.

import { amountOf, asText, fieldsOf, isRecord, plural } from '@llm-gate/core/base';
import { type Answer, type JudgeTask, messagesFor, NoVerdict } from '@llm-gate/core/scoring';
import { ANSWER, type Step, showsTools } from '@llm-gate/core/trace';
import { type AssertionType, needsText, type Subject } from './assertion.ts';
import { type Entry, entryOf } from './comparison.ts';
import { ownMessages, replyOf, soleVerdictIn } from './graded.ts';

const byCriterion = (criterion: string): JudgeTask => ({
  instructions: `Pick the item of "answers" that best meets the criterion below. Neither its place in the list nor its length counts. Give your reason, then its "index".\n\nCriterion:\n${criterion}`,
  replySchema: replyOf({ index: { type: 'integer' } }),
});

/** An output must not win because a rival's call failed. */
function entrantsOf({ answer }: Subject): Entry & { answers: Answer[] } {
  const entry = entryOf(answer);
  if (!entry?.comparison.replies.every(({ raw }) => raw))
    throw new NoVerdict('Another output of this test is missing, so there is no comparison.');
  const answers = entry.comparison.replies.map((_, place) => {
    const { observation, steps, unseen, toolCalls, raw } = entry.comparison.entryAt(place);
    const { response = '', latency_ms, cost_usd } = observation;
    const inside: Step[] | undefined = steps && [...steps, { kind: 'agent', type: ANSWER, text: response }];
    const toolsUnknown = !showsTools(steps) || unseen !== undefined;
    return {
      ...answer,
      response,
      toolCalls,
      steps: inside,
      toolsUnknown: steps ? toolsUnknown : answer.toolsUnknown,
      call: { latency_ms, cost_usd, raw },
    };
  });
  return { ...entry, answers };
}

export const selectBest: AssertionType = {
  lacks: needsText,
  calls: ['judge'],
  takesPrompt: true,
  compares: true,
  becomes: () => async (subject) => {
    const { comparison, place, answers } = entrantsOf(subject);
    const outputs = answers.map(({ response }) => response);
    const criteria = subject.runtime.redact(String(subject.value));
    const { index, reason } = await comparison.once(JSON.stringify([criteria, subject.grader?.id]), async () => {
      const messages = subject.rubricPrompt
        ? await ownMessages(subject, { criteria, outputs })
        : messagesFor(byCriterion(criteria), { answers: outputs.map((text, index) => ({ index, text })) });
      return subject.judges.consult({ messages, vars: subject.vars }, (reply) => choiceIn(reply, outputs.length));
    });
    const passed = index === place;
    const choice = `The judge chose ${passed ? 'this' : 'another'} of ${plural(outputs.length, 'output')}.`;
    return { passed, score: Number(passed), reason: choice, detail: reason && asText(reason) };
  },
};

/** A user's own prompt or grader gives a bare number. */
function choiceIn(reply: string, count: number): { index: number; reason?: string } {
  const [only, ...others] = new Set(reply.match(/\d+/g));
  const { verdict, reason } = soleVerdictIn(reply, 'index', others.length === 0 ? only : undefined);
  const index = /^\d+$/.test(String(verdict)) ? Number(verdict) : count;
  if (index >= count) throw new NoVerdict("The judge's choice is none of the outputs.");
  return { index, reason };
}

export const maxScore: AssertionType = {
  lacks({ value = {} }) {
    const { method = 'average', weights = {}, threshold = 0, ...others } = fieldsOf(value);
    const amounts = [threshold, ...Object.values(fieldsOf(weights))];
    const fits = isRecord(value) && isRecord(weights) && amounts.every((amount) => typeof amount === 'number');
    return fits && /^(average|sum)$/.test(String(method)) && Object.keys(others).length === 0
      ? undefined
      : 'no "value", or one with only "method" (average or sum), "weights" and "threshold"';
  },
  compares: true,
  becomes: () => async (subject) => {
    const { place, answers } = entrantsOf(subject);
    const { method, weights, threshold } = fieldsOf(subject.value);
    const totals: number[] = [];
    for (const answer of answers) {
      let [sum, whole] = [0, 0];
      for (const other of subject.others) {
        const { score, reason } = await subject.check(other, answer);
        if (score === null) throw new NoVerdict(`An output lacks a score, so there is no comparison. ${reason}`);
        const weight = amountOf(fieldsOf(weights)[other.knownAs?.kind ?? '']) ?? 1;
        [sum, whole] = [sum + score * weight, whole + weight];
      }
      totals.push(method === 'sum' ? sum : sum / (whole || 1));
    }
    const best = Math.max(...totals);
    const passed = totals.indexOf(best) === place && best >= Number(threshold ?? 0);
    const bar = threshold === undefined ? '' : `, and the threshold is ${threshold}`;
    const reason = `Its score is ${totals[place]?.toFixed(2)}. The first with the highest, ${best.toFixed(2)}, wins${bar}.`;
    return { passed, score: Number(passed), reason };
  },
};
