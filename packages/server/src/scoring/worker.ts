import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from '@llm-gate/core/base';
import { type Background, repeat } from '../background.ts';
import type { Database } from '../database/database.ts';
import type { Claim, Stage } from '../store/jobs.ts';
import { claimJobs, finishJobs, type Job, type Outcome, releaseJobs, renewLease } from '../store/jobs.ts';
import { NO_SCORING } from '../store/scoring.ts';
import type { TraceScorer } from './scorer.ts';

/** A trace that has been held by this many workers, none of which lived to finish, is likely what ends them. */
export const MAX_ATTEMPTS = 5;
export const DEFAULT_LEASE_SECONDS = 30;
const KEYLESS_BATCH = 200;
const POLL_MS = 1000;

export interface WorkerOptions {
  database: Database;
  scorer: TraceScorer;
  leaseMs: number;
  warn(message: string): void;
}

interface Shift {
  stage: Stage;
  batchSize: number;
  /** How many batches may be under way at once. */
  lanes: number;
  onScored?(): void;
}

/** Scores queued traces until it is stopped. Any number of workers may share one database. */
export function startWorker(options: WorkerOptions): Background {
  const judge = startShift(options, { stage: 'judge', batchSize: 1, lanes: options.scorer.concurrency });
  const keyless = startShift(options, { stage: 'keyless', batchSize: KEYLESS_BATCH, lanes: 1, onScored: judge.wake });
  return { wake: keyless.wake, stop: async () => void (await Promise.all([keyless.stop(), judge.stop()])) };
}

function startShift(options: WorkerOptions, { stage, batchSize, lanes, onScored }: Shift): Background {
  const { database, scorer, leaseMs } = options;
  const report = (error: unknown): void => options.warn(`scoring will be tried again: ${messageOf(error)}`);
  const running = new Set<Promise<void>>();

  const scoreBatch = async (claim: Claim, signal: AbortSignal): Promise<void> => {
    const heartbeat = setInterval(() => renewLease(database, claim, leaseMs).catch(report), leaseMs / 3);
    try {
      const outcomes: Promise<Outcome>[] = [];
      for (const job of claim.jobs) {
        outcomes.push(scoreJob(job, scorer.score[stage]));
        // Scoring runs on this thread, so requests get a turn between traces.
        await nextTurn();
      }
      const scored = await unlessAborted(Promise.all(outcomes), signal);
      await (scored ? finishJobs(database, claim.lease, scored) : releaseJobs(database, claim));
      onScored?.();
    } finally {
      clearInterval(heartbeat);
    }
  };

  const claiming = repeat(POLL_MS, report, async (signal) => {
    // Each lane waits on the signal.
    setMaxListeners(0, signal);
    for (;;) {
      if (running.size >= lanes) await Promise.race(running);
      if (signal.aborted) return;
      const claim = await claimJobs(database, batchSize, leaseMs, stage);
      if (claim.jobs.length === 0) return;
      const batch: Promise<void> = scoreBatch(claim, signal)
        .catch(report)
        .finally(() => running.delete(batch));
      running.add(batch);
    }
  });
  return { wake: claiming.wake, stop: () => claiming.stop().then(async () => void (await Promise.all(running))) };
}

async function scoreJob(trace: Job, score: TraceScorer['score'][Stage]): Promise<Outcome> {
  try {
    if (trace.attempts > MAX_ATTEMPTS) throw new Error(`Scoring was begun ${MAX_ATTEMPTS} times and never finished.`);
    return { trace, ...(await score(trace.observation)) };
  } catch (error) {
    const scoring = { ...NO_SCORING, scores: { scoring: null }, reasons: { scoring: messageOf(error) } };
    return { trace, eval_status: 'failed', scoring };
  }
}

/** A judge may take minutes, which is longer than a server is given to stop. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    if (signal.aborted) giveUp();
    signal.addEventListener('abort', giveUp);
    work.finally(() => signal.removeEventListener('abort', giveUp)).then(resolve, reject);
  });
}
