import type { IncomingHttpHeaders } from 'node:http';
import type { Dispatcher } from 'undici';
import { elapsedSince, type Limits, tooLarge } from '../backend.ts';
import type { BodyReader, Outcome } from './body.ts';

export interface Transfer {
  request: Dispatcher.DispatchOptions;
  limits: Limits;
  signal: AbortSignal;
  reader(status: number, headers: IncomingHttpHeaders): BodyReader;
}

/**
 * Sends one request, and reads its reply as it arrives. It rejects if the connection fails. This uses undici's
 * callbacks, since a stream object for each reply would double what a call costs the runner.
 */
export function transfer(dispatcher: Dispatcher, { request, limits, signal, reader }: Transfer): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    let body: BodyReader | undefined;
    let start = 0;
    let size = 0;
    dispatcher.dispatch(request, {
      // Timed from here, as the first calls of a run would otherwise be charged for opening their connections.
      onRequestStart(controller) {
        start = performance.now();
        if (signal.aborted) controller.abort(signal.reason);
        else signal.addEventListener('abort', () => controller.abort(signal.reason));
      },
      onResponseStart(_, status, headers) {
        body = reader(status, headers);
      },
      onResponseData(controller, chunk) {
        size += chunk.length;
        if (size <= limits.maxReplyBytes) body?.push(chunk, elapsedSince(start));
        else {
          resolve(tooLarge(limits));
          controller.abort(new RangeError('The reply is too large.'));
        }
      },
      onResponseEnd() {
        const latency_ms = elapsedSince(start);
        // Replies that arrived together are all timed before any is worked on. By then the connection is free again, too.
        setImmediate(() => {
          try {
            resolve(Object.assign(body?.end() ?? {}, { latency_ms }));
          } catch (error) {
            reject(error);
          }
        });
      },
      onResponseError: (_, error) => reject(error),
    });
  });
}
