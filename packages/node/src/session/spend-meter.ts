import type { Around, Attempt } from '@llm-gate/core/evals';

/** Adds up what a session's attempts have cost so far. A replayed reply costs nothing. */
export class SpendMeter {
  usd = 0;
  /** Some answer's cost is unknown. */
  isPartial = false;

  around(inner: Around = (_one, _target, _repeat, attempt) => attempt()): Around {
    return async (...args) => {
      const attempt = await inner(...args);
      this.add(attempt);
      return attempt;
    };
  }

  private add({ reply, replay, status }: Attempt): void {
    const { cost_usd } = reply.observation;
    if (replay?.answers === 'some') this.usd += Math.max(0, (cost_usd ?? 0) - (replay.saved_usd ?? 0));
    else if (reply.replayed) return;
    else this.usd += cost_usd ?? 0;
    if (cost_usd === undefined && status !== 'errored') this.isPartial = true;
  }
}
