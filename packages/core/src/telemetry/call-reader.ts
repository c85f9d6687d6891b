import { type Fields, isRecord } from '../base/fields.ts';
import { truncate } from '../base/text/words.ts';
import { lookUp } from '../base/values/lookup.ts';
import { readQuantity } from '../base/values/numbers.ts';
import { EXPECTED_TIME, parseIsoInUtc, parseTimestamp } from '../base/values/timestamps.ts';
import { AmbiguousValue, at, decoded, isBlank, malformed, readLabel, readYesOrNo } from '../base/values/values.ts';
import { sourcesOf } from '../measure/fields/field-mapping.ts';
import { NO_UNIT } from '../measure/fields/native-fields.ts';
import { measureOf } from '../measure/metrics/measures.ts';
import type { Labels } from '../measure/observation.ts';
import { priceFactors } from '../measure/usage/price-factors.ts';
import { FieldSlots, type Slot } from './field-slots.ts';
import type { LoggedCall, Origin, ReadOptions } from './format.ts';
import { keyInYaml } from './mapping-hints.ts';
import { passagesOf, promptOf, textOf } from './messages.ts';
import { sessionIn } from './session.ts';
import { causeIn, classifyStatus, isError, statusWordOf } from './status.ts';

/** Where formats keep the labels that users add. */
export const LABEL_HOLDERS = ['metadata', 'audit_tags', 'extra.metadata', 'metadata.requester_metadata', 'vars'];
const MAX_CLASS_LENGTH = 60;
const DAY_OR_MONTH_FIRST = /^\d\d?[-/.]\d\d?[-/.]/;

/** Checks the values of a record with native names and makes a call of them. Most adapters end here. */
export class CallReader {
  private readonly slots: FieldSlots;
  private readonly options: ReadOptions;

  constructor(options: ReadOptions) {
    this.options = options;
    this.slots = new FieldSlots(sourcesOf(options.mapping));
  }

  get keys(): ReadonlySet<string> {
    return this.slots.keys;
  }

  /** `original` is the foreign record that `record` was translated from. */
  read(record: Fields, origin: Origin, original = record): LoggedCall {
    this.slots.fill(record, original);
    const { core, further } = this.slots;
    const errorType = readLabel(isBlank(core.error_type.value) ? at(core.error.value, 'type') : core.error_type.value);
    const word = statusWordOf(core);
    const status = classifyStatus(word, core.status.mapped) ?? impliedStatus(core, errorType);
    const call: LoggedCall = {
      labels: this.labelsOf(record, original),
      status: status === 'unfamiliar' ? undefined : status,
      error_type: errorType && truncate(errorType, MAX_CLASS_LENGTH),
      latency_ms: numberIn(core.latency_ms, origin),
      ttft_ms: numberIn(core.ttft_ms, origin),
      input_tokens: numberIn(core.input_tokens, origin),
      output_tokens: numberIn(core.output_tokens, origin),
      cached_tokens: numberIn(core.cached_tokens, origin),
      cache_write_tokens: numberIn(core.cache_write_tokens, origin),
      cost_usd: costIn(core.cost_usd, origin),
      case_id: readLabel(core.case_id.value),
      quality: numberIn(core.quality, origin),
      source: origin,
    };
    if (status === 'error') call.error_type ??= causeIn(word);
    if (status === 'unfamiliar') call.unfamiliar_status = word;
    if (core.cost_estimated.value && readYesOrNo(core.cost_estimated.value)) call.cost_estimated = true;
    if (record.price_factors ?? record.service_tier) call.price_factors = priceFactorsIn(record);
    if (further.length > 0) call.measures = measuresIn(further, origin, this.options.checked);
    if (this.options.timestamps) call.timestamp = timestampIn(core.timestamp, this.options.timestamps);
    if (this.options.clusterBy !== undefined) call.cluster = this.clusterOf(this.options.clusterBy, record, original);
    if (this.options.text) {
      const [prompt, contexts] = [core.prompt.value, decoded(core.contexts.value)];
      call.prompt = typeof prompt === 'string' ? prompt : (promptOf(prompt) ?? readLabel(prompt));
      call.response = textOf(core.response.value) ?? readLabel(core.response.value);
      // An empty answer is an answer, and a poor one.
      if (record.response === '') call.response ??= '';
      if (!isBlank(contexts)) call.contexts = passagesOf([contexts].flat());
    }
    return call;
  }

