// A saved conversation, as vendors and frameworks write one, read into our own messages.

import { GateError } from '../../base/errors.ts';
import { type Fields, fieldsOf, itemsOf } from '../../base/fields.ts';
import type { Source } from '../../base/source.ts';
import { asText } from '../../base/values/values.ts';
import {
  describeUnsendable,
  fileIn,
  mediaKindAmong,
  mediaKindOf,
  unsendablePartOf,
} from '../../models/providers/message-parts.ts';
import { isThought, textOf } from '../../telemetry/messages.ts';
import { isToolPart, partsOf, type ToolResult, type ToolUse, toolUseIn } from '../../telemetry/tool-parts.ts';
import { parseLiteral } from './python-literal.ts';

const ROLES: Record<string, string> = { human: 'user', ai: 'assistant' };

const roleOf = ({ role, type }: Fields): string => String(role ?? type);
const isMessage = (item: Fields): boolean => /^(system|developer|user|human|assistant|ai|tool)$/.test(roleOf(item));

type Refuse = (kind: string | undefined) => void;

/** The messages in a cell, if it holds a conversation. A part that is not understood is refused. */
export function messagesIn(cell: unknown, { file, line }: Source): Fields[] | undefined {
  const value = typeof cell === 'string' && /^\s*\[\s*\{/.test(cell) ? parseLiteral(cell) : cell;
  const items = itemsOf(value);
  const refuser =
    (place: string): Refuse =>
    (kind) => {
      if (kind) throw new GateError(describeUnsendable(place, kind), { file, line });
    };
  if (items.length === 0 || !items.every(isMessage)) {
    refuser('this row')(mediaKindAmong(items));
    return undefined;
  }
  const read = items.map((item, index) => {
    const use = toolUseIn(item);
    if (use.problem) throw new GateError(`in message ${index + 1}, ${use.problem}`, { file, line });
    return { item, calls: use.calls, messages: readMessage(item, use, refuser(`message ${index + 1}`)) };
  });
  return read.flatMap(({ item, calls, messages }, index) => {
    const next = read[index + 1]?.messages[0];
    const hasOwnResults = item.tools_called !== undefined || calls.some(({ result }) => result !== undefined);
    const isWholeTurn = calls.length > 0 && hasOwnResults && next !== undefined && next.role !== 'tool';
    return isWholeTurn ? messagesOfTurn(calls, messages.at(-1)?.content) : messages;
  });
}

function readMessage(item: Fields, { calls, results }: ToolUse, refuse: Refuse): Fields[] {
  const role = ROLES[roleOf(item)] ?? roleOf(item);
  // Reasoning is never sent or scored.
  const parts = partsOf(item).filter(
    (part) => !isToolPart(part) && !isThought(fieldsOf(part)) && fieldsOf(part).type !== 'step-start',
  );
  const isResult = role === 'tool' && results.length === 0;
  refuse(unsendablePartOf({ ...item, content: isResult ? [] : parts }));
  const content = isResult
    ? resultText(item.content ?? item.parts, refuse)
    : (withFileParts(parts) ?? textOf(parts) ?? textOf(item.content) ?? '');
  const answers = results.map((result) => messageOfResult(result, refuse));
  const message = {
    role,
    content,
    name: item.name ?? undefined,
    tool_call_id: item.tool_call_id ?? undefined,
    tool_calls:
      calls.length > 0 ? calls.map(({ id, name, arguments: input }) => ({ id, name, arguments: input })) : undefined,
  };
  if (calls.length > 0) return [message, ...answers];
  return answers.length > 0 && content === '' ? answers : [...answers, message];
}

/** For a message with files: its parts, in a form that a suite may have. */
function withFileParts(written: unknown[]): Fields[] | undefined {
  if (!written.some((part) => fileIn(fieldsOf(part)))) return undefined;
  return written.flatMap((part): Fields[] => {
    const { location, kind, name, detail } = fileIn(fieldsOf(part)) ?? {};
    if (location === undefined) return [{ type: 'text', text: textOf(part) ?? '' }];
    return [
      kind
        ? { type: 'input_image', image_url: location, detail }
        : { type: 'input_file', file_data: location, filename: name },
    ];
  });
}

/** DeepEval, Mastra and the AI SDK save a turn as one message: its calls with their results, and then its answer. */
function messagesOfTurn(calls: ToolUse['calls'], answer: unknown): Fields[] {
  const exchanges = calls.flatMap(({ result = '', failed, ...call }) => [
    { role: 'assistant', content: '', tool_calls: [call] },
    { role: 'tool', content: asText(result), tool_call_id: call.id, is_error: failed },
  ]);
  return answer ? [...exchanges, { role: 'assistant', content: answer }] : exchanges;
}

function messageOfResult({ id, name, content, failed }: ToolResult, refuse: Refuse): Fields {
  return {
    role: 'tool',
    content: resultText(content, refuse),
    tool_call_id: id,
    name: id ? undefined : name,
    is_error: failed,
  };
}

/** A tool's result may be saved as parts, or as the data that it was. */
function resultText(content: unknown, refuse: Refuse): string {
  if (content === undefined || content === null) return '';
  const isPart = (part: unknown): boolean =>
    typeof part === 'string' || 'text' in fieldsOf(part) || mediaKindOf(fieldsOf(part)) !== undefined;
  if (![content].flat().some(isPart)) return asText(content);
  refuse(unsendablePartOf({ content }));
  return textOf(content) ?? '';
}
