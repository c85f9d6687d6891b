import { gateName, latestOf } from '../artifacts/names.ts';
import { listArtifactsOf, type StoredArtifact } from '../artifacts/stored.ts';
import type { Client } from '../github/client.ts';
import type { Job } from '../job.ts';
import type { BaseCommit } from './base-commit.ts';

export interface Candidate {
  commit: string;
  runId: number;
  artifact: StoredArtifact;
}

/** What this gate has left on the base branch. */
export interface GateHistory {
  /** Its reports for the base commit and then for its ancestors, the nearest first. */
  candidates(): AsyncGenerator<Candidate>;
  /** Asked once the candidates have run out. Where the search's limits hide the answer, it is yes. */
  hasRun(): Promise<boolean>;
}

/** Only people with write access start these, and they run the branch's own code. */
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

/** How far the search goes. A workflow's token has 1,000 requests an hour for the whole repository. */
export const MOST = { runs: 300, commits: 1000, runsOpened: 30, runsLookedUp: 30, artifacts: 2000 };

interface BranchRun {
  id: number;
  commit: string;
}

interface NamedRuns {
  runs: (BranchRun & { isExpired: boolean })[];
  isWholeList: boolean;
}

type WorkflowRun = Awaited<ReturnType<Client['rest']['actions']['getWorkflowRun']>>['data'];

/**
 * The workflow's nearest runs are opened one by one, which also finds what only a second attempt uploaded. Where those
 * give nothing for a commit, the artifact is looked up by its name: GitHub's list of runs can be stale, and a gate in a
 * monorepo may have been skipped for any number of runs.
 */
export async function historyOf(job: Job, base: BaseCommit): Promise<GateHistory> {
  const client = job.github();
  const { repository } = job.run;
  const getRun = async (run_id: number): Promise<WorkflowRun> =>
    (await client.rest.actions.getWorkflowRun({ ...repository, run_id })).data;
  const current = await getRun(job.run.id);
  const isTrusted = ({ id, event, workflow_id, head_repository }: WorkflowRun): boolean =>
    TRUSTED_EVENTS.includes(event) &&
    workflow_id === current.workflow_id &&
    // The name of the branch may also be that of a fork's.
    head_repository?.id === current.repository.id &&
    (base.isOwnBranch ? id < current.id : id !== current.id);

  const listed = await runsOn(job, base, current);
  const trusted = listed.filter(isTrusted).map(({ id, head_sha }): BranchRun => ({ id, commit: head_sha }));
  const trust = new Map(listed.map((run) => [run.id, isTrusted(run)]));
  let lookUps = 0;
  const trusts = async (id: number): Promise<boolean> => {
    if (!trust.has(id) && lookUps++ < MOST.runsLookedUp) trust.set(id, isTrusted(await getRun(id)));
    return trust.get(id) ?? false;
  };

  let named: Promise<NamedRuns> | undefined;
  const byName = (): Promise<NamedRuns> => {
    named ??= runsWithArtifact(job, base, current);
    return named;
  };

  const visited = new Set<number>();
  const isLeft = ({ id }: BranchRun): boolean => !visited.has(id);
  const mayOpen = (): boolean => visited.size < MOST.runsOpened;
  let hasSeenReport = false;
  async function* visit({ id, commit }: BranchRun): AsyncGenerator<Candidate> {
    visited.add(id);
    const artifact = (await trusts(id)) && latestOf(await listArtifactsOf(job, id), job.key).whole;
    if (!artifact) return;
    hasSeenReport = true;
    if (!artifact.isExpired) yield { commit, runId: id, artifact };
  }

  return {
    async *candidates() {
      const ancestors = client.paginate.iterator(client.rest.repos.listCommits, {
        ...repository,
        sha: base.sha,
        per_page: 100,
      });
      for await (const { sha } of firstOf(ancestors, MOST.commits)) {
        for (const run of trusted) if (run.commit === sha && mayOpen()) yield* visit(run);
        // The commit that has just been pushed has no earlier run to miss.
        if (base.isOwnBranch && sha === base.sha && job.run.event === 'push') continue;
        const unexpired = (await byName()).runs.filter(({ isExpired }) => !isExpired);
        for (const run of unexpired) if (run.commit === sha && isLeft(run)) yield* visit(run);
        if (!unexpired.some(isLeft) && !(mayOpen() && trusted.some(isLeft))) return;
      }
    },
    async hasRun() {
      if (hasSeenReport) return true;
      const { runs, isWholeList } = await byName();
      for (const { id } of runs) if (await trusts(id)) return true;
      // Beside a whole list of this workflow's runs, those that were not looked up are another workflow's.
      return listed.length < MOST.runs
        ? !isWholeList && trusted.length > 0
        : !isWholeList || lookUps > MOST.runsLookedUp;
    },
  };
}

/** This workflow's latest runs on the base branch, the newest first. */
async function runsOn({ run, github }: Job, base: BaseCommit, current: WorkflowRun): Promise<WorkflowRun[]> {
  const client = github();
  const pages = client.paginate.iterator(client.rest.actions.listWorkflowRuns, {
    ...run.repository,
    workflow_id: current.workflow_id,
    branch: base.branch,
    exclude_pull_requests: true,
    per_page: 100,
  });
  const runs: WorkflowRun[] = [];
  for await (const one of firstOf(pages, MOST.runs)) runs.push(one);
  return runs;
}

/** The runs on the base branch, of any workflow or event, that have or had an artifact with this gate's name. */
async function runsWithArtifact({ run, github, key }: Job, base: BaseCommit, current: WorkflowRun): Promise<NamedRuns> {
  const client = github();
  const pages = client.paginate.iterator(client.rest.actions.listArtifactsForRepo, {
    ...run.repository,
    name: gateName(key),
    per_page: 100,
  });
  const runs: NamedRuns['runs'] = [];
  let seen = 0;
  for await (const { expired, workflow_run } of firstOf(pages, MOST.artifacts)) {
    seen += 1;
    const { id, head_sha, head_branch, head_repository_id = current.repository.id } = workflow_run ?? {};
    if (id && head_sha && head_branch === base.branch && head_repository_id === current.repository.id)
      runs.push({ id, commit: head_sha, isExpired: expired });
  }
  return { runs, isWholeList: seen < MOST.artifacts };
}

async function* firstOf<T>(pages: AsyncIterable<{ data: T[] }>, most: number): AsyncGenerator<T> {
  let seen = 0;
  for await (const { data } of pages) {
    yield* data;
    seen += data.length;
    if (seen >= most) return;
  }
}
