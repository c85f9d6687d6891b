import { GateError } from '../../base/errors.ts';
import { formatValue } from '../../measure/metrics/format.ts';

/** Far below the price of a token, and above the rounding error of a sum. */
const ROUNDING_USD = 1e-12;

/** A limit on spend, shared by every model and judge of a run. */
export class Budget {
  readonly limitUsd: number;
  /** A call has been refused. */
  isExhausted = false;
  #spent = 0;
  #held = 0;
  #calls = 0;
  #waiting: (() => void)[] = [];

  constructor(limitUsd: number) {
    this.limitUsd = limitUsd;
  }

  get spentUsd(): number {
    return this.#spent;
  }

  /**
   * Sets aside the most that a call can cost, and returns the function that settles it at the real cost. While calls
   * in flight hold too much, it waits for them. A call whose cost has no known bound runs alone. Settling again only adds cost.
   */
  async hold(mostUsd: () => number | undefined): Promise<(costUsd: number) => void> {
    for (;;) {
      const left = this.limitUsd - this.#spent;
      const amount = mostUsd() ?? Math.max(left, 2 * ROUNDING_USD);
      if (amount <= left - this.#held + ROUNDING_USD) return this.#take(amount);
      if (this.#calls === 0) throw this.#exhausted(mostUsd());
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
  }

  #take(amount: number): (costUsd: number) => void {
    // A call that holds nothing is not worth waiting for.
    let isHolding = amount > 0;
    if (isHolding) this.#calls += 1;
    this.#held += amount;
    return (costUsd) => {
      if (isHolding) {
        this.#calls -= 1;
        this.#held = this.#calls === 0 ? 0 : this.#held - amount;
      }
      isHolding = false;
      this.#spent += costUsd;
      for (const wake of this.#waiting.splice(0)) wake();
    };
  }

  #exhausted(next: number | undefined): GateError {
    this.isExhausted = true;
    const [limit, spent, most] = [this.limitUsd, this.#spent, next].map((usd) => formatValue(usd, 'usd'));
    const risk = next === undefined ? '' : `, and the next call could cost ${most}`;
    return new GateError(
      `stopped to stay within the budget of ${limit}: ${spent} is spent${risk}. ` +
        'Raise the budget, lower max_tokens or run fewer cases.',
    );
  }
}
