import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, plural } from '@llm-gate/core/base';
import type { TracerOptions } from './api.ts';
import type { Destination } from './destinations.ts';
import { holdExit, releaseExit } from './exit.ts';
import { type RecordPricing, recordPricing } from './pricing.ts';
import type { Problems } from './problems.ts';
import type { Finished } from './record.ts';

/** About what a record weighs without its texts. */
const RECORD_BYTES = 500;
/** A batch is sent at once from the first size, and split at the second. */
const FULL_BATCH_BYTES = 256 * 1024;
const LARGEST_BATCH_BYTES = 2 * FULL_BATCH_BYTES;
const RETRY_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 30_000;

interface Entry extends Finished {
  bytes: number;
}

/** Holds records, up to a limit, and delivers them in batches. A batch that fails stays, and is tried again. */
export class Outbox {
  delivered = 0;
  dropped = 0;
  readonly #destination: Destination;
  readonly #problems: Problems;
  readonly #pricing: RecordPricing | undefined;
  readonly #maxBytes: number;
  readonly #intervalMs: number;
  readonly #entries: Entry[] = [];
  #bytes = 0;
  #failures = 0;
  #timer: NodeJS.Timeout | undefined;
  #draining: Promise<void> | undefined;

  constructor(destination: Destination, options: TracerOptions, problems: Problems) {
    this.#destination = destination;
    this.#problems = problems;
    this.#pricing = problems.guard(() => recordPricing(options.prices));
    this.#maxBytes = Number(options.maxBufferBytes) || 32 * 1024 * 1024;
    this.#intervalMs = Number(options.flushIntervalMs) || 1000;
  }

  get buffered(): number {
    return this.#entries.length;
  }

  add({ record, labels, requests }: Finished): void {
    const texts = [record.prompt, record.response, ...(record.contexts ?? []), ...Object.values(labels)];
    const bytes = texts.reduce<number>((sum, text) => sum + (typeof text === 'string' ? text.length : 0), RECORD_BYTES);
    if (this.#bytes + bytes > this.#maxBytes) {
      this.dropped += 1;
      this.#problems.report('the buffer is full, so records are being dropped. stats() counts them.');
      return;
    }
    if (this.#entries.push({ record, labels, requests, bytes }) === 1) holdExit(this);
    this.#bytes += bytes;
    const batchIsFull = this.#bytes >= Math.min(FULL_BATCH_BYTES, this.#maxBytes / 2);
    if (batchIsFull && this.#failures === 0) void this.#drain();
    else this.#schedule();
  }

  /** Tries twice to deliver what is here now, and tells whether it did. Later records do not keep it waiting. */
  async flush(): Promise<boolean> {
    await this.#draining;
    await this.#drain();
    if (this.#failures === 0) return true;
    await sleep(RETRY_PAUSE_MS);
    await this.#drain();
    return this.#failures === 0;
  }

  /** The last chance, when nothing can be awaited any more. Whatever remains is dropped. */
  close(): void {
    const entries = this.#entries;
    const written = this.#destination.synchronous && !this.#destination.send(this.#linesOf(entries));
    if (!written)
      this.#problems.report(
        `${plural(entries.length, 'record was', 'records were')} not delivered before the process ended.`,
      );
    this.#remove(entries.length, written ? 'delivered' : 'dropped');
  }

  #schedule(): void {
    if (this.#timer) return;
    const backOff = this.#failures === 0 ? 0 : Math.min(LONGEST_PAUSE_MS, RETRY_PAUSE_MS * 2 ** this.#failures);
    this.#timer = setTimeout(
      () => {
        this.#timer = undefined;
        void this.#drain();
      },
      this.#intervalMs + backOff * (0.5 + Math.random() / 2),
    ).unref();
  }

  #drain(): Promise<void> {
    this.#draining ??= this.#deliverPresent()
      .catch((error) => {
        this.#failures += 1;
        this.#problems.report(messageOf(error));
      })
      .finally(() => {
        this.#draining = undefined;
        if (this.#entries.length > 0) this.#schedule();
      });
    return this.#draining;
  }

  async #deliverPresent(): Promise<void> {
    let left = this.#entries.length;
    const loading = this.#pricing?.prepare(this.#entries.map(({ record }) => record));
    await loading?.catch((error) => this.#problems.report(`cannot load prices: ${messageOf(error)}`));
    let most = left;
    while (left > 0 && this.#entries.length > 0) {
      const batch = this.#nextBatch(Math.min(left, most));
      const sending = this.#destination.send(this.#linesOf(batch));
      // A file's records leave the buffer in the same tick, or an exit in between would write them twice.
      const refusal = sending instanceof Promise ? await sending : sending;
      if (refusal?.permanent && batch.length > 1) {
        // Halving finds the one record at fault, and saves the others.
        most = Math.ceil(batch.length / 2);
        continue;
      }
      if (refusal) this.#problems.report(refusal.problem);
      this.#failures = refusal && !refusal.permanent ? this.#failures + 1 : 0;
      if (this.#failures > 0) return;
      this.#remove(batch.length, refusal ? 'dropped' : 'delivered');
      left -= batch.length;
      most = batch.length * 2;
    }
  }

  #nextBatch(most: number): Entry[] {
    let bytes = 0;
    const end = this.#entries.findIndex((entry, at) => {
      bytes += entry.bytes;
      return at >= most || (at > 0 && bytes > LARGEST_BATCH_BYTES);
    });
    return this.#entries.slice(0, end === -1 ? undefined : end);
  }

  #linesOf(entries: Entry[]): string[] {
    return entries.map(({ record, labels, requests }) => {
      this.#pricing?.price(record, requests);
      // Joined as text, since merging the two objects costs more than all the rest of tracing a call.
      const more = JSON.stringify(labels).slice(1);
      return more === '}' ? JSON.stringify(record) : `${JSON.stringify(record).slice(0, -1)},${more}`;
    });
  }

  #remove(count: number, fate: 'delivered' | 'dropped'): void {
    const removed = this.#entries.splice(0, count);
    for (const { bytes } of removed) this.#bytes -= bytes;
    this[fate] += removed.length;
    if (this.#entries.length === 0) releaseExit(this);
  }
}
