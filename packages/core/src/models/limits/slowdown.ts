import { getOrCreate } from '../../base/maps.ts';

/** Where a run starts, and where the user's own application or server stays. */
export const MODEST_CONCURRENCY = 4;

/** A smaller rise is not worth a slower run. */
const LEAST_RISE = { times: 1.2, ms: 20 };
/** The test is repeated at every reply, so it is strict. */
const LEAST_Z = 3;
const LEAST_CALLS = 3;

/** The logarithms of the latencies at one load. */
interface Level {
  load: number;
  count: number;
  mean: number;
  squares: number;
}

/** Tells when one model's latency rises with the load that we put on its host. */
export class Slowdown {
  readonly #levels = new Map<number, Level>();

  add(load: number, latencyMs: number): void {
    const rounded = 2 ** Math.ceil(Math.log2(Math.max(load, MODEST_CONCURRENCY)));
    const level = getOrCreate(this.#levels, rounded, () => ({ load: rounded, count: 0, mean: 0, squares: 0 }));
    const value = Math.log(Math.max(latencyMs, 1));
    const gap = value - level.mean;
    level.count += 1;
    level.mean += gap / level.count;
    level.squares += gap * (value - level.mean);
  }

  /** Those at which enough calls were made to tell. */
  get loads(): number[] {
    return this.#known.map(({ load }) => load);
  }

  /** The highest load that is not seen to be slower than a lower one. More calls at a lower load may raise it again. */
  get calmLoad(): number {
    const levels = this.#known;
    const freedom = levels.reduce((sum, { count }) => sum + count - 1, 0);
    const variance = levels.reduce((sum, { squares }) => sum + squares, 0) / freedom;
    const isSlower = (high: Level, low: Level): boolean =>
      high.load > low.load &&
      high.mean - low.mean > Math.log(LEAST_RISE.times) &&
      Math.exp(high.mean) - Math.exp(low.mean) > LEAST_RISE.ms &&
      high.mean - low.mean > LEAST_Z * Math.sqrt(variance * (1 / high.count + 1 / low.count));
    const slowed = levels.filter((high) => levels.some((low) => isSlower(high, low)));
    return Math.min(...slowed.map(({ load }) => load / 2));
  }

  get #known(): Level[] {
    return [...this.#levels.values()].filter(({ count }) => count >= LEAST_CALLS);
  }
}
