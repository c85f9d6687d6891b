const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

/** Never shorter than the server asked. `random`, from 0 to 1, keeps calls that failed together from retrying together. */
export function pauseBefore(retry: number, asked: number | undefined, random: number): number {
  if (asked !== undefined) return asked + random * Math.min(asked / 4, 1000);
  return Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** retry) * (0.5 + random / 2);
}
