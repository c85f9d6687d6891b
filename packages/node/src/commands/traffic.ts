import { GateError } from '@llm-gate/core/base';
import { monthlySpend } from '@llm-gate/core/decision';
import { EMPTY_POLICY, type Policy } from '@llm-gate/core/policy';
import type { Report, Traffic } from '@llm-gate/core/report';
import { isReport } from '../system/files/baseline.ts';
import { loadReport } from '../system/files/report.ts';
import type { ProgressOption } from '../system/progress.ts';
export interface TrafficOption {
  /** Production telemetry, or its report. The report then forecasts the monthly cost of the change. */
  traffic?: string | string[] | Report;
}

/** Throws for traffic that gives no forecast, so call it before anything is paid for. */
export async function trafficFrom(
  { traffic, onProgress }: TrafficOption & ProgressOption,
  policy: Policy | undefined,
): Promise<Traffic | undefined> {
  if (traffic === undefined) return undefined;
  const read = async (paths: string[]): Promise<Traffic> => {
    const name = paths.join(', ');
    if (paths.length === 1 && (await isReport(name))) return trafficOf(await loadReport(name), name);
    const { readTelemetry } = await import('../telemetry/read.ts');
    const { fields, max_malformed_rate, cohorts } = policy ?? EMPTY_POLICY;
    const reading = { ...EMPTY_POLICY, fields, max_malformed_rate, cohorts };
    const { measured, selection } = await readTelemetry(paths, { policy: reading, onProgress });
    return { name, ...measured, selection };
  };
  const found = await (typeof traffic === 'string' || Array.isArray(traffic)
    ? read([traffic].flat())
    : trafficOf(traffic, 'traffic'));
  monthlySpend(found);
  return found;
}

function trafficOf({ subject, shard, scopes, segments, selection }: Report, name: string): Traffic {
  if (subject === 'telemetry' && !shard) return { name, scopes, segments, selection };
  throw new GateError('this is not a whole report of telemetry. Give the one that "evaluate" or "merge" wrote.', {
    file: name,
  });
}
