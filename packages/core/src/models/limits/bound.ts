/** A refusal costs a pause, so a bound is left alone for this many such pauses before it is tried higher. */
const PAUSES_OF_REST = 10;
const SHORTEST_REST_MS = 1000;
const LONGEST_REST_MS = 30_000;

/** A cap that is found by trial: it doubles until it is first cut, and from then on rises with care. */
export class Bound {
  value: number;
  /** What the last cut showed to be safe. */
  safe = Number.POSITIVE_INFINITY;
  #step = 1;
  #successes = 0;
  #cuts = 0;
  #restsUntil = 0;

  constructor(value: number) {
    this.value = value;
  }

  /** Counts a call that succeeded while the cap was what held the others back. */
  earn(now: number, ceiling: number): void {
    this.#successes += 1;
    if (this.#successes < this.value) return;
    this.#successes = 0;
    if (this.value < this.safe) this.value = Math.min(2 * this.value, this.safe, ceiling);
    else if (now >= this.#restsUntil) {
      this.value = Math.min(this.value + this.#step, ceiling);
      this.#step = Math.min(2 * this.#step, this.value);
    }
  }

  /** It may double again as far as `safe`. */
  cut(value: number, now: number, pauseMs: number, safe = value): void {
    // The refusals of one burst are one cut.
    if (now >= this.#restsUntil) this.#cuts += 1;
    const rest = Math.max(SHORTEST_REST_MS, PAUSES_OF_REST * pauseMs) * 2 ** (this.#cuts - 1);
    this.#restsUntil = now + pauseMs + Math.min(rest, LONGEST_REST_MS);
    this.value = Math.max(1, Math.min(this.value, value));
    this.safe = safe;
    this.#step = 1;
    this.#successes = 0;
  }
}
