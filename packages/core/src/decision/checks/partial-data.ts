import { capitalize, groupDigits, listSome, plural } from '../../base/text/words.ts';
import { formatValue } from '../../measure/metrics/format.ts';
import { isJudgement, measureOf } from '../../measure/metrics/measures.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { binomialTail } from '../../measure/statistics/distributions.ts';
import { fisher, type Proportion } from '../../measure/statistics/rates.ts';
import { findScope, isAllTraffic, requestsOf } from '../../measure/summary/scope.ts';
import type { Scope, Segment, Summary } from '../../measure/summary/summary.ts';
import type { Policy } from '../../policy/policy.ts';
import { leavesOf } from '../../policy/rules.ts';
import { isDefault, subjectOf } from '../../policy/subjects.ts';
import { defaultErrorScopes, hasPolicy } from '../obligations/defaults.ts';
import { type CheckResult, gap, MIN_MEASURED_SHARE, smallGap } from '../obligations/outcomes.ts';
import { type CheckedScope, checkedScopes, scopesOfRule, topLabelsOf } from '../obligations/scopes.ts';
import type { Run } from '../run.ts';
import { untimedIn } from './untimed.ts';

// Whether a run was measured as a whole, and not only in part.

/** A share that fell by more than this against the baseline is a metric that was lost. */
const MOST_SHARE_LOST = 0.2;
const VOLUME = { warns: 0.5, blocks: 0.2 };
const BY_CHANCE = 0.001;

/** Every call has these. Any other measure belongs to some routes or cases only. */
const OF_EVERY_CALL = ['error', 'success', 'latency_ms', 'cost_usd', 'input_tokens', 'output_tokens'];

interface Gap {
  measure: string;
  now: Proportion;
  was?: Proportion;
  /** A term that can block rests on it, and not only a default that makes do with what the data has. */
  isNeeded: boolean;
}

export function checkMeasuredShare(run: Run): CheckResult[] {
  const { summary, policy, evidence } = run;
  const said = new Set<string>();
  return checkedScopes(summary, policy, evidence.route)
    .filter(({ role }) => role !== 'discovered')
    .flatMap((checked) => {
      // What all traffic lacks, each route would only repeat.
      const gaps = gapsOf(checked, run).filter(({ measure }) => !said.has(measure));
      if (checked.isTop) for (const { measure } of gaps) said.add(measure);
      return gaps.length > 0 || said.has('cost_usd')
        ? checkGaps(gaps, checked, run)
        : checkUnpricedTokens(checked, run);
    });
}

/** A few calls with no price may be the large ones. */
function checkUnpricedTokens(checked: CheckedScope, run: Run): CheckResult[] {
  const { scope, isTop } = checked;
  if (!isTop || !scope.measures.cost_usd || !measuresOf(checked, run).get('cost_usd')) return [];
  const tokensOf = ({ measures }: Segment): number =>
    (measures.input_tokens?.sum ?? 0) + (measures.output_tokens?.sum ?? 0);
  const { segments } = run.summary;
  const unpriced = segments.filter(({ measures }) => !measures.cost_usd?.count);
  const [lacking = 0, total = 0] = [unpriced, segments].map((some) =>
    some.reduce((sum, one) => sum + tokensOf(one), 0),
  );
  const actual = total > 0 ? 1 - lacking / total : 1;
  if (actual >= MIN_MEASURED_SHARE) return [];
  const models = listSome([...new Set(unpriced.map(({ labels }) => labels.model ?? 'calls with no model'))]);
  const message = `Cost was measured for only ${formatValue(actual, 'share')} of the tokens. Record the cost, or give a price to ${models}.`;
  return [
    {
      labels: scope.labels,
      metric: 'measured_share',
      kind: 'rule',
      actual,
      ...gap(message, 'on_partial_data', run.policy),
    },
  ];
}

/** The measures that the scope's terms rest on, each with whether it is needed. */
function measuresOf({ scope, requirements, role, isTop }: CheckedScope, run: Run): Map<string, boolean> {
  const { summary, policy, sides } = run;
  const stated = [...(role === 'named' ? requirements.limits : []), ...(sides ? requirements.regression : [])];
  const ruled = policy.rules
    .filter((rule) => scopesOfRule(rule, summary, run.evidence.route).includes(scope))
    .flatMap(({ require, severity }) =>
      leavesOf(require).map(({ metric }) => ({ metric, isNeeded: severity === 'fail' })),
    );
  const terms = [
    ...stated
      .filter((term) => !(isDefault(term) && subjectOf(term.metric) === 'answers' && hasPolicy(policy)))
      .map((term) => ({ metric: term.metric, isNeeded: !isDefault(term) && term.severity === 'fail' })),
    ...ruled,
    // A call with no status is not known to have succeeded.
    ...(isTop && defaultErrorScopes(run).length > 0 ? [{ metric: 'error_rate', isNeeded: true }] : []),
  ];
  const measures = new Map<string, boolean>();
  for (const { metric, isNeeded } of terms) {
    const { measure } = metricOf(metric);
    measures.set(measure, isNeeded || measures.get(measure) === true);
  }
  return measures;
}

