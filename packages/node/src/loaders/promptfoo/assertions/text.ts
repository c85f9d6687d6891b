import { isDeepStrictEqual } from 'node:util';
import { isRecord, messageOf } from '@llm-gate/core/base';
import { EVALUATORS, NoVerdict, parseJson } from '@llm-gate/core/scoring';
import { type AssertionType, type Check, finding, needsText, needsTexts, turned } from './assertion.ts';

const USUAL_EDITS = 5;

const shown = (value: unknown): string => JSON.stringify(value) ?? '';
const isTerm = (item: unknown): boolean => (typeof item === 'string' && item !== '') || typeof item === 'number';

/** A list, or text with commas in which an item may be quoted. */
export function termsOf(value: unknown): unknown[] {
  if (typeof value !== 'string') return Array.isArray(value) ? value : [];
  return [...value.matchAll(/"((?:\\.|""|[^"\\])*)"\s*(?=,|$)|[^,\s][^,]*/gs)].map(
    ([bare, quoted]) => quoted?.replace(/\\(["\\])|"(")/g, '$1$2') ?? bare.trim(),
  );
}

export function containing(mode: 'one' | 'any' | 'all', ignoresCase: boolean): AssertionType {
  const wanted = (value: unknown): unknown[] => (mode === 'one' ? [value] : termsOf(value));
  return {
    lacks: ({ value }) =>
      wanted(value).length > 0 &&
      wanted(value).every((item) => isTerm(item) || (mode !== 'one' && typeof item === 'boolean'))
        ? undefined
        : `a "value" that is ${mode === 'one' ? 'one text, and not empty' : 'a list of texts, none of them empty'}`,
    becomes: ({ value, normalizeUnicode }) =>
      mode === 'one'
        ? {
            type: 'contains',
            value: String(value),
            case_sensitive: !ignoresCase,
            normalForm: ignoresCase ? undefined : normalizeUnicode,
          }
        : { type: `contains_${mode}`, value: termsOf(value).map(String), case_sensitive: !ignoresCase },
  };
}

export const equals: AssertionType = {
  lacks: ({ value }) => (value === undefined ? 'a "value"' : undefined),
  becomes: ({ value, normalizeUnicode: normalForm }) =>
    typeof value === 'object' ? equalsJson : { type: 'exact', value: String(value), case_sensitive: true, normalForm },
};

const equalsJson: Check = (subject) => {
  const holds = isDeepStrictEqual(subject.value, parseJson(subject.text));
  const reason = `The answer ${holds ? 'equals' : 'differs from'} the value.`;
  return finding(subject, holds, reason, `It is ${shown(subject.value)}.`);
};

export const startsWith: AssertionType = {
  lacks: needsText,
  becomes: ({ value }) => ({ type: 'starts_with', value: String(value), case_sensitive: true }),
};

export function patternFault(pattern: string): string | undefined {
  try {
    return void new RegExp(pattern);
  } catch (error) {
    return messageOf(error);
  }
}

/** JavaScript's patterns have lookaheads and backreferences, which the native ones lack. */
export const matching: AssertionType = {
  lacks: needsText,
  becomes: () => async (subject) => {
    const pattern = String(subject.value);
    const fault = patternFault(pattern);
    if (fault) return { passed: false, score: 0, reason: 'The pattern is not valid.', detail: fault };
    const holds = await subject.runtime.work('match', { pattern, text: subject.text }).catch((error) => {
      throw new NoVerdict('The pattern took too long on this answer. Simplify it.', messageOf(error));
    });
    return finding(
      subject,
      holds,
      `The answer ${holds ? 'matches' : 'does not match'} the pattern.`,
      `It is ${shown(pattern)}.`,
    );
  },
};

export const levenshtein: AssertionType = {
  lacks: ({ value }) => (typeof value === 'string' ? undefined : 'a "value" that is text'),
  bound: 'most',
  usual: USUAL_EDITS,
  becomes: ({ value, threshold: max = USUAL_EDITS }) => ({
    type: 'edit_distance',
    value: String(value),
    case_sensitive: true,
    max,
  }),
};

function wordRange(value: unknown): number[] {
  return (isRecord(value) ? [value.min ?? 0, value.max ?? Number.POSITIVE_INFINITY] : [value, value]).map(Number);
}

export const wordCount: AssertionType = {
  lacks({ value }) {
    const [least = 0, most = 0] = wordRange(value);
    return least <= most && (least > 0 || Number.isFinite(most))
      ? undefined
      : 'a "value" that is a number, or has "min" or "max"';
  },
  becomes({ value }) {
    const [min, max] = wordRange(value);
    return { type: 'length', unit: 'words', min, max };
  },
};

export function overlap(type: 'rouge_n' | 'bleu'): AssertionType {
  return {
    lacks: needsTexts,
    bound: 'least',
    usual: EVALUATORS[type].threshold,
    becomes: () => async (subject) => {
      const { value, threshold, text, check } = subject;
      return turned(subject, await check({ type, value: [value].flat().map(String), threshold }, { response: text }));
    },
  };
}

export function atMost(type: 'latency' | 'cost'): AssertionType {
  return {
    lacks: ({ threshold, weight }) => (threshold === undefined && weight > 0 ? 'a "threshold"' : undefined),
    bound: 'most',
    becomes: ({ threshold: max = Number.POSITIVE_INFINITY }) => ({ type, max }),
  };
}
