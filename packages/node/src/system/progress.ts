import { groupDigits, oneLine } from '@llm-gate/core/base';
import { formatValue } from '@llm-gate/core/measure';

export interface Progress {
  /** Such as "Reading telemetry" or "Running cases". */
  task: string;
  done: number;
  total?: number;
  unit: 'bytes' | 'calls';
  /** What a suite's calls have cost so far, judges' too. It is partial if some cost is unknown. */
  spent?: { usd: number; isPartial: boolean };
}

export interface ProgressOption {
  /** May be called very often. */
  onProgress?: (progress: Progress) => void;
}

/** A shorter stretch says too little of the pace. */
const LEAST_TIMED_MS = 2000;

/**
 * Gives a listener that passes on a line such as "Running cases: 40 of 200 calls, $0.31 spent, about 2 min left", once in
 * `intervalMs` at most. Quick work shows nothing.
 */
export function progressLines(
  intervalMs: number,
  show: (line: string, progress: Progress) => void,
  clock = (): number => performance.now(),
): (progress: Progress) => void {
  let shownAt = clock();
  let last: Progress | undefined;
  let start = { time: shownAt, done: 0 };
  return (progress) => {
    const { task, done, total } = progress;
    const time = clock();
    // Each task has its own pace, and so has each round of one.
    if (task !== last?.task || total !== last.total || done < last.done) start = { time, done };
    last = progress;
    if (time - shownAt < intervalMs) return;
    shownAt = time;
    const isTimed = total !== undefined && done < total && done > start.done && time - start.time >= LEAST_TIMED_MS;
    const leftMs = isTimed ? ((total - done) * (time - start.time)) / (done - start.done) : undefined;
    show(describe(progress, leftMs), progress);
  };
}

function describe({ task, done, total, unit, spent }: Progress, leftMs: number | undefined): string {
  const amount = (value: number): string => groupDigits(unit === 'bytes' ? Math.round(value / 1e6) : value);
  const parts = [
    `${amount(done)}${total ? ` of ${amount(total)}` : ''} ${unit === 'bytes' ? 'MB' : unit}`,
    spent?.usd && `${spent.isPartial ? 'at least ' : ''}${formatValue(spent.usd, 'usd')} spent`,
    leftMs && `about ${describeDuration(leftMs)} left`,
  ];
  return `${oneLine(task)}: ${parts.filter(Boolean).join(', ')}`;
}

function describeDuration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 90 * 60 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
