import { GateError } from '../base/errors.ts';
import { guardCell } from '../base/text/spreadsheet.ts';
import { SHEET } from '../report/calibration.ts';
import { type CaseResult, resultNamer } from '../report/case-result.ts';
import type { Report } from '../report/report.ts';
import { contextsIn, showsTools } from '../trace/inside.ts';
import { isAnswer, repliesIn, type Step, toolCallsIn } from '../trace/step.ts';

type Row = Record<string, string | undefined>;

/**
 * A row for each answer, with what its evaluators were shown and an empty column to label. The evaluators' own verdicts
 * are left out, since they would sway whoever labels.
 */
export function renderCsv(report: Report): string {
  const answers = answersIn(report);
  const nameOf = resultNamer(answers);
  const rows = answers.map((result) => rowOf(result, nameOf(result)));
  const columns = Object.keys(rows[0] ?? {}).filter((name) => rows.some((row) => row[name] !== undefined));
  const lines = [columns, ...rows.map((row) => columns.map((name) => quoted(guardCell(row[name] ?? ''))))];
  const text = lines.map((cells) => `${cells.join(',')}\n`).join('');
  // Without the mark, Excel reads the file in the machine's own code page.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

function answersIn({ cases, content_mode }: Report): CaseResult[] {
  if (!cases) throw new GateError('this report has no cases, so no answers to label. Give the report of "run".');
  if (content_mode !== 'full')
    throw new GateError(
      'this report is metadata-only, so it has no answers to label. Run again with --content-mode full.',
    );
  const answers = cases.filter(({ status, response }) => status !== 'errored' && response !== undefined);
  if (answers.length === 0) throw new GateError('every call in this report failed, so it has no answers to label.');
  return answers;
}

function rowOf(result: CaseResult, name: string): Row {
  const { id, model, variant, question, prompt, response, contexts, steps = [], unseen } = result;
  const replies: Step[] = repliesIn(steps);
  const last = steps.findLastIndex((step) => replies.includes(step));
  const earlier = steps.slice(0, last).flatMap((step) => shownOf(step, replies));
  const isSeenInside = steps.some(isAnswer);
  const noCalls = isSeenInside && showsTools(steps) && !unseen ? [] : undefined;
  return {
    id: name,
    question: steps.findLast((step) => step.kind === 'user')?.text ?? question ?? prompt,
    answer: response,
    [SHEET.label]: '',
    context: asJson(contexts ?? (isSeenInside ? contextsIn(steps) : undefined)),
    [SHEET.earlier]: earlier.length > 1 ? asJson(earlier) : undefined,
    tool_calls: asJson(result.tool_calls ?? toolCallsIn(steps.slice(last + 1)) ?? noCalls),
    [SHEET.case]: name === id ? undefined : id,
    variant,
    // Excel may drop the empty cells at the end of a row, so the last is one that is never empty.
    model,
  };
}

/** What was said and which tools were called. An application's own model calls are no part of the conversation. */
function shownOf(step: Step, replies: Step[]): Step[] {
  const { kind } = step;
  if (kind === 'user') return [step];
  if (kind !== 'tool') return replies.includes(step) ? [{ kind: 'model', text: step.text }] : [];
  const { name, arguments: input, result, error, parallel } = step;
  return [{ kind, name, arguments: input, result, error, parallel }];
}

const asJson = (items: unknown[] | undefined): string | undefined => items && JSON.stringify(items);

const quoted = (cell: string): string => (/^[\w.-]*$/.test(cell) ? cell : `"${cell.replaceAll('"', '""')}"`);
