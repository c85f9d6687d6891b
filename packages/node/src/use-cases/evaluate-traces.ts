import { checkOptions, PATHS, required } from '@llm-gate/core/base';
import { cohortFields, ORIGINS, type Report } from '@llm-gate/core/contract';
import { readTraces } from '../sources/agents/read.ts';
import { baselineFrom } from '../system/files/baseline.ts';
import { policyFrom } from '../system/files/policy.ts';
import { decideWith, GATE_OPTIONS, type GateOptions } from './gate-options.ts';

export interface TraceOptions extends GateOptions {
  /** Files, folders or globs, or `-` for standard input: event lists, OpenTelemetry spans or the tracer's records. */
  traces: string | string[];
}

const MAX_CARDS = 10_000;

/** Gates an agent's tasks, and gives a TraceCard for each. */
export async function evaluateTraces(given: TraceOptions): Promise<Report> {
  const options = checkOptions(given, { traces: required(PATHS), ...GATE_OPTIONS });
  const { onProgress, contentMode = 'metadata-only' } = options;
  const policy = (await policyFrom(options.policy)) ?? ORIGINS.tasks.policy;
  const reading = { fields: cohortFields(policy), contentMode, onProgress, maxCards: MAX_CARDS };
  const evidence = await readTraces([options.traces].flat(), reading);
  const baseline = await baselineFrom(options.baseline, async (path) => ({
    evidence: await readTraces([path], reading),
  }));
  return decideWith(options, evidence, { policy }, baseline);
}
