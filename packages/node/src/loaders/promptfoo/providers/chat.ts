import { asText, decoded, type Fields, fieldsOf, isRecord, itemsOf, parseDocument, textOf } from '@llm-gate/core/base';
import {
  describeUnsendable,
  fileIn,
  mediaKindAmong,
  mediaKindOf,
  type ProviderReply,
  readToolCalls,
  unsendablePartOf,
} from '@llm-gate/core/models';
import { contentOfParts, type FileReference, type Message } from '@llm-gate/core/trace';
import type { VendorName, VendorRoute } from './provider.ts';

// Between promptfoo's prompts and outputs, and a vendor's messages and replies.

const ROLES: Record<string, Message['role']> = {
  system: 'system',
  developer: 'developer',
  user: 'user',
  assistant: 'assistant',
  model: 'assistant',
  tool: 'tool',
};

/** A prompt that is a JSON or YAML list of messages is those messages. Any other is the user's one message. */
export function messagesOfPrompt(prompt: string, vendor?: VendorName): Message<FileReference>[] {
  const text = prompt.trim();
  const list = text.startsWith('- role:') ? parseDocument(prompt, 'the prompt').value : decoded(text);
  if (typeof list === 'string' && /^\[\s*\{\s*"role"/.test(text)) {
    throw new Error(
      'the prompt looks like a list of messages, but is not valid JSON. Print each variable with "| dump".',
    );
  }
  const items = itemsOf(list);
  if (items.length === 0 || !items.every(({ role }) => Object.hasOwn(ROLES, String(role)))) {
    const { contents, messages = contents } = fieldsOf(list);
    const kind = mediaKindAmong(itemsOf(messages ?? list));
    if (kind) throw new Error(describeUnsendable('the prompt', kind));
    return [{ role: 'user', ...contentOfParts(partsOfText(prompt, vendor)) }];
  }
  for (const [index, item] of items.entries()) {
    // Content that is one object of data is sent as JSON.
    const isData = isRecord(item.content) && !mediaKindOf(item.content);
    const kind = unsendablePartOf({ ...item, content: isData ? '' : item.content });
    if (kind) throw new Error(describeUnsendable(`message ${index + 1} of the prompt`, kind));
  }
  return items.map(({ role, content, parts, name, tool_call_id, tool_calls }) => ({
    role: ROLES[String(role)] ?? 'user',
    ...contentOfParts(partsOf(content ?? parts ?? '', role === 'user' ? vendor : undefined)),
    name: textOf(name),
    tool_call_id: textOf(tool_call_id),
    tool_calls: tool_calls === undefined ? undefined : callsOfMessage(tool_calls),
  }));
}

function callsOfMessage(listed: unknown): Message['tool_calls'] {
  const read = readToolCalls([listed ?? []].flat());
  if ('problem' in read) throw new Error(`in the prompt, ${read.problem}`);
  return read.calls;
}

function partsOf(content: unknown, vendor: VendorName | undefined): (string | FileReference)[] {
  if (!Array.isArray(content) && !fileIn(fieldsOf(content))) return partsOfText(asText(content), vendor);
  return [content].flat().flatMap((part) => {
    const fields = fieldsOf(part);
    return fileIn(fields) ?? partsOfText(asText(textOf(part) ?? fields.text ?? fields.content), vendor);
  });
}

/** For Gemini, a line that is only a file becomes a part of its own. */
function partsOfText(text: string, vendor: VendorName | undefined): (string | FileReference)[] {
  if (vendor !== 'google') return [text];
  return text
    .split(/(?:^|\n)[ \t]*(data:(?:image\/\w+|application\/pdf);base64,\S+)[ \t\r]*(?=\n|$)/)
    .map((piece, place) => (place % 2 ? { location: piece } : place > 0 ? piece.slice(1) : piece));
}

/** A reply in a JSON Schema is an object, and tool calls are in the vendor's own form. */
export function outputOfReply(
  { observation, toolCalls = [] }: ProviderReply,
  { vendor }: VendorRoute,
  config: Fields,
): unknown {
  const { response: text = '' } = observation;
  if (toolCalls.length === 0)
    return fieldsOf(config.response_format).type === 'json_schema' ? decoded(text.trim()) : text;
  if (vendor === 'anthropic') {
    const uses = toolCalls.map(({ id, name, arguments: input }) =>
      JSON.stringify({ type: 'tool_use', id, name, input }),
    );
    return [text, ...uses].filter(Boolean).join('\n\n');
  }
  if (vendor === 'google')
    return [
      ...(text ? [{ text }] : []),
      ...toolCalls.map(({ name, arguments: args }) => ({ functionCall: { name, args } })),
    ];
  const calls = toolCalls.map(({ id, name, arguments: input }) => ({
    id,
    type: 'function',
    function: { name, arguments: asText(input) },
  }));
  // The older `functions` give one call.
  if (config.functions && !config.tools) return calls[0]?.function;
  return text ? { role: 'assistant', content: text, tool_calls: calls } : calls;
}
