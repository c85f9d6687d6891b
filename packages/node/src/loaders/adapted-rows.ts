import type { Environment } from '@llm-gate/core/models';
import type { WrittenEvaluator } from '@llm-gate/core/policy';
import type { InputFile, Notice } from '@llm-gate/core/report';
import type { RecordEntry } from '../records/entry.ts';
import type { CheckAdapter } from '../scoring/open-scorer.ts';
import { readRows } from './input-files.ts';
import type { RowAdapter } from './promptfoo/rows.ts';

interface AdaptedRows {
  read(path: string): AsyncGenerator<RecordEntry & { adapted?: WrittenEvaluator[] }>;
  /** Throws if any row had a fault. */
  finish(): { checks?: CheckAdapter; notices?: Notice[] };
}

/** Reads datasets whose rows may hold promptfoo's assertions. Paths in those start at the folder of `file`. */
export function adaptRows(file: string, inputs: InputFile[], env: Environment = process.env): AdaptedRows {
  let adapter: RowAdapter | undefined;
  return {
    async *read(path) {
      for await (const entry of readRows(path, 'dataset', inputs)) {
        if (adapter || Object.keys(entry.record).some((name) => /^(assert$|__expected)/.test(name))) {
          adapter ??= (await import('./promptfoo/rows.ts')).openRowAdapter(file, inputs, env);
          yield await adapter.adapt(entry);
        } else yield entry;
      }
    },
    finish: () => adapter?.finish() ?? {},
  };
}
