import { FUNCTION, OBJECT, OBJECT_OR_TEXT, type OptionKind, oneOf, TEXT } from '@llm-gate/core/base';
import type { Evidence } from '@llm-gate/core/contract';
import type { ContentMode } from '@llm-gate/core/measure';
import type { BaselineOption } from '../system/files/baseline.ts';
import type { PolicyOption } from '../system/files/policy.ts';
import type { ProgressOption } from '../system/progress.ts';

/** What every use case that ends in a report takes. */
export interface GateOptions extends PolicyOption, ProgressOption {
  /** An earlier report, the path of its `report.json`, or the path of the same kind of input as the candidate. */
  baseline?: BaselineOption;
  contentMode?: ContentMode;
  /** Recorded in the report, which a later comparison then names by it. */
  commit?: string;
  /** Where API keys and proxy settings are read. Default: `process.env`. */
  env?: Record<string, string | undefined>;
}

export const GATE_OPTIONS: Record<keyof GateOptions, OptionKind> = {
  policy: OBJECT_OR_TEXT,
  baseline: OBJECT_OR_TEXT,
  contentMode: oneOf('full', 'metadata-only'),
  commit: TEXT,
  env: OBJECT,
  onProgress: FUNCTION,
};

/** With the commit that the caller named, which no source can know. */
export function atCommit(evidence: Evidence, { commit = evidence.provenance?.commit }: GateOptions): Evidence {
  return { ...evidence, provenance: { ...evidence.provenance, commit } };
}
