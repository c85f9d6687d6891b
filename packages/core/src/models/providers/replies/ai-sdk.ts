import { type Fields, fieldsOf, itemsOf, textOf } from '../../../base/fields.ts';
import { statedCostOf } from '../../../measure/usage/usage.ts';
import { addText, type Draft, setFinish } from './draft.ts';

/** One step of a result of the AI SDK, or one part of its stream. */
export function readAiSdk(draft: Draft, payload: Fields): void {
  for (const part of payload.content ? itemsOf(payload.content) : [payload]) readPart(draft, part);
  if (!payload.usage) return;
  const { usage, response, providerMetadata, finishReason, rawFinishReason } = payload;
  const { modelId, body } = fieldsOf(response);
  const { raw, tokens } = fieldsOf(usage);
  const vendors = Object.values(fieldsOf(providerMetadata)).map(fieldsOf);
  draft.model ||= textOf(modelId);
  // An embedding has only `tokens`.
  draft.usage = { inputTokens: tokens, ...fieldsOf(usage), cost: statedCostOf(raw) };
  draft.billed.service_tier ??= fieldsOf(body).service_tier ?? vendors.find((one) => one.serviceTier)?.serviceTier;
  const grounded = vendors.filter((one) => one.groundingMetadata);
  if (grounded.length > 0) Object.assign(draft.billed, { modelVersion: draft.model, candidates: grounded });
  setFinish(draft, (finishReason === 'other' && rawFinishReason) || finishReason);
}

function readPart(draft: Draft, part: Fields): void {
  const type = textOf(part.type) ?? 'text';
  if (type === 'text' || type === 'text-delta') {
    addText(draft, part.text ?? part.textDelta ?? JSON.stringify(part.object));
  } else if (/^(reasoning|tool)/.test(type)) draft.started = true;
  if (type === 'tool-call' && part.providerExecuted) {
    // The application names these tools, mostly after the vendor.
    const [, tool] = /(web|file)_?search/i.exec(String(part.toolName)) ?? [];
    if (tool) draft.billed.output = [...itemsOf(draft.billed.output), { type: `${tool.toLowerCase()}_search_call` }];
  }
}
