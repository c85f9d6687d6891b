// Files that travel inside a text, as data URLs or bare base64. Reports and recordings keep a stand-in for each.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { FILE_TYPES, formatBytes, typeOfBase64 } from './attachment.ts';

const BEGINNINGS = Object.values(FILE_TYPES).map(({ begins }) => begins);
const DIGIT = '[A-Za-z0-9+/]';
// `{32,}` would overflow the stack on a large file.
const ENCODED = new RegExp(
  `(?:data:([\\w.+-]{1,40}/[\\w.+-]{1,80});base64,|(?<!${DIGIT})(?=${BEGINNINGS.join('|')}))(${DIGIT}{32}${DIGIT}*)={0,2}`,
  'g',
);

/** It has no space, so a difference between two texts never starts inside it. */
export const STAND_IN = /\[[\w.+-]+\/[\w.+-]+;[\d.]+\w+;sha256=[\da-f]{16}\]/g;

/** Each file becomes a description, such as `[image/png;12.5kB;sha256=…]`. `seen` is told what each one stands for. */
export function withoutEncodedFiles(text: string, seen?: Map<string, string>): string {
  return text.replace(ENCODED, (encoded, declared: string | undefined, base64: string) => {
    const bytes = decode(base64);
    const size = formatBytes(bytes.length).replace(' ', '');
    const standIn = `[${declared ?? typeOfBase64(base64)};${size};sha256=${bytesToHex(sha256(bytes)).slice(0, 16)}]`;
    seen?.set(standIn, encoded);
    return standIn;
  });
}

function decode(base64: string): Uint8Array {
  // A text that was cut off may end in a digit that is no whole byte.
  const binary = atob(base64.length % 4 === 1 ? base64.slice(0, -1) : base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
