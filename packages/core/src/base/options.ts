// Plain JavaScript has no compiler to catch a misspelt `policy` or a `concurrency` of 0, and either could give a go.

import { GateError } from './errors.ts';
import { isRecord } from './fields.ts';
import { didYouMean } from './text/suggest.ts';

/** What an option's value must be, in words and as a test. */
export interface OptionKind {
  expected: string;
  accepts(value: unknown): boolean;
  isRequired?: boolean;
  /** The words that may be typed, where they are few. */
  choices?: readonly string[];
  /** Reads a flag's or an input's text, and gives nothing for a wrong one. Without it, the text is the value. */
  parse?(text: string): unknown;
}

type Parsed<Value> = OptionKind & { parse(text: string): Value | undefined };

const isText = (value: unknown): boolean => typeof value === 'string';
const isObject = (value: unknown): boolean => typeof value === 'object';
const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

export const TEXT: OptionKind = { expected: 'text', accepts: isText };
export const TEXTS: OptionKind = { expected: 'a list of texts', accepts: isTextList };
export const PATH: OptionKind = { expected: 'a path', accepts: isText };
export const PATHS: OptionKind = {
  expected: 'a path, or a list of paths',
  accepts: (value) => isTextList([value].flat()),
};
export const OBJECT: OptionKind = { expected: 'an object', accepts: isObject };
export const OBJECT_OR_TEXT: OptionKind = {
  expected: 'text or an object',
  accepts: (value) => isText(value) || isObject(value),
};
export const FUNCTION: OptionKind = { expected: 'a function', accepts: (value) => typeof value === 'function' };
export const BOOLEAN: Parsed<boolean> = {
  expected: 'true or false',
  accepts: (value) => typeof value === 'boolean',
  choices: ['true', 'false'],
  parse: (text) => (/^(true|false)$/i.test(text) ? /^true$/i.test(text) : undefined),
};
export const DOLLARS = numeric('an amount in dollars, such as 2.50', /^\$?([\d.]+)$/, (value) => value >= 0);
export const SCORE = numeric('a score from 0 to 1, such as 0.7', /^([\d.]+)$/, (value) => value >= 0 && value <= 1);

export function wholeNumber(least: number): Parsed<number> {
  return numeric(`a whole number of ${least} or more`, /^(\d+)$/, (value) => Number.isInteger(value) && value >= least);
}

/** The pattern's group is the number. `Number` alone would also read a blank, `0x10` and `1e3`. */
function numeric(expected: string, pattern: RegExp, isInRange: (value: number) => boolean): Parsed<number> {
  return {
    expected,
    accepts: (value) => typeof value === 'number' && isInRange(value),
    parse: (text) => [Number(pattern.exec(text)?.[1])].find(isInRange),
  };
}

export function oneOf<const Choice extends string>(...choices: Choice[]): Parsed<Choice> {
  return {
    expected: choices.map((choice) => `"${choice}"`).join(' or '),
    accepts: (value) => choices.some((choice) => choice === value),
    choices,
    parse: (text) => choices.find((choice) => choice === text.toLowerCase()),
  };
}

export function required<Kind extends OptionKind>(kind: Kind): Kind & { isRequired: true } {
  return { ...kind, isRequired: true };
}

/**
 * Returns the options without those that are `null`, which means what leaving one out does. It does not compile
 * unless the type and the table have the same names.
 */
export function checkOptions<T extends object, Kinds extends Record<keyof T, OptionKind>>(
  options: T,
  kinds: Kinds & Record<Exclude<keyof Kinds, keyof T>, never>,
): T {
  const known = Object.keys(kinds);
  if (!isRecord(options)) throw new GateError(`the options must be one object, such as { ${known[0]}: … }.`);
  const stray = Object.keys(options).find((name) => !known.includes(name));
  if (stray !== undefined) {
    throw new GateError(`there is no option "${stray}".${didYouMean(stray, known) || ` Use ${known.join(', ')}.`}`);
  }
  for (const [name, { expected, accepts, isRequired }] of Object.entries<OptionKind>(kinds)) {
    const value = options[name] ?? undefined;
    if (value === undefined ? isRequired : !accepts(value))
      throw new GateError(`the option "${name}" must be ${expected}.`);
  }
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null)) as T;
}
