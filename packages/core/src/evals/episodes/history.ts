import { GateError } from '../../base/errors.ts';
import type { Source } from '../../base/source.ts';
import { withoutReasoning } from '../../base/text/reasoning.ts';
import { refuseDeepRecord } from '../../base/values/nesting.ts';
import { decoded } from '../../base/values/values.ts';
import type { Message, ToolCall } from '../../trace/message.ts';
import type { Step } from '../../trace/step.ts';
import type { MessageFile } from './episode-file.ts';
// A conversation that was written by hand or saved earlier.

/** Gives every tool call an id and joins it to its result, as the vendors require. */
export function readHistory(written: MessageFile[], source: Source): Message[] {
  let unanswered: ToolCall[] = [];
  return written.map(({ tool_calls = [], content, ...message }, index): Message => {
    const refuse = (problem: string): never => {
      throw new GateError(`message ${index + 1} ${problem}`, source);
    };
    if (typeof content !== 'string' && tool_calls.length === 0) refuse('has no "content". Add it.');
    if (tool_calls.length > 0 && message.role !== 'assistant')
      refuse('has "tool_calls", which only the assistant makes. Correct its role.');
    const read = { ...message, content: content ?? '' };
    if (message.role === 'tool') refuseDeepRecord(decoded(content), source);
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
