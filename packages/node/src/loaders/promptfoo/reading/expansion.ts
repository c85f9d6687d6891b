// How far a config may multiply. Each limit is checked before what it guards is built.

import { type Document, GateError, groupDigits, MAX_REPEAT, type Source } from '@llm-gate/core/base';

const MOST_EXPANDED_TESTS = 100_000;

/** Counts the tests that lists of variables and scenarios add to those that are written out. */
export class Expansion {
  private tests = 0;

  add(tests: number, source: Source): void {
    this.tests += tests;
    if (this.tests <= MOST_EXPANDED_TESTS) return;
    throw new GateError(
      `here, lists of variables and scenarios expand past the limit of ${groupDigits(MOST_EXPANDED_TESTS)} tests. ` +
        'Shorten them, or set disableVarExpansion where a list is one value.',
      source,
    );
  }
}

/** As in promptfoo, what is no count is passed over. */
export function repeatIn(written: Document | undefined): number | undefined {
  const repeat = Number(written?.value);
  if (repeat > MAX_REPEAT)
    throw new GateError(
      `"repeat" is ${repeat}, over the limit of ${groupDigits(MAX_REPEAT)}. Lower it.`,
      written?.sourceOf([]),
    );
  return Number.isInteger(repeat) && repeat > 0 ? repeat : undefined;
}
