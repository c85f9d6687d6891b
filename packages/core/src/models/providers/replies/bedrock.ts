import { type Fields, fieldsOf, itemsOf } from '../../../base/fields.ts';
import { addText, type Draft, setFinish } from './draft.ts';

/** A reply of Bedrock's Converse API, or one event of it. */
export function readBedrock(draft: Draft, payload: Fields): void {
  const { delta } = fieldsOf(payload.contentBlockDelta);
  const blocks = delta ? [fieldsOf(delta)] : itemsOf(fieldsOf(fieldsOf(payload.output).message).content);
  for (const block of blocks) {
    addText(draft, block.text);
    draft.started = true;
  }
  const { usage, serviceTier } = fieldsOf(payload.metadata ?? payload);
  if (usage) draft.usage = fieldsOf(usage);
  if (serviceTier) draft.billed.serviceTier = serviceTier;
  setFinish(draft, fieldsOf(payload.messageStop ?? payload).stopReason);
}
