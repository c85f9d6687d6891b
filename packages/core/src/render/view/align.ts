// Lines up two sequences. Not with `diff`, which cannot weigh steps that match by degree, and which every run would then load.

/** Places in the two sequences. Only one is set for an item that has no counterpart. */
export interface Match {
  before?: number;
  after?: number;
}

/** The work grows with the square of this. Later items count as unmatched, unless both sequences end with them. */
const MOST_ITEMS = 500;

/** The matches, in order, with the greatest total of `likeness`, which is 0 for two items that cannot be matched. */
export function align<T>(before: T[], after: T[], likeness: (before: T, after: T) => number): Match[] {
  const like = (one: number, other: number): number => likeness(before[one] as T, after[other] as T);
  const isSame = (one: number, other: number): boolean =>
    like(one, other) === likeness(before[one] as T, before[one] as T);
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && isSame(head, head)) head += 1;
  while (head + tail < shorter && isSame(before.length - 1 - tail, after.length - 1 - tail)) tail += 1;

  const [beforeEnd, afterEnd] = [before.length - tail, after.length - tail];
  const [rows, columns] = [Math.min(beforeEnd - head, MOST_ITEMS), Math.min(afterEnd - head, MOST_ITEMS)];
  const totals = new Uint32Array((rows + 1) * (columns + 1));
  const best = (row: number, column: number): number => totals[row * (columns + 1) + column] ?? 0;
  for (let row = rows - 1; row >= 0; row -= 1) {
    for (let column = columns - 1; column >= 0; column -= 1) {
      const matched = like(head + row, head + column) + best(row + 1, column + 1);
      totals[row * (columns + 1) + column] = Math.max(matched, best(row + 1, column), best(row, column + 1));
    }
  }

  const matches: Match[] = range(0, head).map((place) => ({ before: place, after: place }));
  let [row, column] = [0, 0];
  while (row < rows && column < columns) {
    const gain = like(head + row, head + column);
    if (gain > 0 && best(row, column) === gain + best(row + 1, column + 1))
      matches.push({ before: head + row++, after: head + column++ });
    else if (best(row, column) === best(row + 1, column)) matches.push({ before: head + row++ });
    else matches.push({ after: head + column++ });
  }
  return [
    ...matches,
    ...range(head + row, beforeEnd).map((place) => ({ before: place })),
    ...range(head + column, afterEnd).map((place) => ({ after: place })),
    ...range(0, tail).map((offset) => ({ before: beforeEnd + offset, after: afterEnd + offset })),
  ];
}

function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}
