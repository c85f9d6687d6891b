import { type Fields, fieldsOf, itemsOf, textOf } from '../../../base/fields.ts';
import { addText, addToolCall, type Draft, setFinish } from './draft.ts';

/** A chat completion, or one chunk of it. */
export function readOpenAiChat(draft: Draft, payload: Fields): void {
  draft.model ||= textOf(payload.model);
  if (payload.usage) draft.usage = fieldsOf(payload.usage);
  const choice = itemsOf(payload.choices).find(({ index }) => !index) ?? {};
  draft.error ??= payload.error ?? choice.error ?? undefined;

  const message = fieldsOf(choice.message ?? choice.delta);
  addText(draft, message.content);
  for (const part of itemsOf(message.content)) addText(draft, part.text);
  if (message.reasoning || message.reasoning_content) draft.started = true;
  if (message.refusal) draft.refusal = (draft.refusal ?? '') + (textOf(message.refusal) ?? '');
  for (const call of itemsOf(message.tool_calls)) {
    const { name, arguments: input } = fieldsOf(call.function);
    const index = choice.message ? undefined : call.index;
    addToolCall(draft, index ?? draft.toolCalls.size - (name ? 0 : 1), name, input);
  }
  setFinish(draft, choice.finish_reason);
}

/** A reply of the responses API, or one event of it. The last event repeats the whole reply. */
export function readOpenAiResponse(draft: Draft, payload: Fields): void {
  if (payload.type === 'response.output_text.delta') addText(draft, payload.delta);
  else if (payload.delta) draft.started = true;
  const response = fieldsOf(payload.response ?? payload);
  draft.model ||= textOf(response.model);
  draft.error ??= response.error ?? undefined;
  if (response.usage) draft.usage = fieldsOf(response.usage);
  if (draft.text !== '') return;
  for (const { type, content } of itemsOf(response.output)) {
    if (type === 'message') for (const part of itemsOf(content)) addText(draft, part.text);
  }
}
