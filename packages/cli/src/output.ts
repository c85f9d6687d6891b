import { fstatSync, writeFileSync } from 'node:fs';
import { BOOLEAN, escapeLog, escapeLogLines, formatSource, oneOf, PATH } from '@llm-gate/core/base';
import { renderCsv, renderJson, renderJunit, renderMarkdown, renderText } from '@llm-gate/core/render';
import type { Notice, Report } from '@llm-gate/core/report';
import type { OptionTable, OptionValues } from '@llm-gate/node/commands/option';
import { fileError, writeReport } from '@llm-gate/node/system';
import picocolors from 'picocolors';

export const EXIT = { go: 0, 'no-go': 1, error: 2 } as const;

export const DEFAULT_OUT = '.llm-gate';

const FORMATS = {
  text: (report: Report) => renderText(report, { colors: picocolors.createColors(wantsColor()) }),
  json: renderJson,
  markdown: (report: Report) => renderMarkdown(report),
  junit: renderJunit,
  html: async (report: Report) => (await import('@llm-gate/core/html')).renderHtml(report),
} satisfies Record<string, (report: Report) => string | Promise<string>>;

/** Not every report has answers to label, which must not come to light only after a run was paid for. */
const SAVED_FORMATS = { ...FORMATS, csv: renderCsv };
type Format = keyof typeof SAVED_FORMATS;

export const OUTPUT_OPTIONS = {
  format: {
    ...oneOf(...(Object.keys(FORMATS) as (keyof typeof FORMATS)[])),
    flag: '--format <format>',
    default: 'text',
    help: 'what to print',
  },
  out: { ...PATH, flag: '--out <dir>', help: 'write report.json and report.md here' },
  html: { ...BOOLEAN, flag: '--html', help: `write report.html as well (to ${DEFAULT_OUT} without --out)` },
} as const satisfies OptionTable;

export const SAVED_OUTPUT_OPTIONS = {
  ...OUTPUT_OPTIONS,
  format: { ...OUTPUT_OPTIONS.format, ...oneOf(...(Object.keys(SAVED_FORMATS) as Format[])) },
} as const satisfies OptionTable;

export type OutputFlags = OptionValues<typeof SAVED_OUTPUT_OPTIONS>;

/** Writes a message to standard output. */
export function say(message: string): void {
  print(`${escapeLogLines(message)}\n`);
}

/** Writes a message to standard error. */
export function warn(message: string): void {
  process.stderr.write(`${escapeLogLines(message)}\n`);
}

export function warnOfNotices(notices: Notice[]): void {
  for (const { level, message, source } of notices) {
    warn(`${level === 'info' ? 'note' : level}: ${source ? `${formatSource(source)}: ` : ''}${message}`);
  }
}

/** Prints and saves a report, and sets the exit code from its decision. */
export async function deliver(report: Report, flags: OutputFlags): Promise<void> {
  warnOfNotices(report.notices);
  // Both are tried, so that a failure of one does not lose a run that was paid for.
  try {
    print(escapeLog(await SAVED_FORMATS[flags.format](report)));
  } finally {
    await save(report, flags);
  }
  process.exitCode ??= EXIT[report.decision];
}

export async function save(report: Report, { out, html }: OutputFlags): Promise<void> {
  if (out !== undefined || html) warn(`Wrote ${(await writeReport(report, out ?? DEFAULT_OUT, { html })).join(', ')}`);
}

/** Node's own stream ignores a short write to a file, so output that a full disk cut off would exit with 0. */
function print(text: string): void {
  if (!fstatSync(process.stdout.fd).isFile()) return void process.stdout.write(text);
  try {
    writeFileSync(process.stdout.fd, text);
  } catch (error) {
    throw fileError(error, 'standard output');
  }
}

/** Not picocolors' own guess, which colours piped output wherever `CI` is set. */
function wantsColor(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}
