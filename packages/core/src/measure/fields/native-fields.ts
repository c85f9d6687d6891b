import { bareName } from '../../base/values/lookup.ts';
import type { Quantity } from '../../base/values/numbers.ts';
import { MEASURES, SCORE_PREFIX, type Unit } from '../metrics/measures.ts';

/** One model call as users record it. Any other scalar field can be a cohort. */
export interface TelemetryRecord {
  timestamp?: string | number | Date;
  route?: string;
  model?: string;
  provider?: string;
  tenant?: string;
  status?: string | number;
  /** In a record with no status: what went wrong, or null for a success. */
  error?: unknown;
  error_type?: string | null;
  latency_ms?: number | null;
  ttft_ms?: number | null;
  input_tokens?: number | null;
  output_tokens?: number | null;
  cost_usd?: number | null;
  case_id?: string | number;
  /** Calls that share it are one unit of evidence. */
  session_id?: string | number | null;
  quality?: number | null;
  prompt?: string;
  response?: string;
  contexts?: string[];
  [field: string]: unknown;
}

/** The fields of an observation, each with the other names that it goes by. Most of those are llmscope's. */
export const CORE_FIELDS = {
  timestamp: ['created_at'],
  route: [],
  model: ['model_selected', 'selected_model'],
  provider: ['provider_selected'],
  tenant: ['tenant_id'],
  status: ['status_code'],
  success: [],
  error: [],
  error_type: [],
  latency_ms: [],
  ttft_ms: [],
  input_tokens: ['tokens_in'],
  output_tokens: ['tokens_out'],
  cached_tokens: [],
  cache_write_tokens: [],
  cost_usd: ['estimated_cost_usd'],
  cost_estimated: [],
  case_id: [],
  session_id: ['conversation_id'],
  quality: [],
  prompt: [],
  response: [],
  contexts: [],
} satisfies Record<string, string[]>;

/** What applications tend to call those fields in logs of their own. */
const USUAL_NAMES: Partial<Record<CoreField, string[]>> = {
  model: ['model_name', 'model_id'],
  success: ['success', 'is_success', 'succeeded', 'successful', 'ok'],
  error: ['is_error', 'has_error', 'errored', 'failed', 'error_message', 'exception'],
  latency_ms: ['duration_ms', 'elapsed_ms', 'response_time_ms'],
  input_tokens: ['prompt_tokens', 'tokens_prompt', 'tokens_input', 'input_token_count', 'prompt_token_count'],
  output_tokens: [
    'completion_tokens',
    'tokens_completion',
    'tokens_output',
    'output_token_count',
    'completion_token_count',
  ],
  cached_tokens: ['cached_input_tokens', 'cache_read_tokens'],
  cost_usd: [
    'total_cost_usd',
    'cost_in_usd',
    'usd_cost',
    'total_cost',
    'response_cost',
    'estimated_cost',
    'cost',
    'spend',
  ],
};

export type CoreField = keyof typeof CORE_FIELDS;

export function isCoreField(field = ''): boolean {
  return Object.hasOwn(CORE_FIELDS, field);
}

/** A log's own `accuracy` may be on any scale, so it is not read. */
const FURTHER_MEASURES = Object.keys(MEASURES).filter((name) => !isCoreField(name) && name !== 'accuracy');

export const NATIVE_FIELDS: readonly string[] = [...Object.keys(CORE_FIELDS), ...FURTHER_MEASURES];

/** What a key of a record stands for. */
export interface NativeKey {
  field: string;
  /** Of the keys that a record has for one field, the lowest rank wins. */
  rank: number;
  /** Where the key itself names one, as `latency_s` does. */
  unit?: string;
  /** Any log may have such a key, and mean something else by it. */
  isUsual?: boolean;
}

const FIRST_USUAL_RANK = 10;
const DURATIONS = ['latency', 'ttft'];
const UNITS_IN_KEYS = ['s', 'sec', 'seconds', 'milliseconds', 'us', 'ns'];

/** The unit of a key that names a duration and not how it is measured. */
export const NO_UNIT = '?';

const BY_FOLDED_NAME = new Map<string, NativeKey>([
  ...NATIVE_FIELDS.map((field): [string, NativeKey] => [bareName(field), { field, rank: 0 }]),
  ...Object.entries(CORE_FIELDS).flatMap(([field, aliases]) =>
    aliases.map((alias, index): [string, NativeKey] => [bareName(alias), { field, rank: index + 1 }]),
  ),
  ...Object.entries(USUAL_NAMES).flatMap(([field, names]) =>
    names.map((name, index): [string, NativeKey] => [
      bareName(name),
      { field, rank: FIRST_USUAL_RANK + index, isUsual: true },
    ]),
  ),
  ...DURATIONS.flatMap((name) =>
    [...UNITS_IN_KEYS, NO_UNIT].map((unit, index): [string, NativeKey] => [
      bareName(name + unit),
      // A key with no unit stops the run, so any other comes first.
      { field: `${name}_ms`, rank: unit === NO_UNIT ? 2 * FIRST_USUAL_RANK : index + 1, unit },
    ]),
  ),
]);

export function nativeKeyOf(key: string): NativeKey | undefined {
  return key.startsWith(SCORE_PREFIX) ? { field: key, rank: 0 } : BY_FOLDED_NAME.get(bareName(key));
}

const QUANTITIES: Record<Unit, Quantity> = {
  ms: 'ms',
  usd: 'usd',
  share: 'share',
  score: 'share',
  count: 'count',
  number: 'number',
};

/** `undefined` for a field that is no number. */
export function quantityOf(field: string): Quantity | undefined {
  if (field.startsWith(SCORE_PREFIX)) return 'number';
  if (field.endsWith('_tokens') && isCoreField(field)) return 'count';
  const measure =
    NATIVE_FIELDS.includes(field) && field !== 'error' && field !== 'success' ? MEASURES[field] : undefined;
  return measure && QUANTITIES[measure.unit];
}

/** Whether the key is one of llm-gate's own names for a field. */
export function isOwnName(key: string): boolean {
  const native = nativeKeyOf(key);
  return native !== undefined && !native.isUsual;
}
