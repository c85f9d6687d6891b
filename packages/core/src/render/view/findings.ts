import { getOrCreate } from '../../base/maps.ts';
import { listSome, plural } from '../../base/text/words.ts';
import { formatChange, formatValue } from '../../measure/metrics/format.ts';
import { metricOf, NEWLY_FAILING } from '../../measure/metrics/metrics.ts';
import { isAllTraffic, labelsKey } from '../../measure/summary/scope.ts';
import { type Check, STRICT_METHOD } from '../../report/check.ts';
import type { Notice, Report } from '../../report/report.ts';
import type { Finding, Line } from './blocks.ts';
import { describeMoves } from './moves.ts';
import { isOfAnswers } from './subjects.ts';
import { describeScope } from './verdict.ts';

/** One thing that is wrong: its worst instance, and the same finding in other scopes. */
interface Problem {
  worst: Check;
  alike: Check[];
}

export function findingsOf(checks: Check[], report: Report): Finding[] {
  const findingOf = (check: Check): Finding => ({
    tone: check.status,
    subject: needsNoScope(check) ? undefined : describeScope(check.labels, report),
    message: check.message,
    source: check.status === 'pass' ? undefined : check.source,
    evidence: check.status === 'fail' || check.status === 'warn' ? evidenceOf(check, report.policy.confidence) : [],
    check,
  });
  return problemsOf(checks).map(({ worst, alike }) => {
    const summary = `Also ${listSome(alike.map((check) => describeBriefly(check, report)))}.`;
    return {
      ...findingOf(worst),
      moves: needsCases(worst) ? describeMoves(worst, report) : undefined,
      alike: alike.length > 0 ? { summary, items: alike.map(findingOf) } : undefined,
    };
  });
}

/** Answers that may have got worse are worth reading too. An accepted regression leaves nothing to look into. */
function needsCases(check: Check): boolean {
  return check.status === 'inconclusive' ? isOfAnswers(check) : check.status !== 'pass' && !check.accepted;
}

/** Its message names its own subject. */
export function needsNoScope({ kind, metric, labels }: Check): boolean {
  return isAllTraffic(labels) && (kind === 'rule' || metric === NEWLY_FAILING.name);
}

export function noticesOf({ notices }: Report, wanted: Notice['level']): Finding[] {
  const tone = wanted === 'warning' ? 'warn' : 'info';
  return notices.filter(({ level }) => level === wanted).map(({ message, source }) => ({ tone, message, source }));
}

/** What drives a check, and how sure it is. */
export function evidenceOf(check: Check, confidence: number): Line[] {
  // With no test for noise, the interval has no part in the verdict.
  const interval = check.method === STRICT_METHOD ? undefined : describeInterval(check);
  const samples = `${plural(check.baseline_samples ?? 0, 'sample')} before and ${formatValue(check.samples, 'count')} now`;
  return [
    check.accepted && { label: 'Accepted', text: `${check.reason}` },
    check.why && { label: 'Why', text: `${check.why}.` },
    interval && { text: `${formatValue(confidence, 'share')} interval ${interval}, from ${samples}; ${check.method}.` },
  ].flatMap((line) => line || []);
}

/** "+31% to +58%" */
export function describeInterval({ interval, baseline, metric }: Check): string | undefined {
  if (!interval || typeof baseline !== 'number') return undefined;
  return [interval.low, interval.high]
    .map((bound) => formatChange(bound, baseline, metricOf(metric).unit))
    .join(' to ');
}

/** `checks` come with the worst first. Grouped, one fault on 200 routes leaves room for the next fault. */
function problemsOf(checks: Check[]): Problem[] {
  const groups = new Map<string, Problem[]>();
  const problems: Problem[] = [];
  for (const check of checks) {
    const { kind, metric, status, bound, samples, change = 0, reason, message } = check;
    // A rule gives its reasons in its message, as does a check of something that is absent.
    const gist =
      kind === 'rule' || (samples === 0 && metric === 'requests')
        ? [message, kind !== 'rule' && labelsKey(check.labels)]
        : [bound, Math.sign(change)];
    const similar = getOrCreate(groups, JSON.stringify([kind, metric, status, samples === 0, reason, gist]), () => []);
    const known = similar.find(({ worst }) => hasSameCause(check, worst));
    const problem = { worst: check, alike: [] };
    if (known) known.alike.push(check);
    else for (const list of [similar, problems]) list.push(problem);
  }
  // A metric that breaks both its limit and its tolerance must not push another metric out of view.
  const isFirst = ({ worst }: Problem, index: number): boolean =>
    problems.findIndex((other) => other.worst.metric === worst.metric) === index;
  return [...problems.filter(isFirst), ...problems.filter((problem, index) => !isFirst(problem, index))];
}

/** All traffic and cohorts overlap the leading scope and may see only a part of its cause. A route stands apart. */
function hasSameCause({ causes = [], labels }: Check, { causes: known = [] }: Check): boolean {
  return (
    causes.every((cause) => known.includes(cause)) && (labels.route === undefined || causes.length === known.length)
  );
}

function describeBriefly({ kind, labels, metric, actual, change, baseline }: Check, report: Report): string {
  const scope = describeScope(labels, report);
  const { unit } = metricOf(metric);
  if (kind === 'rule' || actual === null) return scope;
  const amount = change === undefined ? formatValue(actual, unit) : formatChange(change, baseline ?? 0, unit);
  return `${scope} (${amount})`;
}
