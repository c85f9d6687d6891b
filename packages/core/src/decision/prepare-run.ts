import { VERSION } from '../base/version.ts';
import { NEWLY_FAILING } from '../measure/metrics/metrics.ts';
import type { Policy } from '../policy/policy.ts';
import { measuresChecked } from '../policy/resolve.ts';
import { policyForReport } from '../policy/scoring.ts';
import { policyOf, type Terms } from '../policy/terms.ts';
import type { Baseline } from '../report/baseline.ts';
import { type CaseResult, resultKey } from '../report/case-result.ts';
import type { BaselineInput, Evidence, FreshBaseline } from '../report/evidence.ts';
import type { Traffic } from '../report/forecast.ts';
import { failedShare, whyUnhealthy } from '../report/health.ts';
import { ORIGINS } from '../report/origins.ts';
import { isWithinScope, looksOf, measureAcrossRuns } from './baseline/across-runs.ts';
import { type CaseComparison, compareCases } from './baseline/case-changes.ts';
import { withHistory } from './baseline/history.ts';
import { gapIn, lineUp, type Sides } from './baseline/sides.ts';
import { narrowBaseline, summarizeCaseResults, underQuarantine } from './case-summary.ts';
import { idsOf, newlyFailing } from './checks/newly-failing.ts';
import { isCounted, markQuarantined, newlyQuarantined } from './exceptions/quarantine.ts';
import type { Run } from './run.ts';

export interface Context {
  /** Absent when none was asked for. */
  baseline?: BaselineInput;
  /** The CI system gave this run no secrets, as for a pull request from a fork. */
  withoutSecrets?: boolean;
  traffic?: Traffic;
  /** In milliseconds since the epoch. It decides only whether a model's shutdown is told as past or to come. */
  now?: number;
}

export function runOf(evidence: Evidence, terms: Terms, { baseline: given, withoutSecrets }: Context = {}): Run {
  const { origin, measured, route, judge } = evidence;
  const { subject, policy: defaults } = ORIGINS[origin];
  const found = given && ('evidence' in given ? baselineOf(given, terms) : 'data' in given ? given : undefined);
  const policy = policyOf(terms, defaults, Array.isArray(measured));
  const shown = Array.isArray(measured) ? markQuarantined(measured, policy) : undefined;
  const cases = shown?.filter(isCounted);
  const summary = Array.isArray(measured) ? summarizeCaseResults(cases ?? [], policy) : measured;
  const run = {
    evidence,
    subject,
    policy,
    summary,
    cases,
    shown,
    withoutSecrets,
    isFiltered: terms.filtered,
    mustAllPass: terms.mustAllPass,
  };
  if (!found) return { ...run, sought: given && 'missing' in given ? given : undefined };

  const counted = cases ? underQuarantine(found, policy) : found;
  const baseline = terms.filtered && cases ? narrowBaseline(counted, cases, policy) : counted;
  const compared = compareCases(baseline, { ...summary, cases }, evidence, policy);
  const kept = cases && withoutAddedModels(cases, baseline.data.cases ?? []);
  const lined = lineUp(baseline, {
    summary,
    pairable: kept && summarizeCaseResults(kept, policy),
    route,
    judge,
    weakened: compared.weakened,
    isStrict: !policy.significance,
  });
  const carried = withHistory(baseline, lined, policy);
  const outage = whyUnhealthy(baseline.data);
  // Where this run fails nearly as often, the outage is not over, or was none, and the comparison stands.
  if (outage && (failedShare(summary) ?? 1) < (failedShare(baseline.data) ?? 0) / 2) {
    const missing = `${baseline.name} ran during an outage: ${outage}. Record the baseline again.`;
    return { ...run, summary: carried, sought: { missing, cause: 'lost' } };
  }
  const sides = { ...lined, after: carried, acrossRuns: acrossRuns(evidence, compared, policy) };
  return withNewlyFailing({
    ...run,
    summary: carried,
    baseline,
    sides,
    shown: shown && withEarlierResults(shown, compared, found, run),
    compared: {
      ...compared,
      weakened: [...compared.weakened, ...newlyQuarantined(found.data.cases ?? [], shown ?? [], policy)],
    },
    sought: gapIn(baseline, sides, route),
  });
}

