import type { VNode } from 'preact';
import { capitalize, groupDigits } from '../../../../base/text/words.ts';
import { formatValue } from '../../../../measure/metrics/format.ts';
import type { Report } from '../../../../report/report.ts';
import { type CostRow, costRows, costRowsByField } from '../../figures/costs.ts';
import { Bar, DataTable } from '../parts/data-table.tsx';
import type { Content } from './content.ts';

export function cost(report: Report): Content {
  const costs = costRows(report.segments);
  const sum = costs.reduce((all, { total }) => all + (total ?? 0), 0);
  const fields = ['route', 'model'].filter((field) => costs.some(({ labels }) => labels[field] !== undefined));
  const byField = [...costRowsByField(report.scopes)];
  // The key figures have then said it all.
  if (fields.length === 0 && byField.length === 0) return undefined;
  const noun = report.subject === 'tasks' ? 'task' : 'call';
  return {
    title: fields.length > 0 ? `Cost by ${fields.join(' and ')}` : 'Cost',
    body: (
      <>
        {costs.length > 0 && <CostTable fields={fields} costs={costs} sum={sum} noun={noun} />}
        {byField.map(([field, own]) => (
          <details key={field} class="aside">
            <summary>Cost by {field.replaceAll('_', ' ')}</summary>
            <CostTable fields={[field]} costs={own} sum={sum} noun={noun} />
          </details>
        ))}
      </>
    ),
  };
}

interface CostTableProps {
  fields: string[];
  costs: CostRow[];
  /** Of the whole run. */
  sum: number;
  noun: string;
}

function CostTable({ fields, costs, sum, noun }: CostTableProps): VNode {
  const columns = [
    ...fields.map((field) => ({ title: capitalize(field.replaceAll('_', ' ')) })),
    { title: 'Total', numeric: true },
    { title: 'Share of cost' },
    { title: `Per ${noun}`, numeric: true },
    { title: `${capitalize(noun)}s priced`, numeric: true },
  ];
  const rows = costs.map(({ labels, total, priced, requests }) => ({
    cells: [
      ...fields.map((field) => labels[field] ?? '–'),
      total === null ? 'unknown' : formatValue(total, 'usd'),
      total !== null && sum > 0 && (
        <span class="meter wide">
          <Bar share={total / sum} /> {formatValue(total / sum, 'share')}
        </span>
      ),
      formatValue(total === null ? null : total / priced, 'usd'),
      priced === requests ? groupDigits(priced) : `${groupDigits(priced)} of ${groupDigits(requests)}`,
    ],
  }));
  return <DataTable label="Cost" table={{ columns, rows }} pinsNames />;
}
