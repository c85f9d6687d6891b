import type { Check } from '../../../../report/check.ts';
import type { Report } from '../../../../report/report.ts';
import { labelTable } from '../../../view/breakdowns.ts';
import { groupChecks } from '../../../view/findings.ts';
import { checkTable, otherMetricsTable, scopeTable } from '../../../view/tables.ts';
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
  const listed = listedChecks(report);
  const { columns, rows } = checkTable(listed, report);
  const explained = rows.map(({ status, cells: [scope, name, ...figures] }, index) => {
    const { why, accepted, reason, kind, message } = listed[index] ?? {};
    const notes = [
      kind === 'rule' && status !== 'pass' && message,
      why && `Why: ${why}.`,
      accepted && `Accepted: ${reason}`,
    ];
    const check = (
      <>
        {name}
        <small class="muted">{notes.filter(Boolean).join(' ')}</small>
      </>
    );
    return { status, cells: [scope, check, ...figures] };
  });
  return { title: 'All checks', body: <DataTable label="Checks" table={{ columns, rows: explained }} few={10} /> };
}

/** The checks that the headline counts, the worst first. */
export function listedChecks(report: Report): Check[] {
  const { blocking, warnings, undecided, passed } = groupChecks(report);
  return [...blocking, ...warnings, ...undecided, ...passed];
}
