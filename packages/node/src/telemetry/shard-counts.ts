import { gunzipSync, gzipSync } from 'node:zlib';
import { GateError } from '@llm-gate/core/base';
import type { ShardReport } from '@llm-gate/core/report';
import { mergeFindings } from '@llm-gate/core/telemetry';
import { parse, stringify } from 'devalue';
import { MAX_REPORT_MEGABYTES } from '../system/files/report.ts';
import { MEGABYTE } from '../system/limits.ts';
import { type CountedBaseline, isCounted } from './baseline.ts';
import type { FileFindings, TrafficFilter } from './read.ts';

/** What a shard's report carries to the merge. */
export interface ShardCounts {
  index: number;
  findings: FileFindings;
  baseline?: CountedBaseline;
  /** For a baseline that only the merge is given. */
  filter: TrafficFilter;
}

/** Leaves room for the rest of the report. */
const MAX_PACKED_BYTES = (MAX_REPORT_MEGABYTES * MEGABYTE * 2) / 3;
const MAX_UNPACKED_BYTES = 400 * MEGABYTE;

export function packCounts(counts: ShardCounts): string {
  const text = stringify(counts);
  const packed = text.length <= MAX_UNPACKED_BYTES ? gzipSync(text, { level: 1 }) : undefined;
  if (packed && packed.length <= MAX_PACKED_BYTES) return packed.toString('base64');
  throw new GateError(`this shard's report would pass the limit of ${MAX_REPORT_MEGABYTES} MB. Use more shards.`);
}

/** The counts that one job would have had. */
export function joinCounts([first, ...others]: [ShardReport, ...ShardReport[]]): ShardCounts {
  const whole = unpackCounts(first);
  for (const part of others) {
    const { findings, baseline } = unpackCounts(part);
    mergeFindings(whole.findings, findings);
    if (isCounted(whole.baseline) && isCounted(baseline)) mergeFindings(whole.baseline.findings, baseline.findings);
  }
  return whole;
}

function unpackCounts({ file, shard }: ShardReport): ShardCounts {
  try {
    const packed = Buffer.from(shard.counts ?? '', 'base64');
    const counts: ShardCounts = parse(gunzipSync(packed, { maxOutputLength: MAX_UNPACKED_BYTES }).toString());
    if (counts.index !== shard.index) throw new RangeError('the counts of another shard');
    return counts;
  } catch (cause) {
    const problem = `shard ${shard.index} does not hold what it counted. Run it again, and merge its report unedited.`;
    throw new GateError(problem, { file }, { cause });
  }
}
