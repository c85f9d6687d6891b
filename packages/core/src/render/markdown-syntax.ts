// The few forms of Markdown that a report uses. All text from users and models passes through `safe`.
import { markdownTable } from 'markdown-table';
import { escapeMarkdown, oneLine } from '../base/text/escape.ts';
import { groupDigits, plural, truncate } from '../base/text/words.ts';
import type { Table, Tone } from './view/blocks.ts';

/** What is false or absent is left out. */
export type Markdown = string | false | undefined;

export const ICONS: Record<Tone, string> = { fail: '❌', warn: '⚠️', inconclusive: '❔', pass: '✅', info: 'ℹ️' };

const LONGEST_TEXT = 400;

export function safe(text: string): string {
  return escapeMarkdown(truncate(text, LONGEST_TEXT)).trim();
}

/** A saved report is untrusted, and so is any address in it. */
export function link(label: string, url: string | undefined): string {
  return url && /^https?:\/\/[^\s<>()\\"`]{1,500}$/.test(url) ? `[${safe(label)}](${url})` : safe(label);
}

/** For the start of a line, where some characters would begin a list or underline a heading. */
export function safeLine(text: string): string {
  return safe(text).replace(/^[-+=]|^\d+(?=[.)])/, '\u200b$&');
}

export function list<T>(items: T[], most: number, describe: (item: T) => string): string {
  const lines = items.slice(0, most).map((item) => describe(item));
  if (items.length > most) lines.push(`… and ${groupDigits(items.length - most)} more`);
  return lines.map((line) => `- ${line}`).join('\n');
}

export function table({ columns, rows }: Table, most: number): Markdown {
  if (most === 0) return undefined;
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

export function fold(summary: string, ...content: Markdown[]): string {
  return `<details><summary>${safe(summary)}</summary>\n\n${paragraphs(...content)}\n</details>`;
}

export function paragraphs(...content: Markdown[]): string {
  return `${content.filter(Boolean).join('\n\n')}\n`;
}

/** Nothing inside a fence is markup, as long as the text cannot close it. */
export function code(lines: string[], language?: string): string {
  const text = lines.map(oneLine).join('\n');
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = '`'.repeat(Math.max(longest + 1, language ? 3 : 1));
  if (language) return `${fence}${language}\n${text}\n${fence}`;
  return longest > 0 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}
