import { checkOptions } from '@llm-gate/core/base';
import { cohortFields } from '@llm-gate/core/policy';
import { type Evidence, ORIGINS, type Report } from '@llm-gate/core/report';
import { MAX_CARDS } from '@llm-gate/core/trace';
import { baselineFrom } from '../system/files/baseline.ts';
import { policyFrom } from '../system/files/policy.ts';
import { readTraces } from '../telemetry/read-tasks.ts';
import { budgetOf, decideWith, type GateOptions } from './gate-options.ts';
import { TRACE_OPTIONS } from './options.ts';

export interface TraceOptions extends GateOptions {
  /** Files, folders or globs, or `-` for standard input: event lists, OpenTelemetry spans or the tracer's records. */
  traces: string | string[];
}

/** Gates an agent's tasks, and gives a TraceCard for each. */
export async function evaluateTraces(given: TraceOptions): Promise<Report> {
  const options = checkOptions(given, TRACE_OPTIONS);
  const { onProgress, contentMode = 'metadata-only' } = options;
  const policy = (await policyFrom(options.policy)) ?? ORIGINS.tasks.policy;
  const reading = {
    fields: cohortFields(policy),
    mapping: policy.fields,
    contentMode,
    onProgress,
    maxCards: MAX_CARDS,
  };
  const access = { ...options, budget: budgetOf(options.budgetUsd) };
  const read = async (paths: string[]): Promise<Evidence> => {
    const scorer =
      policy.scoring && (await (await import('../scoring/policy-scorer.ts')).openPolicyScorer(policy, access));
    return readTraces(paths, { ...reading, scorer }).finally(() => scorer?.close());
  };
  const evidence = await read([options.traces].flat());
  const baseline = await baselineFrom(options.baseline, async (path) => ({ evidence: await read([path]) }));
  return decideWith(options, evidence, { policy }, baseline);
}
