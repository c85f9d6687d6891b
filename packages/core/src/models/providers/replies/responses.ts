import { type Fields, fieldsOf, itemsOf, textOf } from '../../../base/fields.ts';
import { addText, addToolCall, type Draft, setFinish } from './draft.ts';

/** A reply of OpenAI's Responses API, or one event of it. The last event repeats the whole reply. */
export function readOpenAiResponse(draft: Draft, payload: Fields): void {
  if (payload.type === 'response.output_text.delta') addText(draft, payload.delta);
  else if (payload.delta) draft.started = true;
  if (payload.type === 'error') draft.error ??= payload.error ?? payload;
  // An item is whole, and its reasoning can be sent back, only once it is done.
  if (payload.type === 'response.output_item.done') {
    addItem(draft, payload.output_index, fieldsOf(payload.item));
    // A delta does not say which phase its text belongs to.
    if (isCommentary(payload.item)) draft.text = answerOf(draft);
  }

  const response = fieldsOf(payload.response ?? payload);
  draft.model ||= textOf(response.model);
  draft.error ??= response.error ?? undefined;
  if (response.usage) draft.usage = fieldsOf(response.usage);
  if (response.status === 'in_progress' || response.status === 'queued') return;

  if (response.output) draft.billed = { service_tier: response.service_tier, output: response.output };
  for (const [index, item] of itemsOf(response.output).entries()) addItem(draft, index, item);
  if (response.output && (draft.text === '' || itemsOf(response.output).some(isCommentary))) {
    draft.text = '';
    addText(draft, answerOf(draft));
  }
  const [, ending] = /^response\.(completed|incomplete|failed)$/.exec(String(payload.type)) ?? [];
  setFinish(draft, fieldsOf(response.incomplete_details).reason ?? response.status ?? ending);
}

function addItem(draft: Draft, index: unknown, item: Fields): void {
  if (draft.pieces.has(index)) return;
  draft.pieces.set(index, item);
  // A result refers to `call_id`, and not to the item's own `id`.
  if (item.type === 'function_call')
    addToolCall(draft, index, { id: item.call_id, name: item.name, input: item.arguments });
  for (const part of partsOf(item)) if (part.type === 'refusal') draft.refusal ??= textOf(part.refusal) ?? '';
}

/** A message in which the model says what it is doing. It is sent back in a conversation, and is never the answer. */
export function isCommentary(item: unknown): boolean {
  const { type, phase } = fieldsOf(item);
  return type === 'message' && typeof phase === 'string' && phase !== 'final_answer';
}

function answerOf({ pieces }: Draft): string {
  const parts = [...pieces.values()].filter((item) => !isCommentary(item)).flatMap(partsOf);
  return parts.map(({ text }) => textOf(text) ?? '').join('');
}

function partsOf({ type, content }: Fields): Fields[] {
  return type === 'message' ? itemsOf(content) : [];
}

/** The output items. Nothing is stored at OpenAI, so reasoning that came without its content cannot be referred to. */
export function responsesTurn({ pieces }: Draft): Fields[] {
  const items = [...pieces.values()];
  const isLost = ({ type, encrypted_content, content }: Fields): boolean =>
    type === 'reasoning' && !encrypted_content && itemsOf(content).length === 0;
  return items.some(isLost) ? [] : items;
}
