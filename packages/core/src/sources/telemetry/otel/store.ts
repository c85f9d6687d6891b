import { deflateSync, inflateSync } from 'fflate/browser';
import { getOrCreate } from '../../../base/maps.ts';
import type { OtelSpan } from './span.ts';
import { traceKey, tracesOf } from './traces.ts';

const PARTITIONS = 256;
const CHUNK_BYTES = 32 * 1024;

/** Spans as JSON text, each after a comma. */
interface Partition {
  packed: Uint8Array[];
  buffer: Uint8Array;
  used: number;
}

export interface SpanStore {
  add(span: OtelSpan): void;
  /** The spans of each trace, once each. It empties the store. */
  traces(): Generator<OtelSpan[]>;
}

/**
 * No trace is known to be complete before the input ends, so every span has to be kept. They are partitioned by trace
 * and compressed, which takes a few dozen bytes each, and only one partition is unpacked at a time. Nothing waits on
 * the heap, which the collector lets grow to several times what it holds.
 */
export function createSpanStore(chunkBytes = CHUNK_BYTES): SpanStore {
  const partitions = new Map<number, Partition>();
  const create = (): Partition => ({ packed: [], buffer: new Uint8Array(chunkBytes), used: 0 });
  const encoder = new TextEncoder();
  let count = 0;

  return {
    add(span) {
      count += 1;
      const partition = getOrCreate(partitions, partitionOf(traceKey(span) ?? String(count)), create);
      const { buffer, used } = partition;
      const text = `,${JSON.stringify(span)}`;
      const { read, written } = encoder.encodeInto(text, buffer.subarray(used));
      partition.used += written;
      if (read === text.length) return;

      const rest = encoder.encode(text.slice(read));
      const chunk = new Uint8Array(partition.used + rest.length);
      chunk.set(buffer.subarray(0, partition.used));
      chunk.set(rest, partition.used);
      partition.packed.push(deflateSync(chunk, { level: 1, mem: 0 }));
      partition.used = 0;
    },
    *traces() {
      for (const [index, partition] of partitions) {
        partitions.delete(index);
        yield* tracesOf(spansOf(partition));
      }
    },
  };
}

function* spansOf({ packed, buffer, used }: Partition): Generator<OtelSpan> {
  const parse = (chunk: Uint8Array): OtelSpan[] => JSON.parse(`[${new TextDecoder().decode(chunk.subarray(1))}]`);
  for (const chunk of packed) yield* parse(inflateSync(chunk));
  yield* parse(buffer.subarray(0, used));
}

function partitionOf(key: string): number {
  let hash = 0;
  for (let at = 0; at < key.length; at += 1) hash = (hash * 31 + key.charCodeAt(at)) % 1_000_003;
  return hash % PARTITIONS;
}
