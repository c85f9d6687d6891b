import type { Policy } from '@llm-gate/core/policy';
import { asBaseline, type Shard } from '@llm-gate/core/report';
import { scoresText } from '@llm-gate/core/telemetry';
import type { OpenScorerOptions } from '../scoring/open-scorer.ts';
import { isReport, refuseGitBaseline } from '../system/files/baseline.ts';
import { loadReport } from '../system/files/report.ts';
import type { CountedBaseline } from '../telemetry/baseline.ts';
import { countTelemetry, type FileFindings, type ReadTelemetryOptions } from '../telemetry/read.ts';
import type { GateOptions } from './gate-options.ts';
export async function countSide(
  paths: string[],
  policy: Policy,
  options: Omit<ReadTelemetryOptions, 'policy'> & Pick<OpenScorerOptions, 'env' | 'budget'>,
  shard?: Shard,
): Promise<FileFindings> {
  const scoring = scoresText(policy) ? await import('../scoring/policy-scorer.ts') : undefined;
  const scorer = await scoring?.openPolicyScorer(policy, options);
  try {
    return await countTelemetry(paths, { ...options, policy, scorer }, shard);
  } finally {
    await scorer?.close();
  }
}

/** A path is an earlier report, or else telemetry. */
export async function countedBaselineFrom(
  given: GateOptions['baseline'],
  count: (files: string[]) => Promise<FileFindings>,
  isSelected = false,
): Promise<CountedBaseline | undefined> {
  if (typeof given !== 'string') return given && asBaseline(given);
  refuseGitBaseline(given);
  if (await isReport(given)) return asBaseline(await loadReport(given), given);
  return { name: given, findings: await count([given]), isSelected };
}
