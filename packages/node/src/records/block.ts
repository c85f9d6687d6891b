/** Whole records, not yet parsed, in memory of their own so that another thread can take them over. */
export interface Block {
  /** Lines of JSON, or fields of an OTLP request. */
  encoding: 'lines' | 'protobuf';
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
