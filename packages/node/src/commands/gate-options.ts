import { decide } from '@llm-gate/core/decision';
import type { ContentMode } from '@llm-gate/core/measure';
import { Budget } from '@llm-gate/core/models';
import type { Terms } from '@llm-gate/core/policy';
import type { BaselineInput, Evidence, Report, Traffic } from '@llm-gate/core/report';
import type { BaselineOption } from '../system/files/baseline.ts';
import type { PolicyOption } from '../system/files/policy.ts';
import type { ProgressOption } from '../system/progress.ts';

/** What every use case that ends in a report takes. */
export interface GateOptions extends PolicyOption, ProgressOption {
  /** An earlier report, the path of its `report.json`, or the path of the same kind of input as the candidate. */
  baseline?: BaselineOption;
  contentMode?: ContentMode;
  /** The run stops, with no verdict, before its calls to models would cost more. A suite may have its own default. */
  budgetUsd?: number;
  /** Recorded in the report, which a later comparison then names by it. */
  commit?: string;
  /** The CI system gives this run no secrets, as for a fork, so `on_missing_secrets` decides about a judge without its key. */
  withoutSecrets?: boolean;
  /** Where API keys and proxy settings are read. Default: `process.env`. */
  env?: Record<string, string | undefined>;
}

/** One serves a whole command, its baseline included. */
export function budgetOf(limitUsd: number | undefined): Budget | undefined {
  return limitUsd === undefined ? undefined : new Budget(limitUsd);
}

/** Decides, with what the caller knows and no source can. */
export function decideWith(
  options: GateOptions,
  evidence: Evidence,
  terms: Terms,
  baseline?: BaselineInput,
  traffic?: Traffic,
): Report {
  const { commit = evidence.provenance?.commit, withoutSecrets } = options;
  return decide({ ...evidence, provenance: { ...evidence.provenance, commit } }, terms, {
    baseline,
    withoutSecrets,
    traffic,
    now: Date.now(),
  });
}
