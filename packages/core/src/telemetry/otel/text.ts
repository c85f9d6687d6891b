import type { Fields } from '../../base/fields.ts';
import { getOrCreate } from '../../base/maps.ts';
import { decoded, firstOf } from '../../base/values/values.ts';
import { passagesOf, promptOf, replyOf, textOf } from '../messages.ts';
import type { Attributes } from './attributes.ts';

const INPUT = [
  'gen_ai.input.messages',
  'ai.prompt.messages',
  'gen_ai.prompt',
  'gcp.vertex.agent.llm_request',
  'input.value',
  'langfuse.observation.input',
];
const OUTPUT = [
  'gen_ai.output.messages',
  'ai.response.text',
  'ai.response.object',
  'gen_ai.completion',
  'gen_ai.output',
  'gcp.vertex.agent.llm_response',
  'output.value',
  'langfuse.observation.output',
];

/** OpenLLMetry and OpenInference spread a list over keys: the item's index, then its member. */
const SPREAD_INPUT = /^(?:gen_ai\.prompt|llm\.input_messages)\.(\d+)\.(?:message\.)?(.+)/;
const SPREAD_OUTPUT = /^(?:gen_ai\.completion|llm\.output_messages)\.(\d+)\.(?:message\.)?(.+)/;
const SPREAD_PARTS = /^contents\.(\d+)\.message_content\.(type|text)$/;
const SPREAD_CALLS =
  /^(?:tool_calls\.(\d+)|function_call)[._](?:tool_call\.)?(?:function\.)?(id|name|arguments)(?:_json)?$/;
const SPREAD_DOCUMENTS = /^retrieval\.documents\.(\d+)\.document\.(.+)/;

/** Everything that was sent, as far as the span recorded it. */
export function readInput(attributes: Attributes): unknown {
  return gather(attributes, SPREAD_INPUT) ?? firstAttribute(attributes, INPUT);
}

export function readPrompt(attributes: Attributes): string | undefined {
  return promptOf(readInput(attributes));
}

export function readResponse(attributes: Attributes): string | undefined {
  const messages = gather(attributes, SPREAD_OUTPUT);
  // Further messages with text are alternatives to the first. Thinking may come before it, as a message of its own.
  return (
    (messages ? messages.map((one) => textOf(one)).find(Boolean) : replyOf(firstAttribute(attributes, OUTPUT))) ||
    undefined
  );
}

/** The reply, as far as the span recorded it. */
export function readOutput(attributes: Attributes): unknown {
  return gather(attributes, SPREAD_OUTPUT) ?? firstAttribute(attributes, OUTPUT);
}

export function readDocuments(attributes: Attributes): string[] | undefined {
  const documents =
    gather(attributes, SPREAD_DOCUMENTS) ?? decoded(firstAttribute(attributes, ['gen_ai.retrieval.documents']));
  return Array.isArray(documents) ? passagesOf(documents) : undefined;
}

export function firstAttribute(attributes: Attributes, keys: readonly string[]): unknown {
  return firstOf(...keys.map((key) => attributes.get(key)));
}

function gather(attributes: Attributes, pattern: RegExp): Fields[] | undefined {
  if (!attributes.hasAny(pattern)) return undefined;
  return listIn(attributes, pattern).map((item) => {
    const members = Object.entries(item);
    const parts = listIn(members, SPREAD_PARTS);
    const calls = listIn(members, SPREAD_CALLS);
    return { parts, ...item, ...(calls.length > 0 && { tool_calls: calls }) };
  });
}

function listIn(entries: Iterable<[string, unknown]>, pattern: RegExp): Fields[] {
  const items = new Map<number, [string, unknown][]>();
  for (const [key, value] of entries) {
    const [, index = 0, member] = pattern.exec(key) ?? [];
    if (member !== undefined) getOrCreate(items, Number(index), () => []).push([member, value]);
  }
  return [...items].sort(([a], [b]) => a - b).map(([, members]) => Object.fromEntries(members));
}
