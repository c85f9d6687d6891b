import { dirname } from 'node:path';
import type { Document } from '@llm-gate/core/base';
import { readSuite } from '@llm-gate/core/evals';
import type { InputFile } from '@llm-gate/core/report';
import { configuredTarget } from '../targets/spec.ts';
import { fileOpener } from './attachments.ts';
import { beside, readInput } from './input-files.ts';
import { openRows } from './rows.ts';
import type { LoadOptions, Suite } from './suite.ts';

/** Paths in the suite start at the folder of `file`. */
export async function loadNative(
  document: Document,
  file: string,
  inputs: InputFile[] = [],
  options: LoadOptions = {},
): Promise<Suite> {
  const rows = openRows(file, inputs, options);
  const { models, ...suite } = await readSuite(document, {
    async readPrompt(path) {
      const source = { file: beside(file, path) };
      return { text: await readInput(source.file, 'prompt', inputs), source };
    },
    openFile: fileOpener(),
    readDataset: (path) => rows.read(beside(file, path)),
  });
  const targets = models.map(({ config, labels }) => configuredTarget(config, labels));
  return { ...suite, file, folder: dirname(file), inputs, targets, ...rows.finish() };
}
