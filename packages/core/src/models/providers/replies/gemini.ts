import { type Fields, fieldsOf, itemsOf, textOf } from '../../../base/fields.ts';
import { addText, addToolCall, type Draft, setFinish } from './draft.ts';

/** A reply, or one chunk of it, which has the same shape. */
export function readGemini(draft: Draft, payload: Fields): void {
  const [{ content, finishReason } = {}] = itemsOf(payload.candidates);
  draft.model ||= textOf(payload.modelVersion);
  draft.error ??= payload.error ?? undefined;
  draft.refusal ??= textOf(fieldsOf(payload.promptFeedback).blockReason);
  if (payload.usageMetadata) draft.usage = fieldsOf(payload.usageMetadata);

  for (const part of itemsOf(fieldsOf(content).parts)) {
    const { name, args } = fieldsOf(part.functionCall);
    if (part.thought) draft.started = true;
    else if (name) addToolCall(draft, draft.toolCalls.size, name, args);
    else addText(draft, part.text);
  }
  setFinish(draft, finishReason);
}
