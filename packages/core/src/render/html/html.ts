import { sha256 } from '@noble/hashes/sha2.js';
import { picturesOf } from '../../report/file-note.ts';
import type { Report } from '../../report/report.ts';
import { escapeMarkup } from '../markup.ts';
import { formatText } from '../text.ts';
import { viewOf } from '../view/view.ts';
import page from './page.compiled.ts';

/** The report as one file that opens offline. Its policy lets the browser run our script alone, and request nothing. */
export function renderHtml(report: Report): string {
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(page.script)}`,
    `style-src ${hashSource(page.style)}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const view = viewOf(report);
  // Only a later comparison reads the values per case.
  const { case_values: _, ...shown } = report;
  const showsFiles = report.content_mode === 'full' && report.cases?.some(({ files }) => files);
  const pictures = showsFiles ? picturesOf(report.cases ?? []) : undefined;
  // The script replaces the text report, which stays for viewers that forbid scripts, as Jenkins does.
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup([view.verdict.headline, report.name, 'llm-gate'].filter(Boolean).join(' · '))}</title>
<link rel="icon" href="data:,">
<style>${page.style}</style>
</head>
<body>
<pre id="plain">${escapeMarkup(formatText(view))}</pre>
<script type="application/json" id="report">${inertJson({ ...shown, pictures })}</script>
<script>${page.script}</script>
</body>
</html>
`;
}

function hashSource(text: string): string {
  return `'sha256-${btoa(String.fromCharCode(...sha256(new TextEncoder().encode(text))))}'`;
}

/** Nothing in it can end its element or, printed to a CI log, start a command. It reads back as the same text. */
function inertJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[<#\u007f-\u009f\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
