import { isDeepStrictEqual } from 'node:util';
import { isRecord, messageOf, plural } from '@llm-gate/core/base';
import { NoVerdict, parseJson } from '@llm-gate/core/scoring';
import { distance } from 'fastest-levenshtein';
import type { AssertionType } from './assertion.ts';
import { finding, needsText } from './assertion.ts';

const USUAL_EDITS = 5;

const shown = (value: unknown): string => JSON.stringify(value) ?? '';
const isTerm = (item: unknown): boolean => (typeof item === 'string' && item !== '') || typeof item === 'number';
const normalized = (text: string, form: string | undefined): string => (form ? text.normalize(form) : text);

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
    check(subject) {
      const { value, text, normalizeUnicode } = subject;
      const form = (part: string): string =>
        ignoresCase ? part.toLowerCase() : normalized(part, mode === 'one' ? normalizeUnicode : undefined);
      const answer = form(text);
      const terms = wanted(value).map(String);
      // A secret is taken out of a vendor's answer before any check sees it.
      const found = terms.filter(
        (term) => answer.includes(form(term)) || answer.includes(form(subject.runtime.redact(term))),
      );
      const holds = mode === 'any' ? found.length > 0 : found.length === terms.length;
      const reason =
        mode === 'one'
          ? `The answer ${holds ? 'contains' : 'does not contain'} the text.`
          : `The answer contains ${found.length} of ${plural(terms.length, 'text')}.`;
      const named = holds ? found : terms.filter((term) => !found.includes(term));
      return finding(subject, holds, reason, `${holds ? 'Found' : 'Missing'}: ${named.map(shown).join(', ')}.`);
    },
  };
}

export const equals: AssertionType = {
  lacks: ({ value }) => (value === undefined ? 'a "value"' : undefined),
  check(subject) {
    const { value, text, normalizeUnicode: form } = subject;
    const holds =
      typeof value === 'object'
        ? isDeepStrictEqual(value, parseJson(text))
        : normalized(String(value), form) === normalized(text, form);
    return finding(
      subject,
      holds,
      `The answer ${holds ? 'equals' : 'differs from'} the value.`,
      `It is ${shown(value)}.`,
    );
  },
};

export const startsWith: AssertionType = {
  lacks: needsText,
  check(subject) {
    const holds = subject.text.startsWith(String(subject.value));
    return finding(
      subject,
      holds,
      `The answer ${holds ? 'starts' : 'does not start'} with the text.`,
      `It is ${shown(subject.value)}.`,
    );
  },
};

export function patternFault(pattern: string): string | undefined {
  try {
    return void new RegExp(pattern);
  } catch (error) {
    return messageOf(error);
  }
}

export const matching: AssertionType = {
  lacks: needsText,
  async check(subject) {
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
  check(subject) {
    const { threshold = USUAL_EDITS, text, value } = subject;
    const edits = distance(text, String(value));
    return finding(
      subject,
      edits <= threshold,
      `The answer is ${plural(edits, 'edit')} from the value, and the threshold is ${threshold}.`,
    );
  },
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
  check(subject) {
    const [least = 0, most = 0] = wordRange(subject.value);
    const words = subject.text.match(/\S+/g)?.length ?? 0;
    return finding(subject, words >= least && words <= most, `The answer has ${plural(words, 'word')}.`);
  },
};

export function atMost(field: 'latency_ms' | 'cost_usd', noun: string, unit: string): AssertionType {
  return {
    lacks: ({ threshold, weight }) => (threshold === undefined && weight > 0 ? 'a "threshold"' : undefined),
    bound: 'most',
    check(subject) {
      const { call, threshold = Number.POSITIVE_INFINITY } = subject;
      const amount = call?.[field];
      if (amount === undefined) throw new NoVerdict(`The ${noun} of this call is unknown.`);
      return finding(
        subject,
        amount <= threshold,
        `The ${noun} is ${Number(amount.toPrecision(4))} ${unit}, and the threshold is ${threshold}.`,
      );
    },
  };
}
