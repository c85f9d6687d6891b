import { decoded, firstOf } from '../../base/values/values.ts';
import { passagesOf, promptOf, replyOf, textOf } from '../messages.ts';
import type { Attributes } from './attributes.ts';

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

/** Everything that was sent, as far as the span recorded it. */
export function readInput(attributes: Attributes): unknown {
  return gather(attributes, SPREAD_INPUT) ?? firstAttribute(attributes, INPUT);
}

export function readPrompt(attributes: Attributes): string | undefined {
  return promptOf(readInput(attributes));
}

export function readResponse(attributes: Attributes): string | undefined {
  const choices = gather(attributes, SPREAD_OUTPUT);
  return (choices ? textOf(choices[0]) : replyOf(firstAttribute(attributes, OUTPUT))) || undefined;
}

export function readDocuments(attributes: Attributes): string[] | undefined {
  const documents =
    gather(attributes, SPREAD_DOCUMENTS) ?? decoded(firstAttribute(attributes, ['gen_ai.retrieval.documents']));
  return Array.isArray(documents) ? passagesOf(documents) : undefined;
}

export function firstAttribute(attributes: Attributes, keys: readonly string[]): unknown {
  return firstOf(...keys.map((key) => attributes.get(key)));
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
