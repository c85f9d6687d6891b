import { capitalize, groupDigits, listSome, plural } from '../../base/text/words.ts';
import type { Effect, Policy } from '../../contract/policy/policy.ts';
import { measuresChecked } from '../../contract/policy/resolve.ts';
import { leavesOf } from '../../contract/policy/rules.ts';
import type { CaseResult } from '../../contract/report/case-result.ts';
import type { Check } from '../../contract/report/check.ts';
import { describeSkipped } from '../../contract/report/judge-spend.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { isJudgement, measureOf } from '../../measure/metrics/measures.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import type { Labels } from '../../measure/observation.ts';
import { binomialTail } from '../../measure/statistics/distributions.ts';
import type { Proportion } from '../../measure/statistics/rates.ts';
import { fisher } from '../../measure/statistics/rates.ts';
import { findScope, isAllTraffic, requestsOf } from '../../measure/summary/scope.ts';
import type { Scope, Segment, Summary } from '../../measure/summary/summary.ts';
import type { Run } from '../run.ts';
import { ruleCheck } from './cases.ts';
import { scopesOf } from './rules.ts';
import type { Target } from './targets.ts';
import { targetsOf } from './targets.ts';

// The built-in checks that a run was measured as a whole, and not only in part.

const MIN_MEASURED_SHARE = 0.9;
/** A share that fell by more than this against the baseline fails, whatever the policy says. */
const MOST_SHARE_LOST = 0.2;
const MIN_VOLUME = 0.5;
const BY_CHANCE = 0.001;

/** Every call has these. Any other measure belongs to some routes or cases only. */
const OF_EVERY_CALL = ['error', 'success', 'latency_ms', 'cost_usd', 'input_tokens', 'output_tokens'];

interface Gap {
  measure: string;
  now: Proportion;
  was?: Proportion;
}

export function checkMeasuredShare(run: Run): Check[] {
  const { summary, policy, evidence } = run;
  const said = new Set<string>();
  return targetsOf(summary, policy, evidence.route)
    .filter(({ role }) => role !== 'discovered')
    .flatMap((target) => {
      // What all traffic lacks, each route would only repeat.
      const gaps = gapsOf(target, run).filter(({ measure }) => !said.has(measure));
      if (target.isTop) for (const { measure } of gaps) said.add(measure);
      return checkGaps(gaps, target, run);
    });
}

function gapsOf({ scope, requirements, role }: Target, run: Run): Gap[] {
  const { summary, policy, sides } = run;
  const stated = [...(role === 'named' ? requirements.limits : []), ...(sides ? requirements.regression : [])];
  const ruled = policy.rules
    .filter((rule) => scopesOf(rule, summary, run.evidence.route).includes(scope))
    .flatMap((rule) => leavesOf(rule.require));
  const measures = new Set([...stated, ...ruled].map(({ metric }) => metricOf(metric).measure));
  const counterpart = sides?.counterpart(scope.labels);

  return [...measures].flatMap((measure) => {
    const now = measuredIn(scope, summary, measure, run, policy);
    // A metric that no record has fails its own check.
    if (!now?.hits || now.hits >= MIN_MEASURED_SHARE * now.count) return [];
    const rate = sampleRateOf(measure, policy);
    const drawn = Math.round(now.count / rate);
    if (rate < 1 && 1 - binomialTail(now.hits + 1, drawn, MIN_MEASURED_SHARE * rate) > BY_CHANCE) return [];
    const was = sides && counterpart && measuredIn(counterpart, sides.before, measure, run, run.baseline?.data.policy);
    return { measure, now, was };
  });
}

/** How many records have the measure, of those that should. */
function measuredIn(
  scope: Scope,
  { segments }: Summary,
  measure: string,
  run: Run,
  policy?: Policy,
): Proportion | undefined {
  const countOf = ({ measures }: Pick<Segment, 'measures'>, name: string): number => measures[name]?.count ?? 0;
  const hits = countOf(scope, measure);
  // A task that hangs is left out, which must not raise the success rate unnoticed.
  const unfinished =
    (segments === run.summary.segments && isAllTraffic(scope.labels) && run.evidence.coverage?.unfinished) || 0;
  if (measure === 'error' || measure === 'success') return { hits, count: requestsOf(scope) + unfinished };
  const answered = requestsOf(scope) - (scope.metrics.errors ?? 0);
  if (OF_EVERY_CALL.includes(measure)) return { hits, count: answered };
  // Only a stream has a first token, and a case says for itself what scores it.
  if (measure === 'ttft_ms' || measure === 'requests' || run.cases) return undefined;

  const scored = [...segments, ...(run.sides?.before.segments ?? [])].filter((one) => countOf(one, measure) > 0);
  const routes = new Set(scored.map(({ labels }) => labels.route));
  const elsewhere = segments
    .filter(({ labels }) => isAllTraffic(scope.labels) && !routes.has(labels.route))
    .reduce((sum, { requests, measures }) => sum + requests - (measures.error?.sum ?? 0), 0);
  // The answers that a judge could not read have a check of their own.
  const unscored = countOf(scope, 'scored') - (scope.measures.scored?.sum ?? 0);
  return { hits, count: Math.round((answered - elsewhere) * sampleRateOf(measure, policy)) - unscored };
}

