import type { Report } from '../../../../report/report.ts';
import { describeCases, describeHealth } from '../../../view/lines.ts';
import { CASE_STATES } from '../../figures/case-rows.ts';
import { RowTable } from '../parts/row-table.tsx';
import { CaseEvidence } from './case-evidence.tsx';
import type { Content, Shown } from './content.ts';

export function cases(report: Report, { cases: rows }: Shown): Content {
  if (!report.cases?.length) return undefined;
  const lead = [
    `${describeCases(report.cases)}.`,
    report.content_mode !== 'full' && 'Prompts and responses are left out (metadata-only).',
    describeHealth(report),
  ];
  return {
    title: 'Cases',
    lead: lead.filter(Boolean).join(' '),
    body: (
      <RowTable
        id="cases"
        noun="case"
        rows={rows}
        states={CASE_STATES}
        checks={report.checks}
        placeholder="Case, prompt, response or reason"
        renderEvidence={(result) => <CaseEvidence result={result} report={report} />}
      />
    ),
  };
}
