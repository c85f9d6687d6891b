import type { Progress } from '@llm-gate/node/system';
import type { Log } from '../log.ts';

const INTERVAL_MS = 15_000;

/** An occasional line, so that a long run does not look hung. Quick work shows nothing. */
export function logProgress(log: Log): (progress: Progress) => void {
  let due = performance.now() + INTERVAL_MS;
  return ({ task, done, total, unit }) => {
    if (performance.now() < due) return;
    due = performance.now() + INTERVAL_MS;
    log.info(`${task}: ${total ? `${Math.floor((100 * done) / total)}%` : `${done} ${unit}`}`);
  };
}
