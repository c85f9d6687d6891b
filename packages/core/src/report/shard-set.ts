import { GateError } from '../base/errors.ts';
import { listSome } from '../base/text/words.ts';
import type { Report } from './report.ts';
import type { Shard } from './shard.ts';
export interface NamedReport {
  /** Its path, for messages. */
  file: string;
  report: Report;
}

export type ShardReport = NamedReport & { shard: Shard };

/** Refuses any set of reports but that of every shard of one run, once each. */
export function shardsInOrder(reports: NamedReport[]): [ShardReport, ...ShardReport[]] {
  const parts = reports.map(({ file, report }): ShardReport => {
    if (report.shard) return { file, report, shard: report.shard };
    throw new GateError('this report is not a shard. Merge only the reports that --shard wrote.', { file });
  });
  const [first, ...rest] = parts.toSorted((a, b) => a.shard.index - b.shard.index);
  if (!first) throw new GateError('there are no reports to merge. Give the report.json of every shard.');

  const { count } = first.shard;
  const runOf = ({ shard, report }: ShardReport): string =>
    JSON.stringify([shard.count, shard.fingerprint, report.provenance.commit]);
  const files = new Map([[first.shard.index, first.file]]);
  for (const part of rest) {
    const { file, shard } = part;
    if (runOf(part) !== runOf(first)) {
      const cause =
        'the suite or the telemetry, its code or environment, the policy, the filters, the swaps, the commit or the number of shards differ';
      throw new GateError(`not from the same run as ${first.file}: ${cause}. Run all shards again.`, { file });
    }
    if (files.has(shard.index)) {
      throw new GateError(`shard ${shard.index} of ${count} is in ${files.get(shard.index)} too. Keep one.`, { file });
    }
    files.set(shard.index, file);
  }
  if (files.size < count) {
    const indexes = Array.from({ length: Math.min(count, files.size + 100) }, (_, index) => index + 1);
    const missing = indexes.filter((index) => !files.has(index)).map(String);
    const subject =
      missing.length === 1 ? `shard ${missing[0]} of ${count} is` : `shards ${listSome(missing, 8)} of ${count} are`;
    throw new GateError(`${subject} missing. Check that every job finished and saved its report.`);
  }
  return [first, ...rest];
}
