import { type Fields, fieldsOf, itemsOf, textOf } from '../../../base/fields.ts';
import { decoded } from '../../../base/values/values.ts';
import { addText, addToolCall, type Draft, extend, setFinish } from './draft.ts';

/** A message, or one event of it. */
export function readAnthropic(draft: Draft, payload: Fields): void {
  const message = fieldsOf(payload.message ?? payload);
  const delta = fieldsOf(payload.delta);
  draft.model ||= textOf(message.model);
  draft.error ??= payload.error ?? undefined;
  if (message.usage) {
    // A stream gives the input at its start and the output at its end, with null for what it does not repeat.
    const counts = Object.entries(fieldsOf(message.usage)).filter(([, count]) => count !== null);
    draft.usage = { ...draft.usage, ...Object.fromEntries(counts) };
    // The count at the start is a placeholder, and a stream that breaks off never corrects it.
    if (payload.type === 'message_start') draft.usage = { ...draft.usage, output_tokens: undefined };
  }

  const blocks = payload.content_block ? [fieldsOf(payload.content_block)] : itemsOf(message.content);
  for (const [position, block] of blocks.entries()) {
    const index = payload.index ?? position;
    draft.pieces.set(index, { ...block });
    if (block.type === 'text') addText(draft, block.text);
    if (block.type === 'tool_use') addToolCall(draft, index, { id: block.id, name: block.name, input: block.input });
  }
  addText(draft, delta.text);
  if (delta.thinking) draft.started = true;
  const open = draft.pieces.get(payload.index);
  if (open) extend(open, delta, ['text', 'thinking', 'signature', 'partial_json']);
  if (open?.type === 'tool_use') addToolCall(draft, payload.index, { input: delta.partial_json });
  const reason = message.stop_reason ?? delta.stop_reason;
  setFinish(draft, reason);
}

/** The content blocks, as a whole reply would hold them, without the empty text that the API does not take back. */
export function anthropicTurn({ pieces }: Draft): Fields[] {
  return [...pieces.values()]
    .filter(({ type, text }) => type !== 'text' || textOf(text)?.trim())
    .map(({ partial_json, ...block }) => (partial_json ? { ...block, input: decoded(partial_json) } : block));
}
