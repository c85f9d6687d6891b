// Assertions on the tools that a provider ran, as its spans, its watched model calls or its own list show them.

import { isDeepStrictEqual } from 'node:util';
import { asText, decoded, type Fields, fieldsOf, isRecord, itemsOf, plural, textOf } from '@llm-gate/core/base';
import { NoVerdict, type Verdict } from '@llm-gate/core/scoring';
import { isAnswer, isUnknownCall, type ToolStep, toolStepsIn } from '@llm-gate/core/trace';
import { hasTags } from '../templates.ts';
import { type AssertionType, finding, type Subject } from './assertion.ts';
import { gradeByRubric, llmRubric } from './graded.ts';
import { fitsGlob, isWithin, NO_TRACE, needsLimit, spansOf, traceOf } from './spans.ts';

function toolsOf(subject: Subject): ToolStep[] {
  const { steps = [], toolsUnknown } = subject.answer;
  if (steps.some(isUnknownCall))
    throw new NoVerdict('A span looks like the call of a tool, and does not say of which.');
  if (traceOf(subject) || (steps.some(isAnswer) && !toolsUnknown)) return toolStepsIn(steps);
  const { toolCalls } = fieldsOf(subject.context.metadata);
  if (!Array.isArray(toolCalls) || !toolCalls.every((call) => textOf(fieldsOf(call).name)))
    throw new NoVerdict(NO_TRACE);
  return itemsOf(toolCalls).map(({ name, input }) => ({ kind: 'tool', name: String(name), arguments: input }));
}

/** A step is named by a glob, alone or as the `pattern` or `name` of a map. */
function globIn(matcher: unknown): string | undefined {
  return textOf(matcher) || textOf(fieldsOf(matcher).pattern) || textOf(fieldsOf(matcher).name) || undefined;
}

function fits({ name, span_name = name }: ToolStep, matcher: unknown): boolean {
  return [name, span_name].some((alias) => fitsGlob(alias, globIn(matcher) ?? '*'));
}

function needsTools(matchers: unknown[]): string | undefined {
  if (matchers.some((matcher) => (fieldsOf(matcher).type ?? 'tool') !== 'tool')) return 'steps of the type "tool"';
  return matchers.length > 0 && matchers.every(globIn)
    ? undefined
    : 'a "value" that gives each tool a name or a pattern';
}

function needsMode(value: unknown, usual: string): string | undefined {
  const { mode = usual } = fieldsOf(value);
  return mode === usual || mode === 'exact' ? undefined : `the "mode" ${usual} or exact`;
}

function found(subject: Subject, holds: boolean, reason: string): Verdict {
  const names = toolsOf(subject).map(({ name }) => name);
  return finding(subject, holds, reason, `It called ${names.join(', ') || 'no tool'}.`);
}

export const toolUsed: AssertionType = {
  readsTrace: true,
  lacks: ({ value }) => needsTools([value].flat()) ?? needsLimit({ min: 1, ...fieldsOf(value) }, 'min', 'max'),
  becomes: () => (subject) => {
    const { value, inverse } = subject;
    const tools = toolsOf(subject);
    if (isRecord(value)) {
      const { length } = tools.filter((tool) => fits(tool, value));
      return found(subject, isWithin(length, { min: 1, ...value }), `The tool was called ${plural(length, 'time')}.`);
    }
    const named = [value].flat();
    const { length } = named.filter((matcher) => tools.some((tool) => fits(tool, matcher)));
    // Under `not-`, none of them may be called.
    const holds = inverse ? length > 0 : length === named.length;
    return found(subject, holds, `It called ${length} of ${plural(named.length, 'named tool')}.`);
  },
};

const stepsIn = (value: unknown): unknown[] => [Array.isArray(value) ? value : (fieldsOf(value).steps ?? [])].flat();

export const toolSequence: AssertionType = {
  readsTrace: true,
  lacks: ({ value }) => needsTools(stepsIn(value)) ?? needsMode(value, 'in_order'),
  becomes: () => (subject) => {
    const [expected, tools] = [stepsIn(subject.value), toolsOf(subject)];
    const reached = tools.reduce(
      (next, tool) => next + Number(next < expected.length && fits(tool, expected[next])),
      0,
    );
    const hasExtra = fieldsOf(subject.value).mode === 'exact' && tools.length > expected.length;
    const reason = `It made ${reached} of ${plural(expected.length, 'call')} in order${hasExtra ? ', and others too' : ''}.`;
    return found(subject, reached === expected.length && !hasExtra, reason);
  },
};

