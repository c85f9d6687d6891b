// What a tool's span says of its call, and what a model's span says of the calls that it asked for.

import { digestOf } from '../../base/digest.ts';
import { fieldsOf, isRecord } from '../../base/fields.ts';
import { describeTooDeep, isDeeperThan, MAX_NESTING } from '../../base/values/nesting.ts';
import { readLabel } from '../../base/values/values.ts';
import { messagesWithin, type ToolResult, type ToolUse, toolUseIn } from '../tool-parts.ts';
import { type Attributes, jsonIn, textAt } from './attributes.ts';
import { KEYS } from './conventions.ts';
import { firstReason } from './endings.ts';
import type { AskedCall } from './span.ts';
import { firstAttribute, readInput, readOutput } from './text.ts';

/** As GenAI, MCP, Mastra, Strands and Google's ADK name a tool's span. */
export const TOOL_IN_NAME = /^(?:execute_tool|tools\/call|tool\.execute|tool_call|(?:running t|T)ool:) \[?(.+?)\]?$/;
const NO_TOOLS_NAME = /^(execute_tool|tools\/call|tool\.execute|running tool|ai\.toolCall|unnamed)$/;

/** `undefined` where neither the attributes nor the span's name say which tool it was. */
export function toolNameOf(spanName: string, attributes: Attributes): string | undefined {
  const named = textAt(attributes, KEYS.tool) ?? TOOL_IN_NAME.exec(spanName)?.[1];
  return named ?? (NO_TOOLS_NAME.test(spanName) ? undefined : spanName);
}

const CALL_KEY = /^(?!.*\.\d+\.)(.*\.)?tool[._]?((call|use)[._]?id|(call[._]?)?(name|args|arguments|input))$/i;
const CALL_WORD = /(^|[._ -])(tool|function[._ -]?call)([._ -]|$)/i;

/** For a span that no convention makes a tool's. */
export function looksLikeToolCall(attributes: Attributes): boolean {
  return (
    attributes.hasAny(CALL_KEY) ||
    [KEYS.operation, KEYS.kind].some((keys) => CALL_WORD.test(textAt(attributes, keys) ?? ''))
  );
}

/** What the span recorded of a tool's call: `input` as it was written, and the `arguments` and `result` in that. */
export function readToolCall(attributes: Attributes): { input: unknown; arguments: unknown; result: unknown } {
  // With its content switched off, ADK writes an empty object for both.
  const isWithheld = ['tool_call_args', 'tool_response'].every(
    (key) => attributes.get(`gcp.vertex.agent.${key}`) === '{}',
  );
  if (isWithheld) return { input: undefined, arguments: undefined, result: undefined };
  const input = firstAttribute(attributes, KEYS.tool_input) ?? useIn(readInput(attributes)).calls[0]?.arguments;
  const result = firstAttribute(attributes, KEYS.tool_output) ?? useIn(readOutput(attributes)).results[0]?.content;
  return { input, arguments: argumentsIn(input, attributes), result };
}

const PYTHON_CALL = ['args', 'kwargs', 'sanitize_inputs_outputs'];

/** Instrumentation that wraps a Python function records how that was called. Arguments with no name are unknown. */
function argumentsIn(input: unknown, attributes: Attributes): unknown {
  const call = fieldsOf(jsonIn(input));
  const { args = [], kwargs } = call;
  if (!isRecord(kwargs)) return input;
  // OpenLLMetry's record of a LangChain tool.
  if ('input_str' in call) return call.inputs ?? call.input_str;
  if (!Array.isArray(args) || Object.keys(call).some((key) => !PYTHON_CALL.includes(key))) return input;

  const schema = fieldsOf(jsonIn(attributes.get('tool.parameters')));
  const names = Object.keys(schema.type === 'object' ? fieldsOf(schema.properties) : schema);
  const [first] = args;
  const isWhole = isRecord(first) && args.length === 1 && Object.keys(first).every((key) => names.includes(key));
  if (isWhole) return { ...first, ...kwargs };
  if (args.length > names.length) return undefined;
  return { ...Object.fromEntries(args.map((value, place) => [names[place], value])), ...kwargs };
}

const FOR_TOOLS = /^(tool[_-]?(calls?|use)|function_call)$/i;
const MAY_HOLD_TOOLS = /tool|function|_call/i;

/** A call has no name where the reply asked for a tool, and the span does not say which. */
export function readAskedCalls(attributes: Attributes, withContent: boolean): AskedCall[] | undefined {
  const { calls, problem } = useIn([readOutput(attributes), { tool_calls: attributes.get('ai.response.toolCalls') }]);
  const asked = calls.map(({ id, name, arguments: input, result }): AskedCall => {
    // Arguments that were withheld cannot be told from none.
    const known = isRecord(input) && Object.keys(input).length === 0 ? undefined : input;
    return {
      id,
      name,
      input: digestOfArguments(known),
      content: withContent ? { input: known, output: result } : undefined,
    };
  });
  const isUnnamed = problem !== undefined || (calls.length === 0 && FOR_TOOLS.test(String(firstReason(attributes))));
  if (isUnnamed) asked.push({});
  return asked.length > 0 ? asked : undefined;
}

/** The results that a request brings to the model, of the calls in the reply before it. */
export function readSentResults(attributes: Attributes): ToolResult[] | undefined {
  const messages = messagesWithin(readInput(attributes));
  const lastReply = messages.findLastIndex((message) => toolUseIn(message).calls.length > 0);
  const results = messages.slice(lastReply + 1).flatMap((message) => {
    const { results } = toolUseIn(message);
    if (results.length > 0 || message.role !== 'tool') return results;
    return [{ id: readLabel(message.tool_call_id ?? message.id), content: message.content }];
  });
  return results.length > 0 && !isDeeperThan(MAX_NESTING, results) ? results : undefined;
}

/** The same however the JSON was spaced. */
export function digestOfArguments(input: unknown): string | undefined {
  return digestOf(jsonIn(input));
}

function useIn(recorded: unknown): ToolUse {
  const uses = [recorded]
    .flat()
    .filter((one) => typeof one !== 'string' || MAY_HOLD_TOOLS.test(one))
    .flatMap((one) => messagesWithin(one).map(toolUseIn));
  if (isDeeperThan(MAX_NESTING, uses)) return { calls: [], results: [], problem: describeTooDeep(MAX_NESTING) };
  return {
    calls: uses.flatMap(({ calls }) => calls),
    results: uses.flatMap(({ results }) => results),
    problem: uses.find(({ problem }) => problem)?.problem,
  };
}
