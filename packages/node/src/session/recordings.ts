// A recording on its way from one run to another.

import { createHash } from 'node:crypto';
import { GateError, listSome, messageOf, plural } from '@llm-gate/core/base';
import { parseRecording, RecordingWriter } from '@llm-gate/core/replay';
import {
  type Evidence,
  MAX_RECORDING_MEGABYTES,
  type Notice,
  RECORDING_FILE,
  type Recording,
  type Report,
  recordingOf,
} from '@llm-gate/core/report';

/** Throws unless it is there, is sound, and is the one that was made with this report. */
export async function readRecording(report: Partial<Pick<Report, 'provenance'>>): Promise<Recording> {
  const source = recordingOf(report);
  if (!source) throw new GateError(`the report came without its ${RECORDING_FILE}.`);
  const text = await source.read();
  if (digestOf(text) !== report.provenance?.recording)
    throw new GateError('it is not the one that was made with this report, or has been changed since.', {
      file: source.name,
    });
  return parseRecording(text, source.name);
}

export function withRecorded(evidence: Evidence, writer: RecordingWriter, keyVariables: string[]): Evidence {
  const text = writer.text(keyVariables);
  const leftOut = [...writer.leftOut].sort();
  const message = `The recording is at its limit of ${MAX_RECORDING_MEGABYTES} MB, so ${plural(leftOut.length, 'case')} will always run live: ${listSome(leftOut)}.`;
  return {
    ...evidence,
    recording: { name: RECORDING_FILE, read: async () => text },
    provenance: { ...evidence.provenance, recording: digestOf(text) },
    notices: [
      ...(evidence.notices ?? []),
      ...(leftOut.length > 0 ? [{ level: 'warning', message } satisfies Notice] : []),
    ],
  };
}

/** The merged evidence with one recording for all shards. A shard's that is lost costs only live calls later. */
export async function withRecordingsOf(shards: Report[], evidence: Evidence): Promise<Evidence> {
  const writer = new RecordingWriter();
  const keyVariables = new Set<string>();
  const notices = [...(evidence.notices ?? [])];
  for (const shard of shards.filter(({ provenance }) => provenance.recording)) {
    try {
      const { attempts, key_variables } = await readRecording(shard);
      for (const attempt of attempts) writer.add(attempt);
      for (const name of key_variables) keyVariables.add(name);
    } catch (error) {
      notices.push({
        level: 'warning',
        message: `The cases of shard ${shard.shard?.index} cannot be replayed later: ${messageOf(error)}`,
      });
    }
  }
  return withRecorded({ ...evidence, notices }, writer, [...keyVariables].sort());
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
