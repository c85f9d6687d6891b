import { type Fields, fieldsOf, isRecord } from '../../base/fields.ts';
import { decoded } from '../../base/values/values.ts';
import { endingOf, endingOfReply, errorTypeOfEnding, isPause } from '../../models/providers/replies/endings.ts';
import { type Attributes, textAt } from './attributes.ts';
import { KEYS } from './conventions.ts';
import type { OtelSpan } from './span.ts';
import type { SpanNode } from './tree.ts';

// A span's status alone does not say whether its work failed: it is an error for a pause, and unset for a filtered answer.

/** Corrects a span that has its status and usage by how it says that it ended. */
export function applyEnding(span: OtelSpan, fields: Fields, attributes: Attributes): void {
  if (span.failed) {
    const { message, description } = fieldsOf(fields.status);
    if (!isPause(span.error_type ?? message ?? description ?? fields.status_message)) return;
    span.failed = span.error_type = undefined;
  } else if (span.role === 'model') {
    const reason = firstReason(attributes);
    const ending = endingOf(reason) ?? endingOfReply(keptReply(attributes));
    const isSilent = !ending && span.usage?.output_tokens === undefined && span.response_id === undefined;
    const isCutOff = isSilent && textAt(attributes, KEYS.stream) === 'true';
    span.error_type = isCutOff ? 'cancelled' : errorTypeOfEnding(ending);
    if (span.error_type) span.failed = true;
    else if (isSilent) span.silent = true;
  }
}

/** The AI SDK gives each call that ends its finish reason, and closes an aborted one without a word. */
export function markAborted({ span, parent }: SpanNode): void {
  if (!span.silent || parent?.span.role !== 'agent' || !/^step \d+$/.test(parent.span.name)) return;
  span.failed = true;
  span.error_type = 'cancelled';
}

/** The vendor's reply, where the span holds it. The model's own JSON may be there too, and has no usage. */
export function keptReply(attributes: Attributes): Fields | undefined {
  const text = textAt(attributes, KEYS.reply);
  const reply = text?.includes('"usage') ? decoded(text) : undefined;
  return isRecord(reply) && (reply.model ?? reply.model_version ?? reply.modelVersion) ? reply : undefined;
}

/** Further reasons are those of alternatives to the first choice. */
export function firstReason(attributes: Attributes): unknown {
  for (const key of KEYS.finish_reasons) {
    const reasons = decoded(attributes.get(key));
    if (reasons !== undefined) return Array.isArray(reasons) ? reasons[0] : reasons;
  }
  return undefined;
}
