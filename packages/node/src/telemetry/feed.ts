import {
  columnsNeeded,
  type Intake,
  isDivisibleTelemetry,
  isIndivisible,
  telemetryUnwrapper,
} from '@llm-gate/core/telemetry';
import { type Batch, type ContainerOptions, fileOf } from '../records/container.ts';
import type { RecordEntry } from '../records/entry.ts';
import { partitionFiller } from '../records/partition.ts';
import { entriesOf } from '../records/read.ts';
import { type Deal, handOf } from './deal.ts';

export function containerOptionsFor(intake: Intake): ContainerOptions {
  return {
    unwrap: telemetryUnwrapper(intake.recognise),
    isDivisible: isDivisibleTelemetry,
    pickColumns: (names) => columnsNeeded(names, intake.settings),
  };
}

/** Reads a batch, or with a deal one shard's share of it. A worker puts the records that one thread must see in `returned`. */
export async function feedBatch(intake: Intake, batch: Batch, deal?: Deal, returned?: DealtRecord[]): Promise<void> {
  const hand = deal && handOf(deal, batch);
  const fillPartition = partitionFiller(fileOf(batch));
  for (const entry of await entriesOf(batch, containerOptionsFor(intake), hand?.reads)) {
    if ('problem' in entry) {
      if (!hand || hand.owns(entry.source)) intake.reject(entry.problem, entry.source, entry.trailing);
      continue;
    }
    fillPartition(entry.record);
    const format = intake.formatOf(entry.record);
    const isOwn = !hand || hand.owns(entry.source, format);
    if (returned && format && isIndivisible(format)) returned.push({ ...entry, isOwn });
    else if (isOwn) intake.add(entry.record, entry.source, format);
    else if (format?.stateful) intake.overhear(entry.record, entry.source, format);
  }
}

/** A record that a thread met, but may not read. */
export interface DealtRecord extends RecordEntry {
  isOwn: boolean;
}

export function feedReturned(intake: Intake, { record, source, isOwn }: DealtRecord): void {
  const format = intake.formatOf(record);
  if (isOwn) intake.add(record, source, format);
  else if (format) intake.overhear(record, source, format);
}
