import type { DecimalMark } from '@llm-gate/core/base';

/** Whole records, not yet parsed, in memory of their own so that another thread can take them over. */
export type Block = BlockBytes & ({ encoding: 'lines' | 'protobuf' } | { encoding: 'rows'; table: Table });

/** What it takes to read rows of CSV apart from their header. */
export interface Table {
  names: string[];
  delimiter: string;
  decimal: DecimalMark | undefined;
}

interface BlockBytes {
  bytes: Uint8Array<ArrayBuffer>;
  file: string;
  /** Protobuf has no lines, so its batches of spans are counted. */
  firstLine: number;
  /** It holds the last line that is not blank, and no other. */
  isLast?: boolean;
}

export function joined(parts: Uint8Array[]): Buffer<ArrayBuffer> {
  const bytes = Buffer.allocUnsafeSlow(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
