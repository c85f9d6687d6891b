/** The chance of `hits` or more among independent events with these chances. */
export function coincidence(hits: number, chances: readonly number[]): number {
  // exactly[k] is the chance of k hits so far, for each k that is still short.
  const exactly = Array.from({ length: hits }, (_, count) => Number(count === 0));
  let reached = Number(hits === 0);
  for (const chance of chances) {
    reached += (exactly[hits - 1] ?? 0) * chance;
    for (let count = hits - 1; count >= 0; count -= 1)
      exactly[count] = (exactly[count] ?? 0) * (1 - chance) + (exactly[count - 1] ?? 0) * chance;
  }
  return reached;
}

/**
 * The most that the chance can be of `hits` or more events which all go one way, when each does so with `chance`.
 * It holds however common the events are, since exactly k of them come about at most 1/√(2πk) of the time.
 */
export function unanimity(hits: number, chance: number): number {
  return Math.min(1, chance ** hits / (1 - chance) / Math.sqrt(2 * Math.PI * hits));
}