/** A quarantined case is compared apart from the others, so that its history goes on. */
function withEarlierResults(
  shown: CaseResult[],
  counted: CaseComparison,
  baseline: Baseline,
  { evidence, policy }: Run,
): CaseResult[] {
  const cases = shown.filter((result) => !isCounted(result));
  if (cases.length === 0) return counted.cases ?? shown;
  const aside = compareCases(baseline, { scopes: [], segments: [], cases }, evidence, {
    ...policy,
    quarantine: undefined,
  });
  const compared = new Map(
    [...(counted.cases ?? []), ...(aside.cases ?? [])].map((result) => [resultKey(result), result]),
  );
  return shown.map((result) => compared.get(resultKey(result)) ?? result);
}

/** A deterministic suite is compared with its baseline alone. */
function acrossRuns(evidence: Evidence, { inquiry, weakened }: CaseComparison, policy: Policy): Sides['acrossRuns'] {
  if (evidence.origin !== 'suite' || !policy.significance) return undefined;
  const eased = new Set(weakened.flatMap(({ id, flipped }) => (flipped ? id : [])));
  const trials = inquiry.all.filter(({ now }) => !eased.has(now.id));
  const looks = looksOf(evidence, inquiry);
  return (labels, metric, alpha) => measureAcrossRuns(trials, labels, metric, alpha, looks);
}

/** As a metric, the count serves rules and tables too. */
function withNewlyFailing(run: Run): Run {
  if (!measuresChecked(run.policy).has(NEWLY_FAILING.measure)) return run;
  const broken = newlyFailing(run);
  const scopes = run.summary.scopes.map((scope) => {
    const count = idsOf(broken.filter(({ now }) => isWithinScope(now, scope.labels))).length;
    return { ...scope, metrics: { ...scope.metrics, [NEWLY_FAILING.name]: count } };
  });
  return { ...run, summary: { ...run.summary, scopes } };
}

/** The results that a report on this evidence would call newly failing, each with its history. */
export function newlyFailingIn(evidence: Evidence, terms: Terms, baseline: BaselineInput | undefined): CaseResult[] {
  const { changes = [], cases = [] } = runOf(evidence, terms, { baseline }).compared ?? {};
  const failing = new Set(changes.filter(({ change }) => change === 'newly-failing').map(resultKey));
  // The merge may confirm what one shard cannot.
  return cases.filter((result) => failing.has(resultKey(result)) || (evidence.shard && result.standing === 'suspect'));
}

export function canRerun({ settling }: Evidence): boolean {
  return settling !== undefined && settling.allowed > 0 && !settling.excluded;
}

function baselineOf({ name, evidence, terms }: FreshBaseline, shared: Terms): Baseline {
  const { summary, policy, subject, shown: cases } = runOf(evidence, terms ?? shared);
  const { route, judge, scoredBy, selection } = evidence;
  const provenance = { version: VERSION, inputs: [], ...evidence.provenance };
  return {
    name,
    commit: provenance.commit,
    isLive: canRerun(evidence),
    sharesPolicy: policy.accept === shared.policy?.accept,
    data: {
      ...summary,
      policy: policyForReport(policy),
      subject,
      cases,
      route,
      judge,
      scored_by: scoredBy,
      selection,
      provenance,
    },
  };
}

/** A model that is added beside all of the baseline's is there to be compared with them. `undefined` if none was. */
function withoutAddedModels(cases: CaseResult[], earlier: CaseResult[]): CaseResult[] | undefined {
  const [now, was] = [new Set(cases.map(({ model }) => model)), new Set(earlier.map(({ model }) => model))];
  const isAddition = was.size > 0 && now.size > was.size && [...was].every((model) => now.has(model));
  return isAddition ? cases.filter(({ model }) => was.has(model)) : undefined;
}
