import { GateError } from '../../base/errors.ts';
import type { Source } from '../../base/source.ts';
import { withoutReasoning } from '../../base/text/reasoning.ts';
import { refuseDeepRecord } from '../../base/values/nesting.ts';
import { decoded } from '../../base/values/values.ts';
import { fileIn } from '../../models/providers/message-parts.ts';
import type { FileReference } from '../../trace/attachment.ts';
import { contentOfParts, type Message, type ToolCall } from '../../trace/message.ts';
import type { Step } from '../../trace/step.ts';
import type { MessageFile, PartFile } from './episode-file.ts';
// A conversation that was written by hand or saved earlier.

/** Gives every tool call an id and joins it to its result, as the vendors require. */
export function readHistory(written: MessageFile[], source: Source): Message<FileReference>[] {
  let unanswered: ToolCall[] = [];
  return written.map(({ tool_calls = [], content, ...message }, index): Message<FileReference> => {
    const refuse = (problem: string): never => {
      throw new GateError(`message ${index + 1} ${problem}`, source);
    };
    if (typeof content !== 'string' && !content?.length && tool_calls.length === 0) refuse('has no "content". Add it.');
    if (tool_calls.length > 0 && message.role !== 'assistant')
      refuse('has "tool_calls", which only the assistant makes. Correct its role.');
    const parts = Array.isArray(content)
      ? content.map((part) => readPart(part) ?? refuse(lacking(part)))
      : [content ?? ''];
    const read = { ...message, ...contentOfParts(parts) };
    if (read.parts && message.role !== 'user')
      refuse("has a file, which only the user can send. Move it to a user's message.");
    if (message.role === 'tool') refuseDeepRecord(decoded(read.content), source);
    if (message.role === 'tool' && unanswered.length > 0) {
      const { tool_call_id: id, name } = message;
      const call =
        unanswered.find((one) => (id ? one.id === id : one.name === (name ?? one.name))) ??
        refuse('answers no call of the assistant before it. Correct its "tool_call_id".');
      unanswered = unanswered.filter((one) => one !== call);
      return { ...read, tool_call_id: call.id, name: call.name };
    }
    if (unanswered[0])
      refuse(`comes before the result of ${unanswered[0].name}. Add a message with the role "tool" for each call.`);
    unanswered = tool_calls.map((call, place) => {
      const { name = refuse('has a tool call with no "name". Add it.'), arguments: input = {} } = call.function ?? call;
      refuseDeepRecord(decoded(input), source);
      return { id: call.id ?? `call_${index}_${place}`, name, arguments: decoded(input) };
    });
    return unanswered.length > 0 ? { ...read, tool_calls: unanswered } : read;
  });
}

function readPart(part: PartFile): string | FileReference | undefined {
  return part.type.endsWith('text') ? part.text : fileIn({ ...part });
}

function lacking({ type }: PartFile): string {
  const key = type.endsWith('text') ? 'text' : type.includes('image') ? 'image_url' : 'file_data';
  return `has a part of the type "${type}" with no "${key}". Add it.`;
}

/** What evaluators see of a saved conversation. */
export function stepsOfHistory(messages: Message[]): Step[] {
  return messages.flatMap(({ role, content, tool_calls = [] }, index): Step[] => {
    if (role === 'user') return [{ kind: 'user', text: content }];
    if (role !== 'assistant') return [];
    const calls = tool_calls.map(({ id, name, arguments: input }, place): Step => {
      const answer = messages.slice(index).find(({ tool_call_id }) => tool_call_id === id);
      return {
        kind: 'tool',
        name,
        arguments: input,
        result: decoded(answer?.content),
        error: answer?.is_error ? 'tool_error' : undefined,
        parallel: place > 0 || undefined,
      };
    });
    return [{ kind: 'model', text: withoutReasoning(content) }, ...calls];
  });
}