function gapsOf(checked: CheckedScope, run: Run): Gap[] {
  const { summary, policy, sides } = run;
  const { scope } = checked;
  const counterpart = sides?.counterpart(scope.labels);
  return [...measuresOf(checked, run)].flatMap(([measure, isNeeded]) => {
    const now = measuredIn(scope, summary, measure, run, policy);
    // A metric that no record has fails its own check.
    if (!now?.hits || now.hits >= MIN_MEASURED_SHARE * now.count) return [];
    const rate = sampleRateOf(measure, policy);
    const drawn = Math.round(now.count / rate);
    if (rate < 1 && 1 - binomialTail(now.hits + 1, drawn, MIN_MEASURED_SHARE * rate) > BY_CHANCE) return [];
    const was = sides && counterpart && measuredIn(counterpart, sides.before, measure, run, run.baseline?.data.policy);
    return { measure, now, was, isNeeded };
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
  if (measure === 'latency_ms' && segments === run.summary.segments)
    return { hits, count: answered - untimedIn(run, scope.labels) };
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

function checkGaps(gaps: Gap[], { scope, role }: CheckedScope, { policy, subject, evidence }: Run): CheckResult[] {
  const shareOf = ({ hits, count }: Proportion): number => Math.min(1, hits / count);
  const hasFallen = ({ now, was }: Gap): boolean => {
    if (!was || !(shareOf(was) - shareOf(now) > MOST_SHARE_LOST + 1e-9)) return false;
    // Among many small routes, some always lose a record or two.
    return role === 'named' || fisher(now, { hits: Math.min(was.hits, was.count), count: was.count }) < BY_CHANCE;
  };
  const isSure = ({ now }: Gap): boolean =>
    role === 'named' || 1 - binomialTail(now.hits + 1, now.count, MIN_MEASURED_SHARE) < BY_CHANCE;
  const blocks = (one: Gap): boolean => hasFallen(one) || (one.isNeeded && isSure(one));
  const [worst] = gaps.sort((a, b) => Number(blocks(b)) - Number(blocks(a)) || shareOf(a.now) - shareOf(b.now));
  if (!worst) return [];

  const { now, was } = worst;
  const nameOf = ({ measure }: Gap): string =>
    measure === 'error' || measure === 'success' ? 'status' : (measureOf(measure)?.label ?? measure);
  const [alike, others] = [true, false].map((wanted) => [
    ...new Set(gaps.filter((one) => (one.now.hits === now.hits) === wanted).map(nameOf)),
  ]);
  const counted = `${groupDigits(now.hits)} of ${plural(now.count, subject === 'tasks' ? 'task' : 'call')}`;
  const before = was && hasFallen(worst) ? `, down from ${formatValue(shareOf(was), 'share')} in the baseline` : '';
  const more = others?.length ? ` Too many also lack ${listSome(others)}.` : '';
  const remedies: Record<string, string | undefined> = {
    cost: 'Record the cost, or give every model a price.',
    status: evidence.coverage?.unfinished ? 'Find out why the others never ended.' : undefined,
  };
  const remedy = remedies[alike?.join() ?? ''] ?? 'Record it for every call.';
  const message = `${capitalize(listSome(alike ?? [], 6))} was measured for only ${counted} (${formatValue(shareOf(now), 'share')}${before}).${more} ${remedy}`;
  return [
    {
      labels: scope.labels,
      metric: 'measured_share',
      kind: 'rule',
      actual: shareOf(now),
      baseline: was && was.count > 0 ? shareOf(was) : undefined,
      samples: now.hits,
      ...(blocks(worst) ? gap : smallGap)(message, 'on_partial_data', policy),
    },
  ];
}

/** A load test that died early has measured only its quiet start. */
export function checkVolume({ evidence: { route, coverage }, summary, sides, policy, isFiltered }: Run): CheckResult[] {
  const labels = topLabelsOf(route);
  const [now = 0, was = 0] = [findScope(summary, labels), sides?.counterpart(labels)].map(
    (one) => one && requestsOf(one),
  );
  if (now === 0 || now >= VOLUME.warns * was || coverage?.isSelection || isFiltered) return [];
  const message = `This run has ${plural(now, 'request')}, and the baseline ${groupDigits(was)}. Check that it ran to its end.`;
  const ruling = (now < VOLUME.blocks * was ? gap : smallGap)(message, 'on_partial_data', policy);
  return [{ labels: {}, metric: 'volume', kind: 'rule', actual: now, baseline: was, ...ruling }];
}
