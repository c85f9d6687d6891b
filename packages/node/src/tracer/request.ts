import { fieldsOf, itemsOf, textOf } from '@llm-gate/core/base';
import type { SpanFields } from './api.ts';
import { dataOf } from './hook.ts';

/** What a call's first argument tells: it is the prompt itself, a list of messages, or a request to an SDK. */
export function readRequest(
  argument: unknown,
): Pick<SpanFields, 'model' | 'prompt'> & { tier?: string; signal?: unknown } {
  const given = dataOf(argument);
  // A command of the AWS SDK holds its request.
  const request = given.middlewareStack ? fieldsOf(given.input) : given;
  const { model, modelId, messages, input, contents, prompt, value, providerOptions, abortSignal, config } = request;
  // The AI SDK takes the model as an object, and does not pass on the tier that a chat stream reports.
  const options = Object.values(fieldsOf(providerOptions)).map(fieldsOf);
  return {
    model: textOf(model) ?? textOf(fieldsOf(model).modelId ?? modelId),
    prompt: questionIn(messages ?? input ?? contents ?? prompt ?? (model ? value : argument)),
    signal: abortSignal ?? fieldsOf(config).abortSignal,
    tier: textOf(options.find(({ serviceTier }) => serviceTier)?.serviceTier),
  };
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
