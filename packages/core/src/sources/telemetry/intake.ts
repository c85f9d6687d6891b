import { GateError } from '../../base/errors.ts';
import type { Fields } from '../../base/fields.ts';
import type { Source } from '../../base/source.ts';
import { AmbiguousValue, MalformedRecord } from '../../base/values/values.ts';
import type { Notice } from '../../contract/report/report.ts';
import { loadPricer, type Pricer } from '../../models/pricing/pricer.ts';
import type { CallSelection } from './call-filter.ts';
import { hasWindow, selects } from './call-filter.ts';
import { estimateCost, needsPrice } from './estimate-cost.ts';
import type { FormatReader, LoggedCall, Origin, ReadOptions, TelemetryFormat } from './format.ts';
import { formatNamed, type Recognise, recogniser } from './formats/table.ts';
import { keyPathsOf } from './mapping-hints.ts';
import { addFaults, addName, createReadLog, fileLogOf, type ReadLog } from './read-log.ts';

/** Plain data, so that threads can share it. */
export interface IntakeSettings extends ReadOptions, CallSelection {
  /** Reads every record in this format, whatever it looks like. */
  format?: string;
}

const UNRECOGNISED_SAMPLED = 20;

/** Turns records of any format into the calls that a run looks at, and logs what it leaves out. */
export class Intake {
  readonly log: ReadLog = createReadLog();
  readonly recognise: Recognise;
  private readonly settings: IntakeSettings;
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
  get isStateful(): boolean {
    return [...this.readers.keys()].some(({ stateful }) => stateful);
  }

  add(record: Fields, origin: Origin, format = this.formatOf(record)): void {
    const file = this.log.files.get(origin.file) ?? fileLogOf(this.log, origin.file);
    if (!format) {
      file.unrecognised += 1;
      if (file.unrecognised <= UNRECOGNISED_SAMPLED)
        for (const key of keyPathsOf(record)) file.unrecognisedKeys.add(key);
      this.reject('none of its fields is a telemetry field', origin);
      return;
    }
    file.formats.add(format.name);
    const calls = this.callsIn(record, origin, format);
    if (!calls) return;
    file.records += 1;
    for (const call of calls) this.admit(call);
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

  /** Gives the notices of the formats' readers. */
  async finish(): Promise<Notice[]> {
    await this.settle();
    const readers = [...this.readers].sort(([a], [b]) => (a.name < b.name ? -1 : 1)).map(([, reader]) => reader);
    for (const reader of readers) {
      for (const call of reader.finish?.() ?? []) {
        this.admit(call);
        if (this.awaitingPrices.length > 0) await this.settle();
      }
      this.log.steps += reader.skipped?.().steps ?? 0;
      this.log.unfinished += reader.skipped?.().unfinished ?? 0;
      for (const key of reader.keys?.() ?? []) this.log.keys.add(key);
    }
    return readers.flatMap((reader) => reader.notices?.() ?? []);
  }

  /** `undefined` for a malformed record. */
  private callsIn(record: Fields, origin: Origin, format: TelemetryFormat): LoggedCall[] | undefined {
    const reader = this.readers.get(format) ?? this.startReader(format);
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

  private startReader(format: TelemetryFormat): FormatReader {
    const reader = format.createReader(this.settings);
    this.readers.set(format, reader);
    return reader;
  }

  private admit(call: LoggedCall): void {
    const { log, settings } = this;
    log.calls += 1;
    if (!selects(settings, call, log)) return;
    if (call.unfamiliar_status !== undefined) addName(log.unfamiliarStatuses, call.unfamiliar_status);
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
