import { isUtf8 } from 'node:buffer';
import { brotliDecompressSync, constants, unzipSync } from 'node:zlib';
import { decoded, type Fields, fieldsOf, isRecord, textOf } from '@llm-gate/core/base';
import { type Completion, failed, readApiError } from '@llm-gate/core/models';
import { readWireReply, type WireRequest } from '@llm-gate/core/observed';
import { createParser } from 'eventsource-parser';
import type { Sighting } from '../../code/protocol.ts';

export type Ending = Omit<Extract<Sighting, { seen: 'end' }>, 'seen' | 'exchange'>;

/** What came of a request that an application sent. A reply that broke off, or was left unread, was still billed. */
export async function readEnding(
  request: WireRequest,
  { status, type = '', base64 = '', encoding: compression, error, sentMs, ms }: Ending,
): Promise<Completion> {
  const latency_ms = Number((ms - sentMs).toFixed(3));
  if (status === undefined) return { latency_ms, ...(error && failed(failureTypeOf(error), error)) };
  if (status >= 300) return { latency_ms, ...failed(readApiError(status, '').type, `HTTP ${status}`) };
  const bytes = await decompressed(Buffer.from(base64, 'base64'), compression);
  const isBinary = type.includes('amazon.eventstream');
  const isStream = isBinary || type.includes('event-stream');
  const payloads = isBinary
    ? await amazonEventsIn(bytes)
    : isStream
      ? eventsIn(bytes)
      : [decoded(bytes.toString().trim())].flat();
  const completion = readWireReply(request, payloads.filter(isRecord), isStream);
  const encoding = isUtf8(bytes) ? 'utf8' : 'base64';
  const broke = error && !completion.finish && { ...failed(failureTypeOf(error), error), unseen: undefined };
  return { ...completion, ...broke, latency_ms, body: { type, data: bytes.toString(encoding), encoding } };
}

/** A reply may be cut short. */
async function decompressed(bytes: Buffer, encoding = ''): Promise<Buffer> {
  if (/gzip|deflate/.test(encoding)) return unzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH });
  if (encoding === 'br') return brotliDecompressSync(bytes, { finishFlush: constants.BROTLI_OPERATION_FLUSH });
  return encoding === 'zstd' ? Buffer.from((await import('fzstd')).decompress(bytes)) : bytes;
}

function failureTypeOf(error: string): 'timeout' | 'cancelled' | 'connection_error' {
  if (/timeout/i.test(error)) return 'timeout';
  return /abort|cancel/i.test(error) ? 'cancelled' : 'connection_error';
}

function eventsIn(bytes: Buffer): unknown[] {
  const events: unknown[] = [];
  createParser({ onEvent: ({ data }) => events.push(decoded(data)) }).feed(`${bytes}\n\n`);
  return events;
}

/** Bedrock names each event in a header. For a vendor's own format, it wraps the vendor's event. */
async function amazonEventsIn(bytes: Buffer): Promise<unknown[]> {
  const { EventStreamCodec } = await import('@smithy/core/event-streams');
  const codec = new EventStreamCodec(
    (part) => Buffer.from(part).toString(),
    (text) => Buffer.from(text),
  );
  const events: unknown[] = [];
  for (
    let rest = bytes;
    rest.length >= 4 && rest.length >= rest.readUInt32BE();
    rest = rest.subarray(rest.readUInt32BE())
  ) {
    const { headers, body } = codec.decode(rest.subarray(0, rest.readUInt32BE()));
    const event: Fields = fieldsOf(decoded(Buffer.from(body).toString()));
    const [name, wrapped] = [textOf(headers[':event-type']?.value) ?? 'error', textOf(event.bytes)];
    events.push(wrapped ? decoded(Buffer.from(wrapped, 'base64').toString()) : { [name]: event });
  }
  return events;
}
