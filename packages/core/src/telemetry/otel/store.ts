import { getOrCreate } from '../../base/maps.ts';
import { quickHashOf } from '../../base/quick-hash.ts';
import { isDealtTo, type Shard } from '../../report/shard.ts';
import { Draft, type Meaning, type Pack, Packer, unpack } from './packing.ts';
import type { OtelSpan } from './span.ts';
import { traceKey, tracesOf } from './traces.ts';

const PARTITIONS = 256;
const PACK_BYTES = 16 * 1024;

/** The packs of one store by partition, on their way to the store of another thread. */
export interface SpanParcel {
  meanings: Meaning[];
  partitions: Map<number, Pack[]>;
}

/**
 * No trace is known to be complete before the input ends, so every span has to be kept. They are partitioned by trace
 * and packed, and only one partition is unpacked at a time. Nothing waits on the heap, which the collector lets grow
 * to several times what it holds.
 */
export class SpanStore {
  private readonly packer = new Packer();
  private readonly drafts: (Draft | undefined)[] = new Array(PARTITIONS).fill(undefined);
  private readonly own: SpanParcel = { meanings: this.packer.meanings, partitions: new Map() };
  private readonly parcels = [this.own];
  private readonly shard: Shard | undefined;

  /** A shard's store keeps its share of the traces, each of them whole. */
  constructor(shard?: Shard) {
    this.shard = shard;
  }

  add(span: OtelSpan): void {
    const hash = quickHashOf(traceKey(span) ?? `${span.start} ${span.duration}`);
    if (this.shard && !isDealtTo(this.shard, Math.floor(hash / PARTITIONS))) return;
    const index = hash % PARTITIONS;
    this.drafts[index] ??= new Draft();
    const draft = this.drafts[index];
    this.packer.write(span, draft);
    if (draft.bytes >= PACK_BYTES) this.seal(index, draft);
  }

  /** Gives up every span, in one parcel for each of so many threads. */
  divide(threads: number): SpanParcel[] {
    this.sealAll();
    const partitions = [...this.own.partitions];
    this.own.partitions.clear();
    return Array.from({ length: threads }, (_, thread) => ({
      meanings: this.own.meanings,
      partitions: new Map(partitions.filter(([index]) => index % threads === thread)),
    }));
  }

  receive(parcel: SpanParcel): void {
    this.parcels.push(parcel);
  }

  /** The spans of each trace, once each. It empties the store. */
  *traces(): Generator<OtelSpan[]> {
    this.sealAll();
    for (let index = 0; index < PARTITIONS; index += 1) yield* tracesOf(this.takeSpans(index));
  }

  private *takeSpans(index: number): Generator<OtelSpan> {
    for (const { meanings, partitions } of this.parcels) {
      for (const pack of partitions.get(index) ?? []) yield* unpack(pack, meanings) as unknown as OtelSpan[];
      partitions.delete(index);
    }
  }

  private seal(index: number, draft: Draft): void {
    getOrCreate(this.own.partitions, index, () => []).push(draft.seal());
  }

  private sealAll(): void {
    for (const [index, draft] of this.drafts.entries()) if (draft) this.seal(index, draft);
    this.drafts.fill(undefined);
  }
}

/** What a parcel's receiver takes over without a copy. */
export function buffersOf({ partitions }: SpanParcel): ArrayBuffer[] {
  return [...partitions.values()].flat().flatMap(({ codes, text }) => [codes.buffer, text.buffer]);
}
