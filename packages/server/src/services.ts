import type { ReadOptions } from '@llm-gate/core/telemetry';
import type { Database } from './database/database.ts';
import type { Playground } from './playground/playground.ts';
import type { TraceScorer } from './scoring/scorer.ts';

/** What the routes work with. */
export interface Services {
  database: Database;
  readOptions: ReadOptions;
  scorer: TraceScorer;
  playground: Playground;
  retentionDays: number | undefined;
  /** Tells this process's worker that the queue has grown. Other processes find out by polling. */
  wakeWorker(): void;
  warn(message: string): void;
}