  private labelsOf(record: Fields, original: Fields): Labels {
    const { core } = this.slots;
    const labels: Labels = {};
    const route = readLabel(core.route.value);
    const model = readLabel(core.model.value);
    const provider = readLabel(core.provider.value);
    if (route !== undefined) labels.route = route;
    if (model !== undefined) labels.model = model;
    if (provider !== undefined) labels.provider = provider;
    for (const field of this.options.fields) {
      if (field === 'route' || field === 'model' || field === 'provider') continue;
      const label = this.labelOf(field, record, original);
      if (label !== undefined) labels[field] = label;
    }
    return labels;
  }

  private labelOf(field: string, record: Fields, original: Fields): string | undefined {
    let value =
      field === 'tenant' ? this.slots.core.tenant.value : (this.slots.mappedValue(field) ?? lookUp(record, field));
    if (original !== record) value ??= lookUp(original, field);
    for (const holder of LABEL_HOLDERS) value ??= lookUp(lookUp(original, holder), field);
    return readLabel(value);
  }

  private clusterOf(field: string, record: Fields, original: Fields): string | undefined {
    const { core } = this.slots;
    if (field === 'session_id') return readLabel(core.session_id.value ?? sessionIn(original.metadata));
    if (field === 'route' || field === 'model' || field === 'provider') return readLabel(core[field].value);
    return this.labelOf(field, record, original);
  }
}

/** A user's own `service_tier` may be a customer's plan, so only the vendors' words count. */
function priceFactorsIn({ price_factors, service_tier }: Fields): LoggedCall['price_factors'] {
  const isVendors = /^(priority|fast|flex|scale|batch)$/i.test(readLabel(service_tier) ?? '');
  return priceFactors(isVendors ? { tier: service_tier } : undefined, price_factors);
}

/** An empty `error` means success only in a record that has no place for a status. */
function impliedStatus(
  { status, success, error }: FieldSlots['core'],
  errorType: string | undefined,
): LoggedCall['status'] {
  if (isError(error.value) || errorType !== undefined) return 'error';
  return error.isPresent && !status.isPresent && !success.isPresent ? 'success' : undefined;
}

function numberIn({ value, field, key, quantity = 'number', unit, mapped }: Slot, origin: Origin): number | undefined {
  if (value === undefined) return undefined;
  if (unit === NO_UNIT && !isBlank(value) && !/\d\s*[a-zµ]+\s*$/i.test(String(value))) {
    throw new AmbiguousValue(
      `"${key}" has no unit. Is it in seconds or in milliseconds? Say which in the policy, with unit s or ms:\n` +
        `  fields:\n    ${field}: { from: ${keyInYaml(key)}, unit: s }`,
    );
  }
  return readQuantity(value, field, quantity, { unit, decimal: mapped?.decimal ?? origin.decimal });
}

/** Under a name such as `cost`, a log may have the parts of a cost, or a word that is no amount. */
function costIn(slot: Slot, origin: Origin): number | undefined {
  if (!slot.isUsual || typeof slot.value === 'number') return numberIn(slot, origin);
  const parts = decoded(slot.value);
  const value = isRecord(parts) ? (parts.total ?? parts.total_cost ?? parts.total_usd ?? parts.usd) : parts;
  return /\d/.test(readLabel(value) ?? '') ? numberIn({ ...slot, value }, origin) : undefined;
}

function measuresIn(
  slots: Slot[],
  origin: Origin,
  checked: ReadOptions['checked'],
): Record<string, number> | undefined {
  let measures: Record<string, number> | undefined;
  for (const slot of slots) {
    if (slot.value === undefined) continue;
    const answer = measureOf(slot.field)?.rate ? readYesOrNo(slot.value) : undefined;
    try {
      const value = answer === undefined ? numberIn(slot, origin) : Number(answer);
      if (value !== undefined) measures = Object.assign(measures ?? {}, { [slot.field]: value });
    } catch (error) {
      // A user's own field may share a measure's name, as in `rubric: "v2"` or `coverage: 85`.
      const isMeant = checked ? checked.includes(slot.field) : !Number.isNaN(Number(readLabel(slot.value)));
      if (isMeant) throw error;
    }
  }
  return measures;
}

function timestampIn({ value, mapped }: Slot, need: ReadOptions['timestamps']): number | undefined {
  const usual = mapped ? undefined : parseIsoInUtc(value);
  if (usual !== undefined || isBlank(value)) return usual;
  // An error for each of a million records would take longer than all the rest.
  if (need === 'plain' && !mapped?.order && typeof value === 'string' && DAY_OR_MONTH_FIRST.test(value))
    return undefined;
  try {
    const time = parseTimestamp(value, mapped);
    if (time === undefined && need === 'required') throw malformed('timestamp', value, EXPECTED_TIME);
    return time;
  } catch (error) {
    if (need === 'required') throw error;
    return undefined;
  }
}
