import { plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { requestsOf, tidy } from '../../measure/summary/scope.ts';
import type { Tolerance } from '../../policy/policy.ts';
import { describeDetectable } from './detectable.ts';
import { CONFIDENCE, type FittedPolicy, type FittedSection } from './fit.ts';
import type { FittedLimit } from './limits.ts';

export const CONFIDENCE_LINE = `confidence: ${CONFIDENCE} # noise blocks at most 1 unchanged run in 100`;
const PARTIAL_SAMPLE =
  'on_partial_data: warn # many of these records lack a value that is checked; remove this line once they have it';

const LATENCY_ADVICE = [
  "# Only a warning, as a provider's speed drifts from day to day. Make it block, with",
  '# "severity: fail", once the base branch has ten runs of history for the gate to learn',
  '# that drift from, or if one job measures both base and head.',
];

const ROUTE_ADVICE = [
  '# Every route is compared with the base branch already. To give one limits too, uncomment it.',
  '# A route that is named here must have min_sample_size requests in every run.',
];

/** A fitted policy as the YAML that a careful person would have written. */
export function renderPolicy(policy: FittedPolicy): string {
  const { global, routes, tolerances, minSampleSize } = policy;
  return [
    `# An llm-gate policy, fitted to ${plural(requestsOf(global.scope), 'request')}.`,
    '# One sample cannot show how far traffic drifts, so the limits only warn. Set them to what your',
    '# users need, and take out "severity: warn" to make them block.',
    '',
    ...(policy.isPartial ? [PARTIAL_SAMPLE] : []),
    CONFIDENCE_LINE,
    '',
    '# Checked on all traffic, and inherited by the routes.',
    'global:',
    ...indent([
      ...global.limits.map(renderLimit),
      `min_sample_size: ${minSampleSize} # with fewer, nothing is known, which is a no-go`,
      '# Where calls have a prompt, a response and contexts, this needs no key. Try it, and fit it:',
      '# min_groundedness: 0.7',
      '',
      '# How much worse than the base branch a change may be, on all traffic and on each route.',
      '# It blocks only when the difference is also too large to be noise.',
      ...describeDetectable(policy).map((line) => `# ${line}`),
      'regression:',
      ...indent(tolerances.flatMap(renderTolerance)),
    ]),
    ...(routes.length > 0 ? ['', ...ROUTE_ADVICE, '# routes:'] : []),
    ...indent(routes.flatMap(renderRoute)).map((line) => `# ${line}`),
    '',
  ].join('\n');
}

function renderRoute({ scope, limits }: FittedSection): string[] {
  const { route = '' } = scope.labels;
  // JSON's strings are YAML's too.
  return [`${/^\/[\w./-]*$/.test(route) ? route : JSON.stringify(route)}:`, ...indent(limits.map(renderLimit))];
}

export function renderLimit({ metric, value, actual, severity }: FittedLimit): string {
  const key = `${metric.worse === 'higher' ? 'max' : 'min'}_${metric.name}`;
  const limit = metric.unit === 'share' ? percent(value) : value;
  return `${key}: ${severity ? `{ limit: ${limit}, severity: ${severity} }` : limit} # was ${formatValue(actual, metric.unit)}`;
}

function renderTolerance({ metric, amount, relative, severity }: Tolerance): string[] {
  const { unit } = metricOf(metric);
  const tolerance = relative ? percent(amount) : String(amount);
  if (severity === 'warn')
    return [...(unit === 'ms' ? LATENCY_ADVICE : []), `${metric}: { tolerance: ${tolerance}, severity: warn }`];
  return [`${metric}: ${tolerance} # ${relative ? 'relative to the baseline' : 'an absolute change'}`];
}

function percent(share: number): string {
  return `${tidy(share * 100)}%`;
}

function indent(lines: string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}
