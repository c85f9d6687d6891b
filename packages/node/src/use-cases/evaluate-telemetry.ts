import { DEFAULT_TELEMETRY_POLICY } from '@llm-gate/core/contract/policy/defaults';
import type { Policy } from '@llm-gate/core/contract/policy/policy';
import type { Notice, Report } from '@llm-gate/core/contract/report/report';
import { gate } from '@llm-gate/core/decision/gate';
import { withRecommendations } from '@llm-gate/core/decision/recommendations/recommend';
import { prepareScoring, type TelemetryScoring } from '../scoring/telemetry-scoring.ts';
import {
  type ReadTelemetryOptions,
  readTelemetry,
  type Telemetry,
  type TrafficFilter,
} from '../sources/telemetry/read.ts';
import { baselineFrom } from '../system/files/baseline.ts';
import { policyFrom } from '../system/files/policy.ts';
import { checkGateOptions, type GateOptions } from './gate-options.ts';

export interface TelemetryOptions extends GateOptions, TrafficFilter, Pick<ReadTelemetryOptions, 'threads'> {
  /** Files, folders or globs, or `-` for standard input. */
  telemetry: string | string[];
}

/** Gates recorded traffic. */
export async function evaluateTelemetry(options: TelemetryOptions): Promise<Report> {
  checkGateOptions(options, 'telemetry', 'route', 'since', 'until', 'telemetryFormat', 'threads');
  const { route, commit, contentMode = 'metadata-only' } = options;
  const policy = (await policyFrom(options.policy)) ?? DEFAULT_TELEMETRY_POLICY;
  const { summary, inputs, prices, checks, notices, scored } = await readSide(
    [options.telemetry].flat(),
    policy,
    options,
  );

  let baselineNotices: Notice[] = [];
  const baseline = await baselineFrom(options.baseline, async (path) => {
    // The time window picks the candidate's calls. A baseline is from another time.
    const earlier = await readSide([path], policy, { ...options, since: undefined, until: undefined });
    const emptiness = earlier.checks.map(({ message }): Notice => ({ level: 'warning', message }));
    baselineNotices = [...emptiness, ...earlier.notices].map((notice) => ({
      ...notice,
      message: `Baseline: ${notice.message}`,
    }));
    return { ...earlier.summary, route };
  });

  const report = gate({
    subject: 'telemetry',
    summary,
    policy,
    baseline,
    route,
    contentMode,
    checks: [...checks, ...(scored?.checks ?? [])],
    notices: [...notices, ...(scored?.notices ?? []), ...baselineNotices],
    judge: scored?.judge,
    provenance: { inputs, commit, prices },
  });
  return withRecommendations(report);
}

async function readSide(
  paths: string[],
  policy: Policy,
  options: TelemetryOptions,
): Promise<Telemetry & { scored?: ReturnType<TelemetryScoring['finish']> }> {
  const scoring = await prepareScoring(policy, options);
  try {
    return { ...(await readTelemetry(paths, { ...options, policy, scoring })), scored: scoring?.finish() };
  } finally {
    await scoring?.close();
  }
}
