import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate/browser';
import { getOrCreate } from '../../summary/maps.ts';
import type { Span } from './span.ts';

const PARTITIONS = 64;

/** Roughly how many characters of spans wait as objects before they are packed. */
const PACK_AT = 4_000_000;
const SPAN_SIZE = 300;

export interface SpanStore {
  add(span: Span): void;
  /** The spans of each trace, once each. It empties the store. */
  traces(): Generator<Span[]>;
}

/**
 * No trace is known to be complete before the input ends, so every span has to be kept. They are partitioned by trace
 * and compressed, which takes a few dozen bytes each, and only one partition is unpacked at a time.
 */
export function createSpanStore(packAt = PACK_AT): SpanStore {
  const partitions = Array.from({ length: PARTITIONS }, () => ({ packed: [] as Uint8Array[], loose: [] as Span[] }));
  let looseSize = 0;
  let count = 0;

  const pack = (): void => {
    for (const { packed, loose } of partitions) {
      if (loose.length > 0) packed.push(deflateSync(strToU8(JSON.stringify(loose.splice(0))), { level: 1 }));
    }
    looseSize = 0;
  };

  return {
    add(span) {
      count += 1;
      partitions[partitionOf(traceKey(span) ?? String(count))]?.loose.push(span);
      looseSize += sizeOf(span);
      if (looseSize >= packAt) pack();
    },
    *traces() {
      for (const { packed, loose } of partitions) {
        const traces = new Map<unknown, Map<unknown, Span>>();
        const keep = (span: Span): void =>
          keepOnce(
            getOrCreate(traces, traceKey(span) ?? span, () => new Map()),
            span,
          );
        for (const chunk of packed.splice(0)) (JSON.parse(strFromU8(inflateSync(chunk))) as Span[]).forEach(keep);
        loose.splice(0).forEach(keep);
        for (const spans of traces.values()) yield [...spans.values()];
      }
    },
  };
}

/** Spans with ids but no trace id may still be each other's parents. One without any id stands alone. */
function traceKey({ trace, id }: Span): string | undefined {
  return trace ?? (id === undefined ? undefined : '');
}

/**
 * A span may be written twice, first unfinished. Copies share their start as well as their id, which tells them from
 * spans whose integer ids were rounded to the same double.
 */
function keepOnce(spans: Map<unknown, Span>, span: Span): void {
  const key = span.id === undefined ? span : `${span.id} ${Math.floor(span.start ?? 0)}`;
  if (!span.open || !spans.has(key)) spans.set(key, span);
}

function partitionOf(key: string): number {
  let hash = 0;
  for (let at = 0; at < key.length; at += 1) hash = (hash * 31 + key.charCodeAt(at)) % 1_000_003;
  return hash % PARTITIONS;
}

function sizeOf({ usage, documents = [] }: Span): number {
  const texts = (usage?.prompt?.length ?? 0) + (usage?.response?.length ?? 0);
  return documents.reduce((size, document) => size + document.length, SPAN_SIZE + texts);
}
