import type { Job } from '../job.ts';
import { shortSha } from './run.ts';

/**
 * The number of the pull request that this run's verdict belongs on. It comes from the event and from GitHub, never
 * from a report, which a fork may have written.
 */
export async function findPullRequest(job: Job): Promise<number | undefined> {
  const { pullRequest, trigger } = job.run;
  if (pullRequest) return (await isOvertaken(job, pullRequest.number)) ? undefined : pullRequest.number;
  if (!trigger?.isPullRequest) return undefined;

  // The event's own list of pull requests is empty for a fork.
  const { head } = trigger;
  const github = job.github();
  const open = await github.paginate(github.rest.pulls.list, {
    ...job.run.repository,
    state: 'open',
    head: `${head.owner}:${head.branch}`,
    per_page: 100,
  });
  const matches = open.filter((pull) => pull.head.sha === head.sha && pull.head.repo?.id === head.repositoryId);
  if (matches.length === 1) return matches[0]?.number;
  const commit = shortSha(head.sha);
  if (matches.length === 0) job.log.info(`No comment: no open pull request is at ${commit} any more.`);
  else job.log.warn(`No comment: several pull requests are at ${commit}, and GitHub does not say which one was run.`);
  return undefined;
}

/** A slow run of an older commit must not overwrite the verdict on a newer one. */
async function isOvertaken({ run, log, github }: Job, number: number): Promise<boolean> {
  const latest = await github()
    .rest.pulls.get({ ...run.repository, pull_number: number })
    .then(({ data }) => data.head.sha)
    // Whatever refused this will refuse the comment too, and is explained there.
    .catch(() => run.commit);
  if (latest !== run.commit) log.info(`No comment: the pull request has moved on to ${shortSha(latest)}.`);
  return latest !== run.commit;
}

/** The event of a comment does not say where its pull request comes from. One of unknown origin is taken for a fork's. */
export async function isFromFork({ run, github }: Job): Promise<boolean> {
  if (run.commentedOn === undefined) return run.isFork;
  try {
    const { head, base } = (await github().rest.pulls.get({ ...run.repository, pull_number: run.commentedOn })).data;
    return head.repo?.id !== base.repo.id;
  } catch {
    return true;
  }
}
