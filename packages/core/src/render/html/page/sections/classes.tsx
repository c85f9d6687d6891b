import type { Report } from '../../../../report/report.ts';
import { confusionTable } from '../../../view/classes.ts';
import { DataTable } from '../parts/data-table.tsx';
import type { Content } from './content.ts';

export function classes(report: Report): Content {
  const table = confusionTable(report);
  return (
    table && {
      title: 'Classes',
      lead: 'What the answers were, for each class that was expected.',
      body: <DataTable label="Confusion matrix" table={table} />,
    }
  );
}
