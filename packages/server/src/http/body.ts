import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { MAX_DOCUMENT_DEPTH, messageOf } from '@llm-gate/core/base';
import { MEGABYTE } from '@llm-gate/node/system';
import { isProtobuf, parseOtlp } from './protobuf.ts';
import { Refusal } from './refusal.ts';

/** `undefined` when there is no body. The limit holds both before and after gzip. */
export async function readBody(request: IncomingMessage, maxBytes: number, takesProtobuf = false): Promise<unknown> {
  const { 'content-encoding': encoding = 'identity' } = request.headers;
  if (isProtobuf(request) && !takesProtobuf) throw new Refusal(415, 'only /v1/traces reads protobuf. Send JSON.');
  if (!/^(identity|gzip)$/i.test(encoding)) throw new Refusal(415, 'the only Content-Encoding that is read is gzip.');

  const sent = await readBytes(request, maxBytes);
  const bytes = /gzip/i.test(encoding) ? await inflate(sent, maxBytes) : sent;
  if (isProtobuf(request)) return parseOtlp(bytes);
  const text = new TextDecoder().decode(bytes);
  if (text.trim() === '') return undefined;
  const value = parseJson(text);
  if (isTooDeep(value, 0)) throw new Refusal(422, `the body nests deeper than ${MAX_DOCUMENT_DEPTH} levels.`, ['body']);
  return value;
}

async function readBytes(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // What is too much is still read, and dropped: a client that is cut off while it writes never sees the answer.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
  }
  if (size > maxBytes) throw tooLarge(maxBytes);
  return Buffer.concat(chunks);
}

function inflate(bytes: Buffer, maxBytes: number): Promise<Buffer> {
  return promisify(gunzip)(bytes, { maxOutputLength: maxBytes }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(maxBytes);
    throw new Refusal(400, `the body is not valid gzip (${error.message}).`, ['body']);
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(422, `the body is not valid JSON (${messageOf(error)}). Send a batch as one array.`, ['body']);
  }
}

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_DOCUMENT_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

function tooLarge(maxBytes: number): Refusal {
  const remedy = 'Send less at a time, or raise --max-body-mb.';
  return new Refusal(413, `the body is larger than ${maxBytes / MEGABYTE} MB. ${remedy}`, ['body']);
}
