import * as fc from 'fast-check';
import { renderJson } from '../render/json.ts';
import { renderMarkdown } from '../render/markdown.ts';
import { parseReport } from '../report/parse.ts';
import { calls, checkOf, judge } from '../testing/gating.ts';

const COMPARED = [
  ...['requests', 'errors', 'error_rate', 'avg_quality'],
  ...['avg_latency_ms', 'p50_latency_ms', 'p99_latency_ms', 'max_latency_ms'],
  ...['avg_cost_usd', 'max_cost_usd', 'total_cost_usd'],
];
const POLICY = {
  global: {
    max_p95_latency_ms: 100,
    max_avg_cost_usd: 0,
    max_error_rate: 0,
    min_quality: 1,
    regression: Object.fromEntries(COMPARED.map((metric) => [metric, '0%'])),
  },
  cohorts: ['model'],
};

// Few samples of few values, so that ties, zeros and constant samples are the rule.
const side = fc.array(
  fc.record({
    model: fc.constantFrom('a', 'b'),
    status: fc.constantFrom('success', 'error'),
    latency_ms: fc.constantFrom(0, 100, 100, 900, undefined),
    cost_usd: fc.constantFrom(0, 0, 1, 0.1, undefined),
    quality: fc.constantFrom(0, 1, 0.5, undefined),
  }),
  { minLength: 1, maxLength: 6 },
);

test('every statistic is a number, whatever the samples', () =>
  fc.assert(
    fc.property(side, side, fc.boolean(), fc.boolean(), (before, after, isPaired, isSame) => {
      const named = (shapes) =>
        calls(shapes.length, (at) => ({ ...shapes[at], case_id: isPaired ? `c${at}` : undefined }));
      const report = judge(POLICY, named(isSame ? before : after), named(before));
      expect(renderMarkdown(report)).not.toMatch(/NaN|Infinity|undefined/);
      // JSON writes a number that is none as null, which the schema refuses.
      expect(parseReport(renderJson(report)).checks.filter(({ p_value }) => p_value < 0 || p_value > 1)).toEqual([]);
    }),
    { numRuns: 200 },
  ));

test('a latency that ties in every pair hides no other regression', () => {
  const scoring = (quality) => calls(12, (index) => ({ case_id: `c${index}`, latency_ms: 100, quality }));
  expect(checkOf(judge(undefined, scoring(0), scoring(1)), 'avg_quality').status).toBe('fail');
});

test('a cluster_by field that no record has is a warning', () => {
  const { notices } = judge({ cluster_by: 'sesion', global: { max_error_rate: 0 } }, calls(10));
  expect(notices).toEqual([
    {
      level: 'warning',
      message: expect.stringContaining('"sesion", which no record has'),
      source: { file: 'gate.yaml' },
    },
  ]);
});
