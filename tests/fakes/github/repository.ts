import { createHash, randomUUID } from 'node:crypto';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

export const REPOSITORY = {
  id: 1,
  name: 'app',
  full_name: 'acme/app',
  owner: { login: 'acme' },
  default_branch: 'main',
};
export const FORK = { id: 2, name: 'app', full_name: 'outsider/app', owner: { login: 'outsider' } };
export const BOT = 'github-actions[bot]';

const USUAL_PERMISSIONS = { contents: 'read', actions: 'read', 'pull-requests': 'write' };

export const digestOf = (bytes) => `sha256:${createHash('sha256').update(bytes).digest('hex')}`;

export const filesOf = ({ zip }) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]));

/** A repository's state, and the things that people and GitHub do to it. */
export function createRepository() {
  let lastId = 100;
  const nextId = () => ++lastId;
  const commits = new Map();
  const branches = new Map();
  const [runs, artifacts, pulls, comments] = [[], [], [], []];

  const commit = (...parents) => {
    const sha = createHash('sha1').update(`commit ${nextId()}`).digest('hex');
    commits.set(sha, parents.filter(Boolean));
    return sha;
  };
  const commitTo = (branch) => branches.set(branch, commit(branches.get(branch) ?? branches.get('main'))).get(branch);
  commitTo('main');

  /** A run of a workflow, with what the runner would tell its jobs. */
  const startRun = (event, { branch = 'main', sha = branches.get(branch), payload = {}, ...rest } = {}) => {
    const run = {
      id: nextId(),
      event,
      workflow_id: 7,
      head_branch: branch,
      head_sha: sha,
      head_repository: REPOSITORY,
      attempt: 1,
      sha,
      ref: `refs/heads/${branch}`,
      payload: { repository: REPOSITORY, ...payload },
      token: `ghs_${randomUUID()}`,
      login: BOT,
      permissions: USUAL_PERMISSIONS,
      backendId: randomUUID(),
      ...rest,
    };
    runs.push(run);
    return run;
  };

  const openPull = ({ branch = 'feature', base = 'main', repo = REPOSITORY } = {}) => {
    const sha = branches.get(base);
    const pull = {
      number: pulls.length + 1,
      state: 'open',
      head: { ref: branch, sha, repo },
      base: { ref: base, sha, repo: REPOSITORY },
    };
    pulls.push(pull);
    return pull;
  };

  /** As on GitHub, the merge is with the base branch's tip, while `base.sha` stays where the pull request began. */
  const pushToPull = (pull, { event = 'pull_request', ...rest } = {}) => {
    const { head, base } = pull;
    head.sha = commit(head.sha);
    const isTarget = event === 'pull_request_target';
    const isReadOnly = head.repo !== REPOSITORY && !isTarget;
    return startRun(event, {
      branch: head.ref,
      head_sha: head.sha,
      head_repository: head.repo,
      sha: isTarget ? branches.get('main') : commit(branches.get(base.ref), head.sha),
      ref: isTarget ? 'refs/heads/main' : `refs/pull/${pull.number}/merge`,
      payload: { number: pull.number, pull_request: structuredClone(pull) },
      permissions: isReadOnly ? { ...USUAL_PERMISSIONS, 'pull-requests': 'read' } : USUAL_PERMISSIONS,
      ...rest,
    });
  };

  const afterRun = ({ id, event, head_sha, head_branch, head_repository }, rest = {}) => {
    const workflow_run = { id, event, head_sha, head_branch, head_repository, pull_requests: [] };
    return startRun('workflow_run', { workflow_id: 8, payload: { workflow_run }, ...rest });
  };

  const addArtifact = (run, name, files, rest = {}) => {
    const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
    const artifact = { id: nextId(), run, name, zip, digest: digestOf(zip), expired: false, ...rest };
    artifacts.push(artifact);
    return artifact;
  };

  const addComment = (number, login, body) => {
    const id = nextId();
    const html_url = `https://github.com/acme/app/pull/${number}#issuecomment-${id}`;
    comments.push({ id, number, body, html_url, user: { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' } });
    return comments.at(-1);
  };

  const push = (branch = 'main', rest = {}) => startRun('push', { branch, sha: commitTo(branch), ...rest });

  return {
    commits,
    branches,
    runs,
    artifacts,
    pulls,
    comments,
    uploads: [],
    nextId,
    commit,
    commitTo,
    startRun,
    push,
    openPull,
    pushToPull,
    afterRun,
    addArtifact,
    addComment,
  };
}
