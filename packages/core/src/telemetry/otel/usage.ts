import { OWN } from '../../measure/fields/own-attributes.ts';
import { tidy } from '../../measure/summary/scope.ts';
import { priceFactors } from '../../measure/usage/price-factors.ts';
import { statedCostOf, usageOfReply, withReasoning } from '../../measure/usage/usage.ts';
import { type Attributes, numberAt, textAt } from './attributes.ts';
import { KEYS } from './conventions.ts';
import { keptReply } from './endings.ts';
import type { Usage } from './span.ts';

export function readUsage(attributes: Attributes): Usage {
  const at = (keys: readonly string[]): number | undefined => numberAt(attributes, keys, 'number');
  const [cached_tokens, cache_write_tokens, seconds] = [
    at(KEYS.cached_tokens),
    at(KEYS.cache_write_tokens),
    at(KEYS.ttft_seconds),
  ];
  const counts = [at(KEYS.input_tokens), at(KEYS.output_tokens)];
  // Some instrumentation writes zeros for a stream whose usage never came.
  const [input, output] = counts[0] === 0 && !counts[1] ? [] : counts;
  const reasoning = at(KEYS.reasoning_tokens);
  const reply = keptReply(attributes);
  // Half a cost would read as a saving, and instrumentation writes 0 for a model that it cannot price.
  const parts = (at(KEYS.input_cost) ?? (input ? Number.NaN : 0)) + (at(KEYS.output_cost) ?? (output ? Number.NaN : 0));
  const reportedCost = at(KEYS.cost) || (parts ? tidy(parts) : undefined);
  return {
    input_tokens: including(input, (cached_tokens ?? 0) + (cache_write_tokens ?? 0)),
    output_tokens: reasoning ? withReasoning(input, output, reasoning, at(KEYS.total_tokens)) : output,
    cached_tokens,
    cache_write_tokens,
    price_factors: priceFactors(reply && usageOfReply(reply)?.price_factors, {
      tier: textAt(attributes, KEYS.tier),
      input_audio_tokens: at(KEYS.input_audio_tokens),
      cached_audio_tokens: at(KEYS.cached_audio_tokens),
      output_image_tokens: at(KEYS.output_image_tokens),
      output_audio_tokens: at(KEYS.output_audio_tokens),
    }),
    ttft_ms: seconds === undefined ? at(KEYS.ttft_ms) : tidy(seconds * 1000),
    cost_usd: numberAt(attributes, [OWN.cost_usd], 'usd') ?? reportedCost ?? statedCostOf(reply?.usage),
    cost_estimated: textAt(attributes, [OWN.cost_estimated]) === 'true' || undefined,
    quality: numberAt(attributes, [OWN.quality], 'share'),
    measures: readMeasures(attributes),
  };
}

/** The conventions count the part within the total. A total below its part was copied from an API that does not. */
function including(total: number | undefined, part: number): number | undefined {
  return total !== undefined && total < part ? total + part : total;
}

const OWN_MEASURE = new RegExp(`^${OWN.measure_prefix.replaceAll('.', '\\.')}`);

function readMeasures(attributes: Attributes): Usage['measures'] {
  if (!attributes.hasAny(OWN_MEASURE)) return undefined;
  const measures: [string, number][] = [];
  for (const [key] of attributes) {
    const value = OWN_MEASURE.test(key) ? numberAt(attributes, [key], 'number') : undefined;
    if (value !== undefined) measures.push([key.slice(OWN.measure_prefix.length), value]);
  }
  return measures.length > 0 ? Object.fromEntries(measures) : undefined;
}
