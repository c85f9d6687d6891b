import { checkOptions, GateError } from '@llm-gate/core/base';
import { ORIGINS, parseShard, parseWhere, type Report } from '@llm-gate/core/report';
import { isReport } from '../system/files/baseline.ts';
import { policyFrom } from '../system/files/policy.ts';
import { baselineInputOf, type CountedBaseline } from '../telemetry/baseline.ts';
import type { FileFindings } from '../telemetry/read.ts';
import { evidenceOfFiles, type ReadTelemetryOptions, type TrafficFilter } from '../telemetry/read.ts';
import { resolveWindow, windowBefore } from '../telemetry/time-window.ts';
import { countedBaselineFrom, countSide } from './count-telemetry.ts';
import { budgetOf, decideWith, type GateOptions } from './gate-options.ts';
import { TELEMETRY_OPTIONS } from './options.ts';

export interface TelemetryOptions extends GateOptions, TrafficFilter, Pick<ReadTelemetryOptions, 'threads'> {
  /** Files, folders or globs, or `-` for standard input. */
  telemetry: string | string[];
  /** Selects the baseline's calls. Each of its fields replaces the same field of `where`. */
  baselineWhere?: string | string[];
  /** The baseline is this length of time before `since`, such as `7d`. */
  baselineWindow?: string;
  /** Counts one part of the calls, such as `2/4`. `mergeReports` joins the parts, and gives the verdict. */
  shard?: string;
}

/** Gates recorded traffic. */
export async function evaluateTelemetry(given: TelemetryOptions): Promise<Report> {
  const options = checkOptions(given, TELEMETRY_OPTIONS);
  const policy = (await policyFrom(options.policy)) ?? ORIGINS.telemetry.policy;
  const paths = [options.telemetry].flat();
  // Once for both sides, so that an age such as 24h means one moment.
  const { since, until } = resolveWindow(options);
  const own = {
    ...options,
    budget: budgetOf(options.budgetUsd),
    since: since === undefined ? undefined : new Date(since),
    until: until === undefined ? undefined : new Date(until),
  };
  const other = await baselineSelectionOf(own, paths, since);

  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const countBaseline = async (): Promise<CountedBaseline | undefined> => {
    const isSelected = selectsBaseline(options);
    const count = (files: string[]): Promise<FileFindings> => countSide(files, policy, { ...own, ...other }, shard);
    if (options.baseline === undefined && isSelected)
      return { name: paths.join(', '), findings: await count(paths), isSelected };
    return countedBaselineFrom(options.baseline, count, isSelected);
  };

  const findings = await countSide(paths, policy, own, shard);
  if (shard) {
    const { reportOfShard } = await import('./telemetry-shards.ts');
    return reportOfShard(shard, findings, await countBaseline(), policy, options);
  }
  const evidence = evidenceOfFiles(findings, policy);
  const { contentMode = evidence.contentMode } = options;
  return decideWith(options, { ...evidence, contentMode }, { policy }, baselineInputOf(await countBaseline(), policy));
}

export function selectsBaseline({ baselineWhere = [], baselineWindow }: Partial<TelemetryOptions>): boolean {
  return baselineWhere.length > 0 || baselineWindow !== undefined;
}

async function baselineSelectionOf(
  options: TelemetryOptions,
  paths: string[],
  since: number | undefined,
): Promise<TrafficFilter> {
  const { baseline, baselineWindow } = options;
  if (selectsBaseline(options)) {
    if (baseline === undefined && paths.includes('-'))
      throw new GateError(
        'standard input can be read only once, so no baseline can be selected from it. Save it to a file.',
      );
    if (baseline !== undefined && (typeof baseline !== 'string' || (await isReport(baseline))))
      throw new GateError(
        'a report holds no calls to select a baseline from. Give telemetry as the baseline, or none.',
      );
  }
  const conditions = { ...parseWhere(options.where), ...parseWhere(options.baselineWhere, 'baseline-where') };
  const where = Object.entries(conditions).flatMap(([field, patterns]) => patterns.map((one) => `${field}=${one}`));
  if (baselineWindow !== undefined) return { where, ...windowBefore(since, baselineWindow) };
  // A canary runs beside its baseline. Any other baseline is from another time.
  return baseline === undefined ? { where, since: options.since } : { where, since: undefined, until: undefined };
}
