import { checkAnyCounted } from './cases.ts';
// What is checked whatever the policy says. docs/policy.md has the same table, under "Built-in checks".

import type { Evidence } from '../../contract/evidence.ts';
import type { Check } from '../../contract/report/check.ts';
import type { Shard } from '../../contract/report/shard.ts';
import type { Run } from '../run.ts';
import { checkErrors, checkFailedTests, checkFailures, checkMinPasses, checkRequiredInCases } from './cases.ts';
import { checkCreep } from './creep.ts';
import { checkShortOutage } from './outage.ts';
import { checkMeasuredShare, checkSkippedJudge, checkUndecidedCases, checkVolume } from './partial-data.ts';
import { checkMissingAnswers, checkReview, checkUnexpectedAnswers } from './saved-answers.ts';
import { checkScoredShare } from './scored-share.ts';
import { checkOutage, checkRequiredInTraffic, checkTraffic } from './traffic.ts';
import { checkWeakened } from './weakened.ts';

interface BuiltIn {
  check(run: Run): Check[];
  origins: Evidence['origin'][];
  /**
   * `measured`: it asks whether the figures can be trusted, so it is put to a baseline too.
   * `case`: one case settles it, so a shard can already say it.
   */
  about?: 'measured' | 'case';
}

const EVERY_ORIGIN: BuiltIn['origins'] = ['telemetry', 'tasks', 'suite', 'saved'];

const BUILT_IN: BuiltIn[] = [
  { check: checkTraffic, origins: ['telemetry'], about: 'measured' },
  { check: checkOutage, origins: ['telemetry', 'tasks'], about: 'measured' },
  { check: checkRequiredInTraffic, origins: ['telemetry', 'tasks'] },
  { check: checkShortOutage, origins: ['telemetry', 'tasks'] },
  { check: checkMissingAnswers, origins: ['saved'], about: 'measured' },
  { check: checkUnexpectedAnswers, origins: ['saved'] },
  { check: checkFailures, origins: ['saved'] },
  { check: checkAnyCounted, origins: ['suite', 'saved'] },
  { check: checkFailedTests, origins: ['suite'] },
  { check: checkRequiredInCases, origins: ['suite', 'saved'], about: 'case' },
  { check: checkMinPasses, origins: ['suite'], about: 'case' },
  { check: checkErrors, origins: ['suite'], about: 'measured' },
  { check: checkScoredShare, origins: EVERY_ORIGIN, about: 'measured' },
  { check: checkMeasuredShare, origins: EVERY_ORIGIN, about: 'measured' },
  { check: checkVolume, origins: EVERY_ORIGIN },
  { check: checkSkippedJudge, origins: EVERY_ORIGIN, about: 'measured' },
  { check: checkUndecidedCases, origins: ['suite', 'saved'] },
  { check: checkWeakened, origins: EVERY_ORIGIN },
  { check: checkCreep, origins: EVERY_ORIGIN },
  { check: checkReview, origins: ['saved'] },
];

export function checkBuiltIn(run: Run, only?: BuiltIn['about']): Check[] {
  const rows = BUILT_IN.filter(
    ({ origins, about }) => origins.includes(run.evidence.origin) && (!only || about === only),
  );
  return rows.flatMap(({ check }) => check(run));
}

export function checkMeasured(run: Run): Check[] {
  return checkBuiltIn(run, 'measured');
}

/** A part of the cases says nothing of a mean or a percentile, so the policy waits for the merge. */
export function checkShard(run: Run, { index, count }: Shard): Check[] {
  const message = `This is shard ${index} of ${count}. The verdict comes from merging them all.`;
  return [
    ...checkBuiltIn(run, 'case'),
    { labels: {}, metric: 'shard', kind: 'rule', status: 'inconclusive', actual: null, message },
  ];
}
