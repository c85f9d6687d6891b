import type { Source } from '@llm-gate/core/base';
import type { Tally } from '@llm-gate/core/measure';
import type { ReadLog } from '@llm-gate/core/sources';
import type { RecordEntry } from '../../records/entry.ts';
import type { LineBlock } from '../../records/json-lines.ts';

/** `order` counts the blocks of a run. */
export type ToWorker = { block: LineBlock; order: number } | 'finish';

export interface ThreadResult {
  tally: Tally;
  log: ReadLog;
}

/** A `GateError`, which does not cross threads as it is. */
export interface ThreadFailure {
  message: string;
  source: Source | undefined;
  order: number;
}

/** Records of a stateful format are `returned` unread. */
export type FromWorker = { returned: RecordEntry[] } | { result: ThreadResult } | { failure: ThreadFailure };
