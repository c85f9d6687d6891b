import { dirname, join } from 'node:path';
import { decoded, fieldsOf, itemsOf, refuseDeepRecord } from '@llm-gate/core/base';
import type { InputFile } from '@llm-gate/core/report';
import type { EvaluatorSpec } from '@llm-gate/core/scoring';
import type { RecordEntry } from '../../records/entry.ts';
import type { LoadOptions, Suite } from '../suite.ts';
import { shareOf } from './assertions/assertion.ts';
import { Translator } from './assertions/translate.ts';
import { forTest, readAssertions, withGrader } from './reading/assertions.ts';
import { testOfRow } from './reading/csv.ts';
import { providerReader } from './reading/providers.ts';
import { placed, Reader } from './reading/reader.ts';
// promptfoo's `assert` and `__expected` in a row of a native dataset.

export type TranslatedRow = RecordEntry & { translated?: EvaluatorSpec[] };

export interface RowTranslator {
  /** Takes promptfoo's columns out of the row, and gives them as evaluators. */
  translate(entry: RecordEntry): Promise<TranslatedRow>;
  /** Throws if any row had a fault. */
  finish(): Partial<Suite>;
}

export function rowTranslator(file: string, inputs: InputFile[], { env, secrets }: LoadOptions): RowTranslator {
  // It names no config, so every template is test data.
  const reader = new Reader(join(dirname(file), '-'), inputs, { env, secrets });
  const { problems, runtime } = reader;
  const targets = providerReader(reader);
  const translator = new Translator(runtime);

  return {
    async translate(entry) {
      const { assert, options, ...cells } = entry.record;
      const source = { file: entry.source.file, line: entry.source.line };
      const listed = decoded(assert);
      for (const cell of [listed, decoded(cells.vars)]) refuseDeepRecord(cell, source);
      // Plain words under "assert" are no assertion, and stay a column like any other.
      const isListed = typeof listed === 'object' || listed === '';
      const hasCells = Object.keys(cells).some((name) => name.startsWith('__expected'));
      if (!isListed && !hasCells) return entry;
      const test = (await problems.attempt(source, () => testOfRow(cells, problems, source))) ?? {};
      const lost = ['prefix', 'suffix', 'transform', 'transformVars', 'postprocess'].filter(
        (key) => key in { ...fieldsOf(test.options), ...fieldsOf(options) },
      );
      if (test.providerOutput) lost.push('providerOutput');
      for (const key of lost)
        problems.refuse(
          `"${key}" works only in a promptfoo config. Remove it, or name this file under "tests" in one.`,
          source,
        );

      const written = [...(isListed && listed ? [listed].flat() : []), ...itemsOf(test.assert)];
      const grading = { providers: [placed(fieldsOf(options).provider, source)] };
      const translated: EvaluatorSpec[] = [];
      for (const assertion of await readAssertions(
        reader,
        written.map((item) => placed(item, source)),
      )) {
        const graded = await withGrader(reader, assertion, grading, targets);
        const filled = await forTest(reader, graded, { ...cells, ...fieldsOf(decoded(cells.vars)) }, source);
        if (filled) translated.push(await translator.evaluatorOf(filled));
      }
      const { description, threshold } = test;
      const record = {
        ...fieldsOf(test.vars),
        ...(!isListed && assert !== undefined && { assert }),
        ...(options !== undefined && { options }),
        ...(description !== undefined && { description }),
        ...(threshold !== undefined && { threshold: await problems.attempt(source, () => shareOf(threshold)) }),
      };
      return { ...entry, record, translated };
    },
    finish: () => ({
      notices: problems.finish(runtime.redact),
      graders: translator.graders,
      secrets: runtime.secrets,
      host: runtime.host,
      hooks: { beforeRun: () => translator.load() },
    }),
  };
}
