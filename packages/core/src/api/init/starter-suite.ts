import type { Summary } from '../../measure/summary/summary.ts';
import { fitFloor } from './limits.ts';
import { CONFIDENCE_LINE, renderLimit } from './policy-text.ts';

/** A suite that runs with no key, and shows where a real model goes. */
export const STARTER_SUITE = `# An llm-gate eval suite: every case is run on every model, and scored.
name: support-answers

models:
  # EDIT: a mock gives these answers with no key. It measures nothing of yours, so replace it.
  - id: assistant
    provider: mock
    mock_responses:
      refund: You can return it within 30 days for a full refund.
      password: Choose "Forgot password" on the sign-in page, and we will email you a link.
      order-status: '{"intent": "order_status", "order": "A-1042"}'
  # A model, with its key in OPENAI_API_KEY:
  # - { id: gpt-6-luna, provider: openai }

prompt: |
  You answer the customers of an online shop. Returns are accepted for 30 days.
  {{ question }}

cases:
  - id: refund
    question: Can I send back a jacket that does not fit?
    required_terms: [30 days]
    forbidden_terms: [store credit only]
  - id: password
    question: I cannot sign in.
    expected_keywords: [password, email]
  - id: order-status
    question: Reply with JSON that gives the intent and the order of "Where is A-1042?"
    evaluators:
      - { type: valid_json, required: true }
      - { type: contains, value: A-1042 }
`;

/** Nothing is known yet of how often the cases pass. */
const UNFITTED_FLOOR =
  'min_pass_rate: { limit: 70%, severity: warn } # a guess; "llm-gate init --baseline report.json" fits one that blocks';

/** The policy for a suite, with a floor on its pass rate where a report of it is at hand. */
export function suitePolicy(report?: Summary): string {
  return `# An llm-gate policy.
${CONFIDENCE_LINE}
global:
  ${report ? renderLimit(fitFloor(report)) : UNFITTED_FLOOR}
  # By default no more than 5% of calls may fail, beyond chance. For an exact limit, add:
  # max_error_rate: 5%
  max_newly_failing: 0 # cases that passed reliably on the base branch, and fail their reruns now

  # How much worse than the base branch a change may be. It blocks only when the difference is also
  # too large to be noise.
  regression:
    avg_quality: 0.02 # an absolute change
    # With a real model, add:
    # avg_cost_usd: 10%
    # Start latency as a warning, as a provider's speed drifts from day to day. Make it block once
    # the base branch has ten runs of history.
    # p95_latency_ms: { tolerance: 10%, severity: warn }
`;
}
