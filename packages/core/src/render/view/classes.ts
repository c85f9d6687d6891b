import { groupDigits, listSome } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { type ClassFigures, classesOf } from '../../measure/summary/confusion.ts';
import { findScope } from '../../measure/summary/scope.ts';
import type { Report } from '../../report/report.ts';
import { numeric, type Table, text } from './blocks.ts';

/** With more classes, a matrix is too wide to read. */
const WIDEST_MATRIX = 8;
/** With a longer name, the columns go by the numbers of the rows. */
const LONGEST_HEADER = 12;

/** A row for each expected class: what the answers were, and the class's figures. */
export function confusionTable(report: Report): Table | undefined {
  const models = report.scopes.filter(({ labels }) => labels.model !== undefined || labels.variant !== undefined);
  const all = findScope(report, {});
  if (!all?.measures.accuracy) return undefined;
  const classes = classesOf(all);
  const isMatrix = classes.length <= WIDEST_MATRIX;
  const names = [...classes.map(({ name }) => name), 'no class'];
  const isNumbered = isMatrix && names.some((name) => name.length > LONGEST_HEADER);
  const mistakesOf = ({ name, answers }: ClassFigures): string =>
    listSome(
      answers
        .map((count, at) => ({ count, at }))
        .filter(({ count, at }) => count > 0 && (at === classes.length || names[at] !== name))
        .sort((a, b) => b.count - a.count)
        .map(({ count, at }) => `${names[at]} (${groupDigits(count)})`),
      3,
    );
  const pooled = new Set(models.map(({ labels }) => Object.keys(labels).join())).size < models.length;

  return {
    columns: [
      text(pooled ? 'Expected class, all models' : 'Expected class'),
      ...(isMatrix
        ? names.map((name, at) => numeric(`As ${isNumbered && at < classes.length ? at + 1 : name}`))
        : [numeric('Answers'), text('Mistaken for')]),
      ...['Recall', 'Precision', 'F1'].map(numeric),
    ],
    // A long table is cut short, so there the worst come first.
    rows: (isMatrix ? classes : classes.toSorted((a, b) => a.recall - b.recall)).map((one, at) => ({
      cells: [
        isNumbered ? `${at + 1}. ${one.name}` : one.name,
        ...(isMatrix ? one.answers.map(groupDigits) : [groupDigits(one.support), mistakesOf(one)]),
        ...[one.recall, one.precision, one.f1].map((figure) => formatValue(figure, 'score')),
      ],
    })),
  };
}
