import { GateError } from '@llm-gate/core/base';
import { findScope } from '@llm-gate/core/measure';
import type { Policy } from '@llm-gate/core/policy';
import { type Baseline, type BaselineInput, describeWhere, type MissingBaseline } from '@llm-gate/core/report';
import { evidenceOfFiles, type FileFindings } from './read.ts';
/** The baseline as a run found it: telemetry that was counted, or a saved report. */
export type CountedBaseline = Counted | Baseline | MissingBaseline;

interface Counted {
  name: string;
  findings: FileFindings;
  /** The baseline's own conditions or time window picked its calls. */
  isSelected: boolean;
}

export function isCounted(baseline: CountedBaseline | undefined): baseline is Counted {
  return baseline !== undefined && 'findings' in baseline;
}

export function baselineInputOf(baseline: CountedBaseline | undefined, policy: Policy): BaselineInput | undefined {
  if (!isCounted(baseline)) return baseline;
  const { name, findings, isSelected } = baseline;
  const evidence = evidenceOfFiles(findings, policy);
  if (!isSelected || findScope(evidence.measured, {})?.metrics.requests) return { name, evidence };
  const { where, since } = findings.filter;
  const wanted = [where && `has ${describeWhere(where)}`, since && 'is inside its time window'].filter(Boolean);
  throw new GateError(`the baseline is empty: no call ${wanted.join(' and ')}. Change its selection, or export more.`);
}
