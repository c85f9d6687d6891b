import { gateName } from '../artifacts/names.ts';
import { type Client, explainFailure } from '../github/client.ts';
import { findPullRequest } from '../github/pull-request.ts';
import type { Job } from '../job.ts';

/** GitHub's limit is in characters, and no character is shorter than a byte. */
const MAX_COMMENT_BYTES = 65_536;

const WORKFLOW_BOT = 'github-actions[bot]';

export interface Comment {
  render: (maxBytes: number) => string;
  /** False to only bring an earlier comment up to date. */
  mayCreate: boolean;
}

/** Writes this gate's one comment on the pull request, and returns its address. A failure is only a warning. */
export async function postComment(job: Job, comment: Comment): Promise<string | undefined> {
  try {
    const number = await findPullRequest(job);
    return number === undefined ? undefined : await writeComment(job, number, comment);
  } catch (error) {
    job.log.warn(
      `The comment was not posted. ${explainFailure(error, remedyFor(job))} The job summary has the result.`,
    );
    return undefined;
  }
}

async function writeComment(
  { run, key, github }: Job,
  issue_number: number,
  comment: Comment,
): Promise<string | undefined> {
  const client = github();
  const { issues } = client.rest;
  const marker = `<!-- ${gateName(key)} -->`;
  const body = `${marker}\n${comment.render(MAX_COMMENT_BYTES - marker.length - 1)}`;

  const all = await client.paginate(issues.listComments, { ...run.repository, issue_number, per_page: 100 });
  const marked = all.filter((one) => one.body?.startsWith(marker));
  const author = marked.length > 0 && (await loginOf(client));
  const [own, ...twins] = marked.filter(({ user }) => user?.login === author);
  if (!own) {
    if (!comment.mayCreate) return undefined;
    return (await issues.createComment({ ...run.repository, issue_number, body })).data.html_url;
  }
  const { data } = await issues.updateComment({ ...run.repository, comment_id: own.id, body });
  // Two runs at once, or a retried request, can each have made one. The other would go stale.
  for (const { id } of twins) await issues.deleteComment({ ...run.repository, comment_id: id });
  return data.html_url;
}

/** GraphQL names the owner of any token, where the REST API names only a person. */
async function loginOf(client: Client): Promise<string> {
  return client
    .graphql<{ viewer: { login: string } }>('{ viewer { login } }')
    .then(({ viewer }) => viewer.login)
    .catch(() => WORKFLOW_BOT);
}

function remedyFor({ run }: Job): string {
  return run.isFork && run.event === 'pull_request'
    ? 'A pull request from a fork gets a read-only token. To comment on it, add a workflow_run workflow with "report: auto".'
    : 'Give the job the permission "pull-requests: write". Dependabot\'s runs lack it unless the workflow asks for it.';
}
