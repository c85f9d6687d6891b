import { type Fields, fieldsOf, itemsOf, textOf } from '../../../base/fields.ts';
import { addText, addToolCall, type Draft, extend, setFinish } from './draft.ts';

/** A reply of Bedrock's Converse API, or one event of it. */
export function readBedrock(draft: Draft, payload: Fields): void {
  const { start, delta = start, contentBlockIndex } = fieldsOf(payload.contentBlockDelta ?? payload.contentBlockStart);
  const blocks = delta ? [fieldsOf(delta)] : itemsOf(fieldsOf(fieldsOf(payload.output).message).content);
  for (const [position, block] of blocks.entries()) {
    const index = contentBlockIndex ?? position;
    addText(draft, block.text);
    for (const cited of itemsOf(fieldsOf(block.citationsContent).content)) addText(draft, cited.text);
    const { toolUseId: id, name, input, type } = fieldsOf(block.toolUse);
    const piece = draft.pieces.get(index) ?? {};
    // Bedrock runs its own tools itself.
    const isOwn = (type ?? fieldsOf(piece.toolUse).type) === 'server_tool_use';
    if (block.toolUse && !isOwn) addToolCall(draft, index, { id, name, input });
    draft.pieces.set(index, delta ? extended(piece, block) : block);
    draft.started = true;
  }
  const { usage, serviceTier } = fieldsOf(payload.metadata ?? payload);
  if (usage) draft.usage = fieldsOf(usage);
  if (serviceTier) draft.billed.serviceTier = serviceTier;
  draft.error ??= payload.error ?? undefined;
  setFinish(draft, fieldsOf(payload.messageStop ?? payload).stopReason);
}

/** Builds up a streamed block in the form that a whole reply has. A call's arguments are in the draft's own list. */
function extended(piece: Fields, delta: Fields): Fields {
  extend(piece, delta, ['text']);
  if (delta.toolUse) piece.toolUse ??= delta.toolUse;
  if (!delta.reasoningContent) return piece;
  const more = fieldsOf(delta.reasoningContent);
  if (more.redactedContent) return { reasoningContent: more };
  const reasoningText = { text: '', ...fieldsOf(fieldsOf(piece.reasoningContent).reasoningText) };
  extend(reasoningText, more, ['text', 'signature']);
  return { reasoningContent: { reasoningText } };
}

/** The blocks that go back: reasoning with its signature, text that is not blank, and the calls of the user's tools. */
export function bedrockTurn({ pieces }: Draft): Fields[] {
  return [...pieces.values()].filter(
    ({ text, toolUse, reasoningContent, citationsContent }) =>
      reasoningContent ||
      citationsContent ||
      textOf(text)?.trim() ||
      (toolUse && fieldsOf(toolUse).type !== 'server_tool_use'),
  );
}
