import { groupsIn } from '@llm-gate/core/measure';
import type { Policy } from '@llm-gate/core/policy';
import { parseWhere, type Shard } from '@llm-gate/core/report';
import type { CallScorer } from '@llm-gate/core/scoring';
import {
  type CallFilter,
  evidenceOfFindings,
  type Findings,
  mergeFindings,
  type Reading,
  startReading,
  type TelemetryEvidence,
} from '@llm-gate/core/telemetry';
import type { ProgressOption } from '../system/progress.ts';
import { isUndecided } from './deal.ts';
import { containerOptionsFor, feedBatch, feedReturned } from './feed.ts';
import { describeInputs, openTelemetry, type TelemetryFiles } from './files.ts';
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
  /** The most threads that share a large JSONL or protobuf file, the main one included. Default: one for each core, up to 4. */
  threads?: number;
}

/** What was counted in a set of files, or in one shard's share of them. */
export interface FileFindings extends Findings {
  hashes: TelemetryFiles['hashes'];
}

/** Each thread ends up with a copy of every group. Past this many, the copies would cost hundreds of megabytes. */
const MAX_SHARED_GROUPS = 5000;

export async function readTelemetry(paths: string[], options: ReadTelemetryOptions): Promise<TelemetryEvidence> {
  return evidenceOfFiles(await countTelemetry(paths, options), options.policy);
}

export async function countTelemetry(
  paths: string[],
  options: ReadTelemetryOptions,
  shard?: Shard,
): Promise<FileFindings> {
  const { policy, scorer, threads, onProgress } = options;
  const reading = startReading(policy, callFilterOf(options), scorer, shard);
  const files = await openTelemetry(paths, onProgress);
  // Scoring takes far longer than parsing, and judges share a budget, so it stays on one thread.
  const pool = new ThreadPool(reading.settings, scorer ? 0 : threadsFor(threads) - 1, files.totalBytes);
  try {
    await readFiles(files, reading, pool);
    const findings = await reading.finish();
    for (const result of await pool.results()) mergeFindings(findings, result);
    return { ...findings, hashes: files.hashes };
  } finally {
    pool.stop();
  }
}

export function evidenceOfFiles(findings: FileFindings, policy: Policy): TelemetryEvidence {
  const evidence = evidenceOfFindings(findings, policy);
  return { ...evidence, provenance: { inputs: describeInputs(findings.hashes, findings.log), ...evidence.provenance } };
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
  pool: ThreadPool,
): Promise<void> {
  try {
    for await (const { batch, deal } of files.batches(containerOptionsFor(intake), settings.shard)) {
      // This thread reads whatever the others have no room for, and whatever they hand back.
      const isShared = !intake.needsOneThread && groupsIn(tally) <= MAX_SHARED_GROUPS;
      const mayGo = isShared && !Array.isArray(batch) && !(deal && isUndecided(deal, batch));
      if (!(mayGo && (await pool.offer(batch, deal)))) await feedBatch(intake, batch, deal);
      for (const entry of pool.takeReturned()) feedReturned(intake, entry);
      await settle();
      if (pool.hasFailed) break;
    }
  } catch (error) {
    // A thread may have met a fault on an earlier line, which is the one that a single thread would report.
    await pool.exchange(intake);
    throw error;
  }
  await pool.exchange(intake);
  for (const entry of pool.takeReturned()) feedReturned(intake, entry);
}
