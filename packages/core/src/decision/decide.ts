import { distinct } from '../base/maps.ts';
import { VERSION } from '../base/version.ts';
import { isAllTraffic } from '../measure/summary/scope.ts';
import { EMPTY_POLICY } from '../policy/defaults.ts';
import { leavesOf } from '../policy/rules.ts';
import { policyForReport } from '../policy/scoring.ts';
import type { Terms } from '../policy/terms.ts';
import type { Baseline } from '../report/baseline.ts';
import { withinTextBudget } from '../report/bounded-text.ts';
import { resultKey } from '../report/case-result.ts';
import { explanationOf } from '../report/cause.ts';
import { blocksAny, type Check } from '../report/check.ts';
import { worstFirst } from '../report/check-order.ts';
import { type BaselineInput, casesOf, type Evidence } from '../report/evidence.ts';
import { NoVerdictError } from '../report/no-verdict.ts';
import { withRecording } from '../report/recording.ts';
import { type BaselineInfo, type Notice, REPORT_VERSION, type Report } from '../report/report.ts';
import { withEarlierValues } from './baseline/earlier-values.ts';
import { comparisonNotices } from './baseline/notices.ts';
import { forecastOf } from './bill/forecast.ts';
import { monthlySpend, unpricedNotices } from './bill/spend.ts';
import { checkEvidence, checkRun, checkShard } from './checks/all.ts';
import { withBadSpell } from './checks/bad-spell.ts';
import { untimedNotices } from './checks/untimed.ts';
import { compareModels } from './compare-models.ts';
import { acceptanceNotices } from './exceptions/accept.ts';
import { quarantineNotices } from './exceptions/quarantine.ts';
import { retirementsIn } from './models-seen.ts';
import { caseNotices, clusterNotices, cutTextNotices, defaultPolicyNotices, reviewUnapplied } from './notices.ts';
import { shownOf, unmeasured } from './obligations/outcomes.ts';
import { type Context, runOf } from './prepare-run.ts';
import { withRecommendations } from './recommendations/recommend.ts';
import type { Run } from './run.ts';
import { overlapNotices, withWaitingTime } from './selections.ts';

const NOTHING_CHECKED: Check = {
  labels: {},
  metric: 'nothing_checked',
  kind: 'rule',
  actual: null,
  message: 'No check ran, so this report is no verdict. It can still serve as a baseline.',
  ...unmeasured(),
};

const RERUNS_OVER_BUDGET: Notice = {
  level: 'warning',
  message: 'The budget ran out during the reruns, so a broken case may be unconfirmed. Raise the budget.',
};

/**
 * Holds evidence to its terms and to the baseline. Every source and every front end ends here. It is a go when some
 * check ran, and nothing that was asked for is broken or unmeasured.
 */
export function decide(evidence: Evidence, terms: Terms, context: Context = {}): Report {
  const report = withRecording(reportOn(evidence, terms, context), evidence.recording);
  if (evidence.stopped) throw new NoVerdictError(evidence.stopped.message, report);
  return report;
}

function reportOn(evidence: Evidence, terms: Terms, context: Context): Report {
  const unapplied = reviewUnapplied(evidence, terms.policy);
  if (evidence.shard) {
    const run = runOf(evidence, { policy: { ...EMPTY_POLICY, quarantine: terms.policy?.quarantine } });
    const shard = { ...evidence.shard, terms: { ...terms, policy: terms.policy && policyForReport(terms.policy) } };
    return {
      ...reportOf(run, shownOf(checkShard(run, shard)), [...unapplied, ...retirementsIn(run, context.now)]),
      ...evidence.explanation,
      shard,
    };
  }
  const compared = runOf(evidence, terms, context);
  const { traffic } = context;
  const spends = traffic && monthlySpend(traffic);
  const run = { ...compared, forecast: spends && forecastOf(compared, spends) };
  const { policy, summary, cases, sides, baseline, compared: changes, forecast } = run;
  const results = withBadSpell(checkRun(run), run, (keys) => {
    const measured = casesOf(evidence)?.filter((result) => !keys.has(resultKey(result))) ?? [];
    return checkRun(runOf({ ...evidence, measured }, terms, context));
  });
  const found = shownOf(results);
  const hasVerdict = blocksAny(found, policy) || found.some(({ outcome }) => outcome !== 'unmeasured');
  const checks = (hasVerdict ? found : [...found, NOTHING_CHECKED]).map((check) => withWaitingTime(check, run));
  const failing = new Set(changes?.changes.flatMap(({ id, change }) => (change === 'newly-failing' ? id : [])));
  const report: Report = {
    ...reportOf(run, checks, [
      ...unapplied,
      ...caseNotices(cases ?? []),
      ...(evidence.settling?.over_budget ? [RERUNS_OVER_BUDGET] : []),
      ...freshBaselineNotices(context.baseline, evidence, terms),
      ...defaultPolicyNotices(policy, summary),
      ...clusterNotices(policy, summary),
      ...(baseline && sides ? comparisonNotices(baseline, sides, run).filter(isUnsaid(checks)) : []),
      ...overlapNotices(run),
      ...(changes?.notices ?? []),
      ...acceptanceNotices(checks, run),
      ...quarantineNotices(run),
      ...untimedNotices(run, results),
      ...(traffic ? unpricedNotices(traffic) : []),
      ...retirementsIn(run, context.now, traffic),
    ]),
    baseline: baseline && { ...infoOf(baseline), unused: isUnused(run, results) || undefined },
    case_changes: changes?.changes.length ? changes.changes : undefined,
    ...(evidence.explanation && explanationOf([evidence.explanation], (id) => failing.has(id))),
    forecast,
  };
  if (evidence.origin === 'suite') report.comparison = compareModels(run, report.checks, spends);
  if (!hasVerdict) throw new NoVerdictError(whyNothingWasChecked(checks), withRecording(report, evidence.recording));
  return withRecommendations(baseline ? withEarlierValues(report, baseline) : report);
}

function whyNothingWasChecked(checks: Check[]): string {
  const reason = checks.find(({ metric }) => metric !== NOTHING_CHECKED.metric)?.message;
  return `no check ran, so there is no verdict. ${reason ? `${reason} ` : ''}Give the policy a limit, or record each call's status.`;
}

function reportOf(run: Run, checks: Check[], notices: Notice[]): Report {
  const { evidence, policy, subject, summary } = run;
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
    earlier_turns: evidence.earlierTurns,
    reruns: evidence.settling,
    scored_by: evidence.scoredBy,
    policy: policyForReport(policy),
    provenance: { version: VERSION, inputs: [], ...evidence.provenance },
    baseline: undefined,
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
function freshBaselineNotices(given: BaselineInput | undefined, evidence: Evidence, terms: Terms): Notice[] {
  if (!given || !('evidence' in given)) return [];
  const gaps = shownOf(checkEvidence(runOf(given.evidence, given.terms ?? terms))).filter(
    ({ status }) => status === 'fail' || status === 'warn',
  );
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
