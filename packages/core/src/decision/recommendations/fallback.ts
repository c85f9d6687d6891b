import { groupDigits, plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import type { Recommendation } from '../../report/recommendation.ts';
import { type Advisor, countOf, sumOf, totalsByModel } from './workload.ts';

/** Any service fails now and then. Below this share, a second model is more machinery than the failures warrant. */
const MIN_ERROR_RATE = 0.01;

export const fallback: Advisor = ({ calls }) => {
  const models = [...totalsByModel(calls.segments)]
    .map(([model, totals]) => ({ model, errors: sumOf(totals, 'error'), count: countOf(totals, 'error') }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.errors - a.errors);

  return models
    .filter(({ errors, count }) => errors / count >= MIN_ERROR_RATE)
    .map(({ model, errors, count }): Recommendation => {
      const share = formatValue(errors / count, 'share');
      return {
        category: 'fallback',
        title: `Give ${model} a fallback model`,
        evidence: `${groupDigits(errors)} of its ${plural(count, 'call')} failed (${share}).`,
        expected_savings_usd: null,
        risk: 'low',
        confidence: errors >= 20 ? 'high' : errors >= 5 ? 'medium' : 'low',
      };
    });
};
