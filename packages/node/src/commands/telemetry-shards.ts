// Both ends of sharded telemetry: what a shard writes, and how `merge` joins it.

import { GateError, hashOf, VERSION } from '@llm-gate/core/base';
import { summarize } from '@llm-gate/core/measure';
import { cohortFields, type Policy, policyForReport } from '@llm-gate/core/policy';
import { type Evidence, ORIGINS, type Report, type Shard, type ShardReport } from '@llm-gate/core/report';
import { scoresText } from '@llm-gate/core/telemetry';
import { policyFrom } from '../system/files/policy.ts';
import { baselineInputOf, type CountedBaseline, isCounted } from '../telemetry/baseline.ts';
import { evidenceOfFiles, type FileFindings, type TrafficFilter } from '../telemetry/read.ts';
import { joinCounts, packCounts } from '../telemetry/shard-counts.ts';
import { countedBaselineFrom, countSide } from './count-telemetry.ts';
import { budgetOf, decideWith, type GateOptions } from './gate-options.ts';
import type { TrafficOption } from './traffic.ts';

/** It holds the shard's counts, and no verdict. Whether the input was sound can only be said of the whole, too. */
export function reportOfShard(
  shard: Shard,
  findings: FileFindings,
  given: CountedBaseline | undefined,
  policy: Policy,
  options: GateOptions & TrafficFilter & { baselineWhere?: string | string[]; baselineWindow?: string },
): Report {
  const { route, where, telemetryFormat, since, until, baselineWhere, baselineWindow } = options;
  // An object is what the Action looked up, and it does so again for the merge.
  const baseline = isCounted(given) || typeof options.baseline === 'string' ? given : undefined;
  const filter = { route, where, telemetryFormat };
  const counts = packCounts({ index: shard.index, findings, baseline, filter });
  const inputs = [[...findings.hashes], isCounted(baseline) ? [...baseline.findings.hashes] : baseline];
  const selection = [filter, since, until, baselineWhere, baselineWindow];
  const fingerprint = hashOf(JSON.stringify([VERSION, inputs, selection, policyForReport(policy)]));
  const evidence: Evidence = {
    origin: 'telemetry',
    route,
    contentMode: options.contentMode ?? 'metadata-only',
    measured: summarize(findings.tally),
    applied: findings.scoring ? ['fields', 'scoring'] : ['fields'],
    shard: { ...shard, fingerprint, has_baseline: baseline && true, counts },
  };
  return decideWith(options, evidence, { policy });
}

export async function mergeTelemetry(
  parts: [ShardReport, ...ShardReport[]],
  options: GateOptions & TrafficOption,
): Promise<Report> {
  const [{ report, shard }] = parts;
  if ([options.traffic ?? []].flat().length > 0)
    throw new GateError('"traffic" goes with the shards of a suite. Remove it.');
  const ofShards = shard.terms?.policy ?? ORIGINS.telemetry.policy;
  const policy = (await policyFrom(options.policy)) ?? ofShards;
  refuseOtherReading(policy, ofShards);
  const { findings, baseline, filter } = joinCounts(parts);
  const evidence = evidenceOfFiles(findings, policy);
  const own = await countedBaselineFrom(options.baseline, (files) => {
    // A report names its evaluators, but keeps none of their settings.
    if (policy === ofShards && policy.scoring)
      throw new GateError('the baseline has to be scored. Give the policy here too, or the baseline to every shard.');
    return countSide(files, policy, { ...options, ...filter, budget: budgetOf(options.budgetUsd) });
  });
  const { contentMode = report.content_mode, commit = report.provenance.commit } = options;
  return decideWith(
    { ...options, commit },
    { ...evidence, contentMode },
    { policy },
    baselineInputOf(own ?? baseline, policy),
  );
}

/** Limits can be changed afterwards. What was not counted cannot be made up for. */
function refuseOtherReading(policy: Policy, ofShards: Policy): void {
  const readingOf = (one: Policy): string =>
    JSON.stringify(
      [cohortFields(one), one.fields, one.cluster_by, scoresText(one), policyForReport(one).scoring],
      (key, value) => (key === 'source' ? undefined : value),
    );
  if (readingOf(policy) === readingOf(ofShards)) return;
  throw new GateError(
    'the shards ran with other cohorts, fields, cluster_by or scoring than this policy has. Give it to every shard.',
    policy.file === undefined ? undefined : { file: policy.file },
  );
}
