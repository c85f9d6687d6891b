import type { VNode } from 'preact';
import { capitalize } from '../../../../base/text/words.ts';
import { formatValue } from '../../../../measure/metrics/format.ts';
import type { Recommendation } from '../../../../report/recommendation.ts';
import type { Report } from '../../../../report/report.ts';
import { useFirstFew } from '../parts/first-few.tsx';
import type { Content } from './content.ts';

export function recommendations({ recommendations: all = [] }: Report): Content {
  return all.length > 0 ? { title: 'Recommendations', body: <List all={all} /> } : undefined;
}

function List({ all }: { all: Recommendation[] }): VNode {
  const [shown, more] = useFirstFew(all, 6);
  return (
    <>
      <ul class="card recommendations">
        {shown.map(({ title, evidence, expected_savings_usd, risk, confidence }) => (
          <li>
            <h3>{title}</h3>
            <p>{evidence}</p>
            <p class="muted">
              {expected_savings_usd !== null &&
                `Saves about ${formatValue(expected_savings_usd, 'usd')} on this run · `}
              {capitalize(risk)} risk · {capitalize(confidence)} confidence
            </p>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
