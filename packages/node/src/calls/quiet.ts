// Loading the tokenizer blocks the event loop, and would add that time to the latency of every call in flight.
// There is one event loop, so this state is shared by all connections.
import { loadTokenCounter, type TokenCounter } from '@llm-gate/core/measure';
import { type ModelConfig, tokenCounterOf } from '@llm-gate/core/models';

/** A call that hangs must not hold up the others until its deadline. */
const LONGEST_WAIT_MS = 5000;

const inFlight = new Set<Promise<unknown>>();
let blocking: Promise<unknown> | undefined;

/** Runs a call whose latency is measured. */
export async function timed<T>(call: () => Promise<T>): Promise<T> {
  while (blocking) await blocking;
  const running = call();
  inFlight.add(running);
  try {
    return await running;
  } finally {
    inFlight.delete(running);
  }
}

/** Holds new calls back, lets those in flight end, and then runs `work`. */
export async function whenQuiet<T>(work: () => Promise<T>): Promise<T> {
  while (blocking) await blocking;
  let timer: NodeJS.Timeout | undefined;
  const patience = new Promise((resolve) => {
    timer = setTimeout(resolve, LONGEST_WAIT_MS);
  });
  const result = Promise.race([Promise.allSettled(inFlight), patience]).then(work);
  blocking = Promise.allSettled([result]).then(() => {
    clearTimeout(timer);
    blocking = undefined;
  });
  return result;
}

/** Loads the model's token counter when it is first needed. */
export function lazyCounter(config: ModelConfig): () => Promise<TokenCounter> {
  let counter: Promise<TokenCounter> | undefined;
  return () => {
    counter ??= whenQuiet(() => loadTokenCounter(tokenCounterOf(config)));
    return counter;
  };
}
