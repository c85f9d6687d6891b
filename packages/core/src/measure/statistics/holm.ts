/** Holm's step-down adjustment (1979). It bounds the chance of any false alarm, however the tests depend on each other. */
export function holm(pValues: readonly number[]): number[] {
  // One NaN would spread to every test, and none of them would then be significant.
  if (pValues.some(Number.isNaN)) throw new Error('a statistical test gave no p-value');
  const adjusted = new Array<number>(pValues.length);
  let highest = 0;
  const ascending = pValues.map((p, index) => ({ p, index })).sort((a, b) => a.p - b.p);
  for (const [rank, { p, index }] of ascending.entries()) {
    highest = Math.max(highest, Math.min(1, p * (pValues.length - rank)));
    adjusted[index] = highest;
  }
  return adjusted;
}
