// Reads back what `report --format csv` says of each answer besides the columns of any dataset.

import { GateError } from '../../base/errors.ts';
import { fieldsOf } from '../../base/fields.ts';
import { getOrCreate } from '../../base/maps.ts';
import { didYouMean } from '../../base/text/suggest.ts';
import { listSome } from '../../base/text/words.ts';
import { decoded } from '../../base/values/values.ts';
import type { EvalCase } from '../../evals/eval-case.ts';
import type { ReadyCase } from '../../evals/ready.ts';
import { cellText } from '../../evals/rows/cells.ts';
import { SHEET } from '../../report/calibration.ts';
import type { Step } from '../../trace/step.ts';

const OR_SKIP = "or clear this row's label.";

/** The steps that came before a row's answer. */
export function earlierIn({ vars, source, earlier }: EvalCase): Step[] | undefined {
  const cell = vars[SHEET.earlier];
  if (!cell) return earlier;
  const steps = decoded(cell);
  if (Array.isArray(steps) && steps.every(isStep)) return steps;
  throw new GateError(
    `"${SHEET.earlier}" is not as it was exported. A spreadsheet may have cut it short. Restore the cell, ${OR_SKIP}`,
    source,
  );
}

function isStep(value: unknown): value is Step {
  const { kind, name, text = '' } = fieldsOf(value);
  return kind === 'tool' ? typeof name === 'string' : (kind === 'user' || kind === 'model') && typeof text === 'string';
}

/** Gives a row its case in the suite: the checks and the expected answer are the suite's, and what happened is the row's. */
export function caseFinder(cases: ReadyCase[], suite: string): (row: EvalCase) => ReadyCase {
  const byId = new Map<string, ReadyCase[]>();
  for (const one of cases) getOrCreate(byId, one.id, () => []).push(one);

  return (row) => {
    const { source } = row;
    const [id, variant] = [cellOf(row, SHEET.case) || row.id, cellOf(row, 'variant')];
    const variants = byId.get(id);
    if (!variants) {
      const hint = didYouMean(id, [...byId.keys()]);
      throw new GateError(`${suite} has no case "${id}".${hint} Give the suite that was run, ${OR_SKIP}`, source);
    }
    const one = variants.find((each) => each.variant === undefined || each.variant === variant);
    if (!one) {
      const names = listSome(variants.map((each) => `"${each.variant}"`));
      throw new GateError(`"variant" must be one of ${names}, as in ${suite}. Correct it, ${OR_SKIP}`, source);
    }
    if (asksAnother(one, row)) {
      const remedy = `Export the answers of a new run, ${OR_SKIP}`;
      throw new GateError(`the case "${id}" in ${suite} asks another question than this row. ${remedy}`, source);
    }
    const { question = one.question, contexts = one.contexts } = row;
    return { ...one, id: row.id, source, question, contexts };
  };
}

function cellOf({ vars }: EvalCase, name: string): string {
  return cellText(vars[name]).trim();
}

/** The checks of a case that was edited since the run would be held against an answer to something else. */
function asksAnother({ question }: ReadyCase, { vars }: EvalCase): boolean {
  const wordsOf = (text: string): string => text.trim().replace(/\s+/g, ' ');
  return question !== undefined && typeof vars.question === 'string' && wordsOf(question) !== wordsOf(vars.question);
}
