import { type Document, documentOf } from '../../base/documents/document.ts';
import { refuseDeepRecord } from '../../base/values/nesting.ts';
import type { Observation } from '../../measure/observation.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { EvaluatorSpec } from '../../scoring/evaluators/spec.ts';
import { parseLiteral } from './python-literal.ts';
// A dataset row, under our names or another tool's, read into a case.

import { distance } from 'fastest-levenshtein';
import { foldName } from '../../base/documents/shape.ts';
import { validateDocument } from '../../base/documents/validate.ts';
import { GateError, isGateError } from '../../base/errors.ts';
import { type Fields, isRecord } from '../../base/fields.ts';
import type { Source } from '../../base/source.ts';
import type { Origin } from '../../telemetry/format.ts';
import type { ToolCall } from '../../trace/message.ts';
import validateCase from '../case.validator.ts';
import type { CaseFile } from '../suite-file.ts';
import { cellText, listAsJson, pathsIn } from './cells.ts';
import { type Column, FOREIGN_COLUMNS, looksLikeCheck, OWN_COLUMNS } from './columns.ts';
import { messagesIn } from './messages.ts';

/** A case as it was written, in a suite or a dataset. */
export interface WrittenCase extends Document<CaseFile> {
  /** A row's cells under the names that it gave them, which a template can use. */
  columns?: Record<string, unknown>;
  /** The columns that look like checks, and that nothing has read so far. */
  unread?: string[];
  /** The checks that it has in another tool's format. */
  translated?: EvaluatorSpec[];
  /** Its expected answer as JSON, if that was written as a list. */
  expectedList?: string;
}

export interface Row extends WrittenCase {
  /** The answer that the row holds, with what it says of that call. */
  saved: Omit<SavedAnswer, 'source'>;
}

/** `variables` are those of the suite's template: a column that it reads is never taken for a slip. */
export function readRow(record: Record<string, unknown>, origin: Origin, variables: string[] = []): Row {
  try {
    refuseDeepRecord(record);
    const row = readCells(record, origin, variables);
    // A tool's arguments may have been text until now.
    for (const part of [row.saved, row.value.evaluators]) refuseDeepRecord(part);
    return row;
  } catch (error) {
    if (!isGateError(error) || error.source) throw error;
    throw new GateError(error.message, { file: origin.file, line: origin.line });
  }
}

function readCells(record: Record<string, unknown>, origin: Origin, variables: string[]): Row {
  const source: Source = { file: origin.file, line: origin.line };
  const fields: Fields = {};
  const saved: Fields = {};
  const extras: [string, unknown][] = [];
  const namedBy = new Map<string, string>();
  const cells = Object.entries(record).filter(([, cell]) => cell !== null);
  const isVariable = (name: string): boolean => variables.some((used) => foldName(used) === foldName(name));
  // An empty answer is an answer, where any other empty cell says nothing.
  const isEmpty = (cell: unknown, { field }: Column): boolean => cell === '' && field !== 'response';
  const take = (column: Column, name: string, cell: unknown): void => {
    namedBy.set(column.field, name);
    const messages = column.field === 'question' ? messagesIn(cell, source) : undefined;
    if (messages) fields.messages ??= messages;
    else (column.isSaved ? saved : fields)[column.field] = column.read(cell, name, origin);
  };

  for (const [name, cell] of cells) {
    // `__expected` holds an assertion, and not an answer.
    const isReserved = name.startsWith('__');
    const { column } = (!isReserved && OWN_COLUMNS.get(foldName(name))) || {};
    if (column && isEmpty(cell, column)) continue;
    const rival = column && namedBy.get(column.field);
    if (column && rival === undefined) {
      take(column, name, cell);
      continue;
    }
    const isKnown = isReserved || FOREIGN_COLUMNS.has(foldName(name)) || isVariable(name) || isVariable(rival ?? name);
    if (!isKnown) refuseMistake(name, rival, record, source);
    extras.push([name, cell]);
  }

  // These are ordinary words, so such a column is a script or a list of files only if it has that shape.
  for (const [name, cell] of extras.filter(([name]) => !isVariable(name)))
    Object.assign(fields, foldName(name) === 'files' ? filesIn(name, cell, origin) : scriptIn(name, cell, source));

  const unread: string[] = [];
  for (const [name, cell] of extras.filter(([name]) => !isVariable(name))) {
    const { name: known, column } = FOREIGN_COLUMNS.get(foldName(name)) ?? {};
    if (!column && cell !== '' && looksLikeCheck(name)) unread.push(name);
    // Beside anything but Inspect's `input`, a target is as likely to be a language or an audience.
    if (!column || isEmpty(cell, column) || (known === 'target' && !('input' in record))) continue;
    // DeepEval's `context` is the ideal one, while the answer had to rest on what was retrieved.
    if (!namedBy.has(column.field) || known === 'retrieval_context') take(column, name, cell);
  }
  if (namedBy.get('expected') === 'target' && !isVariable('choices')) addChoices(fields, record.choices);

  const { expected_tools: tools, ...written } = fields;
  const { value, sourceOf } = validateDocument({ value: written, sourceOf: () => source }, validateCase);
  if (extras.length > 0) value.vars = { ...Object.fromEntries(extras), ...value.vars };
  if (tools) value.evaluators = [...(value.evaluators ?? []), trajectoryOf(tools as ToolCall[], source)];
  const expectedList = listAsJson(record[namedBy.get('expected') ?? 'expected'], origin.file);
  return { value, sourceOf, columns: Object.fromEntries(cells), unread, saved, expectedList };
}

