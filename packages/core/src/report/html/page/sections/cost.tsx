import { formatValue } from '../../../../metrics/format.ts';
import { groupDigits } from '../../../../text/words.ts';
import { spendLines } from '../../../lines.ts';
import type { Report } from '../../../report.ts';
import { costRows } from '../../figures/costs.ts';
import { Bar, DataTable } from '../parts/data-table.tsx';
import type { Content } from './content.ts';

export function cost(report: Report): Content {
  const costs = costRows(report.segments);
  if (costs.length === 0) return undefined;
  const sum = costs.reduce((all, { total }) => all + (total ?? 0), 0);
  const fields = (['route', 'model'] as const).filter((field) => costs.some((row) => row[field] !== undefined));
  const columns = [
    ...fields.map((field) => ({ title: { route: 'Route', model: 'Model' }[field] })),
    { title: 'Total', numeric: true },
    { title: 'Share of cost' },
    { title: 'Per call', numeric: true },
    { title: 'Calls priced', numeric: true },
  ];
  const rows = costs.map((row) => {
    const { total, priced, requests } = row;
    return {
      cells: [
        ...fields.map((field) => row[field] ?? '–'),
        total === null ? 'unknown' : formatValue(total, 'usd'),
        total !== null && sum > 0 && (
          <span class="meter wide">
            <Bar share={total / sum} /> {formatValue(total / sum, 'share')}
          </span>
        ),
        formatValue(total === null ? null : total / priced, 'usd'),
        priced === requests ? groupDigits(priced) : `${groupDigits(priced)} of ${groupDigits(requests)}`,
      ],
    };
  });
  return {
    title: fields.length > 0 ? `Cost by ${fields.join(' and ')}` : 'Cost',
    lead: spendLines(report).join(' '),
    body: <DataTable label="Cost" table={{ columns, rows }} />,
  };
}
