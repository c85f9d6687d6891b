import { gate } from '@llm-gate/core/gate';
import { DEFAULT_TELEMETRY_POLICY } from '@llm-gate/core/policy/defaults';
import { withRecommendations } from '@llm-gate/core/recommendations/recommend';
import type { Notice, Report } from '@llm-gate/core/report/report';
import { baselineFrom } from '../files/baseline.ts';
import { policyFrom } from '../files/policy.ts';
import type { GateOptions } from '../gate-options.ts';
import { prepareScoring } from '../scoring/telemetry-scoring.ts';
import { type ReadTelemetryOptions, readTelemetry, type Selection } from './read.ts';

export interface TelemetryOptions extends GateOptions, Selection, Pick<ReadTelemetryOptions, 'threads'> {
  /** Files, folders or globs, or `-` for standard input. */
  telemetry: string | string[];
}

/** Gates recorded traffic. */
export async function evaluateTelemetry(options: TelemetryOptions): Promise<Report> {
  const { route, commit, contentMode = 'metadata-only' } = options;
  const policy = (await policyFrom(options.policy)) ?? DEFAULT_TELEMETRY_POLICY;
  const scoring = await prepareScoring(policy, options);
  const { summary, inputs, prices, notices } = await readTelemetry([options.telemetry].flat(), {
    ...options,
    policy,
    scoring,
  });
  const scored = scoring?.finish();

  const baselineNotices: Notice[] = [];
  const baseline = await baselineFrom(options.baseline, async (path) => {
    // The time window picks the candidate's calls. A baseline is from another time.
    const unwindowed = { ...options, since: undefined, until: undefined };
    const earlier = await readTelemetry([path], { ...unwindowed, policy, scoring: await prepareScoring(policy, options) });
    baselineNotices.push(...earlier.notices.map((notice) => ({ ...notice, message: `Baseline: ${notice.message}` })));
    return earlier.summary;
  });

  const report = gate({
    subject: 'telemetry',
    summary,
    policy,
    baseline,
    route,
    contentMode,
    checks: scored?.checks,
    notices: [...notices, ...(scored?.notices ?? []), ...baselineNotices],
    provenance: { inputs, commit, prices },
  });
  return withRecommendations({ ...report, judge: scored?.judge });
}
