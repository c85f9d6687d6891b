import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Observation } from '../../measure/observation.ts';
import type { Scoring } from '../../policy/policy.ts';

/**
 * A call is drawn by a hash of itself, so the sample does not depend on the order of records or on how they are split
 * into files. A case id decides alone, so that a baseline and a candidate sample the same cases and stay paired.
 */
export function isSampled(
  observation: Observation,
  { sample_rate, seed }: Pick<Scoring, 'sample_rate' | 'seed'>,
): boolean {
  if (sample_rate >= 1) return true;
  const { case_id, timestamp, latency_ms, prompt, response } = observation;
  const digest = sha256(utf8ToBytes(JSON.stringify([seed, case_id ?? [timestamp, latency_ms, prompt, response]])));
  return new DataView(digest.buffer, digest.byteOffset).getUint32(0) / 2 ** 32 < sample_rate;
}
