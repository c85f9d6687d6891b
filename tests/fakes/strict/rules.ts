// What the strict fakes share: the neutral form of a conversation, and ways to refuse a request.
import { createHash } from 'node:crypto';

export interface Call {
  id?: string;
  name: string;
  /** Text is sent as it is, so it need not be JSON. */
  arguments?: unknown;
}

/** One message of the conversation so far, whichever API it came through. */
export interface Said {
  role: 'system' | 'user' | 'assistant' | 'tool';
  text: string;
  toolCalls?: Call[];
  /** The user's images and PDFs. */
  files?: { type: string; data: string }[];
  /** On a result: the tool that gave it. */
  name?: string;
  /** On a result: only Anthropic, Gemini and Bedrock are told. */
  isError?: boolean;
  /** Anthropic paused this turn. */
  paused?: boolean;
}

export class Refusal extends Error {}

export function need(condition: unknown, message: string): void {
  if (!condition) throw new Refusal(message);
}

export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** `required` and `optional` are field names between spaces. */
export function needFields(value, where: string, required: string, optional = ''): void {
  need(isObject(value), `${where} must be an object`);
  const allowed = `${required} ${optional}`.split(/\s+/);
  for (const field of Object.keys(value)) need(allowed.includes(field), `unknown field ${where}.${field}`);
  for (const field of required.split(' '))
    need(!field || value[field] !== undefined, `missing field ${where}.${field}`);
}

/** Depends on nothing but what is signed, so a turn from a cache is good at another fake. */
export const sign = (...signed) => createHash('sha256').update(JSON.stringify(signed)).digest('base64');

/** Whether a fake made this id. A call with any other id was written by hand, and has no thinking to send back. */
export const isIssued = (id) => /^[a-z]+_fake\d/.test(id ?? '');

export const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const halves = (text: string) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];

export const THOUGHT = 'Let me think about this.';

export function needUnique(names: string[]): void {
  need(new Set(names).size === names.length, 'tool names must be unique');
}

const SIGNATURES = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'application/pdf': /^%PDF/,
};

/** `kind` is the type that the part allows, or its start. */
export function readFile(kind: string, type: string, data: string, mostBytes = 20 * 2 ** 20) {
  const bytes = Buffer.from(data, 'base64');
  need(type.startsWith(kind) && SIGNATURES[type], `unsupported media type ${type}`);
  need(bytes.toString('base64') === data, 'the data is not base64');
  need(SIGNATURES[type].test(bytes.toString('latin1', 0, 12)), 'the data does not match its media type');
  need(bytes.length <= mostBytes, 'the file is too large');
  return { type, data };
}

export function readDataUrl(kind: string, url: string) {
  const [start, type] = /^data:([^;]+);base64,/.exec(url) ?? [];
  need(start, 'a file must be a data URL');
  return readFile(kind, type, url.slice(start.length));
}

export const ifAny = (files) => (files.length > 0 ? { files } : {});
