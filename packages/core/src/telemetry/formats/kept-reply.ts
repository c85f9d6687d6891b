import { type Fields, fieldsOf } from '../../base/fields.ts';
import { decoded } from '../../base/values/values.ts';
import { factorsBesideUsage, priceFactors } from '../../measure/usage/price-factors.ts';
import { readUsage } from '../../measure/usage/usage.ts';
import { endingOfReply, errorTypeOfEnding } from '../../models/providers/replies/endings.ts';

/**
 * Adds to a translated record what the tool's own columns leave out: a bad ending, and what else sets the price.
 * `kept` is whatever the tool kept of the vendor's reply: all of it, its metadata or its usage.
 */
export function withKeptReply(native: Fields, ...kept: unknown[]): Fields {
  const replies = kept.flatMap((value) => (value ? [fieldsOf(decoded(value))] : []));
  const factors = replies.flatMap((reply) => [
    factorsBesideUsage(reply),
    readUsage(reply.usage ?? reply.token_usage ?? reply.usageMetadata ?? reply.usage_metadata ?? reply)?.price_factors,
  ]);
  const price_factors = priceFactors(native.price_factors, ...factors);
  const badEnd = replies.map((reply) => errorTypeOfEnding(endingOfReply(reply))).find(Boolean);
  return { ...native, price_factors, ...(badEnd && { status: 'error', error_type: native.error_type ?? badEnd }) };
}
