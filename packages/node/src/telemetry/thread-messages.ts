import type { Source } from '@llm-gate/core/base';
import type { Findings, SpanParcel } from '@llm-gate/core/telemetry';
import type { Block } from '../records/block.ts';
import type { Deal } from './deal.ts';
import type { DealtRecord } from './feed.ts';
/**
 * A worker reads blocks, which `order` counts. It then divides the spans that wait for their traces among all threads,
 * receives its share from each, and finishes.
 */
export type ToWorker =
  { block: Block; deal: Deal | undefined; order: number } | { divide: number } | { finish: SpanParcel[] };

export type ThreadResult = Pick<Findings, 'tally' | 'log'>;

/** A `GateError`, which does not cross threads as it is. */
export interface ThreadFailure {
  message: string;
  source: Source | undefined;
  order: number;
}

/** One for each message to the worker. Records that one thread must see together are `returned` unread. */
export type FromWorker =
  { returned: DealtRecord[] } | { parcels: SpanParcel[] } | { result: ThreadResult } | { failure: ThreadFailure };
