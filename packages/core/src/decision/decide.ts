import { distinct } from '../base/maps.ts';
import { VERSION } from '../base/version.ts';
import type { Comparand, Evidence } from '../contract/evidence.ts';
import { EMPTY_POLICY } from '../contract/policy/defaults.ts';
import { leavesOf } from '../contract/policy/rules.ts';
import { policyForReport } from '../contract/policy/scoring.ts';
import type { Terms } from '../contract/policy/terms.ts';
import type { Baseline } from '../contract/report/baseline.ts';
import { withinTextBudget } from '../contract/report/bounded-text.ts';
import { blocksAny, type Check } from '../contract/report/check.ts';
import { worstFirst } from '../contract/report/check-order.ts';
import { type BaselineInfo, type Notice, REPORT_VERSION, type Report } from '../contract/report/report.ts';
import { isAllTraffic } from '../measure/summary/scope.ts';
import { comparisonNotices } from './baseline/notices.ts';
import { checkForecast, forecastOf } from './bill/forecast.ts';
import { monthlySpend, unpricedNotices } from './bill/spend.ts';
import { checkBuiltIn, checkMeasured, checkShard } from './checks/built-in.ts';
import { checkNewlyFailing } from './checks/newly-failing.ts';
import { checkPolicy } from './checks/policy.ts';
import { compareModels } from './compare-models.ts';
import { applyAcceptances } from './exceptions/accept.ts';
import { quarantineNotices } from './exceptions/quarantine.ts';
import { caseNotices, clusterNotices, cutTextNotices, defaultPolicyNotices, reviewUnapplied } from './notices.ts';
import { withRecommendations } from './recommendations/recommend.ts';
import type { Context } from './run.ts';
import { type Run, runOf } from './run.ts';
import { overlapNotices, withWaitingTime } from './selections.ts';

const NOTHING_CHECKED: Notice = {
  level: 'warning',
  message: 'Nothing was checked, so this verdict says nothing. Give the policy a limit.',
};

const RERUNS_OVER_BUDGET: Notice = {
  level: 'warning',
  message: 'The budget ran out during the reruns, so a broken case may be unconfirmed. Raise the budget.',
};

/** Holds evidence to its terms and to the baseline. Every source and every front end ends here. */
export function decide(evidence: Evidence, terms: Terms, context: Context = {}): Report {
  const unapplied = reviewUnapplied(evidence, terms.policy);
  if (evidence.shard) {
    const run = runOf(evidence, { policy: { ...EMPTY_POLICY, quarantine: terms.policy?.quarantine } });
    const shard = { ...evidence.shard, terms: { ...terms, policy: terms.policy && policyForReport(terms.policy) } };
    return { ...reportOf(run, checkShard(run, shard), unapplied), shard };
  }
  const run = runOf(evidence, terms, context);
  const { policy, summary, cases, sides, baseline, compared: changes } = run;
  const { traffic } = context;
  const spends = traffic && monthlySpend(traffic);
  const forecast = spends && forecastOf(run, spends);
  const found = [...checkBuiltIn(run), ...checkPolicy(run), ...checkNewlyFailing(run), ...checkForecast(forecast, run)];
  const accepted = applyAcceptances(found, run);
  const checks = accepted.checks.map((check) => withWaitingTime(check, run));
  const report: Report = {
    ...reportOf(run, checks, [
      ...unapplied,
      ...caseNotices(cases ?? [], checks),
      ...(evidence.settling?.over_budget ? [RERUNS_OVER_BUDGET] : []),
      ...freshBaselineNotices(context.baseline, run),
      ...defaultPolicyNotices(policy, summary),
      ...clusterNotices(policy, summary),
      ...(baseline && sides ? comparisonNotices(baseline, sides, run).filter(isUnsaid(checks)) : []),
      ...overlapNotices(run),
      ...(changes?.notices ?? []),
      ...accepted.notices,
      ...quarantineNotices(run),
      ...(traffic ? unpricedNotices(traffic) : []),
      ...(checks.length === 0 ? [NOTHING_CHECKED] : []),
    ]),
    case_changes: changes?.changes.length ? changes.changes : undefined,
    forecast,
  };
  if (evidence.origin === 'suite') report.comparison = compareModels(run, report.checks, spends);
  return withRecommendations(report);
}

function reportOf(run: Run, checks: Check[], notices: Notice[]): Report {
  const { evidence, policy, subject, summary, baseline } = run;
  const cases = run.shown && withinTextBudget(run.shown);
  return {
    schema_version: REPORT_VERSION,
    decision: blocksAny(checks, policy) ? 'no-go' : 'go',
    subject,
    name: evidence.name,
    route: evidence.route,
    selection: evidence.selection,
    content_mode: evidence.contentMode,
    checks: worstFirst(checks),
    // The shards of a merged run have said some of these already.
    notices: distinct([...(evidence.notices ?? []), ...notices, ...cutTextNotices(cases)]),
    case_changes: undefined,
    cases,
    judge: evidence.judge,
    simulator: evidence.simulator,
    reruns: evidence.settling,
    scored_by: evidence.scoredBy,
    policy: policyForReport(policy),
    provenance: { version: VERSION, inputs: [], ...evidence.provenance },
    baseline: baseline && { ...infoOf(baseline), unused: isUnused(run, checks) || undefined },
    ...summary,
    trace_cards: evidence.cards,
  };
}

/** A new `accept` or `quarantine` entry that a check already points at needs no second warning. */
function isUnsaid(checks: Check[]): (notice: Notice) => boolean {
  const shown = checks.filter(
    ({ accepted, metric, status }) => accepted || (metric === 'weakened_cases' && status !== 'pass'),
  );
  // By identity, since two entries may share a line.
  return ({ source }) => !source || !shown.some((check) => check.source === source);
}

/** A flaw in the baseline bends every comparison. A saved report has said its own, and fresh input has not. */
function freshBaselineNotices(given: Comparand | undefined, { evidence, policy }: Run): Notice[] {
  if (!given || !('evidence' in given)) return [];
  const gaps = checkMeasured(runOf(given.evidence, { policy })).filter(({ status }) => status !== 'pass');
  const isNews = ({ level, message }: Notice): boolean =>
    level === 'warning' || !evidence.notices?.some((own) => own.message === message);
  return [
    ...gaps.map(({ message }): Notice => ({ level: 'warning', message })),
    ...(given.evidence.notices ?? []).filter(isNews),
  ].map((notice) => ({ ...notice, message: `Baseline: ${notice.message}` }));
}

function infoOf({ name, commit, url, data }: Baseline): BaselineInfo {
  const scopes = data.scopes.filter(({ labels }) => isAllTraffic(labels) || labels.route !== undefined);
  return {
    name,
    commit,
    url,
    selection: data.selection,
    scopes: scopes.map(({ labels, metrics, measures }) => ({ labels, metrics, measures })),
  };
}

/** Absolute limits alone ask nothing of a baseline, which a reader would take to have been compared. */
function isUnused({ policy, shown: cases }: Run, checks: Check[]): boolean {
  const hasMovingRule = policy.rules.some((rule) => leavesOf(rule.require).some((leaf) => 'moves' in leaf));
  return (
    !hasMovingRule && !checks.some(({ kind }) => kind === 'regression') && !cases?.some(({ baseline }) => baseline)
  );
}
