import { explainErrors } from '../../base/documents/validate.ts';
import { GateError } from '../../base/errors.ts';
import { fieldsOf } from '../../base/fields.ts';
import { describeTooDeep, isDeeperThan, MAX_NESTING } from '../../base/values/nesting.ts';
import {
  MAX_RECORDING_MEGABYTES,
  RECORDING_VERSION,
  type RecordedAttempt,
  type Recording,
} from '../../report/recording.ts';
import validateRecording from '../../report/recording.validator.ts';

/** A recording wraps what its requests held. */
const MAX_DEPTH = 2 * MAX_NESTING;
/** For what stands around the attempts. */
const FRAME_BYTES = 64 * 1024;

/** Reads a saved recording as untrusted data. `file` is for messages. */
export function parseRecording(text: string, file: string): Recording {
  const refuse = (problem: string): never => {
    throw new GateError(problem, { file });
  };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuse('it is not valid JSON.');
  }
  if (fieldsOf(value).schema_version !== RECORDING_VERSION)
    refuse(`it is not ${RECORDING_VERSION}, which this llm-gate reads.`);
  if (isDeeperThan(MAX_DEPTH, value)) refuse(`it is ${describeTooDeep(MAX_DEPTH)}.`);
  return validateRecording(value)
    ? value
    : refuse(`it is damaged: ${explainErrors(validateRecording.errors ?? []).problem}`);
}

/** Gathers attempts up to the limit of a recording's size. */
export class RecordingWriter {
  /** The cases that did not fit. */
  readonly leftOut = new Set<string>();
  private readonly lines: string[] = [];
  private room = MAX_RECORDING_MEGABYTES * 1024 * 1024 - FRAME_BYTES;

  add(attempt: RecordedAttempt): void {
    const line = JSON.stringify(attempt);
    const bytes = new TextEncoder().encode(line).length + ',\n'.length;
    if (bytes > this.room || isDeeperThan(MAX_DEPTH - 2, attempt)) this.leftOut.add(attempt.id);
    else {
      this.room -= bytes;
      this.lines.push(line);
    }
  }

  /** An attempt to a line, in an order that does not depend on which ended first. */
  text(keyVariables: string[]): string {
    const head = JSON.stringify({ schema_version: RECORDING_VERSION, key_variables: keyVariables }).slice(0, -1);
    return `${head},"attempts":[\n${this.lines.toSorted().join(',\n')}\n]}\n`;
  }
}
