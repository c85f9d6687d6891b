import { didYouMean, GateError, nearest } from '@llm-gate/core/base';
import type { Env } from '../github/run.ts';

/** As `action.yml` declares them. */
export const INPUT_NAMES = [
  'telemetry',
  'config',
  'dataset',
  'responses',
  'traces',
  'report',
  'policy',
  'baseline',
  'route',
  'telemetry-format',
  'where',
  'baseline-where',
  'baseline-window',
  'since',
  'until',
  'shard',
  'cache',
  'settle',
  'budget',
  'traffic',
  'content-mode',
  'fail-on',
  'comment',
  'key',
  'upload-artifact',
  'retention-days',
  'github-token',
] as const;

export type InputName = (typeof INPUT_NAMES)[number];

/** An empty input is absent, which means its default. */
export type Inputs = Partial<Record<InputName, string>>;

export function readInputs(getInput: (name: string) => string): Inputs {
  return Object.fromEntries(INPUT_NAMES.map((name) => [name, getInput(name)]).filter(([, value]) => value));
}

/** The runner only warns of an unknown input, and `polcy` would pass under the default limits. */
export function refuseMisspeltInputs(env: Env): void {
  for (const variable of Object.keys(env).filter((name) => name.startsWith('INPUT_'))) {
    const typed = variable.slice('INPUT_'.length).toLowerCase();
    const meant = nearest(typed, INPUT_NAMES);
    // Any step may set a variable of this form for itself, so only a near miss counts.
    if (meant && meant !== typed) throw new GateError(`There is no input "${typed}". Did you mean "${meant}"?`);
  }
}

export function choiceOf<const T extends string>(
  inputs: Inputs,
  name: InputName,
  choices: readonly T[],
): T | undefined {
  const value = inputs[name];
  if (value === undefined) return undefined;
  const choice = choices.find((one) => one === value.toLowerCase());
  if (choice) return choice;
  throw new GateError(
    `The input ${name} is "${value}". Write one of: ${choices.join(', ')}.${didYouMean(value, choices)}`,
  );
}

export function countOf(inputs: Inputs, name: InputName): number | undefined {
  const value = inputs[name];
  if (value === undefined) return undefined;
  if (/^\d{1,6}$/.test(value)) return Number(value);
  throw new GateError(`The input ${name} is "${value}". Write a whole number, such as 30.`);
}

export function dollarsOf(inputs: Inputs, name: InputName): number | undefined {
  const value = inputs[name];
  if (value === undefined) return undefined;
  if (/^\$?(\d+\.?\d*|\.\d+)$/.test(value)) return Number(value.replace('$', ''));
  throw new GateError(`The input ${name} is "${value}". Write an amount in dollars, such as 2.50.`);
}

/** One path a line, so that a path may hold spaces and commas. */
export function linesOf(value: string): string[] {
  return value
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}
