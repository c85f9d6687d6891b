import { documentOf } from '@llm-gate/core/base';
import type { SuiteFile } from '@llm-gate/core/evals';
import { loadNative, type Suite } from '@llm-gate/node/session';
import { SUPPORT } from '../demo/projects.ts';

const SAMPLE: SuiteFile = {
  name: 'Sample (synthetic)',
  models: (['grounded', 'invented'] as const).map((answer) => ({
    id: `mock-${answer}`,
    provider: 'mock',
    mock_responses: Object.fromEntries(SUPPORT.map((exchange) => [exchange.id, exchange[answer]])),
  })),
  cases: SUPPORT.map(({ id, prompt, context }) => ({ id, question: prompt, context })),
};

/** What the playground offers when the server is given no suite. */
export function sampleSuite(): Promise<Suite> {
  return loadNative(documentOf(SAMPLE, 'sample'), 'sample');
}
