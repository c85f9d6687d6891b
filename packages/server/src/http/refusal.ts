import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Problem } from '../api/problem.ts';

/** Where in a request a value is, such as `['body', 3, 'latency_ms']`. */
export type Place = (string | number)[];

/** The request is at fault, and its sender can fix it. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: ContentfulStatusCode;
  readonly problem: Problem;

  constructor(status: ContentfulStatusCode, message: string, place: Place = []) {
    super(message);
    this.status = status;
    const error = typeof place[1] === 'number' ? `at index ${place[1]} of the batch: ${message}` : message;
    this.problem = { error, detail: [{ loc: place, msg: message }] };
  }
}
