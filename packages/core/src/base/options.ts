// Plain JavaScript has no compiler to catch a misspelt `policy` or a `concurrency` of 0, and either could give a go.

import { GateError } from './errors.ts';
import { isRecord } from './fields.ts';
import { didYouMean } from './text/suggest.ts';

/** What an option's value must be, in words and as a test. */
export interface OptionKind {
  expected: string;
  accepts(value: unknown): boolean;
  isRequired?: boolean;
}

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
export const AMOUNT: OptionKind = {
  expected: 'a number of 0 or more',
  accepts: (value) => typeof value === 'number' && value >= 0,
};

export function wholeNumber(least: number): OptionKind {
  return {
    expected: `a whole number of ${least} or more`,
    accepts: (value) => Number.isInteger(value) && Number(value) >= least,
  };
}

export function oneOf(...choices: string[]): OptionKind {
  return {
    expected: choices.map((choice) => `"${choice}"`).join(' or '),
    accepts: (value) => choices.some((choice) => choice === value),
  };
}

export function required(kind: OptionKind): OptionKind {
  return { ...kind, isRequired: true };
}

/** Returns the options without those that are `null`, which means what leaving one out does. */
export function checkOptions<T extends object>(options: T, kinds: Record<keyof T, OptionKind>): T {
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

export const FLAG: OptionKind = { expected: 'true or false', accepts: (value) => typeof value === 'boolean' };
