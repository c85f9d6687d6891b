import { type Fields, fieldsOf, isRecord, mapTexts } from '../base/fields.ts';
import { bareName } from '../base/values/lookup.ts';
import { decoded, isBlank } from '../base/values/values.ts';
import { priceFactors } from '../measure/usage/price-factors.ts';
import { readUsage, statedCostOf, type Usage } from '../measure/usage/usage.ts';
import type { LoggedCall } from './format.ts';

// Applications log a call's usage as the SDK gave it to them: as an object, or spread over columns.

const NAMES = ['usage', 'token_usage', 'tokenUsage', 'usage_metadata', 'usageMetadata', 'tokens', 'token_counts'];
const PARENTS = ['response', 'result', 'output', 'metadata', 'response_metadata', 'llm_output'];

/** The keys under which a record may have its usage. */
export const USAGE_HOLDERS = [...NAMES, ...PARENTS];

/** As pandas and warehouses flatten one: `usage.prompt_tokens`, or `usage_prompt_tokens`. */
const SPREAD = new RegExp(`^(?:(?:${PARENTS.join('|')})[._])?(?:${NAMES.join('|')})[._]+(.+)`);

/** Beside these, the totals mean what their vendor says: Anthropic's input leaves the cache out, for one. */
const VENDORS_KEY =
  /^(cache_?(read|creation|write)_?input_?tokens|(candidates|thoughts|cached_?content)_?token_?count|(prompt|completion|input|output)_tokens?_details(\..+)?)$/i;

export function isUsageKey(key: string): boolean {
  return USAGE_HOLDERS.includes(key) || SPREAD.test(key) || VENDORS_KEY.test(key);
}

/** Adds what a record has in a usage object to the call that was read from its plain fields. */
export class OwnUsageReader {
  private readonly keys: ReadonlySet<string>;
  private keysSeen = 0;
  private holders: string[] = [];
  private spread: [key: string, path: string][] = [];
  private vendors: string[] = [];

  /** `keys` grows as records are read. Most logs have none of interest, and then pay nothing. */
  constructor(keys: ReadonlySet<string>) {
    this.keys = keys;
  }

  complete(call: LoggedCall, record: Fields): void {
    if (this.keys.size !== this.keysSeen) this.sortKeys();
    const isUncounted = call.input_tokens === undefined && call.output_tokens === undefined;
    if (this.vendors.length > 0 && this.vendors.some((key) => !isBlank(record[key]))) {
      addCounts(
        call,
        readUsage(
          gathered(
            record,
            Object.keys(record).map((key) => [key, key]),
          ),
        ),
      );
    } else if (isUncounted) {
      const usage = this.usageIn(record);
      if (!usage) return;
      addCounts(call, readUsage(usage) ?? looseUsage(usage));
      call.cost_usd ??= statedCostOf(usage);
    }
  }

  private sortKeys(): void {
    const keys = [...this.keys];
    this.keysSeen = keys.length;
    this.holders = USAGE_HOLDERS.filter((key) => this.keys.has(key));
    this.vendors = keys.filter((key) => VENDORS_KEY.test(key));
    this.spread = keys.flatMap((key) =>
      SPREAD.test(key) ? [[key, key.replace(SPREAD, '$1')] as [string, string]] : [],
    );
  }

  private usageIn(record: Fields): Fields | undefined {
    for (const key of this.holders) {
      const holder = decoded(record[key]);
      if (!isRecord(holder)) continue;
      const usage = NAMES.includes(key) ? holder : NAMES.map((name) => decoded(holder[name])).find(isRecord);
      if (usage) return mapTexts(usage, asNumber) as Fields;
    }
    return this.spread.length > 0 ? gathered(record, this.spread) : undefined;
  }
}

function addCounts(call: LoggedCall, counts: Usage = {}): void {
  call.input_tokens = counts.input_tokens ?? call.input_tokens;
  call.output_tokens = counts.output_tokens ?? call.output_tokens;
  call.cached_tokens = counts.cached_tokens ?? call.cached_tokens;
  call.cache_write_tokens = counts.cache_write_tokens ?? call.cache_write_tokens;
  call.price_factors = priceFactors(counts.price_factors, call.price_factors);
}

/** An object of these keys' values, each at its dotted path. */
function gathered(record: Fields, places: [key: string, path: string][]): Fields {
  const usage: Fields = Object.create(null);
  for (const [key, path] of places) {
    if (isBlank(record[key])) continue;
    const [outer = '', inner] = path.split('.');
    const value = mapTexts(decoded(record[key]), asNumber);
    usage[outer] = inner === undefined ? value : { ...fieldsOf(usage[outer]), [inner]: value };
  }
  return usage;
}

/** Every cell of a CSV is text. */
function asNumber(text: string): unknown {
  return /^\d+(\.\d+)?(e-?\d+)?$/i.test(text) ? Number(text) : text;
}

/** Such as `{ "in": 120, "out": 85 }` or `{ "promptTokens": 120, "completionTokens": 85 }`. */
function looseUsage(usage: Fields): Usage | undefined {
  const count = (name: RegExp): unknown => usage[Object.keys(usage).find((key) => name.test(bareName(key))) ?? ''];
  return readUsage({
    input_tokens: count(/^(in|input|prompt)(tokens|tokencount)?$/),
    output_tokens: count(/^(out|output|completion)(tokens|tokencount)?$/),
    input_tokens_details: { cached_tokens: count(/^cached(tokens)?$/) },
  });
}
