// How far a config may multiply. Each limit is checked before what it guards is built.

import type { Document, Source } from '@llm-gate/core/base';
import { GateError, groupDigits, MAX_REPEAT, refuseTooManyCalls } from '@llm-gate/core/base';
import type { ProviderEntry } from '../providers/provider.ts';
import { isAllowed } from './names.ts';
import type { Prompt } from './prompts.ts';
import type { Test } from './tests.ts';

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

export function refuseOversizeRun(tests: Test[], prompts: Prompt[], targets: ProviderEntry[], repeat: number): void {
  refuseTooManyCalls(tests, (test) => {
    const asked = prompts.filter(({ label, id }) => isAllowed(test.prompts, label, id));
    const pairs = targets
      .filter(({ label, id }) => isAllowed(test.providers, label, id))
      .reduce((sum, target) => sum + asked.filter(({ label, id }) => isAllowed(target.prompts, label, id)).length, 0);
    return { calls: pairs * (test.repeat ?? repeat), source: test.source };
  });
}
