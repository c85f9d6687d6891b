import { groupDigits, listSome, plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { describeLabels, findScope, requestsOf, tidy } from '../../measure/summary/scope.ts';
import type { Scope, Summary } from '../../measure/summary/summary.ts';
import type { Recommendation } from '../../report/recommendation.ts';
import { type Advisor, confidenceFrom, countOf, meanOf, sumOf } from './workload.ts';

/** A report has each call's cost but not its two prices, so the cost is split as if this ratio held. */
const OUTPUT_TO_INPUT_PRICE = 4;

const MIN_WASTED_CONTEXT = 0.2;
const LARGE_INPUT_TOKENS = 4000;
const TRIM_SHARE = 0.25;

const MIN_CAP_TOKENS = 512;
const LONG_OUTPUT_TOKENS = 1000;
const MIN_CAPPED_SHARE = 0.05;

export const contextTrimming: Advisor = ({ calls }) =>
  routesOf(calls).flatMap((scope): Recommendation[] => {
    const found = wastedContext(scope) ?? largeInput(scope);
    if (!found) return [];
    const { evidence, tokens, risk, confidence } = found;
    const title = `Trim the context${on(scope)}`;
    return [
      { category: 'context-trimming', title, evidence, expected_savings_usd: costOf(scope, tokens), risk, confidence },
    ];
  });

type Trim = Pick<Recommendation, 'evidence' | 'risk' | 'confidence'> & { tokens: number | undefined };

/** What a RAG run measured of its contexts. */
function wastedContext(scope: Scope): Trim | undefined {
  const [unused = 0, repeated = 0] = [meanOf(scope, 'unused_context'), meanOf(scope, 'repeated_context')];
  const oversized = sumOf(scope, 'oversized_context');
  const signs = [
    ...(unused >= MIN_WASTED_CONTEXT
      ? [`${formatValue(unused, 'share')} of the documents had no expected keyword`]
      : []),
    ...(repeated >= MIN_WASTED_CONTEXT ? [`${formatValue(repeated, 'share')} of the sentences were repeats`] : []),
    ...(oversized > 0 ? [`${plural(oversized, 'context')} went over the size limit`] : []),
  ];
  if (signs.length === 0) return undefined;
  return {
    evidence: `Over ${plural(requestsOf(scope), 'answer')}, ${listSome(signs)}.`,
    // An unused document may also be the repeated one.
    tokens: Math.max(unused, repeated) * sumOf(scope, 'context_tokens') || undefined,
    risk: repeated > unused ? 'low' : 'medium',
    confidence: confidenceFrom(requestsOf(scope)),
  };
}

function largeInput(scope: Scope): Trim | undefined {
  const mean = meanOf(scope, 'input_tokens') ?? 0;
  if (mean < LARGE_INPUT_TOKENS) return undefined;
  const calls = plural(countOf(scope, 'input_tokens'), 'call');
  return {
    evidence: `${calls} sent ${plural(Math.round(mean), 'input token')} on average. The saving is for a quarter fewer.`,
    tokens: sumOf(scope, 'input_tokens') * TRIM_SHARE,
    risk: 'medium',
    // Size alone does not show that any of it is needless.
    confidence: 'low',
  };
}

export const outputCap: Advisor = ({ calls }) =>
  routesOf(calls).flatMap((scope): Recommendation[] => {
    const output = scope.measures.output_tokens;
    if (!output) return [];
    const { count, sum, sum_of_squares, max } = output;
    const mean = sum / count;
    const allLong = mean >= LONG_OUTPUT_TOKENS && max <= 2 * mean;
    const cap = Math.ceil(allLong ? mean * (1 - TRIM_SHARE) : Math.max(MIN_CAP_TOKENS, 2 * mean));
    // Three lower bounds on the tokens past the cap. The last holds since x² ≤ cap·x + max·(x − cap)⁺ for every x.
    const excess = Math.floor(Math.max(max - cap, sum - cap * count, (sum_of_squares - cap * sum) / max));
    if (!(excess > 0 && excess >= MIN_CAPPED_SHARE * sum)) return [];
    return [
      {
        category: 'output-cap',
        title: `Cap the output${on(scope)} at ${plural(cap, 'token')}`,
        evidence:
          `Answers have ${plural(Math.round(mean), 'token')} on average and ${groupDigits(max)} at most. ` +
          `At least ${groupDigits(excess)} of all ${groupDigits(sum)} lie past the cap.`,
        expected_savings_usd: costOf(scope, excess * OUTPUT_TO_INPUT_PRICE),
        risk: allLong ? 'high' : 'medium',
        confidence: allLong ? 'low' : confidenceFrom(count),
      },
    ];
  });

/** Each route, since each has its own prompt and its own idea of long; or else all the calls. */
function routesOf(summary: Summary): Scope[] {
  const routes = summary.scopes.filter(({ labels }) => labels.route !== undefined);
  const all = findScope(summary, {});
  return routes.length > 0 || !all ? routes : [all];
}

const on = ({ labels }: Scope): string => (labels.route === undefined ? '' : ` on ${describeLabels(labels)}`);

/** What so many input tokens cost in this scope. */
function costOf(scope: Scope, tokens: number | undefined): number | null {
  const cost = meanOf(scope, 'cost_usd');
  const weight = (meanOf(scope, 'input_tokens') ?? 0) + OUTPUT_TO_INPUT_PRICE * (meanOf(scope, 'output_tokens') ?? 0);
  // The calls that have a cost may be those of another, far cheaper model.
  const isPriced = countOf(scope, 'cost_usd') >= countOf(scope, 'input_tokens') - sumOf(scope, 'error');
  return cost === undefined || !isPriced || tokens === undefined || weight === 0
    ? null
    : tidy((tokens * cost) / weight);
}