function sampleRateOf(measure: string, policy: Policy | undefined): number {
  const isScored = isJudgement(measure) || measure === 'scored';
  return isScored ? (policy?.scoring?.sample_rate ?? 1) : 1;
}

function checkGaps(gaps: Gap[], { scope, role }: Target, { policy, subject, evidence }: Run): Check[] {
  const shareOf = ({ hits, count }: Proportion): number => Math.min(1, hits / count);
  const hasFallen = ({ now, was }: Gap): boolean => {
    if (!was || !(shareOf(was) - shareOf(now) > MOST_SHARE_LOST + 1e-9)) return false;
    // Among many small routes, some always lose a record or two.
    return role === 'named' || fisher(now, { hits: Math.min(was.hits, was.count), count: was.count }) < BY_CHANCE;
  };
  const [worst] = gaps.sort((a, b) => Number(hasFallen(b)) - Number(hasFallen(a)) || shareOf(a.now) - shareOf(b.now));
  if (!worst) return [];

  const { now, was } = worst;
  const nameOf = ({ measure }: Gap): string =>
    measure === 'error' || measure === 'success' ? 'status' : (measureOf(measure)?.label ?? measure);
  const [alike, others] = [true, false].map((wanted) => [
    ...new Set(gaps.filter((gap) => (gap.now.hits === now.hits) === wanted).map(nameOf)),
  ]);
  const counted = `${groupDigits(now.hits)} of ${plural(now.count, subject === 'tasks' ? 'task' : 'call')}`;
  const before = was && hasFallen(worst) ? `, down from ${formatValue(shareOf(was), 'share')} in the baseline` : '';
  const more = others?.length ? ` Too many also lack ${listSome(others)}.` : '';
  const remedies: Record<string, string | undefined> = {
    cost: 'Record the cost, or give every model a price.',
    status: evidence.coverage?.unfinished ? 'Find out why the others never ended.' : undefined,
  };
  const remedy = remedies[alike?.join() ?? ''] ?? 'Record it for every call.';
  return [
    {
      labels: scope.labels,
      metric: 'measured_share',
      kind: 'rule',
      status: hasFallen(worst) ? 'fail' : onPartialData(policy),
      actual: shareOf(now),
      baseline: was && was.count > 0 ? shareOf(was) : undefined,
      samples: now.hits,
      message: `${capitalize(listSome(alike ?? [], 6))} was measured for only ${counted} (${formatValue(shareOf(now), 'share')}${before}).${more} ${remedy}`,
    },
  ];
}

/** A load test that died early has measured only its quiet start. */
export function checkVolume({ evidence: { route, coverage }, summary, sides, policy, isFiltered }: Run): Check[] {
  const labels: Labels = route === undefined ? {} : { route };
  const [now = 0, was = 0] = [findScope(summary, labels), sides?.counterpart(labels)].map(
    (one) => one && requestsOf(one),
  );
  if (now === 0 || now >= MIN_VOLUME * was || coverage?.isSelection || isFiltered) return [];
  const message = `This run has ${plural(now, 'request')}, and the baseline ${groupDigits(was)}. Check that it ran to its end.`;
  return [
    { labels: {}, metric: 'volume', kind: 'rule', status: onPartialData(policy), actual: now, baseline: was, message },
  ];
}

export function checkSkippedJudge({ evidence: { judge }, policy, withoutSecrets }: Run): Check[] {
  const status = withoutSecrets && onPartialData(policy) === 'fail' ? 'warn' : onPartialData(policy);
  const remedy = withoutSecrets
    ? 'A run for a fork or for Dependabot gets no secrets.'
    : 'Set the key, so that these checks run.';
  return (judge?.unavailable ?? []).map((skipped) => ({
    labels: {},
    metric: 'skipped_judge',
    kind: 'rule',
    status,
    actual: skipped.evaluators.length,
    message: `${describeSkipped(skipped)} ${remedy}`,
  }));
}

/** The pass rate leaves out a case that nothing decides, which must not go unseen where the policy checks it. */
export function checkUndecidedCases({ cases = [], policy, withoutSecrets }: Run): Check[] {
  const undecided = undecidedCases(cases).filter(({ test }) => !(withoutSecrets && test?.checks.length));
  if (undecided.length === 0 || !measuresChecked(policy).has('passed')) return [];
  const wording = {
    good: '',
    bad: 'with no evaluator to decide, which the pass rate leaves out',
    remedy: 'Give each an evaluator or an expected answer.',
  };
  return [{ ...ruleCheck('undecided_cases', undecided, wording), status: onPartialData(policy) }];
}

export function undecidedCases(cases: CaseResult[]): CaseResult[] {
  return cases.filter(({ observations }) => observations[0]?.measures?.passed === undefined);
}

function onPartialData(policy: Policy): Effect {
  return policy.on_partial_data ?? 'warn';
}
