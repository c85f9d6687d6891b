// The model calls of a run, which a later run can replay. They are kept beside its report, in `recording.json`.

import type { Fields } from '../base/fields.ts';
import type { Completion } from '../models/providers/completion.ts';

export const RECORDING_VERSION = 'llm-gate.recording.v1';
export const RECORDING_FILE = 'recording.json';
export const MAX_RECORDING_MEGABYTES = 64;

export interface Recording {
  schema_version: typeof RECORDING_VERSION;
  /** The names of the key variables that were set. A run that lacks one gets a stand-in, so that its clients can be built. */
  key_variables: string[];
  attempts: RecordedAttempt[];
}

/** One repeat of one case on one model. */
export interface RecordedAttempt {
  id: string;
  model: string;
  variant?: string;
  repeat: number;
  /** In the order in which they began. */
  calls: RecordedCall[];
}

export interface RecordedCall {
  /** Without its query string. */
  address: string;
  request: Fields;
  /** Absent if the model did not reply. */
  reply?: RecordedReply;
  /** A judge or a simulated user made it. */
  overhead?: boolean;
}

export type RecordedReply = Pick<
  Completion,
  | 'text'
  | 'toolCalls'
  | 'turn'
  | 'vectors'
  | 'steps'
  | 'finish'
  | 'usage'
  | 'cost_usd'
  | 'model'
  | 'failure'
  | 'paused'
  | 'body'
>;

/** A recording's text. It is read only by a run that needs it, and may turn out to be missing. */
export interface RecordingSource {
  name: string;
  read(): Promise<string>;
}

/** A symbol goes along with every copy of a report, and into none of its formats. */
const SOURCE = Symbol.for('llm-gate.recording');

export function withRecording<Carrier extends object>(carrier: Carrier, source: RecordingSource | undefined): Carrier {
  return source ? { ...carrier, [SOURCE]: source } : carrier;
}

export function recordingOf(carrier: object): RecordingSource | undefined {
  return (carrier as { [SOURCE]?: RecordingSource })[SOURCE];
}
