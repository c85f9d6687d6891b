// The few forms of Markdown that a report uses. All text from users and models passes through `safe`.
import { markdownTable } from 'markdown-table';
import { escapeMarkdown, oneLine } from '../base/text/escape.ts';
import { groupDigits, plural, truncate } from '../base/text/words.ts';
import type { CheckStatus } from '../report/check.ts';
import type { Table } from './view/tables.ts';

/** What is false or absent is left out. */
export type Block = string | false | undefined;

export const ICONS: Record<CheckStatus, string> = { fail: '❌', warn: '⚠️', inconclusive: '❔', pass: '✅' };

const LONGEST_TEXT = 400;

export function safe(text: string): string {
  return escapeMarkdown(truncate(text, LONGEST_TEXT)).trim();
}

/** A saved report is untrusted, and so is any address in it. */
export function link(label: string, url: string | undefined): string {
  return url && /^https?:\/\/[^\s<>()\\"`]{1,500}$/.test(url) ? `[${safe(label)}](${url})` : safe(label);
}

export function quote(text: string): string {
  // At the start of a line, these would begin a list or underline a heading.
  const inert = (line: string): string => safe(line).replace(/^[-+=]|^\d+(?=[.)])/, '\u200b$&');
  return text
    .split('\n')
    .map((line) => `> ${inert(line)}`)
    .join('  \n');
}

export function list<T>(items: T[], most: number, describe: (item: T) => string): string {
  const lines = items.slice(0, most).map((item) => describe(item));
  if (items.length > most) lines.push(`… and ${groupDigits(items.length - most)} more`);
  return lines.map((line) => `- ${line}`).join('\n');
}

export function table(content: Table | undefined, most: number): Block {
  if (!content?.rows.length || most === 0) return undefined;
  const { columns, rows } = content;
  const body = rows
    .slice(0, most)
    .map(({ status, cells }) =>
      cells.map((cell, index) => (index === 0 && status ? `${ICONS[status]} ` : '') + safe(cell)),
    );
  const text = markdownTable([columns.map(({ title }) => safe(title)), ...body], {
    align: columns.map(({ numeric }) => (numeric ? 'r' : 'l')),
    alignDelimiters: false,
  });
  return rows.length > most ? `${text}\n\n… and ${plural(rows.length - most, 'more row')}` : text;
}

export function fold(summary: string, ...content: Block[]): string {
  return `<details><summary>${summary}</summary>\n\n${blocks(...content)}\n</details>`;
}

export function blocks(...content: Block[]): string {
  return `${content.filter(Boolean).join('\n\n')}\n`;
}

/** Nothing inside a fence is markup, as long as the text cannot close it. */
export function code(text: string, language?: string): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = '`'.repeat(Math.max(longest + 1, language ? 3 : 1));
  if (language) return `${fence}${language}\n${text.split('\n').map(oneLine).join('\n')}\n${fence}`;
  return longest > 0 ? `${fence} ${oneLine(text)} ${fence}` : `${fence}${oneLine(text)}${fence}`;
}
