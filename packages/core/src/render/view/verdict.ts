// What every format says first.

import { groupDigits, plural, shortCommit } from '../../base/text/words.ts';
import type { Labels } from '../../measure/observation.ts';
import { describeLabels, findScope, isAllTraffic, requestsOf } from '../../measure/summary/scope.ts';
import type { Effect } from '../../policy/policy.ts';
import { type CaseResult, isOnlyCompared } from '../../report/case-result.ts';
import { type Check, type CheckStatus, effectOf } from '../../report/check.ts';
import type { Report } from '../../report/report.ts';
import { describeSelection } from '../../report/selection.ts';
import { withoutEchoesOfOutage } from './outage.ts';
import { isOfAnswers, isOfBrokenCases, isOfMissingKey } from './subjects.ts';

/** A report's checks by what they mean for the reader, each list with the worst first. */
export interface CheckGroups {
  /** These make it a no-go. */
  blocking: Check[];
  warnings: Check[];
  /** Those of the warnings that are regressions which the policy accepts. */
  accepted: Check[];
  /** Inconclusive, where the policy lets that pass and nothing that blocks makes it moot. */
  undecided: Check[];
  improved: Check[];
  /** The improved ones too. */
  passed: Check[];
  /** All that the table of checks has. */
  listed: Check[];
}

export function groupChecks(report: Report): CheckGroups {
  const checks = withoutEchoesOfOutage(withoutEchoesOfRoute(report), report);
  const withEffect = (effect: Effect): Check[] =>
    checks.filter((check) => effectOf(check, report.policy.on_inconclusive) === effect);
  const [blocking, warnings] = [withEffect('fail'), withEffect('warn')];
  const open = withEffect('pass').filter(({ status }) => status === 'inconclusive');
  const passed = checks.filter(({ status }) => status === 'pass');
  return {
    blocking,
    warnings,
    accepted: checks.filter(({ accepted }) => accepted),
    undecided: open.filter((check) => !isMoot(check, blocking)),
    improved: checks.filter(({ improved }) => improved),
    passed,
    listed: [...blocking, ...warnings, ...open, ...passed],
  };
}

/** Nobody needs more samples of a change that has broken cases, nor a second word of a judge's missing key. */
function isMoot(check: Check, blocking: Check[]): boolean {
  if (check.kind !== 'regression') return false;
  const isUncompared = check.change === undefined && isOfAnswers(check);
  return blocking.some(
    (one) => one.status === 'fail' && (isOfBrokenCases(one) || (isUncompared && isOfMissingKey(one))),
  );
}

/** An accepted regression is shown among the warnings, but the policy has already answered it. */
export function countWarnings(report: Report, { warnings } = groupChecks(report)): number {
  const notices = report.notices.filter(({ level }) => level === 'warning');
  return notices.length + warnings.filter(({ accepted }) => !accepted).length;
}

export interface Verdict {
  status: CheckStatus;
  /** "No-go" */
  decision: string;
  /** "2 checks failed, 1 warning" */
  tally: string;
  /** The two as one line. */
  headline: string;
  name?: string;
  /** The clauses of "600 requests, compared with main". `plain` stands in where there can be no link. */
  context: { text: string; target?: { label: string; url?: string; plain: string } }[];
  selections?: string;
  results?: string;
  checkCount: number;
}

export interface VerdictOptions {
  /** The caller fails on a warning, as the Action does under `fail-on: warning`, and the headline must agree. */
  warningsBlock?: boolean;
}

export function verdictOf(report: Report, options: VerdictOptions = {}, groups = groupChecks(report)): Verdict {
  const { status, decision } = decisionOf(report, options, groups);
  const tally = tallyOf(report, groups);
  return {
    status,
    decision,
    tally,
    headline: `${decision}: ${tally}`,
    name: report.name,
    context: contextOf(report),
    selections: describeSelections(report),
    results: report.cases && describeResults(report.cases),
    checkCount: groups.listed.length,
  };
}

function decisionOf(
  report: Report,
  options: VerdictOptions,
  groups: CheckGroups,
): Pick<Verdict, 'status' | 'decision'> {
  if (report.decision !== 'go') return { status: 'fail', decision: 'No-go' };
  const hasWarnings = countWarnings(report, groups) > 0;
  if (hasWarnings && options.warningsBlock && !report.shard)
    return { status: 'fail', decision: 'Blocked, since fail-on is "warning"' };
  return { status: hasWarnings || groups.accepted.length > 0 ? 'warn' : 'pass', decision: 'Go' };
}

function tallyOf(report: Report, groups: CheckGroups): string {
  const { blocking, accepted, undecided, passed } = groups;
  const warned = countWarnings(report, groups);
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
  return parts.filter(Boolean).join(', ');
}

function contextOf(report: Report): Verdict['context'] {
  const { baseline, policy } = report;
  const context: Verdict['context'] = [{ text: describeVolume(report) }];
  if (baseline) {
    const { name, commit, url } = baseline;
    const label = commit ? shortCommit(commit) : name;
    context.push({ text: 'compared with', target: { label, url, plain: commit ? `${name} (${label})` : name } });
  }
  if (policy.is_default && policy.global.min_sample_size) context.push({ text: 'under the default limits' });
  return context;
}

/** "12 results: 10 passed, 1 failed, 1 errored" */
export function describeResults(cases: CaseResult[]): string {
  const states = cases.map((result) => (isOnlyCompared(result) ? 'answered' : result.status));
  const counts = (['passed', 'failed', 'errored', 'unscored', 'answered'] as const).flatMap((status) => {
    const count = states.filter((state) => state === status).length;
    return count > 0 ? `${groupDigits(count)} ${status}` : [];
  });
  return `${plural(cases.length, 'result')}: ${counts.join(', ')}`;
}

/** Both sides of a comparison within telemetry, such as a canary's. */
function describeSelections({ selection, baseline }: Report): string | undefined {
  if (![selection, baseline?.selection].some((one) => one?.where || one?.windowed)) return undefined;
  return `Checked: ${describeSelection(selection)}.${baseline ? ` Baseline: ${describeSelection(baseline.selection)}.` : ''}`;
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
function describeVolume(report: Report): string {
  const all = findScope(report, {});
  const routes = report.scopes.filter(({ labels }) => labels.route !== undefined).length;
  const volume = plural(all ? requestsOf(all) : 0, SUBJECTS[report.subject]);
  if (report.route !== undefined) return `${volume} on ${report.route}`;
  return routes > 1 ? `${volume} on ${routes} routes` : volume;
}

/** Where one route carries all traffic, a check of all traffic only repeats that route's. */
function withoutEchoesOfRoute({ checks, scopes }: Report): Check[] {
  const [all, ...routes] = scopes.filter(({ labels }) => isAllTraffic(labels) || labels.route !== undefined);
  const [only] = routes;
  if (!all || !only || requestsOf(only) !== requestsOf(all)) return checks;
  const gist = ({ status, message }: Check): string => `${status} ${message}`;
  const ofRoute = new Set(checks.filter(({ labels }) => labels.route === only.labels.route).map(gist));
  return checks.filter((check) => !isAllTraffic(check.labels) || !ofRoute.has(gist(check)));
}