function filesIn(name: string, cell: unknown, origin: Origin): Fields {
  const files = pathsIn(cell, name, origin);
  return files ? { files } : {};
}

function scriptIn(name: string, cell: unknown, source: Source): Fields {
  if (!/^(turns|conversation|user|tool_results|tool_module|mcp|max_steps)$/.test(name) || cell === '') return {};
  const value = typeof cell === 'string' ? (parseLiteral(cell) ?? cell) : cell;
  const messages = /^(turns|conversation)$/.test(name) && messagesIn(value, source);
  if (messages) return { messages };
  const fits = {
    turns: Array.isArray(value),
    conversation: false,
    user: isRecord(value) && 'goal' in value,
    tool_results: isRecord(value),
    mcp: Array.isArray(value) && value.every((server) => isRecord(server) && ('command' in server || 'url' in server)),
  }[name];
  return fits === false ? {} : { [name]: value };
}

/** Each expected call needs a call of its own, in any order. An empty list allows none. */
function trajectoryOf(tools: ToolCall[], source: Source): WrittenEvaluator {
  // With no weight, the ban leaves the answer's own checks in force.
  if (tools.length === 0) return { type: 'trajectory', mode: 'exact', value: [], weight: 0, mustPass: true };
  const value = tools.map(({ name, arguments: input }) => {
    if (isRecord(input)) return { name, arguments: input };
    if (input === '') return { name };
    throw new GateError(
      `the expected arguments of ${name} are not a JSON object. Write them as { "key": value }.`,
      source,
    );
  });
  return { type: 'trajectory', mode: 'any_order', value, weight: tools.length, keepsPrintOf: 'tool_call' };
}

/** Inspect's target for a multiple-choice question is a letter, which means nothing without the choices. */
function addChoices(fields: Fields, choices: unknown): void {
  if (!Array.isArray(choices) || typeof fields.question !== 'string') return;
  const lines = choices.map((choice, index) => `${String.fromCharCode(65 + index)}) ${cellText(choice)}`);
  fields.question = `${fields.question}\n\n${lines.join('\n')}\n\nAnswer with the letter alone.`;
}

/** Any other column is a variable, so a misspelt `forbidden_terms` would silently check nothing. */
function refuseMistake(name: string, rival: string | undefined, record: object, source: Source): void {
  if (rival !== undefined)
    throw new GateError(`"${rival}" and "${name}" are two names for one field. Keep one.`, source);
  const typed = foldName(name);
  for (const [folded, { name: meant, column }] of OWN_COLUMNS) {
    const slips = folded.length >= 9 ? 2 : Number(folded.length >= 6 && column.field !== 'labels');
    if (Math.abs(typed.length - folded.length) > slips || distance(typed, folded) > slips) continue;
    if (Object.keys(record).some((other) => OWN_COLUMNS.get(foldName(other))?.column === column)) continue;
    throw new GateError(
      `unknown field "${name}". Did you mean "${meant}"? If not, give it a more distinct name.`,
      source,
    );
  }
}

/** A case that a program built. `name` is for messages. */
export function readCase(value: unknown, name: string): WrittenCase {
  return validateDocument(documentOf(value, name), validateCase);
}

export interface SavedAnswer extends Omit<Observation, 'labels'> {
  source: Source;
  tool_calls?: ToolCall[];
}
