import { summarizeObservations } from '../../../measure/summary/summarize.ts';
import { around, judge } from '../../../testing/gating.ts';

const MODELS = { small: 0.0002, medium: 0.002, overpriced: 0.004, large: 0.009 };
const FAILS_EVERY = { small: 3, medium: 6, overpriced: 4, large: 25 };

const RIGHT = 'Refunds take five working days.';
export const INVENTED = 'You also get a free voucher.';

function resultOf(index, model, fails) {
  const id = `case-${index}`;
  const quality = fails ? 0.25 : 1;
  const observation = {
    labels: { route: '/support', model },
    case_id: id,
    status: 'success',
    latency_ms: around(900, index),
    cost_usd: MODELS[model],
    quality,
    measures: { passed: Number(!fails) },
  };
  return {
    id,
    model,
    status: fails ? 'failed' : 'passed',
    scores: { groundedness: quality },
    reasons: { groundedness: fails ? 'The context does not support 1 of 2 sentences.' : 'All is supported.' },
    source: { file: 'suite.yaml', line: 10 + index },
    quality,
    latency_ms: observation.latency_ms,
    cost_usd: observation.cost_usd,
    observations: [observation],
    prompt: `When is order ${index} refunded?`,
    response: fails ? `${RIGHT} ${INVENTED}` : RIGHT,
    unsupported: fails ? [{ start: RIGHT.length + 1, end: RIGHT.length + 1 + INVENTED.length }] : [],
  };
}

/** `count` cases on each of four models. Against its baseline, case-1 newly fails on the small one. */
export function evalReport(count = 12, policy = 'global: { min_pass_rate: 0.9, regression: { avg_quality: 0.02 } }') {
  const run = (isCandidate) => {
    const cases = Object.keys(MODELS).flatMap((model) =>
      Array.from({ length: count }, (_, index) =>
        resultOf(
          index,
          model,
          (index + 1) % FAILS_EVERY[model] === 0 || (isCandidate && index === 1 && model === 'small'),
        ),
      ),
    );
    return { cases, observations: cases.flatMap(({ observations }) => observations) };
  };
  const [before, { cases, observations }] = [run(false), run(true)];
  const baseline = { ...summarizeObservations(before.observations), cases: before.cases };
  return judge(policy, observations, baseline, {
    origin: 'suite',
    contentMode: 'full',
    name: 'support',
    measured: cases,
  });
}

/** Every section of the page has data, and `text` is in every place where a user's or a model's words can be. */
export function reportQuoting(text) {
  const report = evalReport(3);
  const source = { file: text, line: 1 };
  const renamed = JSON.stringify(report).replace(/"(\/support|small|case-1|support)"/g, () => JSON.stringify(text));
  const quoting = JSON.parse(renamed);
  Object.assign(
    quoting.cases.find(({ id }) => id === text),
    { prompt: text, response: text, scores: { [text]: 0 }, reasons: { [text]: text }, unsupported: [], source },
    { baseline: { status: 'passed', response: text } },
  );
  const totals = { total_cost_usd: 0.01, total_latency_ms: 400, input_tokens: null, output_tokens: null };
  const waste = { wasted_cost_usd: 0.01, cost_per_successful_task_usd: null, loop_risk: false, retry_count: 0 };
  const counts = { failure_count: 1, failed_tool_call_count: 1, cache_hit_count: 0, repeated_step_count: 0 };
  const events = [
    { event_type: 'llm_call', name: 'plan', success: true, latency_ms: 100 },
    { event_type: 'tool_call', name: text, success: false, latency_ms: 300, error: text },
  ];
  return {
    ...quoting,
    notices: [{ level: 'warning', message: text, source }],
    baseline: { ...quoting.baseline, name: text, url: text },
    provenance: {
      version: text,
      commit: text,
      inputs: [{ path: text, format: 'suite', sha256: text }],
      prices: [{ model: text, source: text, url: text }],
    },
    trace_cards: [{ task_id: text, outcome: 'failure', success: false, events, ...totals, ...waste, ...counts }],
    recommendations: [
      { category: 'caching', title: text, evidence: text, expected_savings_usd: null, risk: 'low', confidence: 'high' },
    ],
  };
}
