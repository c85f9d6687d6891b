import { type Fields, fieldsOf, itemsOf, textOf } from '../../../base/fields.ts';
import { addText, addToolCall, type Draft, extend, setFinish } from './draft.ts';

/** A reply, or one chunk of it, which has the same shape. */
export function readGemini(draft: Draft, payload: Fields): void {
  const [{ content, finishReason, groundingMetadata } = {}] = itemsOf(payload.candidates);
  draft.model ||= textOf(payload.modelVersion);
  draft.error ??= payload.error ?? undefined;
  draft.refusal ??= textOf(fieldsOf(payload.promptFeedback).blockReason);
  if (payload.usageMetadata) draft.usage = fieldsOf(payload.usageMetadata);

  if (groundingMetadata) draft.billed = { modelVersion: draft.model, candidates: [{ groundingMetadata }] };
  for (const part of itemsOf(fieldsOf(content).parts)) {
    const { id, name, args } = fieldsOf(part.functionCall);
    if (part.thought) draft.started = true;
    else if (name) addToolCall(draft, draft.toolCalls.length, { id, name, input: args });
    else addText(draft, part.text);
    keepPart(draft, part);
  }
  setFinish(draft, finishReason);
}

/** Joins a stream's pieces of text. A part with a signature must go back as it came, even an empty one. */
function keepPart({ pieces }: Draft, part: Fields): void {
  const isPlain = ({ text, thoughtSignature }: Fields): boolean => typeof text === 'string' && !thoughtSignature;
  const last = pieces.get(pieces.size - 1);
  if (last && isPlain(last) && isPlain(part) && last.thought === part.thought) extend(last, part, ['text']);
  else if (!isPlain(part) || part.text !== '') pieces.set(pieces.size, { ...part });
}

export function geminiTurn({ pieces }: Draft): Fields[] {
  return [...pieces.values()];
}
