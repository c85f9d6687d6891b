import { GateError, messageOf } from '@llm-gate/core/base';
import { MAX_REPORT_MEGABYTES, MEGABYTE } from '@llm-gate/node/system';
import { unzipSync } from 'fflate';

const REPORT_FILE = 'report.json';
export const MAX_BYTES = MAX_REPORT_MEGABYTES * MEGABYTE;

/** An archive may be a fork's work, so it is never unpacked: its report is read out of it, and nothing else. */
export function reportIn(archive: Uint8Array, file: string): Uint8Array {
  let size: number | undefined;
  let report: Uint8Array | undefined;
  try {
    report = unzipSync(archive, {
      filter: ({ name, originalSize }) => {
        if (name !== REPORT_FILE || size !== undefined) return false;
        size = originalSize;
        return size <= MAX_BYTES;
      },
    })[REPORT_FILE];
  } catch (error) {
    throw new GateError(`not a zip archive (${messageOf(error)}).`, { file });
  }
  if (report) return report;
  throw size === undefined ? new GateError(`it holds no ${REPORT_FILE}.`, { file }) : tooLarge(file);
}

export function tooLarge(file: string): GateError {
  return new GateError(`larger than the limit of ${MAX_REPORT_MEGABYTES} MB.`, { file });
}
