import { DEFAULT_EVAL_POLICY } from '@llm-gate/core/contract/policy/defaults';
import { cohortFields } from '@llm-gate/core/contract/policy/resolve';
import type { Report } from '@llm-gate/core/contract/report/report';
import { gate } from '@llm-gate/core/decision/gate';
import { withRecommendations } from '@llm-gate/core/decision/recommendations/recommend';
import { readTraces } from '../sources/agents/read.ts';
import { baselineFrom } from '../system/files/baseline.ts';
import { policyFrom } from '../system/files/policy.ts';
import { checkGateOptions, type GateOptions } from './gate-options.ts';

export interface TraceOptions extends GateOptions {
  /** Files, folders or globs, or `-` for standard input: event lists, OpenTelemetry spans or the tracer's records. */
  traces: string | string[];
}

const MAX_CARDS = 10_000;

/** Gates an agent's tasks, and gives a TraceCard for each. */
export async function evaluateTraces(options: TraceOptions): Promise<Report> {
  checkGateOptions(options, 'traces');
  const { commit, onProgress, contentMode = 'metadata-only' } = options;
  // Not the default limits of telemetry: they are sized for one call, and a task makes many.
  const policy = (await policyFrom(options.policy)) ?? DEFAULT_EVAL_POLICY;
  const reading = { fields: cohortFields(policy), contentMode, onProgress, maxCards: MAX_CARDS };
  const { summary, cards, notices, name, ...read } = await readTraces([options.traces].flat(), reading);
  const baseline = await baselineFrom(options.baseline, async (path) => (await readTraces([path], reading)).summary);
  const provenance = { ...read.provenance, commit };
  const report = gate({ subject: 'tasks', summary, policy, baseline, name, notices, contentMode, provenance });
  return withRecommendations({ ...report, trace_cards: cards });
}
