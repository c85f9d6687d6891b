import { sha256 } from '@noble/hashes/sha2.js';
import { escapeLog, oneLine } from '../../base/text/escape.ts';
import type { Report } from '../../report/report.ts';
import { escapeMarkup } from '../markup.ts';
import { renderText } from '../text.ts';
import { headlineOf } from '../view/findings.ts';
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
  // Only a later comparison reads the values per case.
  const { case_values: _, ...shown } = report;
  // The script replaces the text report, which stays for viewers that forbid scripts, as Jenkins does.
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup([headlineOf(report), report.name, 'llm-gate'].filter(Boolean).join(' · '))}</title>
<link rel="icon" href="data:,">
<style>${page.style}</style>
</head>
<body>
<pre id="plain">${escapeMarkup(plainTextOf(report))}</pre>
<script type="application/json" id="report">${inertJson(shown)}</script>
<script>${page.script}</script>
</body>
</html>
`;
}

/** A terminal gets the notices on standard error. Here they follow the headline, which they may well qualify. */
function plainTextOf(report: Report): string {
  const [headline, ...rest] = renderText(report).split('\n\n');
  const notices = report.notices.map(({ level, message }) =>
    escapeLog(`${level === 'warning' ? 'Warning' : 'Note'}: ${oneLine(message)}`),
  );
  return [headline, notices.join('\n'), ...rest].filter(Boolean).join('\n\n');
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
