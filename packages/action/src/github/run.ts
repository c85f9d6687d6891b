import { tmpdir } from 'node:os';
import type { context } from '@actions/github';

export type Env = Record<string, string | undefined>;

/** The commit that a pull request proposes, and where it lives. */
export interface Head {
  sha: string;
  branch: string;
  /** Both are absent once a fork has been deleted. */
  owner?: string;
  repositoryId?: number;
}

export interface Base {
  sha: string;
  branch: string;
}

/** What the Action knows of its workflow run. GitHub's event payloads stop here. */
export interface Run {
  event: string;
  id: number;
  attempt: number;
  repository: { owner: string; repo: string };
  /** Of the repository's web page. */
  url: string;
  /** GitHub Enterprise Server has no artifact service of the kind that the toolkit speaks to. */
  isEnterpriseServer: boolean;
  /** The commit that GitHub runs the workflow on. For a pull request, that is a merge of its own making. */
  sha: string;
  /** The commit that people know the change by. */
  commit: string;
  /** Absent for a tag or a pull request. */
  branch?: string;
  defaultBranch?: string;
  pullRequest?: { number: number; head: Head; base: Base };
  /** Under `issue_comment`, the number of the pull request that was commented on. */
  commentedOn?: number;
  /** What a merge queue merges into. */
  queueBase?: Base;
  /** Under `workflow_run`, the run that started this one. */
  trigger?: { id: number; head: Head; isPullRequest: boolean };
  /** The change comes from another repository. */
  isFork: boolean;
  /** Such a run gets Dependabot's secrets, and not the repository's. */
  isDependabot: boolean;
  workspace: string;
  temp: string;
}

interface Repository {
  id: number;
  owner?: { login: string };
  default_branch?: string;
}

interface Payload {
  repository?: Repository;
  pull_request?: {
    number: number;
    head?: { sha: string; ref: string; repo?: Repository | null };
    base?: { sha: string; ref: string; repo?: Repository };
  };
  issue?: { number: number; pull_request?: object };
  merge_group?: { base_sha: string; base_ref: string };
  workflow_run?: {
    id: number;
    event: string;
    head_sha: string;
    head_branch: string;
    head_repository?: Repository | null;
  };
}

export function readRun(source: typeof context, env: Env): Run {
  const {
    repository,
    issue,
    pull_request: pull,
    merge_group: queue,
    workflow_run: earlier,
  } = source.payload as Payload;
  const pullRequest = pull && {
    number: pull.number,
    head: headOf(pull.head?.sha ?? source.sha, pull.head?.ref ?? '', pull.head?.repo),
    base: { sha: pull.base?.sha ?? '', branch: pull.base?.ref ?? '' },
  };
  const trigger = earlier && {
    id: earlier.id,
    head: headOf(earlier.head_sha, earlier.head_branch, earlier.head_repository),
    isPullRequest: earlier.event.startsWith('pull_request'),
  };
  const head = (pullRequest ?? trigger)?.head;
  const ownId = (repository ?? pull?.base?.repo)?.id;
  return {
    event: source.eventName,
    id: source.runId,
    attempt: source.runAttempt || 1,
    repository: source.repo,
    url: `${source.serverUrl}/${source.repo.owner}/${source.repo.repo}`,
    isEnterpriseServer: !/^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(source.serverUrl).hostname),
    sha: source.sha,
    commit: head?.sha ?? source.sha,
    branch: branchOf(source.ref),
    defaultBranch: repository?.default_branch,
    pullRequest,
    commentedOn: issue?.pull_request && issue.number,
    queueBase: queue && { sha: queue.base_sha, branch: branchOf(queue.base_ref) ?? queue.base_ref },
    trigger,
    // A head of unknown origin is taken for a fork's.
    isFork: head !== undefined && (ownId === undefined || head.repositoryId !== ownId),
    isDependabot: source.actor === 'dependabot[bot]',
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    temp: env.RUNNER_TEMP || tmpdir(),
  };
}

export function urlOfRun({ url }: Run, id: number): string {
  return `${url}/actions/runs/${id}`;
}

export function shortSha(sha: string): string {
  return sha.slice(0, 7);
}

function headOf(sha: string, branch: string, repository: Repository | null | undefined): Head {
  return { sha, branch, owner: repository?.owner?.login, repositoryId: repository?.id };
}

function branchOf(ref = ''): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}

/** Any branch may be the base of pull requests, so a push must stay free to record a baseline. */
export function proposesChange({ pullRequest, queueBase, trigger }: Run): boolean {
  return Boolean(pullRequest ?? queueBase ?? trigger?.isPullRequest);
}
