import { describeLabels } from '../summary/scope.ts';
import type { Report } from './report.ts';

export function renderText(report: Report): string {
  return `${[report.decision, ...report.checks.map((c) => `${c.status} ${describeLabels(c.labels)}: ${c.message}`)].join('\n')}\n`;
}
