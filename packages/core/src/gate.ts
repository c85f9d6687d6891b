import type { Baseline, MissingBaseline } from './baseline/baseline.ts';
import { type Check, effectOf } from './checks/check.ts';
import { checkLimits } from './checks/limits.ts';
import { checkPresence, targetsOf } from './checks/targets.ts';
import type { CaseResult } from './evals/case-result.ts';
import type { ContentMode } from './observation.ts';
import type { Policy } from './policy/policy.ts';
import { type Notice, type Provenance, REPORT_VERSION, type Report } from './report/report.ts';
import type { Summary } from './summary/summary.ts';
import { VERSION } from './version.ts';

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
  provenance?: Partial<Omit<Provenance, 'version'>>;
}

/** Applies a policy to a summary. Every front end and every kind of input ends here. */
export function gate(input: GateInput): Report {
  const { summary, policy, route } = input;
  const targets = targetsOf(summary, policy, route);
  const checks = [
    ...(input.checks ?? []),
    ...checkPresence(summary, policy, route),
    ...targets.filter(({ role }) => role === 'named').flatMap((t) => checkLimits(t.scope, t.requirements)),
  ];
  return {
    schema_version: REPORT_VERSION,
    decision: checks.some((check) => effectOf(check, policy.on_inconclusive) === 'fail') ? 'no-go' : 'go',
    subject: input.subject,
    name: input.name,
    route,
    content_mode: input.contentMode,
    checks,
    notices: input.notices ?? [],
    cases: input.cases,
    policy,
    provenance: { version: VERSION, inputs: [], ...input.provenance },
    ...summary,
  };
}
