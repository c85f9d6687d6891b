import { runSuite } from '@llm-gate/node/commands/run-suite';
import { workspace } from '../support/workspace.ts';

export const mock = (id, settings = {}) => ({
  id,
  provider: 'mock',
  mock_response: 'yes',
  mock_latency_ms: 100,
  ...settings,
});

export const priced = (usdPerMillion) => ({ input_price_per_1m: usdPerMillion, output_price_per_1m: usdPerMillion });

/** A case that passes on the answer "yes". */
export const asks = (id, settings = {}) => ({ id, question: `Is ${id} so?`, expected_keywords: ['yes'], ...settings });

/** The path of a suite with one mock and one case, unless `suite` says otherwise. */
export function suiteFile(suite, files = {}) {
  const content = JSON.stringify({ models: [mock('m')], cases: [asks('a')], ...suite }, null, 2);
  return workspace({ 'suite.json': content, ...files }).path('suite.json');
}

export const run = (suite, options = {}, files = {}) =>
  runSuite({ config: suiteFile(suite, files), env: {}, ...options });

export const metricsOf = ({ scopes }, labels = {}) =>
  scopes.find((scope) => JSON.stringify(scope.labels) === JSON.stringify(labels))?.metrics;

export const withStatus = ({ checks }, wanted) =>
  checks.filter(({ status }) => status === wanted).map(({ metric }) => metric);

export const statuses = ({ cases }) => cases.map(({ status }) => status);
