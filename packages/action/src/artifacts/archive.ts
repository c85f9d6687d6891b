import { GateError, messageOf } from '@llm-gate/core/base';
import { MAX_REPORT_MEGABYTES, MEGABYTE } from '@llm-gate/node/system';
import { unzipSync } from 'fflate';

export const MAX_BYTES = MAX_REPORT_MEGABYTES * MEGABYTE;

/** An archive may be a fork's work, so it is never unpacked: one entry is read out of it, and nothing else. */
export function textIn(archive: Uint8Array, entry: string, file: string, maxMegabytes = MAX_REPORT_MEGABYTES): string {
  let size: number | undefined;
  let bytes: Uint8Array | undefined;
  try {
    bytes = unzipSync(archive, {
      filter: ({ name, originalSize }) => {
        if (name !== entry || size !== undefined) return false;
        size = originalSize;
        return size <= maxMegabytes * MEGABYTE;
      },
    })[entry];
  } catch (error) {
    throw new GateError(`not a zip archive (${messageOf(error)}).`, { file });
  }
  if (bytes) return new TextDecoder().decode(bytes);
  throw size === undefined ? new GateError(`it holds no ${entry}.`, { file }) : tooLarge(file, maxMegabytes);
}

export function tooLarge(file: string, maxMegabytes = MAX_REPORT_MEGABYTES): GateError {
  return new GateError(`larger than the limit of ${maxMegabytes} MB.`, { file });
}
