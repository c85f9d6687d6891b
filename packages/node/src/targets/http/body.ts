import type { ApiError, Completion } from '@llm-gate/core/models';

const DECODER = new TextDecoder();

/** What one attempt came to. An `error` may be tried again, or may end the run. */
export type Outcome = Completion & { error?: ApiError };

/** Takes in the body of one reply. */
export interface BodyReader {
  push(bytes: Buffer, elapsedMs: number): void;
  end(): Outcome;
}

/** A reader for a body that is of use only once it is whole. */
export function wholeBody(read: (text: string) => Outcome): BodyReader {
  const pieces: Buffer[] = [];
  return { push: (bytes) => pieces.push(bytes), end: () => read(DECODER.decode(Buffer.concat(pieces))) };
}
