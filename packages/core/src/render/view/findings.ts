import type { Labels } from '../../measure/observation.ts';
import { describeLabels } from '../../measure/summary/scope.ts';
import type { CheckStatus } from '../../report/check.ts';
// What every renderer says first, worked out once.

import { groupDigits, plural } from '../../base/text/words.ts';
import { formatChange } from '../../measure/metrics/format.ts';
import { metricOf } from '../../measure/metrics/metrics.ts';
import { findScope, isAllTraffic, requestsOf } from '../../measure/summary/scope.ts';
import type { Effect } from '../../policy/policy.ts';
import { type Check, effectOf } from '../../report/check.ts';
import type { Notice, Report } from '../../report/report.ts';

/** A report's checks by what they mean for the reader, each list with the worst first. */
export interface CheckGroups {
  /** These make it a no-go. */
  blocking: Check[];
  warnings: Check[];
  /** Those of the warnings that are regressions which the policy accepts. */
  accepted: Check[];
  /** Inconclusive, where the policy lets that pass. */
  undecided: Check[];
  improved: Check[];
  /** The improved ones too. */
  passed: Check[];
  warningNotices: Notice[];
  infoNotices: Notice[];
}

export function groupChecks(report: Report): CheckGroups {
  const checks = withoutEchoes(report);
  const withEffect = (effect: Effect): Check[] =>
    checks.filter((check) => effectOf(check, report.policy.on_inconclusive) === effect);
  return {
    blocking: withEffect('fail'),
    warnings: withEffect('warn'),
    accepted: checks.filter(({ accepted }) => accepted),
    undecided: withEffect('pass').filter(({ status }) => status === 'inconclusive'),
    improved: checks.filter(({ improved }) => improved),
    passed: checks.filter(({ status }) => status === 'pass'),
    warningNotices: report.notices.filter(({ level }) => level === 'warning'),
    infoNotices: report.notices.filter(({ level }) => level === 'info'),
  };
}

/** An accepted regression is shown among the warnings, but the policy has already answered it. */
export function hasWarnings({ warnings, warningNotices }: CheckGroups): boolean {
  return warningNotices.length > 0 || warnings.some(({ accepted }) => !accepted);
}

/** "No-go: 2 checks failed, 1 warning" or "Go: 12 checks passed" */
export function headlineOf(report: Report, findings = groupChecks(report)): string {
  const { blocking, warnings, accepted, warningNotices, undecided, passed } = findings;
  const warned = warnings.length - accepted.length + warningNotices.length;
  const quarantined = new Set(report.cases?.flatMap(({ id, quarantined }) => (quarantined ? id : []))).size;
  const failed = blocking.filter(({ status }) => status === 'fail').length;
  const open = undecided.length + blocking.length - failed;
  const parts = [
    failed > 0 && `${plural(failed, 'check')} failed`,
    report.decision === 'go' && (passed.length > 0 ? `${plural(passed.length, 'check')} passed` : 'no check passed'),
    accepted.length > 0 && plural(accepted.length, 'accepted regression'),
    warned > 0 && plural(warned, 'warning'),
    open > 0 && `${open} inconclusive`,
    quarantined > 0 && `${plural(quarantined, 'case')} quarantined`,
    describeNewFailures(report),
    report.decision === 'go' && report.baseline?.unused && 'no check used the baseline',
  ];
  return `${report.decision === 'go' ? 'Go' : 'No-go'}: ${parts.filter(Boolean).join(', ')}`;
}

export interface VerdictOptions {
  /** The caller fails on a warning, as the Action does under `fail-on: warning`, and the headline must agree. */
  warningsBlock?: boolean;
}

export function verdictOf(
  report: Report,
  { warningsBlock }: VerdictOptions,
  findings = groupChecks(report),
): { status: CheckStatus; headline: string } {
  const headline = headlineOf(report, findings);
  if (report.decision !== 'go') return { status: 'fail', headline };
  if (!hasWarnings(findings)) return { status: findings.accepted.length > 0 ? 'warn' : 'pass', headline };
  if (!warningsBlock || report.shard) return { status: 'warn', headline };
  return { status: 'fail', headline: headline.replace('Go', 'Blocked, since fail-on is "warning"') };
}

/** A new case has nothing to be compared with, so no regression check sees it fail. */
function describeNewFailures({ baseline, cases = [] }: Report): string | false {
  const added = baseline ? cases.filter((result) => !result.baseline && !result.quarantined) : [];
  const count = new Set(added.map(({ id }) => id)).size;
  if (count === 0 || added.some(({ status }) => status === 'passed' || status === 'unscored')) return false;
  return count === 1 ? 'the new case fails' : `all ${groupDigits(count)} new cases fail`;
}

export const SUBJECTS: Record<Report['subject'], string> = { telemetry: 'request', eval: 'call', tasks: 'task' };

const WHOLES: Record<Report['subject'], string> = { telemetry: 'all traffic', eval: 'all cases', tasks: 'all tasks' };

/** "/chat", "tenant acme", or the whole in the words of what was measured. */
export function describeScope(labels: Labels, { subject }: Pick<Report, 'subject'>): string {
  return isAllTraffic(labels) ? WHOLES[subject] : describeLabels(labels);
}

/** "1,000 requests on 5 routes" */
export function describeVolume(report: Report): string {
  const all = findScope(report, {});
  const routes = report.scopes.filter(({ labels }) => labels.route !== undefined).length;
  const volume = plural(all ? requestsOf(all) : 0, SUBJECTS[report.subject]);
  if (report.route !== undefined) return `${volume} on ${report.route}`;
  return routes > 1 ? `${volume} on ${routes} routes` : volume;
}

/** "+31% to +58%" */
export function describeInterval({ interval, baseline, metric }: Check): string | undefined {
  if (!interval || typeof baseline !== 'number') return undefined;
  return [interval.low, interval.high]
    .map((bound) => formatChange(bound, baseline, metricOf(metric).unit))
    .join(' to ');
}

/** Where one route carries all traffic, a check of all traffic only repeats that route's. */
function withoutEchoes({ checks, scopes }: Report): Check[] {
  const [all, ...routes] = scopes.filter(({ labels }) => isAllTraffic(labels) || labels.route !== undefined);
  const [only] = routes;
  if (!all || !only || requestsOf(only) !== requestsOf(all)) return checks;
  const gist = ({ status, message }: Check): string => `${status} ${message}`;
  const ofRoute = new Set(checks.filter(({ labels }) => labels.route === only.labels.route).map(gist));
  return checks.filter((check) => !isAllTraffic(check.labels) || !ofRoute.has(gist(check)));
}
