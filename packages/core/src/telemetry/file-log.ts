import { type Fields, isRecord } from '../base/fields.ts';
import type { LoggedCall, ReadOptions } from './format.ts';
import { type OtherTool, toolOf } from './formats/other-tools.ts';
import { fitsField, lookalikeOf } from './lookalikes.ts';
/** What one file held, which tells whether it was read or only half read. */
export interface FileLog {
  records: number;
  /** Objects in no known format. They are among the malformed too, unless they are OTLP logs or metrics. */
  unrecognised: number;
  formats: Set<string>;
  /** The `FIELD_BITS` of what any of its calls had. */
  fields: number;
  /** The rest is of its first records, where they are in no tool's format. */
  sampled: number;
  keys: Set<string>;
  /** Keys that look like a native field, and hold something else. */
  unfitKeys: Set<string>;
  holdsLists: boolean;
  tool?: Pick<OtherTool, 'name' | 'remedy'>;
}

const FIELD_BITS = {
  timestamp: 1,
  route: 2,
  model: 4,
  status: 8,
  latency_ms: 16,
  input_tokens: 32,
  output_tokens: 64,
  cost_usd: 128,
  /** Any other figure that the policy could check, or an answer to score. */
  other: 256,
};

export function createFileLog(): FileLog {
  return {
    records: 0,
    unrecognised: 0,
    formats: new Set(),
    fields: 0,
    sampled: 0,
    keys: new Set(),
    unfitKeys: new Set(),
    holdsLists: false,
  };
}

export function noteFields(file: FileLog, call: LoggedCall, checked: ReadOptions['checked']): void {
  const { measures } = call;
  const hasOther =
    (call.ttft_ms ?? call.quality ?? call.response) !== undefined ||
    (measures !== undefined && (checked?.some((name) => name in measures) ?? true));
  file.fields |=
    (call.timestamp === undefined ? 0 : FIELD_BITS.timestamp) |
    (call.labels.route === undefined ? 0 : FIELD_BITS.route) |
    (call.labels.model === undefined ? 0 : FIELD_BITS.model) |
    (call.status === undefined ? 0 : FIELD_BITS.status) |
    (call.latency_ms === undefined ? 0 : FIELD_BITS.latency_ms) |
    (call.input_tokens === undefined ? 0 : FIELD_BITS.input_tokens) |
    (call.output_tokens === undefined ? 0 : FIELD_BITS.output_tokens) |
    (call.cost_usd === undefined ? 0 : FIELD_BITS.cost_usd) |
    (hasOther ? FIELD_BITS.other : 0);
}

export function hasField({ fields }: FileLog, field: keyof typeof FIELD_BITS): boolean {
  return (fields & FIELD_BITS[field]) !== 0;
}

/** Anything to gate, besides how the calls ended. */
export function hasFigure({ fields }: FileLog): boolean {
  return fields >= FIELD_BITS.latency_ms;
}

/** Chosen by their lines, so that threads and shards between them take the same records as one reader does. */
const SAMPLE = { lines: 12, records: 100, firstWithin: 1000 };
const MAX_PATH_DEPTH = 3;
const MAX_KEYS_PER_OBJECT = 60;

/** `isKnown`: the record was read, so only the keys that may lead to a hint are kept of what is nested in it. */
export function sampleRecord(file: FileLog, record: Fields, line = 0, isKnown = true): void {
  const isWanted =
    line <= SAMPLE.lines ? file.sampled < SAMPLE.records : file.sampled === 0 && line <= SAMPLE.firstWithin;
  if (!isWanted) return;
  file.sampled += 1;
  if (!file.tool) {
    const tool = toolOf(record);
    if (tool) file.tool = { name: tool.name, remedy: tool.remedy };
  }
  for (const [path, value] of leavesIn(record)) {
    file.holdsLists ||= Array.isArray(value) && isRecord(value[0]);
    const field = lookalikeOf(path);
    if (field || !isKnown || path in record) file.keys.add(path);
    if (field && !fitsField(field, value)) file.unfitKeys.add(path);
  }
}

function leavesIn(record: Fields, depth = 1): [path: string, value: unknown][] {
  return Object.entries(record)
    .slice(0, MAX_KEYS_PER_OBJECT)
    .flatMap(([key, value]): [string, unknown][] =>
      isRecord(value) && depth < MAX_PATH_DEPTH
        ? leavesIn(value, depth + 1).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, value]],
    );
}

export function mergeFileLog(target: FileLog, source: FileLog): void {
  target.records += source.records;
  target.unrecognised += source.unrecognised;
  target.fields |= source.fields;
  target.holdsLists ||= source.holdsLists;
  target.tool ??= source.tool;
  for (const set of ['formats', 'keys', 'unfitKeys'] as const) for (const name of source[set]) target[set].add(name);
}
