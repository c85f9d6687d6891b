import { type Fields, fieldsOf, itemsOf } from '../../../base/fields.ts';
import { addText, addToolCall, type Draft, setFinish } from './draft.ts';

/** A reply of Bedrock's Converse API, or one event of it. */
export function readBedrock(draft: Draft, payload: Fields): void {
  const { start, delta = start, contentBlockIndex } = fieldsOf(payload.contentBlockDelta ?? payload.contentBlockStart);
  const blocks = delta ? [fieldsOf(delta)] : itemsOf(fieldsOf(fieldsOf(payload.output).message).content);
  for (const [position, block] of blocks.entries()) {
    addText(draft, block.text);
    const { toolUseId: id, name, input } = fieldsOf(block.toolUse);
    if (block.toolUse) addToolCall(draft, contentBlockIndex ?? position, { id, name, input });
    draft.started = true;
  }
  const { usage, serviceTier } = fieldsOf(payload.metadata ?? payload);
  if (usage) draft.usage = fieldsOf(usage);
  if (serviceTier) draft.billed.serviceTier = serviceTier;
  setFinish(draft, fieldsOf(payload.messageStop ?? payload).stopReason);
}
