import { foldName } from '../../base/documents/shape.ts';
import { GateError } from '../../base/errors.ts';
import { didYouMean } from '../../base/text/suggest.ts';
import { listSome } from '../../base/text/words.ts';
import type { EvalCase } from '../../evals/eval-case.ts';
import type { ReadyCase } from '../../evals/ready.ts';
import { cellText } from '../../evals/rows/cells.ts';
import { quote } from '../../scoring/quality/quote.ts';

const GOOD = /^(true|yes|y|1(\.0+)?|pass(ed)?|good|correct)$/i;
const BAD = /^(false|no|n|0(\.0+)?|fail(ed)?|bad|incorrect)$/i;

/** A case, with what the team said of its saved answer. */
export interface Labelled<Case = ReadyCase> {
  one: Case;
  isGood: boolean;
  group?: string;
}

export interface LabelColumns {
  label: string;
  by?: string;
}

/** The cases that have a verdict. Throws unless there are both good and bad ones. */
export function readLabelled(cases: EvalCase[], { label, by }: LabelColumns, file: string): Labelled<EvalCase>[] {
  const [verdictOf, groupOf] = [
    columnReader(cases, label, file),
    by === undefined ? undefined : columnReader(cases, by, file),
  ];
  const labelled = cases.flatMap((one): Labelled<EvalCase>[] => {
    const verdict = verdictOf(one);
    if (verdict === '') return [];
    if (!GOOD.test(verdict) && !BAD.test(verdict)) {
      const remedy = 'Write true, yes, 1 or pass for a good answer, and false, no, 0 or fail for a bad one.';
      throw new GateError(`"${label}" is ${quote(verdict)}, which is no verdict. ${remedy}`, one.source);
    }
    return [{ one, isGood: GOOD.test(verdict), group: groupOf?.(one) }];
  });
  if (labelled.length === 0) {
    const remedy = 'Write yes beside some good answers and no beside some bad ones, and save the file as CSV.';
    throw new GateError(`"${label}" is empty in every row. ${remedy}`, { file });
  }
  const lacking = ['bad', 'good'].find((kind) => !labelled.some(({ isGood }) => isGood === (kind === 'good')));
  if (lacking) {
    throw new GateError(
      `"${label}" marks no answer as ${lacking}. Label both good and bad answers, so that both kinds of mistake can be counted.`,
      { file },
    );
  }
  return labelled;
}

function columnReader(cases: EvalCase[], column: string, file: string): (one: EvalCase) => string {
  const cellsOf = ({ vars, labels }: EvalCase): [string, unknown][] => Object.entries({ ...vars, ...labels });
  const isMeant = (name: string): boolean => foldName(name) === foldName(column);
  const names = [...new Set(cases.flatMap((one) => cellsOf(one).map(([name]) => name)))];
  if (!names.some(isMeant)) {
    const hint =
      didYouMean(column, names) || (names.length > 0 ? ` Its other columns are ${listSome(names, 8)}.` : ' Add it.');
    throw new GateError(`no row has the column "${column}".${hint}`, { file });
  }
  return (one) => cellText(cellsOf(one).find(([name]) => isMeant(name))?.[1] ?? '').trim();
}
