import { plural } from '@llm-gate/core/base';
import { appliedInSuite, unexpectedAnswers } from '@llm-gate/core/evals';
import type { Evidence, Notice } from '@llm-gate/core/report';
import type { Swaps } from '../targets/swaps.ts';
import { modelsIn, unpricedNotices } from './configured-models.ts';
import { type Plan, savedIn } from './plan.ts';
import type { PricesUsed } from './prices-used.ts';

const CACHE_HOLDS_TEXT: Notice = {
  level: 'info',
  message: 'The response cache contains answers in plain text, whatever the content mode. Do not publish it.',
};

/** What the evidence of a run says besides its results and its spend. */
export function describeRun(
  plan: Plan,
  prices: PricesUsed,
  { contentMode, cache, swaps }: Pick<Evidence, 'contentMode'> & { cache?: string; swaps?: Swaps },
): Omit<Evidence, 'measured'> {
  const { name, cases, inputs, notices = [] } = plan.suite;
  const saved = savedIn(plan.suite);
  const configured = modelsIn(plan);
  if (saved) {
    const coverage = { unexpected: unexpectedAnswers(cases, saved.answers) };
    return {
      origin: 'saved',
      contentMode,
      coverage,
      applied: ['scoring'],
      configured,
      notices,
      provenance: { inputs },
    };
  }
  return {
    origin: 'suite',
    name,
    contentMode,
    applied: appliedInSuite(plan.terms.policy),
    configured,
    notices: [
      ...notices,
      ...filterNotices(plan),
      ...prices.notices(),
      ...unpricedNotices(plan, (id) => prices.hasConfigured(id), swaps),
      ...(cache !== undefined && contentMode !== 'full' ? [CACHE_HOLDS_TEXT] : []),
    ],
    provenance: { inputs, prices: prices.provenance() },
  };
}

function filterNotices({ suite, cases, targets, terms }: Plan): Notice[] {
  if (!terms.filtered) return [];
  const share = (part: unknown[], whole: unknown[], noun: string): string =>
    `${part.length} of ${plural(whole.length, noun)}`;
  const message = `A filter was given, so this run covers ${share(cases, suite.cases, 'case')} and ${share(targets, suite.targets, 'model')}.`;
  return [{ level: 'info', message }];
}
