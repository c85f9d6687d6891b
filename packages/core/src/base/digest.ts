import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** What OpenInference writes in place of an input that it was told to hide. */
const HIDDEN = '__REDACTED__';

/** Tells equal inputs apart from different ones without keeping them. It never reaches a report. */
export function digestOf(input: unknown): string | undefined {
  if (input === undefined || input === null || input === '') return undefined;
  const text = typeof input === 'string' ? input : JSON.stringify(input);
  return text.includes(HIDDEN) ? undefined : hashOf(text).slice(0, 16);
}

export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}
