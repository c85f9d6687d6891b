import type { CodeResult } from './protocol.ts';

/** A call that keeps the event loop no longer than this does little but wait. */
const BRIEF_MS = 30;
/** How much calls that keep it longer may add to each other's time. */
const TOLERATED_SHARE = 0.1;
/** A quick function is free again before another process could start. */
const PATIENCE_MS = 50;
/** The longest that other calls wait to learn whether they can share a process. */
const TRIAL_MS = 4000;

/**
 * Learns from a function's calls how many of them one process can run at once. `async` does not tell, since many an
 * async function calls a blocking client. So the first call runs alone.
 */
export class Pace {
  /** When the function was first loaded, and whether it is declared async. */
  loaded?: { at: number; isAsync: boolean };
  /** A call that is still under way has been seen to leave the event loop idle. */
  isSeenWaiting = false;
  /** Its calls to models could not be told apart while it shared a process. */
  needsProcess = false;
  private isSynchronous = false;
  private ended = 0;
  private measured = 0;
  private busyMs = 0;
  private idleMs = 0;

  get isKnown(): boolean {
    return this.isSynchronous || this.isSeenWaiting || this.measured > 0;
  }

  get callsAtOnce(): number {
    if (this.isSynchronous || this.needsProcess || !this.isKnown) return 1;
    if (this.busyMs <= BRIEF_MS * this.measured) return Number.POSITIVE_INFINITY;
    return 1 + Math.floor((TOLERATED_SHARE * this.idleMs) / this.busyMs);
  }

  /** Whether a call that has waited `since` then for room in a process should wait on, or get another. */
  isWorthWaiting(since: number): boolean {
    if (!this.loaded) return true;
    const isOnTrial = this.loaded.isAsync && !this.isKnown && this.ended < 2;
    return performance.now() - Math.max(since, this.loaded.at) < (isOnTrial ? TRIAL_MS : PATIENCE_MS);
  }

  /** `company` is the most calls that the process ran meanwhile, this one included. */
  record(result: CodeResult, company: number, isFirstInProcess: boolean): void {
    this.ended++;
    if ('fault' in result) return;
    const { ms, busyMs } = result;
    if (busyMs === undefined) this.isSynchronous = true;
    // SDKs load much of themselves in their first call.
    if (busyMs === undefined || (isFirstInProcess && busyMs > BRIEF_MS)) return;
    this.measured++;
    this.busyMs += busyMs / company;
    this.idleMs += Math.max(ms - busyMs, 0);
  }
}
