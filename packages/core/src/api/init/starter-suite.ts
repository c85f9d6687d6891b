import type { Summary } from '../../measure/summary/summary.ts';
import { fitFloor } from './limits.ts';
import { CONFIDENCE_LINE, renderLimit } from './policy-text.ts';

export type Language = 'python' | 'javascript';

const HEAD = `# An llm-gate eval suite: every case is run on every model, and scored.
name: support-answers
`;

const CASES = `cases:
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

const MOCK = `models:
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
`;

const PYTHON = `"""llm-gate calls this for each case. It sees your application's model calls, tools and cost by itself."""


def answer(case: dict) -> str:
    # EDIT: call your own function, which needs no change. The answers below measure nothing of yours.
    #     from my_app import ask
    #     return ask(case["prompt"])
    return {
        "refund": "You can return it within 30 days for a full refund.",
        "password": "We will email you a link to reset your password.",
        "order-status": '{"intent": "order_status", "order": "A-1042"}',
    }[case["case_id"]]
`;

const JAVASCRIPT = `// llm-gate calls this for each case. It sees your application's model calls, tools and cost by itself.

export default async function answer(input) {
  // EDIT: call your own function, which needs no change and may be TypeScript. The answers below measure nothing of yours.
  //   const { ask } = await import('./src/app.js');
  //   return ask(input.prompt);
  return {
    refund: 'You can return it within 30 days for a full refund.',
    password: 'We will email you a link to reset your password.',
    'order-status': '{"intent": "order_status", "order": "A-1042"}',
  }[input.case_id];
}
`;

const APPLICATIONS = {
  python: { file: 'gate_app.py', target: 'provider: python, module: "gate_app.py:answer"', code: PYTHON },
  javascript: { file: 'gate-app.mjs', target: 'provider: module, module: gate-app.mjs', code: JAVASCRIPT },
};

/** A suite at `path` that runs with no key. In a project, it comes with the function from which to call the application. */
export function starterFiles(path: string, language?: Language): Record<string, string> {
  if (!language) return { [path]: [HEAD, MOCK, CASES].join('\n') };
  const { file, target, code } = APPLICATIONS[language];
  const models = `models:
  # EDIT: call your application from ${file}, and then replace the cases with questions of your own.
  - { id: app, ${target} }
`;
  return { [path]: [HEAD, models, CASES].join('\n'), [file]: code };
}

/** Nothing is known yet of how often the cases pass. */
const UNFITTED_FLOOR =
  'min_pass_rate: { limit: 70%, severity: warn } # a guess; "llm-gate init --baseline report.json" fits one that blocks';

/** The policy for a suite, with a floor on its pass rate where a report of it is at hand. */
export function suitePolicy(report?: Summary): string {
  return `# An llm-gate policy.
${CONFIDENCE_LINE}
global:
  ${report ? renderLimit(fitFloor(report)) : UNFITTED_FLOOR}
  # By default no more than 5% of calls may fail, beyond chance. For a limit of your own, add:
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
