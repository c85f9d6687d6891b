import type { OptionKind } from '@llm-gate/core/base';
import { checkOptions, GateError, PATHS, required, TEXT, wholeNumber } from '@llm-gate/core/base';
import { describeWhere, type Evidence, ORIGINS, type Policy, parseWhere, type Report } from '@llm-gate/core/contract';
import { findScope } from '@llm-gate/core/measure';
import { scoresText } from '@llm-gate/core/sources';
import { type ReadTelemetryOptions, readTelemetry, type TrafficFilter } from '../sources/telemetry/read.ts';
import { resolveWindow, TIME, windowBefore } from '../sources/telemetry/time-window.ts';
import { baselineFrom, isReport } from '../system/files/baseline.ts';
import { policyFrom } from '../system/files/policy.ts';
import { decideWith, GATE_OPTIONS, type GateOptions } from './gate-options.ts';

export interface TelemetryOptions extends GateOptions, TrafficFilter, Pick<ReadTelemetryOptions, 'threads'> {
  /** Files, folders or globs, or `-` for standard input. */
  telemetry: string | string[];
  /** Selects the baseline's calls. Each of its fields replaces the same field of `where`. */
  baselineWhere?: string | string[];
  /** The baseline is this length of time before `since`, such as `7d`. */
  baselineWindow?: string;
}

const CONDITIONS: OptionKind = { ...PATHS, expected: 'a condition such as version=v2, or a list of them' };

/** Gates recorded traffic. */
export async function evaluateTelemetry(given: TelemetryOptions): Promise<Report> {
  const options = checkOptions(given, {
    telemetry: required(PATHS),
    route: TEXT,
    where: CONDITIONS,
    baselineWhere: CONDITIONS,
    baselineWindow: TEXT,
    since: TIME,
    until: TIME,
    telemetryFormat: TEXT,
    threads: wholeNumber(0),
    ...GATE_OPTIONS,
  });
  const policy = (await policyFrom(options.policy)) ?? ORIGINS.telemetry.policy;
  const paths = [options.telemetry].flat();
  // Once for both sides, so that an age such as 24h means one moment.
  const { since, until } = resolveWindow(options);
  const own = {
    ...options,
    since: since === undefined ? undefined : new Date(since),
    until: until === undefined ? undefined : new Date(until),
  };
  const other = await baselineSelectionOf(own, paths, since);

  const evidence = await readSide(paths, policy, own);
  const readBaseline = async (files: string[]): Promise<{ evidence: Evidence }> => {
    const earlier = await readSide(files, policy, { ...own, ...other });
    if (!selectsBaseline(options) || findScope(earlier.measured, {})?.metrics.requests) return { evidence: earlier };
    const where = earlier.selection?.where;
    const wanted = [where && `has ${describeWhere(where)}`, other.since && 'is inside its time window'].filter(Boolean);
    throw new GateError(
      `the baseline is empty: no call ${wanted.join(' and ')}. Change its selection, or export more.`,
    );
  };
  const baseline =
    options.baseline === undefined && selectsBaseline(options)
      ? { name: paths.join(', '), ...(await readBaseline(paths)) }
      : await baselineFrom(options.baseline, (path) => readBaseline([path]));
  const { contentMode = evidence.contentMode } = options;
  return decideWith(options, { ...evidence, contentMode }, { policy }, baseline);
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

async function readSide(paths: string[], policy: Policy, options: TelemetryOptions): ReturnType<typeof readTelemetry> {
  const scoring = scoresText(policy) ? await import('../scoring/policy-scorer.ts') : undefined;
  const scorer = await scoring?.openPolicyScorer(policy, { env: options.env, onProgress: options.onProgress });
  try {
    return await readTelemetry(paths, { ...options, policy, scorer });
  } finally {
    await scorer?.close();
  }
}
