import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { GateError, type Source } from '@llm-gate/core/base';
import { buffersOf, type Findings, type Intake, type IntakeSettings, type SpanParcel } from '@llm-gate/core/telemetry';
import type { Block } from '../records/block.ts';
import type { Deal } from './deal.ts';
import type { DealtRecord } from './feed.ts';
import { MIN_SHARED_BYTES } from './files.ts';

/**
 * A worker reads blocks, which `order` counts. It then divides the spans that wait for their traces among all threads,
 * receives its share from each, and finishes.
 */
export type ToWorker =
  { block: Block; deal: Deal | undefined; order: number } | { divide: number } | { finish: SpanParcel[] };

type ThreadResult = Pick<Findings, 'tally' | 'log'>;

/** A `GateError`, which does not cross threads as it is. */
interface ThreadFailure {
  message: string;
  source: Source | undefined;
  order: number;
}

/** One for each message to the worker. Records that one thread must see together are `returned` unread. */
export type FromWorker =
  { returned: DealtRecord[] } | { parcels: SpanParcel[] } | { result: ThreadResult } | { failure: ThreadFailure };

/** Each costs memory, and beyond this many the one that reads and hashes the file cannot keep them busy. */
const DEFAULT_MAX_THREADS = 4;
const MAX_THREADS = 64;
/** Enough that a worker does not run dry while the main thread parses a block of its own. */
const MAX_QUEUED_BLOCKS = 6;

/** The bundle puts this module beside the worker or one folder up. Run from source, there is no worker to start. */
const WORKER_PLACES = ['./telemetry-worker.js', './chunks/telemetry-worker.js'];

export function threadsFor(asked: number | undefined): number {
  return Math.min(asked ?? Math.min(availableParallelism(), DEFAULT_MAX_THREADS), MAX_THREADS);
}

interface Thread {
  worker: Worker;
  queued: number;
  /** Each settles with nothing if the thread fails. */
  parcels: Promise<SpanParcel[] | undefined>;
  result: Promise<ThreadResult | undefined>;
}

/** Shares blocks among worker threads, which it starts once the input has proved large. */
export class ThreadPool {
  private readonly settings: IntakeSettings;
  private readonly size: number;
  private readonly knownBytes: number;
  private readonly returned: DealtRecord[][] = [];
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
  async offer(block: Block, deal: Deal | undefined): Promise<boolean> {
    this.offers += 1;
    this.offeredBytes += block.bytes.length;
    if (this.offers === 1 || Math.max(this.knownBytes, this.offeredBytes) < MIN_SHARED_BYTES) return false;
    this.threads ??= await this.start();
    const thread = this.threads.find(({ queued }) => queued < MAX_QUEUED_BLOCKS);
    if (!thread) return false;
    thread.queued += 1;
    thread.worker.postMessage({ block, deal, order: this.offers } satisfies ToWorker, [block.bytes.buffer]);
    return true;
  }

  /** The records that threads met but may not read. */
  takeReturned(): DealtRecord[] {
    return this.returned.splice(0).flat();
  }

  /** Waits for every block that was taken, and gives each thread, this one too, the spans of its share of the traces. */
  async exchange(intake: Intake): Promise<void> {
    const { threads = [] } = this;
    if (threads.length === 0) return;
    const divide = threads.length + 1;
    for (const { worker } of threads) worker.postMessage({ divide } satisfies ToWorker);
    const divided = [intake.divide(divide), ...(await this.gather(threads.map(({ parcels }) => parcels)))];
    const shareOf = (thread: number): SpanParcel[] => divided.flatMap((parcels) => parcels[thread] ?? []);
    for (const [index, { worker }] of threads.entries()) {
      const finish = shareOf(index + 1);
      worker.postMessage({ finish } satisfies ToWorker, finish.flatMap(buffersOf));
    }
    for (const parcel of shareOf(0)) intake.receive(parcel);
  }

  results(): Promise<ThreadResult[]> {
    return this.gather((this.threads ?? []).map(({ result }) => result));
  }

  stop(): void {
    for (const { worker } of this.threads ?? []) void worker.terminate();
  }

  /** Throws the failure that comes first in the input. */
  private async gather<T>(replies: Promise<T | undefined>[]): Promise<T[]> {
    const values = await Promise.all(replies);
    const orderOf = (failure: ThreadFailure | Error): number => ('order' in failure ? failure.order : 0);
    const [first] = this.failures.sort((a, b) => orderOf(a) - orderOf(b));
    if (!first) return values.filter((value) => value !== undefined);
    // The message already names its source.
    throw 'order' in first ? Object.assign(new GateError(first.message), { source: first.source }) : first;
  }

  private async start(): Promise<Thread[]> {
    const script = WORKER_PLACES.map((place) => new URL(place, import.meta.url)).find((url) => existsSync(url));
    if (!script) return [];
    const { Worker } = await import('node:worker_threads');
    // The caller's own flags, such as --input-type, may not suit a worker.
    const options = { workerData: this.settings, execArgv: [] };
    return Array.from({ length: this.size }, () => this.follow(new Worker(script, options)));
  }

  private follow(worker: Worker): Thread {
    const failed = new Promise<undefined>((resolve) => {
      const fail = (failure: ThreadFailure | Error): void => {
        this.failures.push(failure);
        resolve(undefined);
      };
      worker.on('error', fail).on('message', (message: FromWorker) => 'failure' in message && fail(message.failure));
    });
    const awaited = <T>(pick: (message: FromWorker) => T | false): Promise<T | undefined> =>
      new Promise((resolve) => {
        void failed.then(resolve);
        worker.on('message', (message: FromWorker) => {
          const value = pick(message);
          if (value) resolve(value);
        });
      });
    const thread: Thread = {
      worker,
      queued: 0,
      parcels: awaited((message) => 'parcels' in message && message.parcels),
      result: awaited((message) => 'result' in message && message.result),
    };
    worker.on('message', (message: FromWorker) => {
      if (!('returned' in message)) return;
      thread.queued -= 1;
      if (message.returned.length > 0) this.returned.push(message.returned);
    });
    return thread;
  }
}
