import type { Fields } from '../base/fields.ts';
import { lookUp } from '../base/values/lookup.ts';
import type { Quantity } from '../base/values/numbers.ts';
import type { FieldSource } from '../measure/fields/field-mapping.ts';
import {
  CORE_FIELDS,
  type CoreField,
  isCoreField,
  type NativeKey,
  NO_UNIT,
  nativeKeyOf,
  quantityOf,
} from '../measure/fields/native-fields.ts';

/** One native field, and what the record at hand has for it. */
export interface Slot {
  field: string;
  quantity: Quantity | undefined;
  mapped: FieldSource | undefined;
  value: unknown;
  /** The record has a key for it, though perhaps an empty one. */
  isPresent: boolean;
  /** The key or path that the value came from. */
  key: string;
  rank: number;
  /** The key is a usual name, and neither our own nor one that the policy gave. */
  isUsual: boolean;
  unit: string | undefined;
}

interface Place {
  key: string;
  native: NativeKey | undefined;
  slot: Slot | undefined;
}

const UNFILLED = 99;
const MAX_KEYS = 1000;

/** Sorts the values of one record after another into the native fields, whatever their keys are called. */
export class FieldSlots {
  readonly core: Record<CoreField, Slot>;
  /** The other measures that some record has had so far. */
  readonly further: Slot[] = [];
  /** Every key that was met, and every mapped path that led somewhere. */
  readonly keys = new Set<string>();
  private readonly all: Slot[] = [];
  /** Those that a key or the mapping may have filled. */
  private readonly inUse: Slot[];
  private readonly mapped: Slot[];
  private readonly sources: Map<string, FieldSource>;
  /** Records mostly repeat the keys of the one before, in order, which saves looking each one up. */
  private readonly places: Place[] = [];
  private readonly placesByKey = new Map<string, Place>();

  constructor(sources: Map<string, FieldSource>) {
    this.sources = sources;
    const core = Object.keys(CORE_FIELDS).map((field) => [field, this.slotOf(field)]);
    this.core = Object.fromEntries(core);
    this.mapped = [...sources].filter(([, { from }]) => from !== undefined).map(([field]) => this.slotOf(field));
    this.inUse = [...this.mapped];
  }

  /** The policy's mapping applies to `original`, the record as it is in the file. */
  fill(record: Fields, original: Fields): void {
    for (const slot of this.inUse) {
      slot.value = undefined;
      slot.isPresent = false;
      slot.rank = UNFILLED;
    }
    let index = 0;
    for (const key in record) {
      let place = this.places[index];
      if (place?.key !== key) this.places[index] = place = this.placeOf(key);
      index += 1;
      const { slot, native } = place;
      if (!slot || !native || native.rank >= slot.rank) continue;
      const value = record[key];
      slot.isPresent ||= value !== undefined;
      if (value === undefined || value === null || value === '') continue;
      slot.value = value;
      slot.rank = native.rank;
      if (slot.key === key && slot.mapped === undefined) continue;
      slot.key = key;
      slot.isUsual = native.isUsual === true;
      slot.unit = slot.mapped?.from === undefined ? (slot.mapped?.unit ?? native.unit) : native.unit;
    }
    for (const slot of this.mapped) this.fillMapped(slot, original);
  }

  /** What the mapping gives for a cohort. */
  mappedValue(field: string): unknown {
    return this.mapped.find((slot) => slot.field === field)?.value;
  }

  private fillMapped(slot: Slot, original: Fields): void {
    const { from = '', unit } = slot.mapped ?? {};
    const value = lookUp(original, from);
    if (value === undefined) return;
    this.keys.add(from);
    slot.isPresent = true;
    const namedUnit = nativeKeyOf(from)?.unit;
    slot.value = value;
    slot.key = from;
    slot.isUsual = false;
    slot.unit = unit ?? (namedUnit === NO_UNIT ? undefined : namedUnit);
  }

  private placeOf(key: string): Place {
    let place = this.placesByKey.get(key);
    if (place) return place;
    const native = nativeKeyOf(key);
    place = { key, native, slot: native && this.slotOf(native.field) };
    if (place.slot && !this.inUse.includes(place.slot)) this.inUse.push(place.slot);
    if (this.keys.size < MAX_KEYS) {
      this.keys.add(key);
      this.placesByKey.set(key, place);
    }
    return place;
  }

  private slotOf(field: string): Slot {
    const known = this.all.find((slot) => slot.field === field);
    if (known) return known;
    const [quantity, mapped] = [quantityOf(field), this.sources.get(field)];
    const slot: Slot = {
      field,
      quantity,
      mapped,
      value: undefined,
      isPresent: false,
      key: '',
      rank: UNFILLED,
      isUsual: false,
      unit: undefined,
    };
    this.all.push(slot);
    if (quantity && !isCoreField(field)) this.further.push(slot);
    return slot;
  }
}
