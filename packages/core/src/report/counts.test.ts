import { renderJson } from '../render/json.ts';
import { STORIES } from '../testing/stories.ts';
import { asBaseline } from './baseline.ts';
import { parseReport } from './parse.ts';

const CASE = { id: 'a', model: 'm', status: 'passed', scores: {}, observations: [] };
const saved = renderJson(STORIES.regression());

function reportWith(path, value) {
  const report = { ...JSON.parse(saved), cases: [{ ...CASE }] };
  const keys = path.split('.');
  keys.slice(0, -1).reduce((inner, key) => inner[key], report)[keys.at(-1)] = value;
  return report;
}

test.each(Object.keys(STORIES))('the report of the story %s opens', (name) => {
  const text = renderJson(STORIES[name]());
  expect(renderJson(parseReport(text))).toBe(text);
});

test.each([
  ['scopes.0.metrics.requests', -1, 'at least 0'],
  ['scopes.0.metrics.requests', 1e15, 'at most 10,000,000,000'],
  ['scopes.0.metrics.error_rate', 1.5, 'at most 1'],
  ['scopes.0.measures.error.count', 2.5, 'a whole number'],
  ['scopes.0.measures.error.count', 1e9, 'at most'],
  ['scopes.0.measures.error.sum', 1e9, 'at most'],
  ['scopes.0.measures.success.sum', -3, 'at least 0'],
  ['scopes.0.measures.latency_ms.min', 1e9, 'at most'],
  ['scopes.0.measures.latency_ms.clusters', { groups: 9, design_effect: 1e-12 }, 'at least 1'],
  ['scopes.0.measures.latency_ms.histogram', { buckets: [5], counts: [1] }, 'holds 1 values'],
  ['scopes.0.measures.latency_ms.histogram.counts', [1], 'has 1 items'],
  ['scopes.0.measures.latency_ms.histogram.buckets.1', -600, 'at least'],
  ['scopes.0.measures.latency_ms.histogram.buckets.0', 1e12, 'at most'],
  ['scopes.0.history_samples', { error_rate: [1e300] }, 'at most'],
  ['segments.0.requests', -4, 'at least 0'],
  ['case_values', [{ labels: {}, ids: ['a'], values: { passed: [1, 1] } }], 'has 2 items'],
  ['case_values', [{ labels: {}, ids: ['a'], values: { passed: [7] } }], 'at most 1'],
  ['cases.0.repeats', { passed: 4, total: 3 }, 'at most 3'],
  ['cases.0.history', { passed: [1, 2] }, 'at most 1'],
  ['cases.0.history', { passed: [1], total: 1e12 }, 'at most 1,000,000'],
  ['cases.0.reruns', { rounds: [{ passed: -1, total: 1 }] }, 'at least 0'],
  ['shard', { index: 3, count: 2 }, 'at most 2'],
])('%s cannot be %j', (path, value, problem) => {
  const report = reportWith(path, value);
  const message = new RegExp(`damaged: "${path}.* ${problem}`);
  expect(() => parseReport(JSON.stringify(report))).toThrow(message);
  expect(() => asBaseline(report)).toThrow(message);
});

test('a report that is too deep to write out again is refused', () => {
  const text = saved.replace('{', `{"later":${'['.repeat(20_000)}${']'.repeat(20_000)},`);
  expect(() => parseReport(text)).toThrow(/^report.json: .*nested deeper than the limit of 400/);
});
