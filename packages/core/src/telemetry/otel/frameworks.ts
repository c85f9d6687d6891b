// What frameworks keep in a shape of their own, put under the names that the conventions have for it.

import { type Fields, fieldsOf, isRecord } from '../../base/fields.ts';
import { at, isBlank } from '../../base/values/values.ts';
import { sumOfBuckets } from '../usage-buckets.ts';
import { type Attributes, jsonIn, readAttributes, recordsIn } from './attributes.ts';

const LANGFUSE = ['langfuse.observation.usage_details', 'langfuse.observation.cost_details'];

export function translateLangfuse(attributes: Attributes): void {
  if (!attributes.hasAny(LANGFUSE)) return;
  const [usage, cost] = LANGFUSE.map((key) => jsonIn(attributes.get(key)));
  addMissing(attributes, {
    'llm.token_count.prompt': at(usage, 'prompt_tokens') ?? at(usage, 'input_tokens') ?? sumOfBuckets(usage, /input/),
    'llm.token_count.completion':
      at(usage, 'completion_tokens') ?? at(usage, 'output_tokens') ?? sumOfBuckets(usage, /output/),
    'llm.token_count.prompt_details.cache_read':
      at(usage, 'prompt_tokens_details', 'cached_tokens') ?? sumOfBuckets(usage, /cache_?read|cached/i),
    'llm.token_count.prompt_details.cache_write': sumOfBuckets(usage, /cache_?(creation|write)/i),
    'llm.cost.total': at(cost, 'total') ?? sumOfBuckets(cost, /input|output/),
  });
}

const MESSAGE_EVENT = /^gen_ai\.(system|user|assistant|tool)\.message$/;
const CONTENT_KEYS = ['gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.prompt', 'gen_ai.completion'];

/** Strands writes its messages as the span's events, and Pydantic AI once listed such events in an attribute. */
export function translateEvents({ events, logs }: Fields, attributes: Attributes, isTool: boolean): void {
  const written = recordsIn(events ?? logs).map((event): Fields => {
    const fields = Object.fromEntries(readAttributes(event.attributes ?? event.fields));
    return { 'event.name': event.name ?? fields.event, ...fields };
  });
  const all = [...written, ...recordsIn(jsonIn(attributes.get('events')))];
  if (all.length === 0) return;
  for (const event of all) addMissing(attributes, Object.fromEntries(CONTENT_KEYS.map((key) => [key, event[key]])));

  const sent = all.flatMap((event) => {
    const role = MESSAGE_EVENT.exec(String(event['event.name']))?.[1];
    return role ? [{ role, ...event, content: blocksIn(event.content) }] : [];
  });
  const reply = all.find((event) => event['event.name'] === 'gen_ai.choice')?.message;
  if (isTool) {
    addMissing(attributes, { 'gen_ai.tool.input': sent[0]?.content, 'gen_ai.tool.output': reply });
    return;
  }
  const message = isRecord(reply) ? reply : { content: blocksIn(reply) };
  addMissing(attributes, {
    'gen_ai.input.messages': sent.length > 0 ? sent : undefined,
    'gen_ai.output.messages': reply === undefined ? undefined : [{ role: 'assistant', ...message }],
  });
}

/** A list of content blocks is written as JSON. So may an answer be, which stays as it is. */
function blocksIn(content: unknown): unknown {
  const blocks = jsonIn(content);
  const isBlock = (block: unknown): boolean =>
    ['text', 'toolUse', 'toolResult', 'reasoningContent'].some((key) => key in fieldsOf(block));
  return Array.isArray(blocks) && blocks.some(isBlock) ? blocks : content;
}

export function addMissing(attributes: Attributes, translated: Fields): void {
  const added = Object.entries(translated).filter(
    ([key, value]) => value !== undefined && isBlank(attributes.get(key)),
  );
  for (const [key, value] of added) attributes.set(key, value);
}
