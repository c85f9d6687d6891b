import type { InputFile } from '@llm-gate/core/report';
import type { RecordEntry } from '../records/entry.ts';
import { readRows } from './input-files.ts';
import type { RowTranslator, TranslatedRow } from './promptfoo/rows.ts';
import type { LoadOptions, Suite } from './suite.ts';

interface Rows {
  read(path: string): AsyncGenerator<TranslatedRow>;
  /** What the rows' checks need of their suite. Throws if any row had a fault. */
  finish(): Partial<Suite>;
}

const hasAssertions = ({ record }: RecordEntry): boolean =>
  Object.keys(record).some((name) => /^(assert$|__expected)/.test(name));

/** Reads datasets, whose rows may hold promptfoo's assertions. Paths in those start at the folder of `file`. */
export function openRows(file: string, inputs: InputFile[], options: LoadOptions): Rows {
  let translator: RowTranslator | undefined;
  return {
    async *read(path) {
      for await (const entry of readRows(path, 'dataset', inputs)) {
        if (hasAssertions(entry))
          translator ??= (await import('./promptfoo/rows.ts')).rowTranslator(file, inputs, options);
        yield translator ? await translator.translate(entry) : entry;
      }
    },
    finish: () => translator?.finish() ?? {},
  };
}
