import type { Report } from '../../../../report/report.ts';
import { describeResults } from '../../../view/verdict.ts';
import { CASE_STATES } from '../../figures/case-rows.ts';
import { RowTable } from '../parts/row-table.tsx';
import { CaseEvidence } from './case-evidence.tsx';
import type { Content, Shown } from './content.ts';

export function cases(report: Report, { cases: rows }: Shown): Content {
  if (!report.cases?.length) return undefined;
  const withheld = report.content_mode === 'full' ? '' : ' Prompts and responses are left out (metadata-only).';
  return {
    title: 'Cases',
    lead: `${describeResults(report.cases)}.${withheld}`,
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
