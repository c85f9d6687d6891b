import { asText, type Fields, readLabel, textOf } from '@llm-gate/core/base';
import { type JudgeTask, messagesFor, NoVerdict, similarity, type Verdict } from '@llm-gate/core/scoring';
import type { Message } from '@llm-gate/core/trace';
import { parsedJson, render } from '../templates.ts';
import { type AssertionType, asScore, needsTexts, type Subject } from './assertion.ts';
import { objectsIn } from './json.ts';

// Assertions that a model grades. A grader that gives no verdict leaves the case unscored, and never passes or fails it.

/** A score with no verdict beside it passes from here, unless a threshold is set. */
const PASSING_SCORE = 0.5;
const USUAL = { gEval: 0.7, similar: 0.75 };

export const replyOf = (properties: Fields): Fields => ({
  type: 'object',
  properties: { reason: { type: 'string' }, ...properties },
  required: ['reason', ...Object.keys(properties)],
});

const byRubric = (rubric: string): JudgeTask => ({
  instructions: `Decide whether "answer" meets the rubric below, and go by nothing else. Give your reason, then "pass", then a score from 0 to 1 for how fully it meets the rubric.\n\nRubric:\n${rubric}`,
  replySchema: replyOf({ pass: { type: 'boolean' }, score: { type: 'number' } }),
});

const byCriterion = (criterion: string): JudgeTask => ({
  instructions: `Rate "answer", which was given to "prompt", on the criterion below alone. In your reason, list the few things that the criterion asks for, and check the answer against each. Then give a whole number from 0, if it meets none of them, to 10, if it meets all.\n\nCriterion:\n${criterion}`,
  replySchema: replyOf({ score: { type: 'integer' } }),
});

export const llmRubric: AssertionType = {
  lacks: ({ value, rubricPrompt }) =>
    rubricPrompt || asText(value ?? '').trim() ? undefined : 'a "value" that says what a good answer does',
  calls: ['judge'],
  takesPrompt: true,
  bound: 'least',
  usual: 0,
  becomes: () => gradeByRubric,
};

export async function gradeByRubric(subject: Subject): Promise<Verdict> {
  const { judges, inverse, threshold, runtime, value = '', text } = subject;
  const [rubric, output] = [runtime.redact(asText(value)), runtime.redact(text)];
  const messages = subject.rubricPrompt
    ? await ownMessages(subject, { output, rubric })
    : messagesFor(byRubric(rubric), { answer: output });
  const { pass, score, reason } = await judges.consult({ messages, vars: subject.vars }, gradeIn);
  // A pass with no score at all contradicts itself.
  const holds =
    pass === undefined
      ? score >= (threshold ?? PASSING_SCORE)
      : pass && (threshold === undefined ? score > 0 : score >= threshold);
  const verdict = pass === undefined ? 'gave' : `${pass ? 'passed' : 'failed'} it with`;
  return {
    passed: holds !== inverse,
    score: asScore(inverse ? 1 - score : score),
    reason: `The judge ${verdict} a score of ${score}.`,
    detail: reason,
  };
}

/** The user's `rubricPrompt`, which sees the test's variables and those `given`. */
export async function ownMessages({ runtime, rubricPrompt, vars: own }: Subject, given: Fields): Promise<Message[]> {
  const templates = (typeof rubricPrompt === 'string' && parsedJson(rubricPrompt)) || rubricPrompt;
  const vars = { ...own, ...given };
  return [
    {
      role: 'user',
      content: asText((await render(runtime, { templates, vars })).value),
    },
  ];
}

export const gEval: AssertionType = {
  lacks: needsTexts,
  calls: ['judge'],
  bound: 'least',
  usual: USUAL.gEval,
  becomes:
    () =>
    async ({ value, judges, runtime, prompt, vars, text, inverse, threshold = USUAL.gEval }) => {
      const material = { prompt: runtime.redact(prompt), answer: runtime.redact(text) };
      const grades: Grade[] = [];
      for (const criterion of [value].flat()) {
        const messages = messagesFor(byCriterion(runtime.redact(String(criterion))), material);
        grades.push(
          await judges.consult({ messages, vars }, (reply) => {
            const grade = gradeIn(reply, false);
            if (grade.score < 0 || grade.score > 10) throw new NoVerdict("The judge's score is not from 0 to 10.");
            return grade;
          }),
        );
      }
      const score = grades.reduce((sum, grade) => sum + grade.score, 0) / (10 * grades.length);
      return {
        passed: score >= threshold !== inverse,
        score: inverse ? 1 - score : score,
        reason: `The judge gave ${score.toFixed(2)}, and the threshold is ${threshold}.`,
        detail: grades.map(({ reason }) => reason).join(' '),
      };
    },
};

export const similar: AssertionType = {
  lacks: needsTexts,
  calls: ['embedder'],
  bound: 'least',
  usual: USUAL.similar,
  becomes:
    () =>
    async ({ value, judges, runtime, text, inverse, threshold = USUAL.similar }) => {
      const reaches = (score: number): boolean =>
        inverse ? score > threshold + Number.EPSILON : score >= threshold - Number.EPSILON;
      let best = 0;
      for (const expected of [value].flat()) {
        best = Math.max(best, await similarity(judges, runtime.redact(String(expected)), [runtime.redact(text)]));
        if (reaches(best)) break;
      }
      return {
        passed: reaches(best) !== inverse,
        score: inverse ? 1 - best : best,
        reason: `The similarity is ${best.toFixed(2)}, and the threshold is ${threshold}.`,
      };
    },
};

interface Grade {
  pass?: boolean;
  score: number;
  reason?: string;
}

/** The verdict may stand amid prose. If several differ, one may be quoted from the answer, so none counts. */
function gradeIn(reply: string, mayLackScore = true): Grade {
  const grades = objectsIn(reply).flatMap((fields): Grade[] => {
    const pass =
      fields.pass === undefined || fields.pass === null ? undefined : /^(true|yes|pass|y)$/i.test(String(fields.pass));
    const given = Number(readLabel(fields.score));
    const score = Number.isFinite(given) ? given : pass !== undefined && mayLackScore ? Number(pass) : undefined;
    return score === undefined ? [] : [{ pass, score, reason: textOf(fields.reason) }];
  });
  const [grade] = grades;
  if (grade && grades.every(({ pass, score }) => pass === grade.pass && score === grade.score)) return grade;
  throw unreadable(reply, grades.length);
}

/** The one value that the reply's objects have under `key`. With none it is `bare`, as a user's own prompt asks for. */
export function soleVerdictIn(reply: string, key: string, bare?: string): { verdict: unknown; reason?: string } {
  const objects = objectsIn(reply).filter((fields) => fields[key] !== undefined);
  const [first] = objects;
  if (!first && bare !== undefined) return { verdict: bare, reason: reply };
  if (first && objects.every((fields) => fields[key] === first[key]))
    return { verdict: first[key], reason: textOf(first.reason) };
  throw unreadable(reply, objects.length);
}

function unreadable(reply: string, verdicts: number): NoVerdict {
  const found = verdicts > 0 ? 'verdicts that differ' : 'no verdict';
  return new NoVerdict(`The judge's reply holds ${found}.`, `It reads ${JSON.stringify(reply)}.`);
}
