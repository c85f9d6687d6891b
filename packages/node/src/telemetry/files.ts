import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { GateError } from '@llm-gate/core/base';
import type { InputFile, Shard } from '@llm-gate/core/report';
import { fileLogOf, type ReadLog } from '@llm-gate/core/telemetry';
import { nameOf } from '../records/bytes.ts';
import { type Batch, type ContainerOptions, readBatches } from '../records/container.ts';
import { expandPaths } from '../records/paths.ts';
import { emptyFile } from '../records/read.ts';
import { MEGABYTE } from '../system/limits.ts';
import type { ProgressOption } from '../system/progress.ts';
import type { Deal } from './deal.ts';

/** The files of one run, read one after another and hashed on the way. */
export interface TelemetryFiles {
  /** As stored. Standard input counts as 0. */
  totalBytes: number;
  batches(options: ContainerOptions, shard?: Shard): AsyncGenerator<{ batch: Batch; deal?: Deal }>;
  /** By file, once it is read. */
  hashes: Map<string, string>;
}

/** Below this, no time is saved by sharing the parsing among threads or shards. */
export const MIN_SHARED_BYTES = 16 * MEGABYTE;

export async function openTelemetry(
  patterns: readonly string[],
  onProgress?: ProgressOption['onProgress'],
): Promise<TelemetryFiles> {
  if (patterns.length === 0) throw new GateError('no telemetry was named. Give a file, a folder or a glob.');
  const paths = await expandPaths(patterns);
  const sizes = await Promise.all(paths.map(async (path) => (await stat(path).catch(() => undefined))?.size ?? 0));
  const totalBytes = sizes.reduce((sum, size) => sum + size, 0);
  const hashes = new Map<string, string>();

  async function* batches(options: ContainerOptions, shard?: Shard): ReturnType<TelemetryFiles['batches']> {
    const total = sizes.includes(0) ? undefined : totalBytes;
    let done = 0;
    for (const [offset, path] of paths.entries()) {
      const deal = shard && { shard, offset, readsAll: totalBytes < MIN_SHARED_BYTES };
      const hash = createHash('sha256');
      const onChunk = (chunk: Buffer): void => {
        hash.update(chunk);
        done += chunk.length;
        onProgress?.({ task: 'Reading telemetry', done, total, unit: 'bytes' });
      };
      for await (const batch of readBatches(path, { ...options, onChunk, sharesRows: !shard })) yield { batch, deal };
      hashes.set(nameOf(path), hash.digest('hex'));
    }
  }

  return { totalBytes, batches, hashes };
}

/** Throws for a file that held nothing. */
export function describeInputs(hashes: TelemetryFiles['hashes'], log: ReadLog): InputFile[] {
  return [...hashes].map(([path, sha256]) => {
    if (!log.files.has(path)) throw emptyFile(path);
    const { records, formats } = fileLogOf(log, path);
    return { path, format: [...formats].sort().join(', ') || 'unknown', records, sha256 };
  });
}
