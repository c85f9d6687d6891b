import { isRecord } from '../base/fields.ts';
import { at, decoded } from '../base/values/values.ts';
import { isCommentary } from '../models/providers/replies/responses.ts';

/** Where chat APIs and frameworks keep the text of a message or of a reply, the most specific first. */
const TEXT_KEYS = ['output_text', 'choices', 'candidates', 'message', 'kwargs', 'content', 'parts', 'output', 'text'];
const MAX_DEPTH = 20;

/** The text of a message, a reply or a list of parts. Tool calls, images, reasoning and commentary have none. */
export function textOf(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'string') return value;
  if (depth > MAX_DEPTH) return undefined;
  if (Array.isArray(value)) return value.flatMap((part) => textOf(part, depth + 1) || []).join('\n') || undefined;
  if (!isRecord(value) || value.thought === true || value.type === 'reasoning' || isCommentary(value)) return undefined;
  // The SDK's own `output_text` joins commentary and answer.
  if (Array.isArray(value.output) && value.output.some(isCommentary)) return textOf(value.output, depth + 1);
  const key = TEXT_KEYS.find((name) => value[name] !== undefined && value[name] !== null && value[name] !== '');
  // Further choices are alternatives to the first.
  return key && textOf(key === 'choices' || key === 'candidates' ? at(value, key, 0) : value[key], depth + 1);
}

/** A reply that may be stored as JSON text. An answer that merely is JSON stays as it is. */
export function replyOf(value: unknown): string | undefined {
  if (value === '{}') return undefined;
  const reply = decoded(value);
  const isEnvelope = ['role', 'choices', 'candidates', 'object'].some((key) => at(reply, key) ?? at(reply, 0, key));
  return textOf(isEnvelope ? reply : value);
}

/** What was asked: the last message of the user, or the input itself where it is plain text. */
export function promptOf(input: unknown): string | undefined {
  if (input === '{}') return undefined;
  const messages = decoded(at(input, 'messages') ?? input);
  if (!Array.isArray(messages)) return textOf(at(messages, 'prompt') ?? input);
  const roleOf = (message: unknown): unknown =>
    at(message, 'role') ?? at(message, 'kwargs', 'type') ?? at(message, 'type');
  const all = messages.flat();
  return textOf(all.findLast((message) => roleOf(message) === 'user' || roleOf(message) === 'human') ?? all.at(-1));
}

/** An empty list is a retrieval that found nothing. Documents whose text was not recorded say nothing at all. */
export function passagesOf(documents: unknown[]): string[] | undefined {
  const texts = documents.flatMap((document) => textOf(document) ?? []);
  return texts.length > 0 || documents.length === 0 ? texts : undefined;
}