export const toolArgsMatch: AssertionType = {
  readsTrace: true,
  lacks({ value, inverse }) {
    const { args = fieldsOf(value).arguments } = fieldsOf(value);
    // No call would have them, so it could never fail.
    if (inverse && hasTags(asText(value))) return 'a "value" without tags, which are not filled in within a map';
    return args === undefined ? 'a "value" with "args"' : (needsTools([value]) ?? needsMode(value, 'partial'));
  },
  becomes: () => (subject) => {
    const value = fieldsOf(subject.value);
    const { args = value.arguments, mode, ignore = [], defaults } = value;
    const isIgnored = (key: string): boolean =>
      [ignore].flat().some((glob) => key === glob || (/[*?]/.test(String(glob)) && fitsGlob(key, String(glob))));
    const without = (given: unknown, usual: Fields): unknown =>
      isRecord(given)
        ? Object.fromEntries(
            Object.entries(given).filter(([key, item]) => !isIgnored(key) && !isDeepStrictEqual(item, usual[key])),
          )
        : given;
    const compare = mode === 'exact' ? isDeepStrictEqual : includes;
    const calls = toolsOf(subject).filter((tool) => fits(tool, value));
    const holds = calls.some((call) =>
      compare(without(decoded(call.arguments), fieldsOf(defaults)), without(args, {})),
    );
    if (!holds && subject.inverse && calls.some((call) => call.arguments === undefined))
      throw new NoVerdict('The arguments of a call were not recorded.');
    return found(subject, holds, `${holds ? 'A' : 'No'} call of the tool has these arguments.`);
  },
};

/** A map may have more keys than are expected, at any depth. A list may not have more items. */
function includes(given: unknown, expected: unknown): boolean {
  if (Array.isArray(expected))
    return (
      Array.isArray(given) &&
      given.length === expected.length &&
      expected.every((item, at) => includes(given[at], item))
    );
  if (!isRecord(expected)) return isDeepStrictEqual(given, expected);
  return isRecord(given) && Object.entries(expected).every(([key, item]) => includes(given[key], item));
}

export const stepCount: AssertionType = {
  readsTrace: true,
  lacks: ({ value }) =>
    [fieldsOf(value).type ?? []].flat().every((type) => type === 'tool' || type === 'span')
      ? needsLimit(value, 'min', 'max')
      : 'the "type" tool or span, as no other is supported',
  becomes: () => (subject) => {
    const value = fieldsOf(subject.value);
    const types = [value.type ?? ['tool', 'span']].flat();
    const tools = types.includes('tool') ? toolsOf(subject).filter((tool) => fits(tool, value)) : [];
    const others = types.includes('span') ? spansOf(subject, globIn(value)).filter(({ isTool }) => !isTool) : [];
    const count = tools.length + others.length;
    return finding(subject, isWithin(count, value), `It took ${plural(count, 'such step')}.`);
  },
};

const goalIn = (value: unknown): string | undefined => textOf(fieldsOf(value).goal ?? value)?.trim() || undefined;

export const goalSuccess: AssertionType = {
  ...llmRubric,
  readsTrace: true,
  takesPrompt: false,
  lacks: ({ value }) => (goalIn(value) ? undefined : 'a "value" that states the goal'),
  becomes: () => (subject) => {
    const tools = toolsOf(subject).map(({ name, arguments: input, result, error }) => ({ name, input, result, error }));
    const spans = traceOf(subject)?.spans.filter(({ isTool }) => !isTool);
    const text = JSON.stringify({
      tools,
      other_spans: spans?.map(({ name, hasFailed }) => ({ name, hasFailed })),
      reply: subject.text,
    });
    const value = `The answer is the record of an agent's work. Its steps and its reply show that it reached this goal, and a bare claim of success does not: ${goalIn(subject.value)}`;
    return gradeByRubric({ ...subject, text, value });
  },
};
