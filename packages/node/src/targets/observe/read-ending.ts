import { isUtf8 } from 'node:buffer';
import { brotliDecompressSync, constants, unzipSync } from 'node:zlib';
import { decoded, fieldsOf, isRecord, textOf } from '@llm-gate/core/base';
import {
  type ApiError,
  type Completion,
  failed,
  type LimitSigns,
  limitSignsIn,
  readApiError,
} from '@llm-gate/core/models';
import { readWireReply, type WireRequest } from '@llm-gate/core/observed';
import type { Sighting } from '../../code/protocol.ts';
import { roundMs } from '../backend.ts';
import { errorIn } from '../http/failures.ts';
import { SERVER_SENT_EVENTS, type StreamFormat } from '../http/streams.ts';

export type Ending = Omit<Extract<Sighting, { seen: 'end' }>, 'seen' | 'exchange'>;

/** What came of a request that an application sent. A reply that broke off, or was left unread, was still billed. */
export async function readEnding(
  request: WireRequest,
  { status, type = '', base64 = '', encoding: compression, error, sentMs, ms }: Ending,
): Promise<Completion> {
  const latency_ms = roundMs(ms - sentMs);
  if (status === undefined) return { latency_ms, ...(error && failed(failureTypeOf(error), error)) };
  if (status >= 300) return { latency_ms, ...failed(readApiError(status, '').type, `HTTP ${status}`) };
  const bytes = await decompressed(Buffer.from(base64, 'base64'), compression);
  const stream = type.includes('amazon.eventstream')
    ? (await import('../http/aws-event-stream.ts')).AWS_EVENT_STREAM
    : type.includes(SERVER_SENT_EVENTS.contentType) && SERVER_SENT_EVENTS;
  const payloads = stream ? eventsIn(bytes, stream) : [decoded(bytes.toString().trim())].flat();
  const completion = readWireReply(request, payloads.filter(isRecord), stream !== false);
  const encoding = isUtf8(bytes) ? 'utf8' : 'base64';
  const broke = error && !completion.finish && { ...failed(failureTypeOf(error), error), unseen: undefined };
  return { ...completion, ...broke, latency_ms, body: { type, data: bytes.toString(encoding), encoding } };
}

export type InnerLimits = LimitSigns & Pick<ApiError, 'fatal'>;

/** Only its body tells a 429 that will pass from an empty account, or a request that is larger than the limit. */
export async function readLimits({ status, limits = {}, base64 = '', encoding }: Ending): Promise<InnerLimits> {
  const signs = limitSignsIn(limits, Date.now());
  if (status !== 429) return signs;
  const body = await decompressed(Buffer.from(base64, 'base64'), encoding).catch(() => '');
  const { isRefusal, fatal, retryAfterMs } = readApiError(status, errorIn(body.toString()));
  return { ...signs, isRefusal: isRefusal && !fatal, fatal, pauseMs: signs.pauseMs ?? retryAfterMs };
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

function eventsIn(bytes: Buffer, format: StreamFormat): unknown[] {
  const events: unknown[] = [];
  const parser = format.parser((data) => {
    const event = decoded(data);
    // Bedrock wraps the events of a vendor's own format.
    const wrapped = textOf(fieldsOf(fieldsOf(event).chunk).bytes);
    events.push(wrapped ? decoded(Buffer.from(wrapped, 'base64').toString()) : event);
  });
  parser.feed(bytes);
  parser.end();
  return events;
}
