import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** What OpenInference writes in place of an input that it was told to hide. */
const HIDDEN = '__REDACTED__';

/** Tells equal inputs apart from different ones without keeping them. It never reaches a report. */
export function digestOf(input: unknown): string | undefined {
  if (input === undefined || input === null || input === '') return undefined;
  const text = typeof input === 'string' ? input : JSON.stringify(input);
  return text.includes(HIDDEN) ? undefined : hashOf(text, 16);
}

const encoder = new TextEncoder();
/** A buffer of its own would cost a short text more than the hashing does. */
const scratch = new Uint8Array(4096);

/** `length` is in hexadecimal digits, and even. */
export function hashOf(text: string, length = 64): string {
  const { read, written } = encoder.encodeInto(text, scratch);
  const bytes = read === text.length ? scratch.subarray(0, written) : encoder.encode(text);
  return bytesToHex(sha256(bytes).slice(0, length / 2));
}
