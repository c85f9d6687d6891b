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

/** Only people with write access start these, and they run the branch's own code. */
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

/** How far the search goes. A workflow's token has 1,000 requests an hour for the whole repository. */
export const MOST = { runs: 300, commits: 1000, runsOpened: 30, artifacts: 2000 };

interface BranchRun {
  id: number;
  commit: string;
}

type WorkflowRun = Awaited<ReturnType<Client['rest']['actions']['getWorkflowRun']>>['data'];

/**
 * This gate's reports for the base commit and then for its ancestors, the nearest first. The nearest runs are opened one
 * by one, which also finds what only a second attempt uploaded. Beyond them, the artifact is looked up by its name,
 * since a gate in a monorepo may have been skipped for any number of runs.
 */
export async function* candidatesFor(job: Job, base: BaseCommit): AsyncGenerator<Candidate> {
  const client = job.github();
  const { repository } = job.run;
  const { data: current } = await client.rest.actions.getWorkflowRun({ ...repository, run_id: job.run.id });
  const isTrusted = ({ id, event, workflow_id, head_repository }: WorkflowRun): boolean =>
    TRUSTED_EVENTS.includes(event) &&
    workflow_id === current.workflow_id &&
    // The name of the branch may also be that of a fork's.
    head_repository?.id === current.repository.id &&
    (base.isOwnBranch ? id < current.id : id !== current.id);

  const listed = await runsOn(job, base, current);
  const trusted = listed.filter(isTrusted).map(({ id, head_sha }): BranchRun => ({ id, commit: head_sha }));
  const isWholeList = listed.length < MOST.runs;
  if (trusted.length === 0 && isWholeList) return;

  const ancestors = client.paginate.iterator(client.rest.repos.listCommits, {
    ...repository,
    sha: base.sha,
    per_page: 100,
  });
  const opened = new Set<number>();
  let named: BranchRun[] | undefined;
  const isLeft = ({ id }: BranchRun): boolean => !opened.has(id);
  for await (const { sha } of firstOf(ancestors, MOST.commits)) {
    if (opened.size >= Math.min(trusted.length, MOST.runsOpened)) named ??= await runsWithArtifact(job, base);
    for (const { id } of (named ?? trusted).filter((run) => run.commit === sha && isLeft(run))) {
      opened.add(id);
      const run =
        listed.find((one) => one.id === id) ??
        (await client.rest.actions.getWorkflowRun({ ...repository, run_id: id })).data;
      const whole = isTrusted(run) && latestOf(await listArtifactsOf(job, id), job.key).whole;
      if (whole) yield { commit: sha, runId: id, artifact: whole };
    }
    if ((named || isWholeList) && !(named ?? trusted).some(isLeft)) return;
  }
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

/** The runs on the base branch, of any workflow or event, that have an artifact with this gate's name. */
async function runsWithArtifact({ run, github, key }: Job, base: BaseCommit): Promise<BranchRun[]> {
  const client = github();
  const pages = client.paginate.iterator(client.rest.actions.listArtifactsForRepo, {
    ...run.repository,
    name: gateName(key),
    per_page: 100,
  });
  const runs: BranchRun[] = [];
  for await (const { expired, workflow_run } of firstOf(pages, MOST.artifacts)) {
    const { id, head_sha, head_branch } = workflow_run ?? {};
    if (!expired && id && head_sha && head_branch === base.branch) runs.push({ id, commit: head_sha });
  }
  return runs;
}

async function* firstOf<T>(pages: AsyncIterable<{ data: T[] }>, most: number): AsyncGenerator<T> {
  let seen = 0;
  for await (const { data } of pages) {
    yield* data;
    seen += data.length;
    if (seen >= most) return;
  }
}
