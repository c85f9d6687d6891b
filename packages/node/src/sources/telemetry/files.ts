import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { GateError } from '@llm-gate/core/base';
import type { InputFile } from '@llm-gate/core/contract';
import { fileLogOf, type ReadLog } from '@llm-gate/core/sources';
import { nameOf } from '../../records/bytes.ts';
import { type Batch, readBatches } from '../../records/container.ts';
import type { Wrapping } from '../../records/entry.ts';
import { expandPaths } from '../../records/paths.ts';
import { emptyFile } from '../../records/read.ts';
import type { ProgressOption } from '../../system/progress.ts';

/** The files of one run, read one after another and hashed on the way. */
export interface TelemetryFiles {
  /** As stored. Standard input counts as 0. */
  totalBytes: number;
  batches(wrapping: Wrapping): AsyncGenerator<Batch>;
  /** Once everything is read. Throws for a file that held nothing. */
  describe(log: ReadLog): InputFile[];
}

export async function openTelemetry(
  patterns: readonly string[],
  onProgress?: ProgressOption['onProgress'],
): Promise<TelemetryFiles> {
  if (patterns.length === 0) throw new GateError('no telemetry was named. Give a file, a folder or a glob.');
  const paths = await expandPaths(patterns);
  const sizes = await Promise.all(paths.map(async (path) => (await stat(path).catch(() => undefined))?.size ?? 0));
  const totalBytes = sizes.reduce((sum, size) => sum + size, 0);
  const hashes = new Map<string, string>();

  async function* batches(wrapping: Wrapping): AsyncGenerator<Batch> {
    const total = sizes.includes(0) ? undefined : totalBytes;
    let done = 0;
    for (const path of paths) {
      const hash = createHash('sha256');
      const onChunk = (chunk: Buffer): void => {
        hash.update(chunk);
        done += chunk.length;
        onProgress?.({ task: 'Reading telemetry', done, total, unit: 'bytes' });
      };
      yield* readBatches(path, { ...wrapping, onChunk });
      hashes.set(nameOf(path), hash.digest('hex'));
    }
  }

  const describe = (log: ReadLog): InputFile[] =>
    [...hashes].map(([path, sha256]) => {
      if (!log.files.has(path)) throw emptyFile(path);
      const { records, formats } = fileLogOf(log, path);
      return { path, format: [...formats].sort().join(', ') || 'unknown', records, sha256 };
    });
  return { totalBytes, batches, describe };
}
