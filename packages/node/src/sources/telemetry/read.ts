import type { Policy } from '@llm-gate/core/contract';
import { parseWhere } from '@llm-gate/core/contract';
import { mergeTally } from '@llm-gate/core/measure';
import type { CallScorer } from '@llm-gate/core/scoring';
import { type CallFilter, mergeReadLog, type Reading, startReading } from '@llm-gate/core/sources';
import { entriesOf } from '../../records/read.ts';
import type { ProgressOption } from '../../system/progress.ts';
import { feed, wrappingFor } from './feed.ts';
import { openTelemetry, type TelemetryFiles } from './files.ts';
import { ThreadPool, threadsFor } from './threads.ts';
import { resolveWindow, type TimeWindow } from './time-window.ts';

/** Which calls to read, and how. */
export interface TrafficFilter extends TimeWindow {
  /** Looks at this route alone. */
  route?: string;
  /** Conditions such as `version=v2`, where `*` matches any text. Each field must match one of its values. */
  where?: string | string[];
  /** Reads every record in this format, such as `otel` or `litellm`. By default each is recognised from its fields. */
  telemetryFormat?: string;
}

export interface ReadTelemetryOptions extends TrafficFilter, ProgressOption {
  policy: Policy;
  scorer?: CallScorer;
  /** The most threads that share a large JSONL file, the main one included. Default: one for each core, up to 4. */
  threads?: number;
}

export async function readTelemetry(paths: string[], options: ReadTelemetryOptions): ReturnType<Reading['finish']> {
  const { policy, scorer, threads, onProgress } = options;
  const reading = startReading(policy, callFilterOf(options), scorer);
  const files = await openTelemetry(paths, onProgress);
  // Scoring takes far longer than parsing, and judges share a budget, so it stays on one thread.
  await readFiles(files, reading, scorer ? 1 : threadsFor(threads));
  const evidence = await reading.finish();
  return { ...evidence, provenance: { inputs: files.describe(reading.intake.log), ...evidence.provenance } };
}

export function callFilterOf(filter: TrafficFilter): CallFilter {
  return {
    route: filter.route,
    where: parseWhere(filter.where),
    format: filter.telemetryFormat,
    ...resolveWindow(filter),
  };
}

async function readFiles(
  files: TelemetryFiles,
  { settings, intake, tally, settle }: Reading,
  threads: number,
): Promise<void> {
  const wrapping = wrappingFor(intake);
  const pool = new ThreadPool(settings, threads - 1, files.totalBytes);
  try {
    for await (const batch of files.batches(wrapping)) {
      // This thread reads whatever the others have no room for, and whatever they hand back.
      const isTaken = !Array.isArray(batch) && !intake.isStateful && pool.offer(batch);
      if (!isTaken) for (const entry of entriesOf(batch, wrapping)) feed(intake, entry);
      for (const entry of pool.takeReturned()) feed(intake, entry);
      await settle();
      if (pool.hasFailed) break;
    }
  } catch (error) {
    // A thread may have met a fault on an earlier line, which is the one that a single thread would report.
    await pool.finish();
    throw error;
  }
  for (const result of await pool.finish()) {
    mergeTally(tally, result.tally);
    mergeReadLog(intake.log, result.log);
  }
  for (const entry of pool.takeReturned()) feed(intake, entry);
}
