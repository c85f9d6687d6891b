import { compareText, getOrCreate, oneLine, truncate } from '@llm-gate/core/base';
import { shortDigest } from '@llm-gate/core/scoring';
import { distinctNames } from './names.ts';
import type { Test } from './tests.ts';

/**
 * A test's id is its description, or a digest of its own variables. Tests that would share one are told apart by their
 * variables, and then by their assertions. None of that depends on their order.
 */
export function idsOf(tests: Test[]): string[] {
  const ofVars = ({ ownVars }: Test): string =>
    shortDigest(Object.entries(ownVars).sort(([a], [b]) => compareText(a, b)));
  const ofRest = ({ assert, threshold, prompts, providers, providerOutput }: Test): string =>
    shortDigest([assert, threshold, prompts, providers, providerOutput]);
  let named = tests.map((test) => ({
    test,
    id: test.description ? truncate(oneLine(test.description), 120) : `case-${ofVars(test)}`,
  }));
  for (const digest of [ofVars, ofRest]) {
    const groups = new Map<string, Test[]>();
    for (const { id, test } of named) getOrCreate(groups, id, () => []).push(test);
    const differing = new Set(
      [...groups].filter(([, group]) => group.length > 1 && new Set(group.map(digest)).size > 1).map(([id]) => id),
    );
    named = named.map(({ test, id }) => ({ test, id: differing.has(id) ? `${id}-${digest(test)}` : id }));
  }
  return distinctNames(named.map(({ id }) => id));
}
