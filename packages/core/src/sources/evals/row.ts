// A dataset row under plain names, PromptPulse's or EvalOps', read into a case.
import { distance } from 'fastest-levenshtein';
import { type Document, parseDocument } from '../../base/documents/document.ts';
import { foldName } from '../../base/documents/shape.ts';
import { validateDocument } from '../../base/documents/validate.ts';
import { GateError, messageOf } from '../../base/errors.ts';
import { isRecord } from '../../base/fields.ts';
import type { Source } from '../../base/source.ts';
import { type Quantity, readQuantity } from '../../base/values/numbers.ts';
import type { Observation } from '../../measure/observation.ts';
import type { Origin } from '../telemetry/format.ts';
import validateCase from './case.validator.ts';
import { LABEL_FIELDS } from './labels.ts';
import type { CaseFile } from './suite-file.ts';

/** A case as it was written, in a suite or a dataset. */
export interface WrittenCase extends Document<CaseFile> {
  /** A row's cells under the names that it gave them, which a template can use. */
  columns?: Record<string, unknown>;
}

export interface Row extends WrittenCase {
  /** The answer that the row holds, with what it says of that call. */
  saved: Omit<Observation, 'labels'>;
}

type Read = (cell: unknown, name: string, origin: Origin) => unknown;

const asIs: Read = (cell) => cell;
const trimmed: Read = (cell) => (typeof cell === 'string' ? cell.trim() : cell);

/** A CSV holds a list or a map as JSON text, or with Python's quotes. */
const nested: Read = (cell, name, { file, line }) => {
  if (typeof cell !== 'string' || !/^\s*[[{]\s*["'{\]}]/.test(cell) || !/[\]}]\s*$/.test(cell)) return cell;
  try {
    return parseDocument(cell, /^[\s[{]*'/.test(cell) ? 'cell.yaml' : 'cell.json').value;
  } catch {
    throw new GateError(`"${name}" looks like a list or a map, but is not valid JSON. Check its quotes.`, {
      file,
      line,
    });
  }
};

const list: Read = (cell, name, origin) => {
  const value = nested(cell, name, origin);
  if (typeof value !== 'string') return [value].flat();
  const items = value.split(/[;|\n]/.test(value) ? /[;|\n]/ : /(?<!\d),|,(?!\d)/);
  return items.map((item) => item.trim()).filter((item) => item !== '');
};

/** A context may itself be a JSON object, which is then text like any other. */
const passages: Read = (cell, name, origin) => {
  const value = typeof cell === 'string' && /^\s*\[/.test(cell) ? nested(cell, name, origin) : cell;
  return [value].flat().map(textOf);
};

const amount =
  (quantity: Quantity): Read =>
  (cell, name, { file, line, decimal }) => {
    try {
      return readQuantity(cell, name, quantity, { decimal });
    } catch (error) {
      throw new GateError(`${messageOf(error).replace(/(, or name the decimal mark.*|\.)$/, '')}.`, { file, line });
    }
  };

interface Column {
  field: string;
  read: Read;
  aliases?: string[];
  /** It describes the saved answer, and not the case. */
  isSaved?: boolean;
}

const COLUMNS: Column[] = [
  { field: 'id', read: trimmed, aliases: ['case_id'] },
  { field: 'description', read: asIs, aliases: ['scenario'] },
  { field: 'question', read: textOf, aliases: ['user_query', 'query', 'user_input', 'input', 'prompt'] },
  { field: 'context', read: passages, aliases: ['contexts', 'reference_context', 'retrieved_contexts'] },
  { field: 'expected', read: textOf, aliases: ['expected_answer', 'ground_truth', 'reference', 'expected_output'] },
  ...['expected_keywords', 'required_terms', 'forbidden_terms', 'context_ids'].map((field) => ({ field, read: list })),
  ...['messages', 'evaluators', 'vars', 'labels'].map((field) => ({ field, read: nested })),
  ...LABEL_FIELDS.map((field) => ({ field, read: trimmed })),
  { field: 'threshold', read: amount('share') },
  { field: 'repeat', read: amount('count') },
  { field: 'min_passes', read: amount('count') },
  { field: 'response', read: textOf, aliases: ['answer'], isSaved: true },
  { field: 'latency_ms', read: amount('ms'), isSaved: true },
  { field: 'cost_usd', read: amount('usd'), isSaved: true },
  { field: 'input_tokens', read: amount('count'), isSaved: true },
  { field: 'output_tokens', read: amount('count'), isSaved: true },
];

const BY_NAME = new Map(
  COLUMNS.flatMap((column) =>
    [column.field, ...(column.aliases ?? [])].map((name) => [foldName(name), { name, column }]),
  ),
);

/** `variables` are those of the suite's template: a column that it reads is never taken for a slip. */
export function readRow(record: Record<string, unknown>, origin: Origin, variables: string[] = []): Row {
  const source: Source = { file: origin.file, line: origin.line };
  const fields: Record<string, unknown> = {};
  const saved: Record<string, unknown> = {};
  const extras: [string, unknown][] = [];
  const namedBy = new Map<string, string>();
  const cells = Object.entries(record).filter(([, cell]) => cell !== null);

  for (const [name, cell] of cells) {
    const { column } = BY_NAME.get(foldName(name)) ?? {};
    // An empty answer is an answer, where any other empty cell says nothing.
    if (column && cell === '' && column.field !== 'response') continue;
    const rival = column && namedBy.get(column.field);
    if (!column || rival !== undefined) {
      if (!variables.some((used) => [name, rival ?? name].map(foldName).includes(foldName(used))))
        refuseMistake(name, rival, record, source);
      extras.push([name, cell]);
      continue;
    }
    namedBy.set(column.field, name);
    (column.isSaved ? saved : fields)[column.field] = column.read(cell, name, origin);
  }

  const { value, sourceOf } = validateDocument({ value: fields, sourceOf: () => source }, validateCase);
  if (extras.length > 0) value.vars = { ...Object.fromEntries(extras), ...value.vars };
  return { value, sourceOf, columns: Object.fromEntries(cells), saved };
}

function textOf(cell: unknown): string {
  return isRecord(cell) || Array.isArray(cell) ? JSON.stringify(cell) : String(cell ?? '');
}

/** Any other column is a variable, so a misspelt `forbidden_terms` would silently check nothing. */
function refuseMistake(name: string, rival: string | undefined, record: object, source: Source): void {
  if (rival !== undefined)
    throw new GateError(`"${rival}" and "${name}" are two names for one field. Keep one.`, source);
  const typed = foldName(name);
  for (const [folded, { name: meant, column }] of BY_NAME) {
    const slips = folded.length >= 9 ? 2 : Number(folded.length >= 6 && column.field !== 'labels');
    if (Math.abs(typed.length - folded.length) > slips || distance(typed, folded) > slips) continue;
    if (Object.keys(record).some((other) => BY_NAME.get(foldName(other))?.column === column)) continue;
    throw new GateError(
      `unknown field "${name}". Did you mean "${meant}"? If not, give it a more distinct name.`,
      source,
    );
  }
}
