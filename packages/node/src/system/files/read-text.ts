import { readFile, stat } from 'node:fs/promises';
import { GateError, isGateError, messageOf } from '@llm-gate/core/base';
import { MEGABYTE } from '../limits.ts';

export const NOT_UTF8 = 'not UTF-8 text. Save the file again with the encoding UTF-8';

const REMEDIES: Record<string, string> = {
  ENOENT: 'no such file. Check the path, and that the step which writes it has run.',
  EISDIR: 'this is a folder. Name a file.',
  EACCES: 'permission denied. Check who owns the file.',
  ENOSPC: 'the disk is full. Free some space, or write somewhere else.',
  EROFS: 'the file system is read-only. Write somewhere else.',
  ENOTDIR: 'no such file. Check the path.',
  ERR_ENCODING_INVALID_ENCODED_DATA: `${NOT_UTF8}.`,
  Z_BUF_ERROR: 'the gzip data is cut off. Export or copy the file again.',
  Z_DATA_ERROR: 'the gzip data is damaged. Export or copy the file again.',
};

/** Turns a failure to read or write `file` into an error that names it and the remedy. */
export function fileError(error: unknown, file: string): GateError {
  if (isGateError(error)) return error;
  const { code = '' } = error as NodeJS.ErrnoException;
  return new GateError(REMEDIES[code] ?? messageOf(error), { file }, { cause: error });
}

/** Unless it is `fatal`, a byte that is not UTF-8 becomes U+FFFD. */
export interface Decoding {
  fatal: boolean;
}

export async function readText(
  file: string,
  maxMegabytes: number,
  decoding: Decoding = { fatal: true },
): Promise<string> {
  try {
    if ((await stat(file)).size > maxMegabytes * MEGABYTE) {
      throw new GateError(`larger than the limit of ${maxMegabytes} MB. Check that it is the right file.`, { file });
    }
    return new TextDecoder('utf-8', decoding).decode(await readFile(file));
  } catch (error) {
    throw fileError(error, file);
  }
}
