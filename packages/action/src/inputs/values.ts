import { didYouMean, GateError, nearest } from '@llm-gate/core/base';
import { type Option, type OptionTable, type OptionValues, takesList } from '@llm-gate/node/commands/option';
import type { Env } from '../github/run.ts';
import { INPUTS, inputsOf } from './table.ts';

/** As they were written. An empty input is absent, which means its default. */
export type Inputs = Partial<Record<string, string>>;

export function readInputs(getInput: (name: string) => string): Inputs {
  return Object.fromEntries([...INPUTS.keys()].map((name) => [name, getInput(name)]).filter(([, value]) => value));
}

/** The runner only warns of an unknown input, and `polcy` would pass under the default limits. */
export function refuseMisspeltInputs(env: Env): void {
  for (const variable of Object.keys(env).filter((name) => name.startsWith('INPUT_'))) {
    const typed = variable.slice('INPUT_'.length).toLowerCase();
    const meant = nearest(typed, INPUTS.keys());
    // Any step may set a variable of this form for itself, so only a near miss counts, and "name" is none of "case".
    const isNear = meant && meant !== typed && (typed.length > 4 || typed[0] === meant[0]);
    if (isNear) throw new GateError(`There is no input "${typed}". Did you mean "${meant}"?`);
  }
}

/** Reads a table's inputs, under the library's names. One that is absent and has no default gets no key. */
export function valuesOf<Table extends OptionTable>(inputs: Inputs, table: Table): OptionValues<Table> {
  const entries = inputsOf(table).flatMap(({ key, name, option }) => {
    const text = inputs[name] ?? option.default;
    return text === undefined ? [] : [[key, parseInput(name, text, option)]];
  });
  return Object.fromEntries(entries);
}

function parseInput(name: string, text: string, option: Option): unknown {
  // One a line, so that a path may hold spaces and commas.
  if (takesList(option)) return text.trim().split(/\s*[\r\n]\s*/);
  const { parse, choices, expected } = option;
  const value = parse ? parse(text) : text;
  if (value !== undefined) return value;
  const remedy = choices ? `one of: ${choices.join(', ')}.${didYouMean(text, choices)}` : `${expected}.`;
  throw new GateError(`The input ${name} is "${text}". Write ${remedy}`);
}
