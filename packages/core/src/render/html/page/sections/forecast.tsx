import type { Report } from '../../../../report/report.ts';
import { dollars, signed } from '../../../view/bill.ts';
import { numeric, text } from '../../../view/tables.ts';
import { DataTable } from '../parts/data-table.tsx';
import type { Content } from './content.ts';

export function forecast({ forecast: bill }: Report): Content {
  if (!bill) return undefined;
  const rows = bill.routes.map(({ route = '(no route)', monthly_usd, monthly_change_usd: change }) => ({
    cells: [route, dollars(monthly_usd), change === undefined ? 'not covered' : signed(change)],
  }));
  return {
    title: 'Monthly cost',
    lead: "What production spends in 30 days, and how that would change if it moved as the cases' cost did.",
    body: (
      <DataTable label="Monthly cost" table={{ columns: [text('Route'), numeric('Now'), numeric('Change')], rows }} />
    ),
  };
}
