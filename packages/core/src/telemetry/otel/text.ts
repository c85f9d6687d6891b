import { isRecord } from '../../documents/json-schema.ts';
import { decoded } from '../values.ts';
import { type Attributes, recordsIn } from './attributes.ts';

const INPUT = ['gen_ai.input.messages', 'ai.prompt.messages', 'gen_ai.prompt', 'input.value'];
const OUTPUT = [
  'gen_ai.output.messages',
  'ai.response.text',
  'ai.response.object',
  'gen_ai.completion',
  'gen_ai.output',
  'output.value',
];

/** OpenLLMetry and OpenInference spread a list over keys: the item's index, then its member. */
const SPREAD_INPUT = /^(?:gen_ai\.prompt|llm\.input_messages)\.(\d+)\.(?:message\.)?(.+)/;
const SPREAD_OUTPUT = /^(?:gen_ai\.completion|llm\.output_messages)\.(\d+)\.(?:message\.)?(.+)/;
const SPREAD_DOCUMENTS = /^retrieval\.documents\.(\d+)\.document\.(.+)/;

const MAX_DEPTH = 6;

/** Everything that was sent, as far as the span recorded it. */
export function readInput(attributes: Attributes): unknown {
  return gather(attributes, SPREAD_INPUT) ?? valueAt(attributes, INPUT);
}

/** The user's last message, which is what the answer is scored against. */
export function readPrompt(attributes: Attributes): string | undefined {
  const input = readInput(attributes);
  const messages = recordsIn(isRecord(input) ? (input.messages ?? input.contents) : input);
  const asked = messages.filter(({ role }) => role === 'user' || role === 'human').map((message) => textOf(message));
  return asked.findLast(Boolean) ?? textOf(input);
}

/** The first choice. One that only calls tools has no text. */
export function readResponse(attributes: Attributes): string | undefined {
  const spread = gather(attributes, SPREAD_OUTPUT);
  if (spread) return textOf(spread[0]);
  const key = OUTPUT.find((candidate) => attributes.has(candidate)) ?? '';
  const raw = attributes.get(key);
  const output = key.startsWith('ai.') ? raw : decoded(raw);
  if (Array.isArray(output)) return textOf(output[0]);
  if (isRecord(output) && Array.isArray(output.choices)) return textOf(output.choices[0]);
  // An answer in JSON is an answer too.
  return textOf(output) ?? textOf(typeof raw === 'string' ? raw : undefined);
}

export function readDocuments(attributes: Attributes): string[] | undefined {
  const documents = gather(attributes, SPREAD_DOCUMENTS) ?? valueAt(attributes, ['gen_ai.retrieval.documents']);
  return Array.isArray(documents) ? documents.flatMap((document) => textOf(document) ?? []) : undefined;
}

export function valueAt(attributes: Attributes, keys: readonly string[]): unknown {
  return decoded(keys.map((key) => attributes.get(key)).find((value) => value !== undefined && value !== null));
}

function gather(attributes: Attributes, pattern: RegExp): Record<string, unknown>[] | undefined {
  const items = new Map<number, [string, unknown][]>();
  for (const [key, value] of attributes) {
    const [, index, member] = pattern.exec(key) ?? [];
    if (member === undefined) continue;
    if (!items.has(Number(index))) items.set(Number(index), []);
    items.get(Number(index))?.push([member, value]);
  }
  if (items.size === 0) return undefined;
  return [...items]
    .sort(([a], [b]) => a - b)
    .map(([, members]) => ({
      parts: members.filter(([member]) => member.endsWith('.message_content.text')).map(([, text]) => text),
      ...Object.fromEntries(members),
    }));
}

function textOf(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'string') return value || undefined;
  if (depth === MAX_DEPTH) return undefined;
  if (Array.isArray(value)) return value.flatMap((part) => textOf(part, depth + 1) ?? []).join('\n') || undefined;
  if (!isRecord(value) || /reasoning|thinking|tool|blob|image/.test(String(value.type))) return undefined;
  return textOf(value.content ?? value.text ?? value.parts ?? value.message ?? value.prompt, depth + 1);
}
