import { hashOf } from '../../base/digest.ts';

const DIGEST_LENGTH = 8;

/** `salt` keeps one word from having the same digest in every case and project. */
export function shortDigest(value: unknown, salt = ''): string {
  return hashOf(salt + JSON.stringify(value), DIGEST_LENGTH);
}
