import { escapeMarkdown } from '../text/escape.ts';
import type { Report } from './report.ts';

export function renderMarkdown(report: Report): string {
  return `${[report.decision, ...report.checks.map((c) => `- ${escapeMarkdown(c.message)}`)].join('\n')}\n`;
}
