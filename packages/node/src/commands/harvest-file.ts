import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { appendRows, type HarvestedCase, harvestId } from '@llm-gate/core/api';
import { type Document, foldName, GateError, parseDocument } from '@llm-gate/core/base';
import { type MessagesTemplate, readRow, type SuiteFile, templateOf } from '@llm-gate/core/evals';
import { isApplication } from '@llm-gate/core/models';
import type { Notice } from '@llm-gate/core/report';
import { glob } from 'tinyglobby';
import { beside, MAX_SUITE_MEGABYTES, readRows } from '../loaders/input-files.ts';
import { readText } from '../system/files/read-text.ts';
import { writeWhole } from '../system/files/write.ts';

/** A dataset that new cases can be added to. It need not exist yet. */
export interface DatasetFile {
  /** The id of each row, and the id that its question would be harvested under. */
  ids: Set<string>;
  questions: string[];
  append(cases: HarvestedCase[]): Promise<void>;
}

/** Until someone has read the cases, they are users' text like any other. */
const OWNER_ONLY = 0o600;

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
  const questions: string[] = [];
  const rows = NO_ROWS.test(await read()) ? [] : readRows(file, 'dataset', []);
  for await (const { record, source } of rows) {
    const { id, question, messages } = readRow(record, source).value;
    const asked = question ?? messages?.findLast(({ role }) => role === 'user')?.content;
    if (id !== undefined) ids.add(id);
    if (typeof asked === 'string') questions.push(asked);
  }
  for (const question of questions) ids.add(harvestId(question));
  return {
    ids,
    questions,
    append: async (cases) => writeWhole([[file, appendRows(await read(), cases, file)]], OWNER_ONLY),
  };
}

/** Looks for the suites that read the dataset: beside it, one folder up, and in the current folder. */
export async function unsentContextNotices(dataset: string): Promise<Notice[]> {
  const folders = [dirname(dataset), join(dirname(dataset), '..'), '.'].map((folder) => resolve(folder));
  const notices: Notice[] = [];
  for (const cwd of new Set(folders)) {
    for (const name of await glob('*.{yaml,yml}', { cwd })) {
      const file = relative('', join(cwd, name));
      // Whatever else lies there need not be a suite, or even valid.
      const template = await templateFor(dataset, file).catch(() => undefined);
      if (!template || template.variables.some((variable) => /^contexts?$/.test(foldName(variable)))) continue;
      const message =
        "The new cases have contexts, but this suite's prompt does not send them, so the model would answer without them. Add {{ context }} to the prompt.";
      notices.push({ level: 'warning', message, source: { file } });
    }
  }
  return notices;
}

/** An application of the user's own gets the contexts whatever the template says. */
async function templateFor(dataset: string, file: string): Promise<MessagesTemplate | undefined> {
  const document = parseDocument(await readText(file, MAX_SUITE_MEGABYTES), file) as Document<SuiteFile>;
  const { dataset: named, models } = document.value;
  const isRead = [named ?? []].flat().some((path) => resolve(beside(file, path)) === resolve(dataset));
  if (!isRead || models.every(isApplication)) return undefined;
  return templateOf(document, {
    readPrompt: async (path) => ({ text: await readText(beside(file, path), MAX_SUITE_MEGABYTES), source: { file } }),
  });
}
