// The tool calls and results in a message, as vendors and frameworks save one.

import { type Fields, fieldsOf, isRecord, itemsOf } from '../base/fields.ts';
import { decoded, readLabel } from '../base/values/values.ts';
import { readToolCalls, toolCallsListedIn } from '../models/providers/replies/tool-calls.ts';
import type { ToolCall } from '../trace/message.ts';

export interface ToolResult {
  /** Of the call that it answers. Gemini may give only the tool's name. */
  id?: string;
  name?: string;
  content: unknown;
  failed?: boolean;
}

export interface ToolUse {
  /** One has a `result` where the message keeps it with the call. */
  calls: (ToolCall & { failed?: boolean })[];
  results: ToolResult[];
  /** Why something that looks like a call could not be read. */
  problem?: string;
}

/** Bedrock and Gemini tell a part by its key, and Mastra keeps the call under one. */
const CALL_KEYS = ['toolUse', 'functionCall', 'function_call', 'toolInvocation'];
const RESULT_KEYS = ['toolResult', 'functionResponse', 'function_response'];
const RESULT_TYPE = /(tool|function)[_-](call[_-])?(result|response|return|output|error)$|_call_output$/;
const CALL_TYPE = /[_-]tool([_-]|$)|^tool[_-]|_call$|^function$/;
/** The AI SDK, and OpenAI for the tools that it runs itself, put the tool's name in the type. */
const NAME_IN_TYPE = /^tool-(?!call$|invocation$|approval-)(.+)|^(?!(?:.*tool|function|mcp)_call$)(.+)_call$/;

export function isToolPart(part: unknown): boolean {
  return isRecord(part) && (resultIn(part) ?? callIn(part)) !== undefined;
}

/** A message may have both text as its `content` and `parts`, and Mastra has the parts inside the content. */
export function partsOf({ content, parts }: Fields): unknown[] {
  const lists = [content, fieldsOf(content).parts, parts].filter(Array.isArray);
  return lists.find((list) => list.some(isToolPart)) ?? lists[0] ?? [content ?? parts ?? []].flat();
}

export function toolUseIn(message: Fields): ToolUse {
  const parts = itemsOf(partsOf(message));
  const results = parts.flatMap((part) => resultIn(part) ?? []);
  const inParts = parts.flatMap((part) => (resultIn(part) ? [] : (callIn(part) ?? [])));
  const holders = [message, message.content, message.additional_kwargs].map(fieldsOf);
  const listed = holders
    .map((one) => toolCallsListedIn(one) ?? itemsOf(one.toolInvocations ?? [one.function_call ?? []].flat()))
    .find(({ length }) => length);
  const items = [...(listed ?? []), ...inParts].map((item) => (isRecord(item) ? withFailure(item) : item));
  const read = readToolCalls(items);
  if ('problem' in read) return { calls: [], results, problem: read.problem };
  const calls = read.calls.map((call, place) => (fieldsOf(items[place]).failed ? { ...call, failed: true } : call));
  // LangChain and the AI SDK have each call both in a list and among the parts.
  const inList = calls.slice(0, listed?.length ?? 0);
  const isListed = ({ id, name }: ToolCall): boolean => inList.some((one) => one.name === name && one.id === id);
  return { calls: [...inList, ...calls.slice(inList.length).filter((call) => !isListed(call))], results };
}

const ENVELOPES = [
  'choices',
  'candidates',
  'generations',
  'message',
  'kwargs',
  'output',
  'messages',
  'contents',
  'content',
];
const MAX_DEPTH = 8;

/** The messages in a whole reply or request. Of several choices only the first counts, as with its text. */
export function messagesWithin(value: unknown, depth = 0): Fields[] {
  const inner = decoded(value);
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(inner)) return inner.flatMap((item) => messagesWithin(item, depth + 1));
  if (!isRecord(inner)) return [];
  if (inner.role ?? inner.parts ?? toolCallsListedIn(inner)) return [inner];
  if (isToolPart(inner)) return [{ parts: [inner] }];
  const key = ENVELOPES.find((name) => typeof inner[name] === 'object' && inner[name] !== null);
  const held = key && inner[key];
  return messagesWithin(key === 'choices' || key === 'candidates' ? itemsOf(held)[0] : held, depth + 1);
}

const typeOf = ({ type, part_kind }: Fields): string => String(type ?? part_kind ?? '');

function callIn(part: Fields): Fields | undefined {
  // On a whole message, `function_call` lies beside the text.
  const keyed = part.role ? undefined : CALL_KEYS.map((key) => part[key]).find(isRecord);
  if (keyed || !CALL_TYPE.test(typeOf(part))) return keyed;
  const name = NAME_IN_TYPE.exec(typeOf(part))?.slice(1).find(Boolean);
  return name === undefined ? part : { name, input: part.action ?? null, ...part };
}

function resultIn(part: Fields): ToolResult | undefined {
  const keyed = RESULT_KEYS.map((key) => part[key]).find(isRecord);
  if (!keyed && !RESULT_TYPE.test(typeOf(part))) return undefined;
  const one = keyed ?? part;
  const output = fieldsOf(one.output);
  return {
    id: readLabel(one.tool_use_id ?? one.toolUseId ?? one.toolCallId ?? one.tool_call_id ?? one.call_id ?? one.id),
    name: readLabel(one.name ?? one.toolName ?? one.tool_name),
    content: one.content ?? one.response ?? one.result ?? (output.type ? output.value : undefined) ?? one.output,
    failed: Boolean(one.is_error ?? one.isError) || /^error/.test(String(one.status ?? output.type)) || undefined,
  };
}

function withFailure(call: Fields): Fields {
  return call.state === 'output-error' ? { ...call, result: call.errorText ?? '', failed: true } : call;
}
