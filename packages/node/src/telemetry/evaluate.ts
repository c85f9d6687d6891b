import { gate } from '@llm-gate/core/gate';
import { DEFAULT_TELEMETRY_POLICY } from '@llm-gate/core/policy/defaults';
import type { Report } from '@llm-gate/core/report/report';
import { baselineFrom } from '../files/baseline.ts';
import { policyFrom } from '../files/policy.ts';
import type { GateOptions } from '../gate-options.ts';
import { readTelemetry } from './read.ts';

export interface TelemetryOptions extends GateOptions {
  /** Files or globs, or `-` for standard input. */
  telemetry: string | string[];
  /** Checks this route alone. */
  route?: string;
}

/** Gates recorded traffic. */
export async function evaluateTelemetry(options: TelemetryOptions): Promise<Report> {
  const { route, commit, contentMode = 'metadata-only' } = options;
  const policy = (await policyFrom(options.policy)) ?? DEFAULT_TELEMETRY_POLICY;
  const { summary, inputs, notices } = await readTelemetry([options.telemetry].flat(), { policy, route });
  const baseline = await baselineFrom(
    options.baseline,
    async (path) => (await readTelemetry([path], { policy, route })).summary,
  );
  return gate({
    subject: 'telemetry',
    summary,
    policy,
    baseline,
    route,
    notices,
    contentMode,
    provenance: { inputs, commit },
  });
}
