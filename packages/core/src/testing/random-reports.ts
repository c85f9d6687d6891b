// Reports of random suites against a baseline with a history, in which figures can come from different sets of calls.
import * as fc from 'fast-check';
import { judge } from './gating.ts';

const POLICIES = [
  '{ significance: false, global: { regression: { avg_cost_usd: 10%, avg_quality: 0.02 } } }',
  'global: { max_newly_failing: 0, regression: { avg_quality: 0.02, avg_cost_usd: 10% } }',
  'global: { max_cost_usd: 0.005, min_pass_rate: 0.9, regression: { p95_latency_ms: 10%, pass_rate: 0.05 } }',
  'global: { max_newly_failing: 1, max_error_rate: 0.1, regression: { avg_cost_usd: 10%, error_rate: 0.01 } }',
];

const outcome = fc.constantFrom('passed', 'passed', 'passed', 'passed', 'failed', 'errored');
const oneCase = fc.record({
  outcomes: fc.tuple(outcome, outcome, outcome),
  cost: fc.constantFrom(0.001, 0.0023, 0.02),
  growth: fc.constantFrom(1, 1, 0.5, 4, 4),
  isNew: fc.constantFrom(false, false, false, true),
  rerun: fc.constantFrom(0, 1, 1),
});

function resultOf(id, model, status, cost_usd, repeat) {
  const quality = status === 'errored' ? undefined : Number(status === 'passed');
  const observations = Array.from({ length: repeat }, (_, turn) => ({
    labels: { model },
    case_id: id,
    status: status === 'errored' ? 'error' : 'success',
    cost_usd: cost_usd * (1 + turn),
    latency_ms: 100_000 * cost_usd,
    quality,
    measures: turn === 0 ? { passed: Number(status === 'passed') } : {},
  }));
  const total = observations.reduce((sum, one) => sum + one.cost_usd, 0);
  const error = status === 'errored' ? 'HTTP 503' : undefined;
  return { id, model, status, error, scores: {}, quality, cost_usd: total, observations };
}

export const randomReports = fc
  .record({
    cases: fc.array(oneCase, { minLength: 3, maxLength: 9, size: 'max' }),
    models: fc.constantFrom(['small'], ['small', 'large']),
    repeat: fc.constantFrom(1, 2),
    policy: fc.constantFrom(...POLICIES),
    isSteady: fc.boolean(),
    isRerun: fc.boolean(),
  })
  .map(({ cases, models, repeat, policy, isSteady, isRerun }) => {
    let report;
    for (const run of [0, 1, 2]) {
      const isLast = run === 2;
      const measured = cases.flatMap(({ outcomes, cost, growth, isNew, rerun }, at) => {
        // Letters, so that a name is not read as a figure.
        const id = `case-${'abcdefghi'[at]}`;
        const status = at === 0 || (isSteady && !isLast) ? 'passed' : outcomes[run];
        const reruns = isLast && isRerun ? { rounds: [{ passed: rerun, total: 1 }] } : undefined;
        const results = models.map((model) => resultOf(id, model, status, isLast ? cost * growth : cost, repeat));
        return isNew && at > 0 && !isLast ? [] : results.map((result) => ({ ...result, reruns }));
      });
      const observations = measured.flatMap((result) => result.observations);
      report = judge(policy, observations, report, { origin: 'suite', contentMode: 'full', measured });
    }
    return report;
  });

/** The distinct numbers in a text, each with its sign and unit. */
export const figuresIn = (text) => [...new Set(text.match(/[-+]?\$?\d+(?:[.,]\d+)*(?:%|\sms\b|\ss\b)?/g))].sort();
