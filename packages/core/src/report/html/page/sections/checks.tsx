import type { Report } from '../../../report.ts';
import { checkTable, otherMetricsTable, scopeTable } from '../../../tables.ts';
import { DataTable } from '../parts/data-table.tsx';
import type { Content } from './content.ts';

export function scopes(report: Report): Content {
  const [main, others] = [scopeTable(report), otherMetricsTable(report)];
  if (main.rows.length === 0) return undefined;
  return {
    title: 'Metrics by scope',
    lead: report.baseline && 'The change from the baseline is in brackets.',
    body: (
      <>
        <DataTable label="Metrics by scope" table={main} />
        {others && <DataTable label="Other metrics" table={others} />}
      </>
    ),
  };
}

export function checks(report: Report): Content {
  if (report.checks.length === 0) return undefined;
  return { title: 'All checks', body: <DataTable label="Checks" table={checkTable(report.checks)} few={10} /> };
}
