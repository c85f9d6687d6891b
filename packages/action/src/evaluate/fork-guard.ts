import { GateError } from '@llm-gate/core/base';
import { JUDGE_ROLES, type Policy, runsUserCode, type Scoring } from '@llm-gate/core/policy';
import type { Run } from '../github/run.ts';
import type { SubjectKind } from '../inputs/table.ts';

/** These run with the repository's secrets and a token that may write, whoever made the change. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run', 'issue_comment'];

/** What can name a command, a module, an MCP server, or a host to send a key to. A dataset's rows can, through their evaluators. */
const RUNS_CODE: Partial<Record<SubjectKind, string>> = { config: 'A suite', dataset: 'A dataset' };

/** The Action cannot tell which files came from the fork, so it takes them all to have. */
export function refuseForkCode(
  run: Pick<Run, 'event' | 'isFork'>,
  kind: SubjectKind,
  policy: Policy | undefined,
): void {
  if (!run.isFork || !PRIVILEGED_EVENTS.includes(run.event)) return;
  const culprit = RUNS_CODE[kind] ?? (policy?.scoring && runsCode(policy.scoring) && "This policy's scoring");
  if (!culprit) return;
  throw new GateError(
    `${culprit} can run code, and under ${run.event} a fork's code would have this repository's secrets. Run it under pull_request, and post its result from a workflow_run workflow with "report: auto".`,
  );
}

/** A judge may be any provider, a command among them, and a local model's runtime is loaded from the workspace. */
function runsCode(scoring: Scoring): boolean {
  return JUDGE_ROLES.some((role) => scoring[role]) || scoring.evaluators.some(runsUserCode);
}
