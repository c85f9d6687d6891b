import { type Fields, isRecord } from '../base/fields.ts';
import { decoded } from '../base/values/values.ts';
import { factorsBesideUsage, priceFactors } from '../measure/usage/price-factors.ts';
import { type Ending, endingOfReply, errorTypeOfEnding, knownEndingOf } from '../models/providers/replies/endings.ts';
import type { LoggedCall } from './format.ts';

/** Applies the finish reason that a user's own record has: in a field, or in the vendor's reply that it holds. */
export function applyOwnEnding(call: LoggedCall, record: Fields): void {
  const reply = replyIn(record.response ?? record.result);
  const ending = knownEndingOf(record.finish_reason ?? record.finishReason ?? record.stop_reason);
  if (reply) call.price_factors = priceFactors(factorsBesideUsage(reply), call.price_factors);
  conclude(call, ending ?? (reply && endingOfReply(reply)));
}

/** Text is mostly the model's own answer, which is not worth parsing. */
function replyIn(value: unknown): Fields | undefined {
  const reply = typeof value === 'string' && value[0] === '{' && value.includes('"usage') ? decoded(value) : value;
  return isRecord(reply) && (reply.usage ?? reply.usageMetadata ?? reply.choices) ? reply : undefined;
}

function conclude(call: LoggedCall, ending: Ending | undefined): void {
  if (ending === undefined) return;
  const errorType = errorTypeOfEnding(ending);
  // In a log with no status, the good endings must count too, or the bad ones would be all of the error rate.
  call.status = errorType ? 'error' : (call.status ?? 'success');
  call.error_type ??= errorType;
}
