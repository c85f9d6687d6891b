import type { TraceEvent } from '../../../trace/trace-card.ts';

export interface TimelineStep {
  event: TraceEvent;
  /** In milliseconds from the start of the task. */
  start: number;
  /** How many ancestors it has among the events before it. */
  depth: number;
}

export interface Timeline {
  steps: TimelineStep[];
  length: number;
  /** Some events had no start time, and were put after the one before. */
  isInferred: boolean;
}

export function timelineOf(events: TraceEvent[]): Timeline {
  const depths = new Map<string | undefined, number>();
  let length = 0;
  let previousEnd = 0;
  const steps = events.map((event) => {
    const start = event.offset_ms ?? previousEnd;
    const depth = (depths.get(event.parent_id) ?? -1) + 1;
    if (event.id !== undefined) depths.set(event.id, depth);
    previousEnd = start + (event.latency_ms ?? 0);
    length = Math.max(length, previousEnd);
    return { event, start, depth };
  });
  return { steps, length, isInferred: events.some(({ offset_ms }) => offset_ms === undefined) };
}
