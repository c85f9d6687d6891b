import { listSome } from '../../base/text/words.ts';
import type { Policy } from '../../contract/policy/policy.ts';
import type { Baseline } from '../../contract/report/baseline.ts';
import type { Notice, Report } from '../../contract/report/report.ts';
import { describeLabels, labelsKey } from '../../measure/summary/scope.ts';
import type { Scope } from '../../measure/summary/summary.ts';
import type { Run } from '../run.ts';
import { isSameData } from './history.ts';
import { findLoosenings } from './loosening.ts';
import type { Sides } from './sides.ts';

/** What a reader should know of a comparison, apart from its checks. */
export function comparisonNotices(
  baseline: Baseline,
  sides: Sides,
  run: Pick<Run, 'policy' | 'subject' | 'evidence'>,
): Notice[] {
  return [
    ...unlikeNotices(baseline, run.subject),
    ...sameDataNotice(sides, run.subject),
    ...looseningNotices(baseline.data.policy, run.policy, sides.after.scopes),
    ...membershipNotices(sides, run.policy, run.evidence.route !== undefined),
  ];
}

function unlikeNotices({ data }: Baseline, subject: Report['subject']): Notice[] {
  const doubts = [
    data.subject && data.subject !== subject && `The baseline measured ${data.subject}, and this run ${subject}.`,
    data.shard && `The baseline is only shard ${data.shard.index} of ${data.shard.count}.`,
  ];
  return doubts.flatMap((doubt) =>
    doubt ? { level: 'warning', message: `${doubt} Check that it is the right report.` } : [],
  );
}

function sameDataNotice({ before, after }: Sides, subject: Report['subject']): Notice[] {
  if (!isSameData(before, after)) return [];
  // A deterministic suite gives the same results until something changes, but no real traffic repeats itself.
  if (subject === 'eval') return [{ level: 'info', message: 'The results are the very same as in the baseline.' }];
  const message =
    'The candidate and the baseline are the very same data, so comparing them shows nothing. Record fresh telemetry for each commit.';
  return [{ level: 'warning', message }];
}

function looseningNotices(was: Policy | undefined, now: Policy, scopes: Scope[]): Notice[] {
  if (!was || was.is_default) return [];
  return findLoosenings(
    was,
    now,
    scopes.map(({ labels }) => labels),
  ).map(({ text, source }) => ({
    level: 'warning',
    message: `This change loosens the policy that judges it: ${text}.`,
    source,
  }));
}

function membershipNotices({ before, after, counterpart }: Sides, policy: Policy, isNarrowed: boolean): Notice[] {
  const isCompared = ({ labels }: Scope): boolean =>
    labels.route !== undefined || policy.cohorts.some(({ field }) => field in labels);
  const names = (scopes: Scope[]): string[] => scopes.map(({ labels }) => describeLabels(labels));
  const present = new Set(after.scopes.map(({ labels }) => labelsKey(labels)));
  const added = names(after.scopes.filter((scope) => isCompared(scope) && !counterpart(scope.labels)));
  // Tenants and the like come and go, but a route that goes quiet may be broken.
  const gone = names(
    before.scopes.filter(({ labels }) => labels.route !== undefined && !present.has(labelsKey(labels))),
  );

  const notices: Notice[] = [];
  if (added.length > 0)
    notices.push({ level: 'info', message: `Not in the baseline, so not compared: ${listSome(added)}.` });
  if (gone.length > 0 && !isNarrowed) {
    notices.push({ level: 'warning', message: `In the baseline, but with no traffic now: ${listSome(gone)}.` });
  }
  return notices;
}
