import { existsSync } from 'node:fs';
import { appendRows, type HarvestedCase, harvestId } from '@llm-gate/core/api';
import { GateError } from '@llm-gate/core/base';
import { readRow } from '@llm-gate/core/sources';
import { MAX_SUITE_MEGABYTES, readRows } from '../sources/evals/load.ts';
import { readText } from '../system/files/read-text.ts';
import { writeWhole } from '../system/files/write.ts';

/** A dataset that new cases can be added to. It need not exist yet. */
export interface DatasetFile {
  /** The id of each row, and the id that its question would be harvested under. */
  ids: Set<string>;
  append(cases: HarvestedCase[]): Promise<void>;
}

const NO_ROWS = /^\s*(\[\s*\]|\{\s*"cases"\s*:\s*\[\s*\]\s*\})?\s*$/;

export async function openDataset(file: string): Promise<DatasetFile> {
  if (!/\.(json|jsonl|ndjson)$/i.test(file)) {
    // In a CSV, what a customer typed could run as a formula, and escaping it would change the question.
    throw new GateError('cases can be added only to a .jsonl or .json dataset. Name one; it need not exist.', { file });
  }
  const read = async (): Promise<string> => {
    const text = existsSync(file) ? await readText(file, MAX_SUITE_MEGABYTES) : '';
    return text.trim() === '' && /\.json$/i.test(file) ? '[]\n' : text;
  };

  const ids = new Set<string>();
  const rows = NO_ROWS.test(await read()) ? [] : readRows(file, 'dataset', []);
  for await (const { record, source } of rows) {
    const { id, question, messages } = readRow(record, source).value;
    const asked = question ?? messages?.findLast(({ role }) => role === 'user')?.content;
    if (id !== undefined) ids.add(id);
    if (typeof asked === 'string') ids.add(harvestId(asked));
  }
  return { ids, append: async (cases) => writeWhole([[file, appendRows(await read(), cases, file)]]) };
}
