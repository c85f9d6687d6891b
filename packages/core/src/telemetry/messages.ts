import { type Fields, fieldsOf, isRecord, itemsOf } from '../base/fields.ts';
import { at, decoded } from '../base/values/values.ts';
import { isCommentary } from '../models/providers/replies/responses.ts';
import { isToolPart, partsOf } from './tool-parts.ts';

/** Where chat APIs and frameworks keep the text of a message or of a reply, the most specific first. */
const TEXT_KEYS = ['output_text', 'choices', 'candidates', 'message', 'kwargs', 'content', 'parts', 'output', 'text'];
const MAX_DEPTH = 20;

/** The text of a message, a reply or a list of parts. Tool calls, images, reasoning and commentary have none. */
export function textOf(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'string') return value;
  if (depth > MAX_DEPTH) return undefined;
  if (Array.isArray(value)) return value.flatMap((part) => textOf(part, depth + 1) || []).join('\n') || undefined;
  if (!isRecord(value) || isThought(value) || isToolPart(value) || isCommentary(value)) return undefined;
  // The SDK's own `output_text` joins commentary and answer.
  if (Array.isArray(value.output) && value.output.some(isCommentary)) return textOf(value.output, depth + 1);
  const key = TEXT_KEYS.find((name) => value[name] !== undefined && value[name] !== null && value[name] !== '');
  // Further choices are alternatives to the first.
  return key && textOf(key === 'choices' || key === 'candidates' ? at(value, key, 0) : value[key], depth + 1);
}

const THOUGHT = /^(redacted[_-])?(reasoning|thinking|thought)([_-](content|text))?$/;

export function isThought({ thought, type, part_kind, role, reasoningContent }: Fields): boolean {
  return thought === true || Boolean(reasoningContent) || THOUGHT.test(String(type ?? part_kind ?? role));
}

/** A reply that may be stored as JSON text. An answer that merely is JSON stays as it is. */
export function replyOf(value: unknown): string | undefined {
  if (value === '{}') return undefined;
  const reply = decoded(value);
  const isEnvelope =
    ['role', 'choices', 'candidates', 'object'].some((key) => at(reply, key) ?? at(reply, 0, key)) ||
    Array.isArray(at(reply, 'content', 'parts')) ||
    itemsOf(reply).some(isThought);
  return textOf(isEnvelope ? reply : value);
}

/** What was asked: the last message of the user, or the input itself where it is plain text. */
export function promptOf(input: unknown): string | undefined {
  if (input === '{}') return undefined;
  const messages = decoded(at(input, 'messages') ?? at(input, 'contents') ?? input);
  if (!Array.isArray(messages)) return textOf(at(messages, 'prompt') ?? input);
  const roleOf = (message: unknown): unknown =>
    at(message, 'role') ?? at(message, 'kwargs', 'type') ?? at(message, 'type');
  const all = messages.flat();
  const fromUser = all.filter((message) => roleOf(message) === 'user' || roleOf(message) === 'human');
  // Several vendors have the user bring the tools' results.
  const isResult = (message: unknown): boolean => partsOf(fieldsOf(message)).some(isToolPart) && !textOf(message);
  return textOf(fromUser.findLast((message) => !isResult(message)) ?? all.at(-1));
}

/** An empty list is a retrieval that found nothing. Documents whose text was not recorded say nothing at all. */
export function passagesOf(documents: unknown[]): string[] | undefined {
  const texts = documents.flatMap((document) => textOf(document) ?? []);
  return texts.length > 0 || documents.length === 0 ? texts : undefined;
}
