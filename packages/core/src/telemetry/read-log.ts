import { getOrCreate } from '../base/maps.ts';
import type { Source } from '../base/source.ts';
import { compareText } from '../base/text/words.ts';
import type { PriceSource } from '../models/pricing/price.ts';
import { createFileLog, type FileLog, mergeFileLog } from './file-log.ts';
import { READER_COUNTS, type ReaderCounts } from './format.ts';

export interface Fault {
  problem: string;
  source: Source;
}

/** A count, and the first few names in alphabetical order, which do not depend on the order of the records. */
export interface Named {
  count: number;
  names: string[];
}

/** What happened while reading, apart from the observations. Like a tally, it is plain data that can be merged. */
export interface ReadLog extends ReaderCounts {
  files: Map<string, FileLog>;
  calls: number;
  malformed: number;
  /** The first few. */
  faults: Fault[];
  /** Last lines that were left out. */
  trailing: Fault[];
  /** Of records whose keys are the user's to name. */
  keys: Set<string>;
  otherRoutes: Named;
  unpricedModels: Named;
  /** The calls that `where` left out. */
  unmatched: number;
  /** By field of `where`, the values that calls had. */
  whereValues: Map<string, Named>;
  /** The times of the first and the last call that was let through. */
  first: number;
  last: number;
  outsideWindow: number;
  undated: number;
  prices: Map<string, PriceSource & { model: string }>;
}

const FAULTS_KEPT = 5;
const NAMES_KEPT = 200;

export function createReadLog(): ReadLog {
  return {
    files: new Map(),
    calls: 0,
    malformed: 0,
    faults: [],
    trailing: [],
    keys: new Set(),
    otherRoutes: { count: 0, names: [] },
    unpricedModels: { count: 0, names: [] },
    unmatched: 0,
    whereValues: new Map(),
    first: Number.POSITIVE_INFINITY,
    last: Number.NEGATIVE_INFINITY,
    outsideWindow: 0,
    undated: 0,
    steps: 0,
    unfinished: 0,
    spans: 0,
    spanCalls: 0,
    prices: new Map(),
  };
}

export function fileLogOf({ files }: ReadLog, file: string): FileLog {
  return files.get(file) ?? getOrCreate(files, file, createFileLog);
}

export function addFaults(log: ReadLog, faults: Fault[], count = faults.length): void {
  log.malformed += count;
  log.faults = [...log.faults, ...faults].sort(byPlace).slice(0, FAULTS_KEPT);
}

export function byPlace({ source: a }: Fault, { source: b }: Fault): number {
  return compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0);
}

export function addName(named: Named, name: string | undefined, count = 1): void {
  named.count += count;
  if (name === undefined || name > (named.names[NAMES_KEPT - 1] ?? name) || named.names.includes(name)) return;
  named.names = [...named.names, name].sort(compareText).slice(0, NAMES_KEPT);
}

export function addWhereValue({ whereValues }: ReadLog, field: string, value: string): void {
  addName(
    getOrCreate(whereValues, field, () => ({ count: 0, names: [] })),
    value,
  );
}

export function mergeReadLog(target: ReadLog, source: ReadLog): void {
  for (const [file, part] of source.files) mergeFileLog(fileLogOf(target, file), part);
  for (const count of ['calls', 'unmatched', 'outsideWindow', 'undated', ...READER_COUNTS] as const)
    target[count] += source[count];
  for (const named of ['otherRoutes', 'unpricedModels'] as const) {
    target[named].count += source[named].count;
    for (const name of source[named].names) addName(target[named], name, 0);
  }
  for (const [field, { names }] of source.whereValues) for (const name of names) addWhereValue(target, field, name);
  target.first = Math.min(target.first, source.first);
  target.last = Math.max(target.last, source.last);
  addFaults(target, source.faults, source.malformed);
  target.trailing.push(...source.trailing);
  for (const key of source.keys) target.keys.add(key);
  for (const [key, price] of source.prices) target.prices.set(key, price);
}
