import { checkOptions, PATHS, required, TEXT, wholeNumber } from '@llm-gate/core/base';
import { type Evidence, ORIGINS, type Policy, type Report } from '@llm-gate/core/contract';
import { scoresText } from '@llm-gate/core/sources';
import { type ReadTelemetryOptions, readTelemetry, type TrafficFilter } from '../sources/telemetry/read.ts';
import { TIME } from '../sources/telemetry/time-window.ts';
import { baselineFrom } from '../system/files/baseline.ts';
import { policyFrom } from '../system/files/policy.ts';
import { decideWith, GATE_OPTIONS, type GateOptions } from './gate-options.ts';

export interface TelemetryOptions extends GateOptions, TrafficFilter, Pick<ReadTelemetryOptions, 'threads'> {
  /** Files, folders or globs, or `-` for standard input. */
  telemetry: string | string[];
}

/** Gates recorded traffic. */
export async function evaluateTelemetry(given: TelemetryOptions): Promise<Report> {
  const options = checkOptions(given, {
    telemetry: required(PATHS),
    route: TEXT,
    since: TIME,
    until: TIME,
    telemetryFormat: TEXT,
    threads: wholeNumber(0),
    ...GATE_OPTIONS,
  });
  const policy = (await policyFrom(options.policy)) ?? ORIGINS.telemetry.policy;
  const evidence = await readSide([options.telemetry].flat(), policy, options);
  const baseline = await baselineFrom(options.baseline, async (path) => ({
    // The time window picks the candidate's calls. A baseline is from another time.
    evidence: await readSide([path], policy, { ...options, since: undefined, until: undefined }),
  }));
  const { contentMode = evidence.contentMode } = options;
  return decideWith(options, { ...evidence, contentMode }, { policy }, baseline);
}

async function readSide(paths: string[], policy: Policy, options: TelemetryOptions): Promise<Evidence> {
  const scoring = scoresText(policy) ? await import('../scoring/policy-scorer.ts') : undefined;
  const scorer = await scoring?.openPolicyScorer(policy, { env: options.env, onProgress: options.onProgress });
  try {
    return await readTelemetry(paths, { ...options, policy, scorer });
  } finally {
    await scorer?.close();
  }
}
