import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { unzip } from 'node:zlib';
import { type Fields, isRecord, messageOf } from '@llm-gate/core/base';
import { holdsSpans } from '@llm-gate/core/telemetry';
import { decodeOtlp } from '../../records/otlp-protobuf.ts';
import { MAX_RECORD_BYTES, MEGABYTE } from '../../system/limits.ts';

export interface Refusal {
  status: number;
  problem: string;
}

const TOO_LARGE: Refusal = {
  status: 413,
  problem: `it is larger than the limit of ${MAX_RECORD_BYTES / MEGABYTE} MB. Export smaller batches`,
};

export function isProtobuf({ headers }: IncomingMessage): boolean {
  return /protobuf/i.test(headers['content-type'] ?? '');
}

/** An OTLP/HTTP request, in the shape that it has as JSON. The limit holds both before and after compression. */
export async function readExportRequest(request: IncomingMessage): Promise<{ batch: Fields } | Refusal> {
  const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  try {
    const sent = await bytesOf(request);
    if (!sent) return TOO_LARGE;
    if (!['identity', 'gzip', 'deflate'].includes(encoding))
      return { status: 415, problem: 'its compression is not read. Use gzip, deflate or none' };
    const bytes = encoding === 'identity' ? sent : await promisify(unzip)(sent, { maxOutputLength: MAX_RECORD_BYTES });
    if (isProtobuf(request)) return { batch: { resourceSpans: [...decodeOtlp(bytes)] } };
    const batch: unknown = JSON.parse(new TextDecoder().decode(bytes));
    // An exporter with nothing to send writes `{}`.
    if (isRecord(batch) && (holdsSpans(batch) || Object.keys(batch).length === 0)) return { batch };
    return { status: 400, problem: 'it has no "resourceSpans". Send an OTLP export request' };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return TOO_LARGE;
    // The parser's message would quote the body.
    return { status: 400, problem: error instanceof SyntaxError ? 'it is not valid JSON' : messageOf(error) };
  }
}

/** What is too much is still read, and dropped: a client that is cut off while it writes would send it again. */
async function bytesOf(request: IncomingMessage): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_RECORD_BYTES) chunks.push(chunk);
  }
  return size <= MAX_RECORD_BYTES ? Buffer.concat(chunks) : undefined;
}
