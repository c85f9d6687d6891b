import type { Check } from '../../../../contract/report/check.ts';
import type { Report } from '../../../../contract/report/report.ts';
import { labelTable } from '../../../report/breakdowns.ts';
import { findingsOf } from '../../../report/findings.ts';
import { checkTable, otherMetricsTable, scopeTable } from '../../../report/tables.ts';
import { DataTable } from '../parts/data-table.tsx';
import { Readings } from '../parts/layout.tsx';
import type { Content } from './content.ts';

export function scopes(report: Report): Content {
  const [main, labels, others] = [scopeTable(report), labelTable(report), otherMetricsTable(report)];
  if (main.rows.length === 0) return undefined;
  return {
    title: 'Metrics by scope',
    lead: report.baseline && 'The change from the baseline is in brackets.',
    body: (
      <>
        <DataTable label="Metrics by scope" table={main} />
        {labels && labels.rows.length > 0 && <DataTable label="Metrics by label" table={labels} />}
        {others && <Readings readings={others.rows.map(({ cells }) => cells)} />}
      </>
    ),
  };
}

export function checks(report: Report): Content {
  if (report.checks.length === 0) return undefined;
  return { title: 'All checks', body: <DataTable label="Checks" table={checkTable(listedChecks(report), report)} few={10} /> };
}

/** The checks that the headline counts, the worst first. */
export function listedChecks(report: Report): Check[] {
  const { blocking, warnings, undecided, passed } = findingsOf(report);
  return [...blocking, ...warnings, ...undecided, ...passed];
}
