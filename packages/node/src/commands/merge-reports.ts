import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { checkOptions, GateError } from '@llm-gate/core/base';
import { mergeShards, refuseUnscoredByShards } from '@llm-gate/core/evals';
import { type NamedReport, ORIGINS, type Report, shardsInOrder } from '@llm-gate/core/report';
import { isDynamicPattern } from 'tinyglobby';
import { baselineFrom } from '../system/files/baseline.ts';
import { findFiles } from '../system/files/glob.ts';
import { policyFrom } from '../system/files/policy.ts';
import { loadReport } from '../system/files/report.ts';
import { withSlashes } from '../system/platform.ts';
import { decideWith, type GateOptions } from './gate-options.ts';
import { MERGE_OPTIONS } from './options.ts';
import { type TrafficOption, trafficFrom } from './traffic.ts';

export interface MergeOptions extends GateOptions, TrafficOption {
  /** The report of every shard: files, globs, folders that hold `report.json` files, or the reports themselves. */
  reports: (string | Report)[];
}

/** Joins the shards of a suite or of telemetry, and gives the report that one job would have given. It runs nothing. */
export async function mergeReports(given: MergeOptions): Promise<Report> {
  const options = checkOptions(given, MERGE_OPTIONS);
  const shards: NamedReport[] = [];
  for (const [index, one] of [options.reports].flat().entries()) {
    if (typeof one !== 'string') shards.push({ file: `report ${index + 1}`, report: one });
    else for (const file of await reportFiles(one)) shards.push({ file, report: await loadReport(file) });
  }
  const parts = shardsInOrder(shards);
  if (parts[0].report.subject === ORIGINS.telemetry.subject) {
    return (await import('./telemetry-shards.ts')).mergeTelemetry(parts, options);
  }
  const { evidence: merged, terms } = mergeShards(parts, options.contentMode);
  const reports = parts.map(({ report }) => report);
  const isRecorded = merged.contentMode === 'full' && reports.some(({ provenance }) => provenance.recording);
  const evidence = isRecorded
    ? await (await import('../session/recordings.ts')).withRecordingsOf(reports, merged)
    : merged;
  const policy = (await policyFrom(options.policy)) ?? terms.policy;
  refuseUnscoredByShards(policy, terms.policy);
  return decideWith(
    options,
    evidence,
    { ...terms, policy },
    await baselineFrom(options.baseline),
    await trafficFrom(options, policy),
  );
}

/** The reports that a file, a glob or a folder stands for. */
export async function reportFiles(path: string): Promise<string[]> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isDirectory() && (stats || !isDynamicPattern(withSlashes(path)))) return [path];
  const files = stats
    ? (await readdir(path, { recursive: true }))
        .filter((name) => basename(name) === 'report.json')
        .map((name) => join(path, name))
    : await findFiles(path, { dot: true });
  if (files.length === 0) throw new GateError('no report is here. Check that the shards saved theirs.', { file: path });
  return files.sort();
}
