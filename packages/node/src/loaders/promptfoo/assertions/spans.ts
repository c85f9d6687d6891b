// Assertions on the spans of a call. Without a whole trace they have no verdict.

import { amountOf, type Fields, fieldsOf, plural, textOf } from '@llm-gate/core/base';
import { NoVerdict } from '@llm-gate/core/scoring';
import type { ReceivedTrace, Span } from '../providers/spans.ts';
import { type Assertion, type AssertionType, finding, type Subject } from './assertion.ts';

/** `*` is any text and `?` any character, in either case. */
export function fitsGlob(name: string, glob: string): boolean {
  const pattern = glob
    .replace(/[.+^${}()|[\]\\]/g, '\\$&')
    .replace(/\*+/g, '.*')
    .replaceAll('?', '.');
  return new RegExp(`^${pattern}$`, 'i').test(name);
}

export function isWithin(count: number, { min, max }: Fields): boolean {
  return count >= (amountOf(min) ?? 0) && count <= (amountOf(max) ?? Number.POSITIVE_INFINITY);
}

/** What a value lacks, unless one of these limits is set and each that is set is a number. */
export function needsLimit(value: unknown, ...keys: string[]): string | undefined {
  const limits = keys.flatMap((key) => fieldsOf(value)[key] ?? []);
  return limits.length > 0 && limits.every((limit) => typeof limit === 'number' && limit >= 0)
    ? undefined
    : `a "value" with a number of 0 or more as ${keys.map((key) => `"${key}"`).join(' or ')}`;
}

export function traceOf({ context }: Subject): ReceivedTrace | undefined {
  const trace = fieldsOf(context.providerResponse).receivedTrace as ReceivedTrace | undefined;
  if (trace?.gap) throw new NoVerdict(`Its trace is not whole: ${trace.gap}.`);
  return trace?.spans.length ? trace : undefined;
}

export const NO_TRACE =
  'No span arrived for this call. Set "tracing: { enabled: true }", and have the provider continue its traceparent.';

export function spansOf(subject: Subject, glob = textOf(fieldsOf(subject.value).pattern)): Span[] {
  const trace = traceOf(subject);
  if (!trace) throw new NoVerdict(NO_TRACE);
  return trace.spans.filter(({ name }) => fitsGlob(name, glob || '*'));
}

function needsPlainFilter({ inverse, value }: Assertion): string | undefined {
  if (inverse) return 'other limits in place of "not-", which promptfoo ignores here';
  return fieldsOf(value).attributes === undefined ? undefined : 'a "pattern" alone, as "attributes" are not supported';
}

export const spanCount: AssertionType = {
  readsTrace: true,
  lacks: (assertion) => needsPlainFilter(assertion) ?? needsLimit(assertion.value, 'min', 'max'),
  becomes: () => (subject) => {
    const { length } = spansOf(subject);
    return finding(subject, isWithin(length, fieldsOf(subject.value)), `The pattern fits ${plural(length, 'span')}.`);
  },
};

export const spanDuration: AssertionType = {
  readsTrace: true,
  lacks(assertion) {
    const { percentile = 100 } = fieldsOf(assertion.value);
    if (typeof percentile !== 'number' || percentile < 0 || percentile > 100) return 'a "percentile" from 0 to 100';
    return needsPlainFilter(assertion) ?? needsLimit(assertion.value, 'max');
  },
  becomes: () => (subject) => {
    const { max, percentile = 100 } = fieldsOf(subject.value);
    const spans = spansOf(subject);
    const times = spans.flatMap(({ ms }) => ms ?? []).sort((a, b) => a - b);
    if (times.length < spans.length) throw new NoVerdict('A span that fits the pattern has no duration.');
    const ms = times[Math.max(0, Math.ceil((Number(percentile) / 100) * times.length) - 1)];
    if (ms === undefined) return finding(subject, true, 'The pattern fits no span.');
    const which = percentile === 100 ? 'The slowest span' : `The span at percentile ${percentile}`;
    return finding(subject, ms <= Number(max), `${which} took ${Number(ms.toFixed(3))} ms, and the most is ${max} ms.`);
  },
};

/** With no limit, no span may fail. */
function errorLimitsIn(value: unknown): Fields {
  const { max_count, max_percentage } = fieldsOf(typeof value === 'number' ? { max_count: value } : value);
  return { max_count: max_count ?? (max_percentage === undefined ? 0 : undefined), max_percentage };
}

export const errorSpans: AssertionType = {
  readsTrace: true,
  lacks: (assertion) =>
    needsPlainFilter(assertion) ?? needsLimit(errorLimitsIn(assertion.value), 'max_count', 'max_percentage'),
  becomes: () => (subject) => {
    const { max_count, max_percentage } = errorLimitsIn(subject.value);
    const spans = spansOf(subject);
    const failed = spans.filter(({ hasFailed }) => hasFailed).map(({ name }) => name);
    const share = spans.length === 0 ? 0 : (failed.length / spans.length) * 100;
    const holds = isWithin(failed.length, { max: max_count }) && isWithin(share, { max: max_percentage });
    const detail =
      failed.length > 0 ? subject.runtime.redact(`They include ${failed.slice(0, 3).join(', ')}.`) : undefined;
    return finding(subject, holds, `${failed.length} of ${plural(spans.length, 'span')} failed.`, detail);
  },
};
