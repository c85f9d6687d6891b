import { fieldsOf, itemsOf, textOf } from '@llm-gate/core/base';
import type { SpanFields } from './api.ts';

/** What a call's first argument tells: it is the prompt itself, a list of messages, or a request to a vendor's SDK. */
export function readRequest(argument: unknown): Pick<SpanFields, 'model' | 'prompt'> {
  const { model, messages, input, contents, prompt } = fieldsOf(argument);
  return { model: textOf(model), prompt: questionIn(messages ?? input ?? contents ?? prompt ?? argument) };
}

/** The last words of the user. A later turn of theirs may hold only the result of a tool. */
function questionIn(turns: unknown): string | undefined {
  if (!Array.isArray(turns)) return textOf(turns);
  for (let at = turns.length - 1; at >= 0; at -= 1) {
    const { role, content, parts } = fieldsOf(turns[at]);
    if (role !== 'user') continue;
    const text =
      textOf(content) ??
      itemsOf(content ?? parts)
        .flatMap((part) => textOf(part.text) ?? [])
        .join('\n');
    if (text !== '') return text;
  }
  return undefined;
}
