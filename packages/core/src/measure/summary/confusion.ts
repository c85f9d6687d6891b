import { compareText } from '../../base/text/words.ts';
import { RECALL_PREFIX } from '../metrics/measures.ts';
import type { Scope } from './summary.ts';

const PREFIX = 'confusion.';

/** One class that some case expects. */
export interface ClassFigures {
  name: string;
  /** How many answers to such cases were each class, in the order of the classes, and lastly how many were none. */
  answers: number[];
  /** How many answers were expected to be this class. */
  support: number;
  recall: number;
  /** `undefined` when no answer was this class. */
  precision?: number;
  f1: number;
}

export const recallMeasure = (expected: string): string => RECALL_PREFIX + expected;

/** A cell of the confusion matrix is a measure, so that it is counted for each scope and survives a merge. */
export const confusionMeasure = (expected: string, given: string | undefined): string =>
  PREFIX + JSON.stringify([expected, given]);

export const isConfusion = (measure: string): boolean => measure.startsWith(PREFIX);

/** The rows of a scope's confusion matrix, by name. It has none unless `label` scored some answer. */
export function classesOf({ measures }: Pick<Scope, 'measures'>): ClassFigures[] {
  const recalls = Object.keys(measures).filter((measure) => measure.startsWith(RECALL_PREFIX));
  const names = recalls.map((measure) => measure.slice(RECALL_PREFIX.length)).sort(compareText);
  const countOf = (expected: string, given: string): number => measures[confusionMeasure(expected, given)]?.count ?? 0;

  return names.map((name) => {
    const answers = names.map((given) => countOf(name, given));
    const support = measures[recallMeasure(name)]?.count ?? 0;
    const right = countOf(name, name);
    const predicted = names.reduce((sum, expected) => sum + countOf(expected, name), 0);
    const strays = support - answers.reduce((sum, count) => sum + count);
    return {
      name,
      answers: [...answers, Math.max(0, strays)],
      support,
      recall: right / support,
      precision: predicted > 0 ? right / predicted : undefined,
      f1: (2 * right) / (support + predicted),
    };
  });
}

export function macroF1(classes: ClassFigures[]): number {
  return classes.reduce((sum, { f1 }) => sum + f1, 0) / classes.length;
}
