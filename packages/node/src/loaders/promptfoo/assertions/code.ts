import { decoded, type Fields, fieldsOf, isRecord, messageOf } from '@llm-gate/core/base';
import { SCORE_PREFIX } from '@llm-gate/core/measure';
import { NoVerdict, type Verdict } from '@llm-gate/core/scoring';
import { ScriptError } from '../runtime.ts';
import type { Script } from '../script.ts';
import { type AssertionType, asScore, finding, needsText, type Subject } from './assertion.ts';

const MUST_RETURN = 'The code must return true, false, a number, or all of { pass, score, reason }.';

export function ownCode(language: Script['language']): AssertionType {
  return {
    lacks: needsText,
    bound: 'least',
    usual: 0,
    becomes: () => async (subject) => {
      const script = subject.script ?? inline(language, String(subject.value));
      try {
        const result = await runWithContext(script, subject);
        return verdictOfResult(subject, language === 'python' ? fromPython(result, subject) : result);
      } catch (error) {
        if (error instanceof ScriptError && error.lost) throw new NoVerdict('The code did not finish.', error.message);
        return { passed: false, score: 0, reason: 'The code threw an error.', detail: messageOf(error) };
      }
    },
  };
}

export async function runWithContext(script: Script, { runtime, output, context, config }: Subject): Promise<unknown> {
  return (await runtime.run(script, [output, { ...context, config }], { hasProvider: true })).value;
}

function inline(language: Script['language'], code: string): Script {
  if (language === 'javascript') return { language, source: code.trimEnd(), parameters: ['output', 'context'] };
  const body = code.includes('\n') ? code : `return ${code}`;
  return {
    language,
    name: 'main',
    source: `import json\ndef main(output, context):\n${body.replace(/^/gm, '    ')}\n`,
  };
}

/** Python may spell its result as text, and its threshold also holds for the score in a dict. */
function fromPython(returned: unknown, { threshold }: Subject): unknown {
  let result = decoded(returned);
  if (typeof result === 'string')
    result = /^(true|false)$/i.test(result) ? result.toLowerCase() === 'true' : Number.parseFloat(result);
  if (!isRecord(result)) return result;
  const isShort = threshold !== undefined && Number(result.score) < threshold;
  return { ...result, pass: isShort ? false : (result.pass ?? result.pass_) };
}

function verdictOfResult(subject: Subject, result: unknown): Verdict {
  const { inverse, threshold } = subject;
  if (typeof result === 'boolean') return finding(subject, result, `The code returned ${result}.`);
  if (typeof result === 'number' && Number.isFinite(result)) {
    const holds = threshold === undefined ? result > 0 : result >= threshold;
    return { passed: holds !== inverse, score: asScore(result), reason: `The code returned ${result}.` };
  }
  const { pass, score, reason } = fieldsOf(result);
  if (typeof pass !== 'boolean' || typeof score !== 'number' || typeof reason !== 'string')
    return { passed: false, score: 0, reason: MUST_RETURN };
  return {
    passed: pass !== inverse,
    score: asScore(score),
    reason: `The code ${pass ? 'passed' : 'failed'} it, with a score of ${score}.`,
    detail: reason,
    measures: namedScoresIn(subject, fieldsOf(result)),
  };
}

/** Each is a metric, as an assertion's own `metric` is. It moves no verdict, so it may be any number. */
function namedScoresIn({ metric, runtime }: Subject, { namedScores, named_scores }: Fields): Record<string, number> {
  const scores = Object.entries(fieldsOf(namedScores ?? named_scores)).filter(
    ([name, score]) => name !== metric && (typeof score === 'number' || typeof score === 'boolean'),
  );
  return Object.fromEntries(scores.map(([name, score]) => [SCORE_PREFIX + runtime.redact(name), Number(score)]));
}
