import { VERSION } from '../base/version.ts';
import type { Policy } from '../contract/policy/policy.ts';
import { policyForReport } from '../contract/policy/scoring.ts';
import type { Baseline, MissingBaseline } from '../contract/report/baseline.ts';
import type { CaseResult } from '../contract/report/case-result.ts';
import { type Check, effectOf, worstFirst } from '../contract/report/check.ts';
import {
  type BaselineInfo,
  type Notice,
  type Provenance,
  REPORT_VERSION,
  type Report,
} from '../contract/report/report.ts';
import type { ContentMode } from '../measure/observation.ts';
import { isAllTraffic } from '../measure/summary/scope.ts';
import type { Summary } from '../measure/summary/summary.ts';
import { compareCases } from './baseline/case-changes.ts';
import { scopesWithHistory } from './baseline/history.ts';
import { comparisonNotices } from './baseline/notices.ts';
import { gapIn, lineUp } from './baseline/sides.ts';
import { checkDiscovered } from './checks/discovered.ts';
import { checkLimits } from './checks/limits.ts';
import { checkMissingBaseline } from './checks/missing-baseline.ts';
import { checkRegressions } from './checks/regression.ts';
import { checkRules } from './checks/rules.ts';
import { checkPresence, targetsOf } from './checks/targets.ts';
import { defaultPolicyNotices } from './default-notices.ts';

export interface GateInput {
  /** With a scope for each of the policy's `cohortFields`. */
  summary: Summary;
  policy: Policy;
  subject: Report['subject'];
  contentMode: ContentMode;
  /** Absent when none was asked for. */
  baseline?: Baseline | MissingBaseline;
  name?: string;
  /** The summary holds this route alone. */
  route?: string;
  /** Checks that do not come from the policy, such as an eval's required evaluators. */
  checks?: Check[];
  notices?: Notice[];
  /** Already without text under `metadata-only`. */
  cases?: CaseResult[];
  judge?: Report['judge'];
  provenance?: Partial<Omit<Provenance, 'version'>>;
}

const NOTHING_CHECKED: Notice = {
  level: 'warning',
  message: 'Nothing was checked, so this verdict says nothing. Give the policy a limit.',
};

/** Applies a policy to a summary. Every front end and every kind of input ends here. */
export function gate(input: GateInput): Report {
  const { policy, route, subject, contentMode } = input;
  const [baseline, notFound] =
    input.baseline && 'missing' in input.baseline ? [undefined, input.baseline] : [input.baseline];
  const sides = baseline && lineUp(baseline, input);
  const sought = baseline && sides ? gapIn(baseline, sides, route) : notFound;
  const summary = sides ? { ...input.summary, scopes: scopesWithHistory(sides, policy) } : input.summary;
  const cases = baseline && compareCases(baseline.data, { ...summary, cases: input.cases }, contentMode === 'full');

  const targets = targetsOf(summary, policy, route);
  const checks = worstFirst([
    ...(input.checks ?? []),
    ...checkPresence(summary, policy, route),
    ...targets
      .filter(({ role }) => role === 'named')
      .flatMap(({ scope, requirements }) => checkLimits(scope, requirements)),
    ...checkDiscovered(
      targets.filter(({ role }) => role === 'discovered'),
      policy,
    ),
    ...(sides ? checkRegressions(targets, sides, policy) : []),
    ...(sides && !sought ? [] : checkMissingBaseline(policy, sought)),
    ...checkRules(summary, policy, sides, route),
    ...(cases?.checks ?? []),
  ]);
  const notices = [
    ...(input.notices ?? []),
    ...defaultPolicyNotices(policy, summary),
    ...(baseline && sides ? comparisonNotices(baseline, sides, { policy, subject, route }) : []),
    ...(cases?.notices ?? []),
    ...(checks.length === 0 ? [NOTHING_CHECKED] : []),
  ];

  return {
    schema_version: REPORT_VERSION,
    decision: checks.some((check) => effectOf(check, policy.on_inconclusive) === 'fail') ? 'no-go' : 'go',
    subject,
    name: input.name,
    route,
    content_mode: contentMode,
    checks,
    notices,
    case_changes: cases?.changes.length ? cases.changes : undefined,
    cases: cases?.cases ?? input.cases,
    judge: input.judge,
    policy: policyForReport(policy),
    provenance: { version: VERSION, inputs: [], ...input.provenance },
    baseline: baseline && infoOf(baseline),
    ...summary,
  };
}

function infoOf({ name, commit, url, data }: Baseline): BaselineInfo {
  const scopes = data.scopes.filter(({ labels }) => isAllTraffic(labels) || labels.route !== undefined);
  return { name, commit, url, scopes: scopes.map(({ labels, metrics, measures }) => ({ labels, metrics, measures })) };
}
