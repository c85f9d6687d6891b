import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { GateError } from '@llm-gate/core/base';
import type { IntakeSettings } from '@llm-gate/core/sources';
import type { RecordEntry } from '../../records/entry.ts';
import type { LineBlock } from '../../records/json-lines.ts';
import { MEGABYTE } from '../../system/limits.ts';
import type { FromWorker, ThreadFailure, ThreadResult, ToWorker } from './thread-messages.ts';

/** Each costs memory, and beyond this many the one that reads and hashes the file cannot keep them busy. */
const DEFAULT_MAX_THREADS = 4;
/** Less than this is read before a thread has started and warmed up. */
const MIN_SHARED_BYTES = 16 * MEGABYTE;
/** Enough that a worker does not run dry while the main thread parses a block of its own. */
const MAX_QUEUED_BLOCKS = 6;

/** The bundle puts this module beside the worker or one folder up. Run from source, there is no worker to start. */
const WORKER_PLACES = ['./telemetry-worker.js', './chunks/telemetry-worker.js'];

export function threadsFor(asked: number | undefined): number {
  return asked ?? Math.min(availableParallelism(), DEFAULT_MAX_THREADS);
}

interface Thread {
  worker: Worker;
  queued: number;
  ended: Promise<ThreadResult | undefined>;
}

/** Shares blocks of lines among worker threads, which it starts once the input has proved large. */
export class ThreadPool {
  private readonly settings: IntakeSettings;
  private readonly size: number;
  private readonly knownBytes: number;
  private readonly returned: RecordEntry[][] = [];
  private readonly failures: (ThreadFailure | Error)[] = [];
  private threads: Thread[] | undefined;
  private offeredBytes = 0;
  private offers = 0;

  constructor(settings: IntakeSettings, size: number, knownBytes: number) {
    this.settings = settings;
    this.size = size;
    this.knownBytes = knownBytes;
  }

  get hasFailed(): boolean {
    return this.failures.length > 0;
  }

  /** Whether a thread took the block. The first is never taken, so that the caller learns the format from it. */
  offer(block: LineBlock): boolean {
    this.offers += 1;
    this.offeredBytes += block.bytes.length;
    if (this.offers === 1 || Math.max(this.knownBytes, this.offeredBytes) < MIN_SHARED_BYTES) return false;
    this.threads ??= this.start();
    const thread = this.threads.find(({ queued }) => queued < MAX_QUEUED_BLOCKS);
    if (!thread) return false;
    thread.queued += 1;
    thread.worker.postMessage({ block, order: this.offers } satisfies ToWorker, [block.bytes.buffer]);
    return true;
  }

  /** The records that threads met but may not read. */
  takeReturned(): RecordEntry[] {
    return this.returned.splice(0).flat();
  }

  /** Waits for every block that was taken. Throws the failure that comes first in the input. */
  async finish(): Promise<ThreadResult[]> {
    const threads = this.threads ?? [];
    for (const { worker } of threads) worker.postMessage('finish' satisfies ToWorker);
    const results = await Promise.all(threads.map(({ ended }) => ended));
    const orderOf = (failure: ThreadFailure | Error): number => ('order' in failure ? failure.order : 0);
    const [first] = this.failures.sort((a, b) => orderOf(a) - orderOf(b));
    if (!first) return results.filter((result) => result !== undefined);
    // The message already names its source.
    throw 'order' in first ? Object.assign(new GateError(first.message), { source: first.source }) : first;
  }

  private start(): Thread[] {
    const script = WORKER_PLACES.map((place) => new URL(place, import.meta.url)).find((url) => existsSync(url));
    return script ? Array.from({ length: this.size }, () => this.startThread(script)) : [];
  }

  private startThread(script: URL): Thread {
    // The caller's own flags, such as --input-type, may not suit a worker.
    const worker = new Worker(script, { workerData: this.settings, execArgv: [] });
    const thread: Thread = {
      worker,
      queued: 0,
      ended: new Promise((resolve) => {
        const fail = (failure: ThreadFailure | Error): void => {
          this.failures.push(failure);
          resolve(undefined);
        };
        worker.on('error', fail).on('message', (message: FromWorker) => {
          if ('result' in message) resolve(message.result);
          else if ('failure' in message) fail(message.failure);
          else {
            thread.queued -= 1;
            if (message.returned.length > 0) this.returned.push(message.returned);
          }
        });
      }),
    };
    return thread;
  }
}
