// OTLP over HTTP in protobuf, which is answered in protobuf too.

import type { IncomingMessage } from 'node:http';
import { BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import { MalformedRecord } from '@llm-gate/core/base';
import { decodeOtlp } from '@llm-gate/node/records';
import type { OtlpReply } from '../api/ingest.ts';
import { Refusal } from './refusal.ts';

export const PROTOBUF = 'application/x-protobuf';

export function isProtobuf({ headers }: IncomingMessage): boolean {
  return /protobuf/i.test(headers['content-type'] ?? '');
}

/** The same as the request would be in JSON. */
export function parseOtlp(bytes: Buffer): object {
  try {
    return { resourceSpans: [...decodeOtlp(bytes)] };
  } catch (error) {
    if (!(error instanceof MalformedRecord)) throw error;
    throw new Refusal(400, `${error.message}.`, ['body']);
  }
}

/** An `ExportTraceServiceResponse`. */
export function otlpResponse({ partialSuccess }: OtlpReply): Response {
  const writer = new BinaryWriter();
  if (partialSuccess) {
    writer.tag(1, WireType.LengthDelimited).fork();
    writer.tag(1, WireType.Varint).int64(partialSuccess.rejectedSpans);
    writer.tag(2, WireType.LengthDelimited).string(partialSuccess.errorMessage).join();
  }
  return responseOf(writer, 200);
}

/** A `google.rpc.Status`, whose code OTLP does not use. */
export function otlpRefusal({ problem, status }: Refusal): Response {
  return responseOf(new BinaryWriter().tag(2, WireType.LengthDelimited).string(problem.error), status);
}

function responseOf(writer: BinaryWriter, status: number): Response {
  return new Response(writer.finish(), { status, headers: { 'Content-Type': PROTOBUF } });
}
