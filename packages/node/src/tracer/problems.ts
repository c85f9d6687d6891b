import { messageOf } from '@llm-gate/core/base';
import type { TracerOptions } from './api.ts';

const MOST_REPORTS = 100;

/** Keeps the tracer's own faults away from the application, without hiding them. */
export interface Problems {
  /** Tells of each distinct problem once, so that an outage does not flood the application's log. */
  report(problem: string): void;
  /** Reports what `work` throws, and then gives `undefined`. */
  guard<T>(work: () => T): T | undefined;
}

export function problemsFor(onError: TracerOptions['onError'] = (error) => process.emitWarning(error)): Problems {
  const told = new Set<string>();
  const report = (problem: string): void => {
    if (told.has(problem) || told.size >= MOST_REPORTS) return;
    told.add(problem);
    // The handler may throw or reject, and there is nobody left to tell.
    const tell = async (): Promise<void> => onError(new Error(`llm-gate tracer: ${problem}`));
    tell().catch(() => {});
  };
  return {
    report,
    guard(work) {
      try {
        return work();
      } catch (error) {
        report(messageOf(error));
        return undefined;
      }
    },
  };
}
