import { setMaxListeners } from 'node:events';
import { CANCELLED, type Completion, failed, type ModelConfig, type ProviderRequest } from '@llm-gate/core/models';
import type { WireRequest } from '@llm-gate/core/observed';
import type { Watcher } from '../code/protocol.ts';

/** One way to get an answer. Prices, secrets, the cache and the budget are handled around it. */
export interface Backend<Request = ProviderRequest> {
  /** `watcher` is given only to one that `isObserved`: its code runs in a worker of ours, with its HTTP clients hooked. */
  complete(request: Request, watcher?: Watcher): Promise<Completion>;
  isObserved?: boolean;
  /** For a vendor's model: what `complete` would send, with its own settings or with others. */
  wireOf?(request: Request, settings?: ModelConfig): WireRequest;
  close?(): Promise<void>;
}

export interface Limits {
  timeoutMs: number;
  maxRetries: number;
  maxReplyBytes: number;
}

export function limitsOf(config: ModelConfig): Limits {
  const { timeout_ms = 120_000, max_retries = 2, max_reply_bytes = 16 * 1024 * 1024 } = config;
  return { timeoutMs: timeout_ms, maxRetries: max_retries, maxReplyBytes: max_reply_bytes };
}

export function tooLarge({ maxReplyBytes }: Limits): Completion {
  return failed('reply_too_large', `the reply is larger than ${maxReplyBytes} bytes. Raise max_reply_bytes.`);
}

export function timedOut({ timeoutMs }: Limits): Completion {
  return failed('timeout', `no answer within ${timeoutMs} ms (timeout_ms).`);
}

/** Ends the call at its deadline, or when the caller cancels it, whether or not `work` heeds its signal. */
export function withDeadline(
  limits: Limits,
  cancel: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Completion>,
): Promise<Completion> {
  if (cancel?.aborted) return Promise.resolve(CANCELLED);
  // A run shares one signal among all its calls, which Node would take for a leak.
  if (cancel) setMaxListeners(0, cancel);
  return new Promise((resolve, reject) => {
    const controller = new AbortController();
    const release = (): void => {
      clearTimeout(timer);
      cancel?.removeEventListener('abort', onCancel);
    };
    const stop = (outcome: Completion): void => {
      release();
      resolve(outcome);
      controller.abort();
    };
    const onCancel = (): void => stop(CANCELLED);
    const timer = setTimeout(() => stop(timedOut(limits)), limits.timeoutMs);
    cancel?.addEventListener('abort', onCancel);
    work(controller.signal).finally(release).then(resolve, reject);
  });
}

/** To the microsecond, as further digits are noise in a report. */
export function elapsedSince(start: number): number {
  return Math.round((performance.now() - start) * 1000) / 1000;
}
