import { getOrCreate } from '../../base/maps.ts';
import type { Clustering, Distribution } from './summary.ts';
import { slotOf } from './tag.ts';

/** The values of one measure by the slot of their cluster. */
export type SlotSums = Map<number, { count: number; sum: number }>;

export function addToSlot(slots: SlotSums, slot: number, sum: number, count = 1): void {
  const total = slots.get(slot) ?? getOrCreate(slots, slot, () => ({ count: 0, sum: 0 }));
  total.count += count;
  total.sum += sum;
}

/**
 * The variance of the mean over clusters, against what independent values would give (Kish's design effect, by the
 * method of random groups). A value with no cluster stands alone. One cluster alone shows no such variance.
 */
export function clusteringOf(
  slots: SlotSums,
  distribution: Pick<Distribution, 'count' | 'sum' | 'sum_of_squares'>,
): Clustering | undefined {
  const { count, sum, sum_of_squares } = distribution;
  const [mean, variance] = [sum / count, (sum_of_squares - (sum * sum) / count) / (count - 1)];
  let [alone, squaredSizes, between] = [count, 0, 0];
  for (const slot of slots.values()) {
    alone -= slot.count;
    squaredSizes += slot.count ** 2;
    between += (slot.sum - slot.count * mean) ** 2;
  }
  const groups = count ** 2 / (squaredSizes + alone);
  if (!(groups >= 1.5) || alone === count) return undefined;
  const isConstant = variance <= mean * mean * 1e-9;
  const effect = isConstant ? 1 : ((between / variance + alone) / count) * (groups / (groups - 1));
  // Rounded, since these sums are not exact, and the order of the records must not show.
  const round = (value: number): number => Number(value.toPrecision(3));
  return { groups: round(groups), design_effect: round(Math.max(1, effect)) };
}

/** Durations are tested by their mean, their ranks and their tail, so the most clustered of the three counts. */
export function clusteringOfDurations(values: Float64Array, tags: Uint32Array, tail: number): Clustering | undefined {
  const views = [(value: number) => value, Math.log1p, (value: number) => Number(value > tail)];
  return views
    .flatMap((view) => {
      const slots: SlotSums = new Map();
      const all = { count: values.length, sum: 0, sum_of_squares: 0 };
      for (let index = 0; index < values.length; index += 1) {
        const value = view(values[index] as number);
        const slot = slotOf(tags[index] as number);
        all.sum += value;
        all.sum_of_squares += value * value;
        if (slot > 0) addToSlot(slots, slot, value);
      }
      return clusteringOf(slots, all) ?? [];
    })
    .sort((a, b) => b.design_effect - a.design_effect)[0];
}
