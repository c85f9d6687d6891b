// The tool calls that an application reports, as its SDK gave them to it.

import { type Fields, fieldsOf, isRecord, textOf } from '../../../base/fields.ts';
import { truncate } from '../../../base/text/words.ts';
import { decoded } from '../../../base/values/values.ts';
import type { ToolCall } from '../../../trace/message.ts';
import { toolCall } from './conclude.ts';

const LISTS = ['tool_calls', 'toolCalls', 'function_calls', 'functionCalls', 'tools_called'];
/** Where OpenAI's chat API and Agents SDK, Gemini, Bedrock and Mastra nest the call itself. */
const WRAPPERS = ['function', 'custom', 'raw_item', 'rawItem', 'functionCall', 'function_call', 'toolUse', 'payload'];
const NAMES = ['name', 'toolName', 'tool_name', 'tool', 'function'];
const ARGUMENTS = [
  'arguments',
  'args',
  'input',
  'tool_input',
  'toolInput',
  'tool_kwargs',
  'input_parameters',
  'parameters',
];
/** The Responses API has an `id` too, which is not the one that a result refers to. */
const IDS = ['call_id', 'callId', 'toolCallId', 'tool_call_id', 'toolUseId', 'tool_id', 'id'];
const KNOWN_OBJECTS = new Set(['result', 'output', 'error', 'metadata', 'providerMetadata']);

/** What a reply lists as its tool calls. `undefined` if it has no such list. */
export function toolCallsListedIn(fields: Fields): unknown[] | undefined {
  const listed = firstOf(fields, LISTS);
  return listed === undefined ? undefined : listed === '' ? [] : [decoded(listed)].flat();
}

/** A call that cannot be read is a problem, since a check on tools would pass without it. */
export function readToolCalls(listed: unknown[]): { calls: ToolCall[] } | { problem: string } {
  const calls: ToolCall[] = [];
  for (const [index, item] of listed.entries()) {
    const fields = isToolName(item) ? { name: item } : unwrapped(fieldsOf(item));
    const name = nameIn(fields);
    const hasArguments = ARGUMENTS.some((key) => key in fields);
    const stray = Object.keys(fields).find((key) => isRecord(fields[key]) && !KNOWN_OBJECTS.has(key));
    if (!name || (!hasArguments && stray !== undefined)) {
      const lack = name ? `has "${stray}" and no "arguments"` : `has no name (keys: ${keysOf(fields)})`;
      return { problem: `tool call ${index + 1} ${lack}. Give each as { "name": …, "arguments": … }.` };
    }
    const call = toolCall(name, firstOf(fields, ARGUMENTS), textOf(firstOf(fields, IDS)));
    const result = fields.result === undefined ? (fields.output ?? undefined) : fields.result;
    calls.push(result === undefined ? call : { ...call, result });
  }
  return { calls };
}

export function keysOf(fields: Fields): string {
  return truncate(Object.keys(fields).join(', '), 200) || 'none';
}

function unwrapped(outer: Fields): Fields {
  const key = WRAPPERS.find((one) => nameIn(fieldsOf(outer[one])));
  return key === undefined ? outer : { ...outer, [key]: undefined, ...fieldsOf(outer[key]) };
}

function nameIn(fields: Fields): string | undefined {
  return NAMES.map((key) => textOf(fields[key])?.trim()).find(Boolean);
}

/** Other text may be several names, or the printed form of an object. */
function isToolName(item: unknown): item is string {
  return typeof item === 'string' && /^[\p{L}\d_.:/-]+$/u.test(item);
}

/** Python's SDKs write `null` for each field that is not set. */
function firstOf(fields: Fields, keys: string[]): unknown {
  return keys.map((key) => fields[key]).find((value) => value !== undefined && value !== null);
}
