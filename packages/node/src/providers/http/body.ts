import type { ApiError, Completion } from '@llm-gate/core/models';

/** What one attempt came to. An `error` may be tried again, or may end the run. */
export type Outcome = Completion & { error?: ApiError };

/** Takes in the body of one reply. */
export interface BodyReader {
  push(text: string, elapsedMs: number): void;
  end(): Outcome;
}

/** A reader for a body that is of use only once it is whole. */
export function wholeBody(read: (text: string) => Outcome): BodyReader {
  const pieces: string[] = [];
  return { push: (text) => pieces.push(text), end: () => read(pieces.join('')) };
}
