import { distinct } from '../../base/maps.ts';
import { listSome } from '../../base/text/words.ts';
import { describeLabels, findScope, labelsKey } from '../../measure/summary/scope.ts';
import type { Scope, Summary } from '../../measure/summary/summary.ts';
import type { Limit, Policy, Tolerance } from '../../policy/policy.ts';
import { isDefault } from '../../policy/subjects.ts';
import type { Baseline } from '../../report/baseline.ts';
import type { Notice, Report } from '../../report/report.ts';
import type { Run } from '../run.ts';
import { describeOutage } from './describe-outage.ts';
import { isSameData } from './history.ts';
import { compareEvaluators } from './loosened-reading.ts';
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
    ...trafficNotices(sides, run.policy),
    ...looseningNotices(baseline, sides, run),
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
  if (subject === 'eval') return [{ level: 'info', message: 'The results are the same as in the baseline.' }];
  const message =
    'The candidate and the baseline are identical, so comparing them shows nothing. Record fresh telemetry for each commit.';
  return [{ level: 'warning', message }];
}

function looseningNotices(
  { data }: Baseline,
  { after }: Sides,
  { policy, evidence }: Pick<Run, 'policy' | 'evidence'>,
): Notice[] {
  if (!data.policy || (data.policy.is_default && policy.is_default && policy.file === undefined)) return [];
  const seen = after.scopes.map(({ labels }) => labels);
  const found = [
    ...findLoosenings(inForce(data.policy, data), policy, seen),
    ...compareEvaluators(data.scored_by, evidence.scoredBy),
  ];
  const judge = data.policy.is_default ? 'the default policy that judged the baseline' : 'the policy that judges it';
  return distinct(found.map(({ text }) => text)).map((text) => ({
    level: 'warning',
    message: `This change loosens ${judge}: ${text}.`,
    source: found.find((one) => one.text === text)?.source,
  }));
}

/** The defaults held the baseline only to what it had measured. */
function inForce(policy: Policy, summary: Summary): Policy {
  const held = (term: Limit | Tolerance): boolean =>
    !isDefault(term) || typeof findScope(summary, {})?.metrics[term.metric] === 'number';
  const { limits, regression, min_sample_size } = policy.global;
  const global = { limits: limits.filter(held), regression: regression.filter(held) };
  return { ...policy, global: policy.is_default ? global : { ...global, min_sample_size } };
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

/** What the comparison made up for, so that its figures can be told from the raw ones. */
function trafficNotices({ before, mix, findPairs }: Sides, { significance }: Policy): Notice[] {
  const isPaired = ['error', 'latency_ms', 'cost_usd'].some((measure) => mix && findPairs({}, measure));
  return [
    mix && !isPaired && `The traffic mix changed: ${mix.text}. All traffic is compared at this run's mix of routes.`,
    significance &&
      before.outage &&
      `The baseline had ${describeOutage(before.outage)}, whose failed calls are left out.`,
  ].flatMap((message) => (message ? { level: 'info', message } : []));
}
