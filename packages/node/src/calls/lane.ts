// Holds one host's calls back until its throttle lets them start, and sends again those that it turned away.

import { setMaxListeners } from 'node:events';
import { GateError } from '@llm-gate/core/base';
import { CANCELLED, type Completion, type Throttle, type Ticket } from '@llm-gate/core/models';
import type { ProgressOption } from '../system/progress.ts';

/** A shorter pause needs no explanation. */
const LEAST_TOLD_MS = 5000;
/** A host may turn one call away and take the rest, so after this many refusals it lets them pass. */
const MOST_FIRST_TURNS = 3;

export interface Errand {
  /** Latencies are compared only within a series, such as one model's answers. */
  series: string;
  signal?: AbortSignal;
  /** Whether it may be sent again after a refusal. */
  resends: boolean;
  send(): Promise<Completion>;
}

interface Waiter {
  /** With no ticket if the wait was cancelled. */
  resolve(ticket: Ticket | undefined): void;
  reject(fault: GateError): void;
}

/** The calls to one host or application. */
export class Lane {
  readonly #name: string;
  readonly #throttle: Throttle;
  readonly #onProgress: ProgressOption['onProgress'];
  readonly #queues = {
    /** Calls that were turned away go first, or the last of them would wait for the whole run. */
    returning: new Set<Waiter>(),
    arriving: new Set<Waiter>(),
    /** They return when no other call is under way or waiting. */
    yielding: new Set<Waiter>(),
    /** They only wait for a pause to end, and get no ticket. */
    pausing: new Set<Waiter>(),
  };
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(name: string, throttle: Throttle, { onProgress }: ProgressOption) {
    this.#name = name;
    this.#throttle = throttle;
    this.#onProgress = onProgress;
  }

  get concurrency(): number {
    return this.#throttle.concurrency;
  }

  /** Waiting is no part of the call: `send` starts its own deadline and clock. Throws if the limit never lifts. */
  async run({ series, signal, resends, send }: Errand): Promise<Completion> {
    let retries = 0;
    const { arriving, returning, yielding } = this.#queues;
    for (let refusals = 0; ; refusals += 1) {
      const queue = refusals === 0 ? arriving : refusals < MOST_FIRST_TURNS ? returning : yielding;
      const ticket = await this.#wait(queue, signal);
      if (!ticket) return CANCELLED;
      const { limits, ...completion } = await this.#during(ticket, send);
      retries += completion.retries ?? 0;
      const wasCrowded = this.#note(ticket, series, completion, limits);
      if (limits?.isRefusal && resends && !completion.startsOver) continue;
      return { ...completion, load: ticket.load, ...(retries > 0 && { retries }), ...(wasCrowded && { wasCrowded }) };
    }
  }

  /** For a call that an application makes. It is never held back, as the application's own timeouts would run. */
  async count(send: () => Promise<Completion>): Promise<Completion> {
    const ticket = this.#throttle.start(performance.now());
    const { limits, ...completion } = await this.#during(ticket, send);
    this.#note(ticket, undefined, completion, limits);
    return completion;
  }

  /** Resolves once the host is no longer being left alone. */
  async afterPause(signal?: AbortSignal): Promise<void> {
    await this.#wait(this.#queues.pausing, signal);
  }

  close(): void {
    this.#isClosed = true;
    this.#release((waiter) => waiter.resolve(undefined));
  }

  #during(ticket: Ticket, send: () => Promise<Completion>): Promise<Completion> {
    return send().catch((error) => {
      this.#throttle.end(ticket);
      this.#admit();
      throw error;
    });
  }

  /** Tells the throttle how a call ended. Gives whether it failed at a load that was only being tried out. */
  #note(
    ticket: Ticket,
    series: string | undefined,
    { failure, latency_ms, usage }: Completion,
    limits: Completion['limits'],
  ): boolean {
    const now = performance.now();
    // Those who wait are let in once a refused call has joined them.
    queueMicrotask(() => this.#admit());
    if (limits?.isRefusal) {
      if (!this.#throttle.refuse(ticket, now, limits)) this.#giveUp(limits.pauseMs);
    } else if (!failure) this.#throttle.succeed(ticket, now, { series, latencyMs: latency_ms, usage }, limits);
    else if (['server_error', 'connection_error', 'timeout'].includes(failure.type))
      return this.#throttle.fail(ticket, now);
    else this.#throttle.end(ticket);
    return false;
  }

  #giveUp(askedMs = 0): never {
    const minutes = Math.round(askedMs / 60_000);
    const problem = minutes > 1 ? `asks for a pause of ${minutes} minutes` : 'has refused every call for over a minute';
    const fault = new GateError(
      `the rate limit of ${this.#name} does not lift: it ${problem} (HTTP 429). Check the account's limits and what else uses them, and run again.`,
    );
    this.#release((waiter) => waiter.reject(fault));
    throw fault;
  }

  #wait(queue: Set<Waiter>, signal: AbortSignal | undefined): Promise<Ticket | undefined> {
    if (this.#isClosed || signal?.aborted) return Promise.resolve(undefined);
    let cancel = (): void => {};
    const turn = new Promise<Ticket | undefined>((resolve, reject) => {
      const waiter = { resolve, reject };
      queue.add(waiter);
      cancel = () => {
        for (const any of Object.values(this.#queues)) any.delete(waiter);
        resolve(undefined);
        this.#admit();
      };
    });
    this.#admit();
    if (!signal || Object.values(this.#queues).every(({ size }) => size === 0)) return turn;
    // A run shares one signal among all its calls, which Node would take for a leak.
    setMaxListeners(0, signal);
    signal.addEventListener('abort', cancel);
    return turn.finally(() => signal.removeEventListener('abort', cancel));
  }

  #admit(): void {
    clearTimeout(this.#timer);
    const { returning, arriving, yielding, pausing } = this.#queues;
    if (this.#throttle.isIdle && returning.size + arriving.size === 0) {
      for (const waiter of yielding) returning.add(waiter);
      yielding.clear();
    }
    const now = performance.now();
    const due = (queue: Set<Waiter>): number =>
      queue === pausing ? this.#throttle.pausedUntil : this.#throttle.nextStart;
    const queues = [returning, arriving, pausing];
    for (const queue of queues) {
      for (const waiter of queue) {
        if (due(queue) > now) break;
        queue.delete(waiter);
        waiter.resolve(queue === pausing ? undefined : this.#throttle.start(now));
      }
    }
    const waitMs = Math.min(...queues.filter(({ size }) => size > 0).map(due)) - now;
    if (waitMs === Number.POSITIVE_INFINITY) return;
    this.#timer = setTimeout(() => this.#admit(), Math.ceil(waitMs));
    const done = returning.size + arriving.size + yielding.size + pausing.size;
    if (waitMs >= LEAST_TOLD_MS)
      this.#onProgress?.({ task: `Waiting for the rate limit of ${this.#name}`, done, unit: 'calls' });
  }

  #release(settle: (waiter: Waiter) => void): void {
    clearTimeout(this.#timer);
    for (const queue of Object.values(this.#queues)) {
      for (const waiter of queue) settle(waiter);
      queue.clear();
    }
  }
}
