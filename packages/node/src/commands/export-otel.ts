import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { GateError, groupDigits } from '@llm-gate/core/base';
import { type ContentMode, findScope, requestsOf } from '@llm-gate/core/measure';
import { type Exportable, toOtlp } from '@llm-gate/core/render';
import type { Notice } from '@llm-gate/core/report';
import { isReport } from '../system/files/baseline.ts';
import { loadReport } from '../system/files/report.ts';
import { writeWhole } from '../system/files/write.ts';
import { readTraces } from '../telemetry/read-tasks.ts';

export interface ExportOptions {
  /** The `report.json` of an eval or of tasks, or anything that `evaluateTraces` reads. */
  input: string;
  /** The file to write. */
  out: string;
  contentMode?: ContentMode;
}

/** Writes an eval's calls, or an agent's tasks, as one OTLP/JSON request. */
export async function exportOtel({
  input,
  out,
  contentMode,
}: ExportOptions): Promise<{ spans: number; notices: Notice[] }> {
  if (resolve(input) === resolve(out))
    throw new GateError('this is the input too. Give --out another path.', { file: out });
  const { notices, ...exportable } = (await isReport(input)) ? await fromReport(input) : await fromTraces(input);
  // A report holds no time of day. That of its file is when the run ended, and stays the same for a second export.
  const start = Math.floor((await stat(input).catch(() => undefined))?.mtimeMs ?? Date.now());
  const request = toOtlp(exportable, { start, contentMode });
  await writeWhole([[out, `${JSON.stringify(request)}\n`]]);
  return { spans: request.resourceSpans[0]?.scopeSpans[0]?.spans.length ?? 0, notices };
}

async function fromReport(file: string): Promise<Exportable & { notices: Notice[] }> {
  const report = await loadReport(file);
  const { cases, trace_cards } = report;
  if (!cases?.some(({ observations }) => observations.length > 0) && !trace_cards?.length) {
    const remedy = 'Give the report of "llm-gate run", "rag" or "trace".';
    throw new GateError(`this report holds totals, but no calls or tasks to export. ${remedy}`, { file });
  }
  const all = findScope(report, {});
  if (!trace_cards || !all || trace_cards.length >= requestsOf(all)) return { ...report, notices: [] };
  const share = `${groupDigits(trace_cards.length)} of its ${groupDigits(requestsOf(all))} tasks`;
  const message = `The report has TraceCards for ${share}. To export all, give the traces themselves.`;
  return { ...report, notices: [{ level: 'warning', message }] };
}

async function fromTraces(path: string): Promise<Exportable & { notices: Notice[] }> {
  const options = { fields: [], contentMode: 'full', maxCards: Number.POSITIVE_INFINITY } as const;
  const { cards, name, notices = [] } = await readTraces([path], options);
  return { name, trace_cards: cards, notices };
}
