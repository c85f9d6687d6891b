import { dirname, join } from 'node:path';
import { decoded, fieldsOf, itemsOf } from '@llm-gate/core/base';
import type { Environment } from '@llm-gate/core/models';
import type { WrittenEvaluator } from '@llm-gate/core/policy';
import type { InputFile, Notice } from '@llm-gate/core/report';
import type { RecordEntry } from '../../records/entry.ts';
import type { CheckAdapter } from '../../scoring/open-scorer.ts';
import { shareOf } from './assertions/assertion.ts';
import { evaluatorOf, openChecks } from './assertions/checks.ts';
import { forTest, readAssertions, withGrader } from './reading/assertions.ts';
import { testOfRow } from './reading/csv.ts';
import { placed, Reader } from './reading/reader.ts';
import { targetReader } from './reading/targets.ts';
// promptfoo's `assert` and `__expected` in a row of a native dataset.

export interface RowAdapter {
  /** Takes promptfoo's columns out of the row, and gives them as evaluators. */
  adapt(entry: RecordEntry): Promise<RecordEntry & { adapted?: WrittenEvaluator[] }>;
  /** Throws if any row had a fault. */
  finish(): { checks: CheckAdapter; notices: Notice[] };
}

export function openRowAdapter(file: string, inputs: InputFile[], env: Environment): RowAdapter {
  // It names no config, so every template is test data.
  const reader = new Reader(join(dirname(file), '-'), inputs, { env });
  const { problems, runtime } = reader;
  const targets = targetReader(reader);

  return {
    async adapt(entry) {
      const { assert, options, ...cells } = entry.record;
      const source = { file: entry.source.file, line: entry.source.line };
      const listed = decoded(assert);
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
      const adapted: WrittenEvaluator[] = [];
      for (const assertion of await readAssertions(
        reader,
        written.map((item) => placed(item, source)),
      )) {
        const graded = await withGrader(reader, assertion, grading, targets);
        const filled = await forTest(reader, graded, { ...cells, ...fieldsOf(decoded(cells.vars)) }, source);
        if (filled) adapted.push(evaluatorOf(runtime, filled));
      }
      const { description, threshold } = test;
      const record = {
        ...fieldsOf(test.vars),
        ...(!isListed && assert !== undefined && { assert }),
        ...(options !== undefined && { options }),
        ...(description !== undefined && { description }),
        ...(threshold !== undefined && { threshold: await problems.attempt(source, () => shareOf(threshold)) }),
      };
      return { ...entry, record, adapted };
    },
    finish() {
      void runtime.close();
      const checks = openChecks(runtime);
      return {
        notices: problems.finish(runtime.redact),
        checks: { compile: checks.compile, close: () => checks.close().finally(() => runtime.close()) },
      };
    },
  };
}
