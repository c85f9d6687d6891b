/** Over the scores that exist. `undefined` when none of them has a weight. */
export function weightedMean(parts: readonly (readonly [score: number | null, weight: number])[]): number | undefined {
  let sum = 0;
  let weights = 0;
  for (const [score, weight] of parts) {
    if (score === null) continue;
    sum += score * weight;
    weights += weight;
  }
  return weights > 0 ? sum / weights : undefined;
}
