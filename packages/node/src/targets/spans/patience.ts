import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelConfig, ProviderRequest } from '@llm-gate/core/models';
import type { TraceReading } from '@llm-gate/core/telemetry';
import type { Inbox, OpenCall } from './inbox.ts';

/** An SDK sends a batch every five seconds by default. */
const LONGEST_WAIT_MS = 6000;
/** A trace that looks whole is given this long for stragglers. */
const QUIET_MS = 1000;
/** After so many waits in vain, an application that has never sent a span is no longer waited for. */
const MOST_IDLE_WAITS = 3;

/** Decides how long after an answer its spans are waited for. */
export class Patience {
  readonly longestMs: number;
  private readonly isFixed: boolean;
  private readonly endsWithAnswer: boolean;
  private readonly inbox: Inbox;
  private idleWaits = 0;

  constructor({ provider, otlp }: ModelConfig, inbox: Inbox) {
    const fixed = typeof otlp === 'object' ? otlp.wait_ms : undefined;
    this.longestMs = fixed ?? LONGEST_WAIT_MS;
    this.isFixed = fixed !== undefined;
    this.endsWithAnswer = provider === 'command';
    this.inbox = inbox;
  }

  /** For a call that has just been answered. */
  async awaitSpans(call: OpenCall, { signal, onIdle }: ProviderRequest): Promise<TraceReading> {
    const answered = performance.now();
    for (;;) {
      const reading = call.trace.read();
      const left = answered + this.waitMs(reading, call.lastHeard - answered) - performance.now();
      if (left <= 0 || signal?.aborted) {
        if (call.trace.size === 0) this.idleWaits += 1;
        return reading;
      }
      onIdle?.();
      const alarm = new AbortController();
      const wake = (): void => alarm.abort();
      call.onSpan = wake;
      signal?.addEventListener('abort', wake);
      // Being woken rejects.
      await sleep(left, undefined, { signal: alarm.signal }).catch(() => {});
      signal?.removeEventListener('abort', wake);
    }
  }

  /** Both times count from the answer. */
  private waitMs({ gap, isEmpty, isOpenEnded, callsOut }: TraceReading, lastHeardMs: number): number {
    if (!this.inbox.hasJoined && this.idleWaits >= MOST_IDLE_WAITS) return 0;
    if (this.isFixed || gap || isEmpty || callsOut) return this.longestMs;
    // A process that has ended has sent all that it will.
    if (this.endsWithAnswer) return 0;
    // Only a batch that was sent after the answer can hold all that ended before it.
    return isOpenEnded || lastHeardMs < 0 ? this.longestMs : Math.min(this.longestMs, lastHeardMs + QUIET_MS);
  }
}
