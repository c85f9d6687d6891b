import type { Fields } from '../base/fields.ts';
import type { Source } from '../base/source.ts';
import type { DecimalMark } from '../base/values/numbers.ts';
import type { FieldMapping } from '../measure/fields/field-mapping.ts';
import type { Observation } from '../measure/observation.ts';
import type { PriceFactors } from '../measure/usage/price-factors.ts';
import type { Shard } from '../report/shard.ts';
import type { SpanStore } from './otel/store.ts';

/** Where a record came from, and how that file writes numbers. */
export interface Origin extends Source {
  decimal?: DecimalMark;
}

/** An observation, with what only the reading of telemetry needs to know about it. */
export interface LoggedCall extends Observation {
  source?: Source;
  price_factors?: PriceFactors;
  /** A status word that is known neither as a success nor as an error. Whoever would count the call must refuse it. */
  unfamiliar_status?: string;
}

export interface ReadOptions {
  /** The labels that are wanted besides `route`, `model` and `provider`. */
  fields: readonly string[];
  /** Whether `prompt`, `response` and `contexts` are wanted. */
  text?: boolean;
  /** Whether `timestamp` is wanted, and whether one that cannot be read is a fault. `plain` skips 01/02/2026 too. */
  timestamps?: 'plain' | 'optional' | 'required';
  /** The field that gives `cluster`, if that is wanted. `session_id` stands for each format's own name for it. */
  clusterBy?: string;
  mapping?: FieldMapping;
  /** The measures that the policy checks. Without the list, any may be. */
  checked?: readonly string[];
  /** The part of the input that this run counts. */
  shard?: Shard;
}

export interface ReaderCounts {
  /** Tasks and tools, which are no model calls. */
  steps: number;
  unfinished: number;
  /** OpenTelemetry spans, and the calls among them. */
  spans: number;
  spanCalls: number;
}

export const READER_COUNTS = ['steps', 'unfinished', 'spans', 'spanCalls'] as const;

/** Reads the records of one format in a run, across all its files. */
export interface FormatReader {
  /** The model calls that are complete with this record, if any. Throws `MalformedRecord`. */
  add(record: Fields, origin: Origin): LoggedCall[];
  /** The calls that had to wait for later records. */
  finish?(): Iterable<LoggedCall>;
  /** Asked after `finish`: what the log is to know of records that gave no call. */
  counts?(): Partial<ReaderCounts>;
  /** Where a divisible format keeps what waits. */
  store?: SpanStore;
  /** The keys that its records had, where those are the user's to name. */
  keys?(): Iterable<string>;
}

export interface TelemetryFormat {
  /** As `--telemetry-format` takes it and the report shows it. */
  name: string;
  /** Asked of every record, so it must be quick. */
  detect(record: Fields): boolean;
  /** Users name its keys, and so may have named them in a way that is not read. */
  isUsersOwn?: boolean;
  /** Its records depend on each other, so one thread must see them all, and so must every shard. */
  stateful?: boolean;
  /** It is stateful, but its `store` keeps only a shard's share, and threads can divide that among themselves. */
  divisible?: boolean;

  createReader(options: ReadOptions): FormatReader;
}

export function isIndivisible({ stateful = false, divisible = false }: TelemetryFormat): boolean {
  return stateful && !divisible;
}

export type SourcedObservation = Observation & { source?: Source };

/** Without what only mattered while reading. */
export function observationOf({ source, price_factors, unfamiliar_status, ...observation }: LoggedCall): Observation {
  return observation;
}
