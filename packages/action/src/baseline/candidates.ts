import { latestOf } from '../artifacts/names.ts';
import { listArtifactsOf, type StoredArtifact } from '../artifacts/stored.ts';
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
const MOST = { runs: 300, commits: 1000, runsOpened: 30 };

/** This gate's reports for the base commit and then for its ancestors, the nearest first. */
export async function* candidatesFor(job: Job, base: BaseCommit): AsyncGenerator<Candidate> {
  const runs = await trustedRuns(job, base);
  if (runs.length === 0) return;
  const client = job.github();
  const ancestors = client.paginate.iterator(client.rest.repos.listCommits, {
    ...job.run.repository,
    sha: base.sha,
    per_page: 100,
  });
  let opened = 0;
  for await (const { sha } of firstOf(ancestors, MOST.commits)) {
    for (const { id } of runs.filter(({ commit }) => commit === sha)) {
      const { whole } = latestOf(await listArtifactsOf(job, id), job.key);
      if (whole) yield { commit: sha, runId: id, artifact: whole };
      opened += 1;
      if (opened === Math.min(runs.length, MOST.runsOpened)) return;
    }
  }
}

/** The newest first. */
async function trustedRuns({ run, github }: Job, base: BaseCommit): Promise<{ id: number; commit: string }[]> {
  const client = github();
  const { data: current } = await client.rest.actions.getWorkflowRun({ ...run.repository, run_id: run.id });
  const pages = client.paginate.iterator(client.rest.actions.listWorkflowRuns, {
    ...run.repository,
    workflow_id: current.workflow_id,
    branch: base.branch,
    exclude_pull_requests: true,
    per_page: 100,
  });
  const runs: { id: number; commit: string }[] = [];
  for await (const { id, event, head_sha, head_repository } of firstOf(pages, MOST.runs)) {
    // The branch filter also matches a fork's branch of the same name.
    const isTrusted = TRUSTED_EVENTS.includes(event) && head_repository?.id === current.repository.id;
    const isEarlier = !base.isOwnBranch || id < run.id;
    if (isTrusted && isEarlier && id !== run.id) runs.push({ id, commit: head_sha });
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
