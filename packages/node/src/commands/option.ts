import type { OptionKind } from '@llm-gate/core/base';

/** A row of a table of options. One with neither `flag` nor `input` is for the library alone. */
export interface Option extends OptionKind {
  /** As `--help` shows it: `--html`, `--route <route>`, `--case <ids...>` for a list, or `<file>` for an argument. */
  flag?: string;
  /** The Action's input, where it is not named as the flag is. `false` keeps the option out of the Action. */
  input?: string | false;
  /** A phrase for `--help` and `action.yml`. */
  help?: string;
  /** What a flag or an input that is left out stands for. The library's own defaults are in its functions. */
  default?: string;
  /** What a flag such as `--cache [dir]` stands for with no value. */
  preset?: string;
  /** The help of the flag's `--no-` form, if it has one. */
  negation?: string;
}

/** By the names that the library uses. */
export type OptionTable = Record<string, Option>;

/** What a table's flags or inputs are read into. */
export type OptionValues<Table> = { [Name in NamesOf<Table, Typed>]?: ValueOf<Table[Name]> } & {
  [Name in NamesOf<Table, Typed & Present>]: ValueOf<Table[Name]>;
};

type Typed = { flag: string } | { input: string };
type Present = { isRequired: true } | { default: string };
type NamesOf<Table, Row> = { [Name in keyof Table]: Table[Name] extends Row ? Name : never }[keyof Table];
type ValueOf<Row> = Row extends { flag: `${string}...>` }
  ? string[]
  : Row extends { parse(text: string): infer Value }
    ? NonNullable<Value>
    : string;

export function takesList({ flag = '' }: Option): boolean {
  return flag.endsWith('...>');
}
