import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { isGone } from '../github/client.ts';
import type { Base, Run } from '../github/run.ts';
import type { Job } from '../job.ts';

export interface BaseCommit extends Base {
  /** The run is on the base branch itself, so it is compared with whichever run came before. */
  isOwnBranch?: boolean;
}

/** The commit that differs from the measured tree by the change alone. */
export async function findBaseCommit(job: Job): Promise<BaseCommit> {
  const { run, github } = job;
  if (run.queueBase) return run.queueBase;
  if (run.pullRequest) return { ...run.pullRequest.base, sha: await baseOfPullRequest(job, run.pullRequest.base) };

  const branch = run.defaultBranch ?? (await github().rest.repos.get(run.repository)).data.default_branch;
  if (run.branch === branch && !run.trigger) return { branch, sha: run.sha, isOwnBranch: true };
  // Any other branch may be a pull request's, whose second push would be excused by its first.
  return { branch, sha: await branchPoint(job, branch) };
}

async function baseOfPullRequest(job: Job, base: Base): Promise<string> {
  const { run, github } = job;
  const checkedOut = await checkedOutCommit(run);
  if (checkedOut === run.commit) return branchPoint(job, base.sha);
  // The merge's first parent is what was really merged, which the event's base can lag behind.
  const [merged, head] = await github()
    .rest.git.getCommit({ ...run.repository, commit_sha: run.sha })
    .then(({ data }) => data.parents)
    .catch((error) => {
      // GitHub keeps no reference to an old merge, so a run that is repeated late may not find it.
      if (isGone(error)) return [];
      throw error;
    });
  return merged && head?.sha === run.commit ? merged.sha : base.sha;
}

async function branchPoint({ run, github }: Job, base: string): Promise<string> {
  const basehead = `${base}...${run.commit}`;
  const { data } = await github().rest.repos.compareCommitsWithBasehead({ ...run.repository, basehead, per_page: 1 });
  return data.merge_base_commit.sha;
}

/** A workflow may check out a pull request's head in place of the merge. Without git, it is taken not to. */
async function checkedOutCommit({ workspace, temp }: Run): Promise<string | undefined> {
  // Not from the workspace, where Windows would find a git.exe of the pull request's own first.
  return promisify(execFile)('git', ['--git-dir', join(workspace, '.git'), 'rev-parse', 'HEAD'], { cwd: temp }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}
