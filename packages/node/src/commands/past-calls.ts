// What a run of a suite knows of its baseline's calls to models, and whether it keeps its own.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GateError, messageOf } from '@llm-gate/core/base';
import type { Environment } from '@llm-gate/core/models';
import type { Baseline, BaselineInput, Notice, Recording } from '@llm-gate/core/report';
import { withStandIns } from '../calls/stand-ins.ts';
import type { Tape, TapeOptions } from '../session/tape.ts';
import type { GateOptions } from './gate-options.ts';

export interface RecordingOptions {
  /** Keeps the calls to models with the report, and `writeReport` writes them beside it. */
  record?: boolean;
  /** Gives each request that is in the baseline's recording its recorded reply. */
  replay?: boolean;
  /** Whether to search for the edit that broke a case, where the baseline's requests are known. Default: the suite's, or true. */
  explain?: boolean;
}

export interface PastCalls {
  recording?: Recording;
  notices?: Notice[];
}

export function refuseMisuse({ record, replay, baseline, contentMode }: RecordingOptions & GateOptions): void {
  if (replay && baseline === undefined)
    throw new GateError(
      'replay needs a baseline, whose recording has the replies. Record one with --record --out main, and add --baseline main/report.json.',
    );
  if (record && contentMode === 'metadata-only')
    throw new GateError(
      'a recording holds prompts and replies, which the content mode metadata-only keeps out of every output. Leave out one of the two.',
    );
}

/** A recording that is missing or broken costs live calls, and never the verdict. */
export async function pastCallsOf(
  baseline: BaselineInput | undefined,
  { replay }: RecordingOptions,
): Promise<PastCalls> {
  const live = (why: string, level: Notice['level']): PastCalls => ({
    notices: replay ? [{ level, message: `Nothing was replayed, and every call was live: ${why}` }] : [],
  });
  if (!baseline || !('data' in baseline)) return baseline ? live('there is no baseline yet.', 'info') : {};
  if (!baseline.data.provenance?.recording)
    return live(
      'the baseline has no recording. Run the base branch with --record, or with "replay: true" in the Action.',
      'warning',
    );
  return recordedIn(baseline).catch((error) =>
    live(`the baseline's recording cannot be used. ${messageOf(error)}`, 'warning'),
  );
}

async function recordedIn({ data }: Baseline): Promise<PastCalls> {
  return { recording: await (await import('../session/recordings.ts')).readRecording(data) };
}

/** The run's environment, with a stand-in for each key that the recorded run had and this one lacks. */
export function environmentFor(
  { recording }: PastCalls,
  { replay, env, config }: RecordingOptions & GateOptions & { config: unknown },
): Environment | undefined {
  if (!replay || !recording) return env;
  const folders = ['.', ...(typeof config === 'string' ? [dirname(config)] : [])];
  const hasOwnKeys = folders.some((folder) => existsSync(join(folder, '.env')));
  return withStandIns(env ?? process.env, recording.key_variables, hasOwnKeys);
}

export async function tapeFor(options: TapeOptions): Promise<Tape | undefined> {
  return options.recording || options.records ? new (await import('../session/tape.ts')).Tape(options) : undefined;
}
