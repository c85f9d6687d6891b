import { downloadUrlOf } from './artifact-service.ts';
import { REPOSITORY } from './repository.ts';

const REPO = '/repos/acme/app';
const NOT_FOUND = { status: 404, json: { message: 'Not Found' } };
const MAX_COMMENT_CHARACTERS = 65_536;

/** A route that needs a run's token with a permission, such as `actions: read`. */
const route = (pattern, permission, handle) => [
  pattern,
  (request, ...parts) => {
    const run = request.github.runs.find(({ token }) => token === request.token);
    if (!run) return { status: 401, json: { message: 'Bad credentials' } };
    const [scope, level] = permission.split(': ');
    if (scope && ![level, 'write'].includes(run.permissions[scope])) {
      const documentation_url = 'https://docs.github.com/rest';
      return { status: 403, json: { message: 'Resource not accessible by integration', documentation_url } };
    }
    return handle({ ...request, login: run.login }, ...parts) ?? NOT_FOUND;
  },
];

/** Thirty items by default and a hundred at most, with a link to the next page. */
function page({ url, query }, items, wrapper) {
  const size = Math.min(100, Number(query.per_page ?? 30));
  const number = Number(query.page ?? 1);
  const slice = items.slice((number - 1) * size, number * size);
  const next = new URL(url);
  next.searchParams.set('page', number + 1);
  return {
    headers: number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
    json: wrapper ? { total_count: items.length, [wrapper]: slice } : slice,
  };
}

/** The newest first, from the commit itself. */
function ancestorsOf({ commits, branches }, ref) {
  const found = new Set([branches.get(ref) ?? ref]);
  for (const sha of found) for (const parent of commits.get(sha) ?? []) found.add(parent);
  return [...commits.keys()].filter((sha) => found.has(sha)).reverse();
}

const showRun = ({ id, event, workflow_id, head_branch, head_sha, head_repository }) => ({
  id,
  event,
  workflow_id,
  head_branch,
  head_sha,
  head_repository,
  repository: REPOSITORY,
});

const showArtifact = ({ id, name, zip, size = zip.length, digest, expired, run }) => ({
  id,
  name,
  size_in_bytes: size,
  digest,
  expired,
  workflow_run: {
    id: run.id,
    repository_id: REPOSITORY.id,
    head_repository_id: run.head_repository.id,
    head_branch: run.head_branch,
    head_sha: run.head_sha,
  },
});

const byId = (items, id) => items.find((item) => item.id === Number(id));

const tooLong = ({ body }) =>
  [...body].length > MAX_COMMENT_CHARACTERS
    ? {
        status: 422,
        json: { message: 'Validation Failed', errors: [{ message: 'Body is too long (maximum is 65536 characters)' }] },
      }
    : undefined;

export const restRoutes = [
  route('POST /graphql', '', ({ login }) => ({ json: { data: { viewer: { login } } } })),
  route(`GET ${REPO}`, '', () => ({ json: REPOSITORY })),

  route(`GET ${REPO}/commits`, 'contents: read', (request) =>
    page(
      request,
      ancestorsOf(request.github, request.query.sha).map((sha) => ({ sha })),
    ),
  ),
  route(`GET ${REPO}/git/commits/(\\w+)`, 'contents: read', ({ github }, sha) => {
    const parents = github.commits.get(sha)?.map((parent) => ({ sha: parent }));
    return parents && { json: { sha, parents } };
  }),
  route(`GET ${REPO}/compare/(.+)\\.\\.\\.(.+)`, 'contents: read', ({ github }, base, head) => {
    const sha = ancestorsOf(github, base).find((one) => ancestorsOf(github, head).includes(one));
    return sha && { json: { merge_base_commit: { sha } } };
  }),

  route(`GET ${REPO}/pulls`, 'pull-requests: read', (request) => {
    const { state = 'open', head } = request.query;
    const labelOf = ({ repo, ref }) => `${repo.owner.login}:${ref}`;
    return page(
      request,
      request.github.pulls.filter((pull) => pull.state === state && (!head || labelOf(pull.head) === head)),
    );
  }),
  route(
    `GET ${REPO}/pulls/(\\d+)`,
    'pull-requests: read',
    ({ github }, number) => github.pulls[number - 1] && { json: github.pulls[number - 1] },
  ),
  route(`GET ${REPO}/issues/(\\d+)/comments`, 'pull-requests: read', (request, number) =>
    page(
      request,
      request.github.comments.filter((comment) => comment.number === Number(number)),
    ),
  ),
  route(
    `POST ${REPO}/issues/(\\d+)/comments`,
    'pull-requests: write',
    ({ github, login, body }, number) =>
      tooLong(body) ?? { status: 201, json: github.addComment(Number(number), login, body.body) },
  ),
  // A token that may write can edit anyone's comment.
  route(`PATCH ${REPO}/issues/comments/(\\d+)`, 'pull-requests: write', ({ github, body }, id) => {
    const comment = byId(github.comments, id);
    return comment && (tooLong(body) ?? { json: Object.assign(comment, { body: body.body }) });
  }),
  route(`DELETE ${REPO}/issues/comments/(\\d+)`, 'pull-requests: write', ({ github }, id) => {
    const index = github.comments.indexOf(byId(github.comments, id));
    return index < 0 ? undefined : github.comments.splice(index, 1) && { status: 204 };
  }),

  route(
    `GET ${REPO}/actions/runs/(\\d+)`,
    'actions: read',
    ({ github }, id) => byId(github.runs, id) && { json: showRun(byId(github.runs, id)) },
  ),
  route(`GET ${REPO}/actions/workflows/(\\d+)/runs`, 'actions: read', (request, workflow) => {
    const { branch, event } = request.query;
    const runs = request.github.runs.filter(
      (run) =>
        run.workflow_id === Number(workflow) &&
        (!branch || run.head_branch === branch) &&
        (!event || run.event === event),
    );
    return page(request, runs.map(showRun).reverse(), 'workflow_runs');
  }),
  route(`GET ${REPO}/actions/artifacts`, 'actions: read', (request) => {
    const { name } = request.query;
    const named = request.github.artifacts.filter((artifact) => !name || artifact.name === name);
    return page(request, named.map(showArtifact).reverse(), 'artifacts');
  }),
  route(`GET ${REPO}/actions/runs/(\\d+)/artifacts`, 'actions: read', (request, id) =>
    page(request, request.github.artifacts.filter(({ run }) => run.id === Number(id)).map(showArtifact), 'artifacts'),
  ),
  route(`GET ${REPO}/actions/artifacts/(\\d+)/zip`, 'actions: read', ({ github }, id) => {
    const artifact = byId(github.artifacts, id);
    if (artifact?.expired) return { status: 410, json: { message: 'Artifact has expired' } };
    return artifact && { status: 302, headers: { location: downloadUrlOf(github, artifact) } };
  }),
];
