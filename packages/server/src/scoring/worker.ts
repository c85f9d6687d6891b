import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from '@llm-gate/core/base';
import { type Background, repeat } from '../background.ts';
import type { Database } from '../database/database.ts';
import { claimJobs, finishJobs, type Job, type Outcome, releaseJobs, renewLease } from '../store/jobs.ts';
import { NO_SCORING } from '../store/scoring.ts';
import type { TraceScorer } from './scorer.ts';

/** A trace that has been held by this many workers, none of which lived to finish, is likely what ends them. */
export const MAX_ATTEMPTS = 5;
export const DEFAULT_LEASE_SECONDS = 30;
const POLL_MS = 1000;

export interface WorkerOptions {
  database: Database;
  scorer: TraceScorer;
  leaseMs: number;
  warn(message: string): void;
}

/** Scores queued traces until it is stopped. Any number of workers may share one database. */
export function startWorker(options: WorkerOptions): Background {
  const report = (error: unknown): void => options.warn(`scoring will be tried again: ${messageOf(error)}`);
  return repeat(POLL_MS, report, async (signal) => {
    while (!signal.aborted && (await scoreBatch(options, signal, report)));
  });
}

/** Resolves to whether there was work. */
async function scoreBatch(
  options: WorkerOptions,
  signal: AbortSignal,
  report: (error: unknown) => void,
): Promise<boolean> {
  const { database, scorer, leaseMs } = options;
  const claim = await claimJobs(database, scorer.batchSize, leaseMs);
  if (claim.jobs.length === 0) return false;

  const heartbeat = setInterval(() => renewLease(database, claim, leaseMs).catch(report), leaseMs / 3);
  try {
    const outcomes: Promise<Outcome>[] = [];
    for (const job of claim.jobs) {
      outcomes.push(scoreJob(job, scorer));
      // Scoring runs on this thread, so requests get a turn between traces.
      await nextTurn();
    }
    const scored = await unlessAborted(Promise.all(outcomes), signal);
    await (scored ? finishJobs(database, claim.lease, scored) : releaseJobs(database, claim));
  } finally {
    clearInterval(heartbeat);
  }
  return true;
}

async function scoreJob(trace: Job, scorer: TraceScorer): Promise<Outcome> {
  try {
    if (trace.attempts > MAX_ATTEMPTS) throw new Error(`Scoring was begun ${MAX_ATTEMPTS} times and never finished.`);
    return { trace, ...(await scorer.score(trace.observation)) };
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
