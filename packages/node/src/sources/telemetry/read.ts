import type { Policy } from '@llm-gate/core/contract/policy/policy';
import type { Check } from '@llm-gate/core/contract/report/check';
import type { InputFile, Notice, Provenance } from '@llm-gate/core/contract/report/report';
import { checkTraffic } from '@llm-gate/core/decision/checks/no-traffic';
import { summarize } from '@llm-gate/core/measure/summary/summarize';
import type { Summary } from '@llm-gate/core/measure/summary/summary';
import { addObservation, createTally, mergeTally, type Tally } from '@llm-gate/core/measure/summary/tally';
import type { LoggedCall } from '@llm-gate/core/sources/telemetry/format';
import { Intake, type IntakeSettings } from '@llm-gate/core/sources/telemetry/intake';
import { mergeReadLog } from '@llm-gate/core/sources/telemetry/read-log';
import { pricesUsed, reviewReading } from '@llm-gate/core/sources/telemetry/review';
import { readOptionsOf } from '@llm-gate/core/sources/telemetry/settings';
import { entriesOf } from '../../records/read.ts';
import type { TelemetryScoring } from '../../scoring/telemetry-scoring.ts';
import type { ProgressOption } from '../../system/progress.ts';
import { feed, parsingFor } from './feed.ts';
import { openTelemetry, type TelemetryFiles } from './files.ts';
import { ThreadPool, threadsFor } from './threads.ts';
import { resolveWindow, type TimeWindow } from './time-window.ts';

/** Which calls to read, and how. */
export interface TrafficFilter extends TimeWindow {
  /** Looks at this route alone. */
  route?: string;
  /** Reads every record in this format, such as `otel` or `litellm`. By default each is recognised from its fields. */
  telemetryFormat?: string;
}

export interface ReadTelemetryOptions extends TrafficFilter, ProgressOption {
  policy: Policy;
  scoring?: TelemetryScoring;
  /** The most threads that share a large JSONL file, the main one included. Default: one for each core, up to 4. */
  threads?: number;
}

export interface Telemetry {
  summary: Summary;
  inputs: InputFile[];
  prices: Provenance['prices'];
  checks: Check[];
  notices: Notice[];
}

export async function readTelemetry(paths: string[], options: ReadTelemetryOptions): Promise<Telemetry> {
  const { policy, route, scoring, threads } = options;
  const settings = { ...readOptionsOf(policy), ...settingsOf(options), text: scoring !== undefined };
  const files = await openTelemetry(paths, options.onProgress);
  const tally = createTally(settings.fields);
  const { intake, notices } = scoring
    ? await readAndScore(files, settings, tally, scoring)
    : await readOnThreads(files, settings, tally, threadsFor(threads));
  const summary = summarize(tally);
  const review = reviewReading(intake.log, policy, summary);
  return {
    summary,
    inputs: files.describe(intake.log),
    prices: pricesUsed(intake.log),
    checks: checkTraffic(intake.log, route),
    notices: [...review, ...notices],
  };
}

export function settingsOf(filter: TrafficFilter): Omit<IntakeSettings, 'fields'> {
  return { route: filter.route, format: filter.telemetryFormat, ...resolveWindow(filter) };
}

interface Reading {
  intake: Intake;
  notices: Notice[];
}

async function readOnThreads(
  files: TelemetryFiles,
  settings: IntakeSettings,
  tally: Tally,
  threads: number,
): Promise<Reading> {
  const intake = new Intake(settings, (call) => addObservation(tally, call));
  const parsing = parsingFor(intake);
  const pool = new ThreadPool(settings, threads - 1, files.totalBytes);
  try {
    for await (const batch of files.batches(parsing)) {
      // This thread reads whatever the others have no room for, and whatever they hand back.
      const isTaken = !Array.isArray(batch) && !intake.isStateful && pool.offer(batch);
      if (!isTaken) for (const entry of entriesOf(batch, parsing)) feed(intake, entry);
      for (const entry of pool.takeReturned()) feed(intake, entry);
      await intake.settle();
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
  return { intake, notices: await intake.finish() };
}

/** Scoring takes far longer than parsing, and judges share a budget, so it stays on one thread. */
async function readAndScore(
  files: TelemetryFiles,
  settings: IntakeSettings,
  tally: Tally,
  scoring: TelemetryScoring,
): Promise<Reading> {
  const waiting: LoggedCall[] = [];
  const intake = new Intake(settings, (call) => waiting.push(call));
  const scoreWaiting = async (): Promise<void> => {
    const queue = waiting.splice(0).values();
    const lane = async (): Promise<void> => {
      for (const call of queue) addObservation(tally, await scoring.score(call));
    };
    await Promise.all(Array.from({ length: scoring.concurrency }, lane));
  };
  const parsing = parsingFor(intake);
  for await (const batch of files.batches(parsing)) {
    for (const entry of entriesOf(batch, parsing)) feed(intake, entry);
    await intake.settle();
    await scoreWaiting();
  }
  const notices = await intake.finish();
  await scoreWaiting();
  return { intake, notices };
}
