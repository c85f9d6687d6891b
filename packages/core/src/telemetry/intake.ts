import { GateError } from '../base/errors.ts';
import type { Fields } from '../base/fields.ts';
import { getOrCreate } from '../base/maps.ts';
import { quickHashOf } from '../base/quick-hash.ts';
import type { Source } from '../base/source.ts';
import { withoutQueries } from '../base/text/query.ts';
import { AmbiguousValue, MalformedRecord } from '../base/values/values.ts';
import { sourcesOf } from '../measure/fields/field-mapping.ts';
import { loadPricer, type Pricer } from '../models/pricing/pricer.ts';
import { isDealtTo } from '../report/shard.ts';
import { type CallSelection, hasWindow, selects } from './call-filter.ts';
import { estimateCost, needsPrice } from './estimate-cost.ts';
import { noteFields, sampleRecord } from './file-log.ts';
import type { FormatReader, LoggedCall, Origin, ReadOptions, TelemetryFormat } from './format.ts';
import { isIndivisible, READER_COUNTS } from './format.ts';
import { formatNamed, type Recognise, recogniser } from './formats/table.ts';
import { holdsLogsOrMetrics } from './otel/containers.ts';
import { otelFormat } from './otel/format.ts';
import type { SpanParcel } from './otel/store.ts';
import { addFaults, createReadLog, fileLogOf, type ReadLog } from './read-log.ts';
import { describeUnfamiliar, errorTypeIn } from './status.ts';

/** Plain data, so that threads can share it. */
export interface IntakeSettings extends ReadOptions, CallSelection {
  /** Reads every record in this format, whatever it looks like. */
  format?: string;
}

export type CallFilter = Omit<IntakeSettings, keyof ReadOptions>;

/** Turns records of any format into the calls that a run looks at, and logs what it leaves out. */
export class Intake {
  readonly log: ReadLog = createReadLog();
  readonly recognise: Recognise;
  readonly settings: IntakeSettings;
  private readonly accept: (call: LoggedCall) => void;
  private readonly forced: TelemetryFormat | undefined;
  private readonly readers = new Map<TelemetryFormat, FormatReader>();
  private readonly awaitingPrices: LoggedCall[] = [];
  private pricer: Pricer | undefined;

  constructor(settings: IntakeSettings, accept: (call: LoggedCall) => void) {
    const fields = [...new Set([...settings.fields, ...Object.keys(settings.where ?? {})])];
    this.settings = { ...settings, fields, timestamps: hasWindow(settings) ? 'required' : settings.timestamps };
    this.accept = accept;
    this.recognise = recogniser(settings.mapping);
    this.forced = settings.format === undefined ? undefined : formatNamed(settings.format);
  }

  formatOf(record: Fields): TelemetryFormat | undefined {
    return this.forced ?? this.recognise(record);
  }

  /** Whether it has met a format that one thread must read alone. */
  get needsOneThread(): boolean {
    return [...this.readers.keys()].some(isIndivisible);
  }

  add(record: Fields, origin: Origin, format = this.formatOf(record)): void {
    const file = fileLogOf(this.log, origin.file);
    if (!format) {
      file.unrecognised += 1;
      sampleRecord(file, record, origin.line, false);
      if (!holdsLogsOrMetrics(record)) this.reject('none of its fields is a telemetry field', origin);
      return;
    }
    file.formats.add(format.name);
    const calls = this.callsIn(record, origin, format);
    if (!calls) return;
    file.records += 1;
    if (format.isUsersOwn) {
      sampleRecord(file, record, origin.line);
      for (const call of calls) noteFields(file, call, this.settings.checked);
    }
    for (const call of calls) this.admit(call, format);
  }

  /** Reads a stateful record that another shard counts, since calls of this one may depend on it. */
  overhear(record: Fields, origin: Origin, format: TelemetryFormat): void {
    try {
      for (const call of this.readerOf(format).add(record, origin)) this.admit(call, format);
    } catch (error) {
      // The shard that counts the record reports its fault.
      if (!(error instanceof MalformedRecord || error instanceof AmbiguousValue || error instanceof RangeError))
        throw error;
    }
  }

  /** Gives up the spans that wait for their traces, in one parcel for each thread. */
  divide(threads: number): SpanParcel[] {
    return this.readers.get(otelFormat)?.store?.divide(threads) ?? [];
  }

  receive(parcel: SpanParcel): void {
    this.readerOf(otelFormat).store?.receive(parcel);
  }

  reject(problem: string, { file, line }: Source, isTrailing = false): void {
    const fault = { problem, source: { file, line } };
    fileLogOf(this.log, file);
    if (isTrailing) this.log.trailing.push(fault);
    else addFaults(this.log, [fault]);
  }

  /** Lets through the calls that wait for the price list, which is loaded only if one does. Call it now and then. */
  async settle(): Promise<void> {
    if (this.awaitingPrices.length === 0) return;
    this.pricer = await loadPricer();
    for (const call of this.awaitingPrices.splice(0)) this.price(call);
  }

  /** Lets through the calls that waited for later records. */
  async finish(): Promise<void> {
    await this.settle();
    for (const [format, reader] of this.readers) {
      for (const call of reader.finish?.() ?? []) {
        this.admit(call, format);
        if (this.awaitingPrices.length > 0) await this.settle();
      }
      // Every shard has read all of such a format, and the first counts for them.
      const counts = isIndivisible(format) && (this.settings.shard?.index ?? 1) > 1 ? undefined : reader.counts?.();
      for (const name of READER_COUNTS) this.log[name] += counts?.[name] ?? 0;
      for (const key of reader.keys?.() ?? []) this.log.keys.add(key);
    }
  }

  /** `undefined` for a malformed record. */
  private callsIn(record: Fields, origin: Origin, format: TelemetryFormat): LoggedCall[] | undefined {
    const reader = this.readerOf(format);
    try {
      return reader.add(record, origin);
    } catch (error) {
      if (error instanceof AmbiguousValue) throw new GateError(error.message, { file: origin.file, line: origin.line });
      if (error instanceof MalformedRecord) this.reject(error.message, origin);
      else if (error instanceof RangeError) this.reject('nested too deeply', origin);
      else throw error;
      return undefined;
    }
  }

  private readerOf(format: TelemetryFormat): FormatReader {
    return this.readers.get(format) ?? getOrCreate(this.readers, format, () => format.createReader(this.settings));
  }

  /** Lets through a call that a format has read. */
  admit(call: LoggedCall, format: TelemetryFormat): void {
    const { log, settings } = this;
    if (settings.shard && isIndivisible(format) && !isDealtTo(settings.shard, lotOf(call))) return;
    log.calls += 1;
    call.labels = withoutQueries(call.labels);
    if (!selects(settings, call, log)) return;
    if (call.unfamiliar_status !== undefined) {
      const problem = describeUnfamiliar(
        'the status',
        call.unfamiliar_status,
        sourcesOf(settings.mapping).get('status'),
      );
      throw new GateError(problem, call.source && { file: call.source.file, line: call.source.line });
    }
    call.error_type &&= errorTypeIn(call.error_type);
    if (needsPrice(call)) this.price(call);
    else this.accept(call);
  }

  private price(call: LoggedCall): void {
    if (this.pricer) {
      estimateCost(call, this.pricer, this.log);
      this.accept(call);
    } else this.awaitingPrices.push(call);
  }
}

/** The same in every shard, in whatever order it met the records. */
function lotOf({ timestamp, latency_ms, input_tokens, output_tokens }: LoggedCall): number {
  return quickHashOf(`${timestamp} ${latency_ms} ${input_tokens} ${output_tokens}`);
}
