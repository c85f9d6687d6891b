// The Action's dealings with the REST API, over HTTP but in this process, where many cases are cheap.
import { execFileSync } from 'node:child_process';
import { BOT, FORK } from '../fakes/github/repository.ts';
import { startGitHub } from '../fakes/github/server.ts';
import { times, workspace } from '../support/workspace.ts';

const github = await startGitHub();
// The toolkit reads this when it is imported.
process.env.GITHUB_API_URL = github.url;
const { findBaseCommit } = await import('../../packages/action/src/baseline/base-commit.ts');
const { historyOf } = await import('../../packages/action/src/baseline/candidates.ts');
const { findBaseline } = await import('../../packages/action/src/baseline/find.ts');
const { connect } = await import('../../packages/action/src/github/client.ts');
const { readRun } = await import('../../packages/action/src/github/run.ts');
const { postComment } = await import('../../packages/action/src/publish/comment.ts');

let logged = [];
beforeEach(() => {
  github.reset();
  logged = [];
});
afterAll(github.close);

function jobOf(run, { key = '', checkout = workspace() } = {}) {
  const context = {
    payload: run.payload,
    eventName: run.event,
    runId: run.id,
    sha: run.sha,
    ref: run.ref,
    serverUrl: 'https://github.com',
    repo: { owner: 'acme', repo: 'app' },
  };
  const log = { info: (message) => logged.push(message), warn: (message) => logged.push(`warning: ${message}`) };
  return { run: readRun(context, { GITHUB_WORKSPACE: checkout.dir }), key, log, github: () => connect(run.token, log) };
}

const withReport = (run, name = 'llm-gate', rest = {}) => github.addArtifact(run, name, {}, rest);
const pullRequest = (options) => github.pushToPull(github.openPull(options));

async function baselineOf(run, options) {
  const job = jobOf(run, options);
  const { value } = await (await historyOf(job, await findBaseCommit(job))).candidates().next();
  return value?.artifact.id;
}

describe('the baseline', () => {
  test.each([
    [
      "a fork's pull request from its own main",
      (sha) => withReport(github.startRun('pull_request', { sha, head_repository: FORK })),
    ],
    ['a push in a fork', (sha) => withReport(github.startRun('push', { sha, head_repository: FORK }))],
    ['a pull request from main to another branch', (sha) => withReport(github.startRun('pull_request', { sha }))],
    ["a workflow_run, which may hold a fork's data", (sha) => withReport(github.startRun('workflow_run', { sha }))],
    ['another workflow', (sha) => withReport(github.startRun('push', { sha, workflow_id: 9 }))],
    ['another branch', (sha) => withReport(github.startRun('push', { sha, branch: 'copy' }))],
    ['another key', (sha) => withReport(github.startRun('push', { sha }), 'llm-gate-other')],
    ['a shard', (sha) => withReport(github.startRun('push', { sha }), 'llm-gate--shard-1-of-2')],
    ['an expired artifact', (sha) => withReport(github.startRun('push', { sha }), 'llm-gate', { expired: true })],
  ])('never comes from %s', async (_, addDecoy) => {
    const ancestor = withReport(github.push());
    addDecoy(github.commitTo('main'));
    expect(await baselineOf(pullRequest())).toBe(ancestor.id);
  });

  test("is the commit that was merged, not the event's stale base, nor a later one", async () => {
    withReport(github.push());
    const pull = github.openPull();
    const merged = withReport(github.push());
    const run = github.pushToPull(pull);
    withReport(github.push());
    expect(await baselineOf(run)).toBe(merged.id);
  });

  test('is the branch point where the workflow checked out the head', async () => {
    const branchPoint = withReport(github.push());
    const pull = github.openPull();
    withReport(github.push());
    const run = github.pushToPull(pull);
    run.payload.pull_request.base.sha = github.branches.get('main');
    const checkout = workspace();
    execFileSync('git', ['init', '--quiet'], { cwd: checkout.dir });
    checkout.write('.git/HEAD', run.head_sha);
    expect(await baselineOf(run, { checkout })).toBe(branchPoint.id);
  });

  test('goes by ancestry and not by the order of runs, and takes the latest attempt', async () => {
    const [older, newer] = [github.commitTo('main'), github.push()];
    const latest = withReport(newer, 'llm-gate-a--attempt-10');
    withReport(newer, 'llm-gate-a--attempt-2');
    withReport(github.startRun('workflow_dispatch', { sha: older }), 'llm-gate-a');
    expect(await baselineOf(pullRequest(), { key: 'a' })).toBe(latest.id);
  });

  test('is found past the first page of commits, runs and artifacts', async () => {
    const run = github.push();
    times(120, (index) => withReport(run, `other-${index}`));
    const wanted = withReport(run);
    times(120, () => github.commitTo('main'));
    const candidate = pullRequest();
    times(120, () => github.push());
    expect(await baselineOf(candidate)).toBe(wanted.id);
  });

  test("of a pull request into another branch is that branch's", async () => {
    withReport(github.push());
    const release = withReport(github.push('release/1'));
    expect(await baselineOf(pullRequest({ base: 'release/1' }))).toBe(release.id);
  });

  test("of a push to a feature branch is main's, not its own earlier push", async () => {
    const main = withReport(github.push());
    withReport(github.push('feature'));
    withReport(github.push());
    expect(await baselineOf(github.push('feature'))).toBe(main.id);
  });

  test("of a merge queue is its base's", async () => {
    const base = github.push();
    const wanted = withReport(base);
    withReport(github.push());
    const merge_group = { base_sha: base.sha, base_ref: 'refs/heads/main' };
    expect(
      await baselineOf(
        github.startRun('merge_group', { branch: 'queue', sha: github.commit(base.sha), payload: { merge_group } }),
      ),
    ).toBe(wanted.id);
  });

  test('of a scheduled run is the run before it, and never its own earlier attempt', async () => {
    withReport(github.push());
    const yesterday = withReport(github.startRun('schedule'));
    const today = github.startRun('schedule', { payload: { repository: undefined } });
    withReport(today);
    withReport(github.startRun('schedule'));
    expect(await baselineOf(today)).toBe(yesterday.id);
  });

  test('is sought with a bounded number of requests, and its absence explained', async () => {
    times(400, () => github.push());
    const { baseline } = await findBaseline(jobOf(pullRequest()));
    expect(baseline.missing).toMatch(/No run of this workflow on main.*Run the workflow on pushes to main/);
    expect(github.requests.length).toBeLessThan(40);
  });

  test('opens a bounded number of the runs of one commit', async () => {
    const wanted = withReport(github.push());
    github.commitTo('main');
    times(280, () => github.startRun('schedule'));
    expect(await baselineOf(pullRequest())).toBe(wanted.id);
    expect(github.requests.length).toBeLessThan(40);
  });

  test.each([0, 1])('is found by its name where a stale list has only the first %i runs', async (count) => {
    const [older, newer] = [github.push(), github.push()];
    const [, wanted] = [withReport(older), withReport(newer)];
    const workflow_runs = [older].slice(0, count);
    github.fail(/workflows/, { json: { total_count: count, workflow_runs } });
    expect(await baselineOf(pullRequest())).toBe(wanted.id);
  });

  const causeOf = async (run, options) => (await findBaseline(jobOf(run, options))).baseline.cause;
  const expired = (name) => withReport(github.push(), name, { expired: true });

  test.each([
    ['has expired', () => expired()],
    ['of a second attempt has expired', () => expired('llm-gate--attempt-2')],
    ['expired hundreds of runs ago', () => [expired(), times(310, () => github.push())]],
    ['is over a thousand commits old', () => [withReport(github.push()), times(1001, () => github.commitTo('main'))]],
  ])('that %s is lost to a pull request, and a push may replace it', async (_, arrange) => {
    arrange();
    expect([await causeOf(pullRequest()), await causeOf(github.push())]).toEqual(['lost', undefined]);
  });

  test.each([
    ['a new repository', () => {}],
    ['a gate that is added to an old workflow', () => times(310, () => github.push())],
    ['a new key', () => expired('llm-gate-old')],
    ['a new workflow', () => times(40, () => withReport(github.push('main', { workflow_id: 9 })))],
    ['a gate that has run only on pull requests', () => withReport(pullRequest())],
  ])('is not lost on the first run of %s', async (_, arrange) => {
    arrange();
    expect((await findBaseline(jobOf(pullRequest()))).baseline).toEqual({ missing: expect.stringContaining('yet') });
  });

  test.each([/git\/commits/, /runs\/\d+$/, /workflows/, /app\/commits/, /runs\/\d+\/artifacts/, /actions\/artifacts/])(
    'is a failed search, with no wait, when %s meets an hourly rate limit',
    async (path) => {
      github.push();
      const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': Math.round(Date.now() / 1000) + 1800 };
      github.fail(path, { status: 403, headers, json: { message: 'API rate limit exceeded' } });
      expect((await findBaseline(jobOf(pullRequest()))).baseline).toEqual({
        cause: 'search-failed',
        missing: expect.stringContaining('GitHub answered 403: API rate limit exceeded. Run the job again later.'),
      });
    },
  );
});

describe('the comment', () => {
  const MARKER = '<!-- llm-gate -->\n';
  const post = (run, mayCreate = true) => postComment(jobOf(run), { render: () => 'new', mayCreate });
  const bodies = () => github.comments.map(({ body }) => body.replace(MARKER, '* '));

  test('is found by marker and author across all pages, and its twin removed', async () => {
    const run = pullRequest();
    github.addComment(1, 'someone', `${MARKER}copied`);
    github.addComment(1, 'other[bot]', `${MARKER}relayed`);
    github.addComment(1, BOT, '<!-- llm-gate-a -->\nanother key');
    github.addComment(1, BOT, `quoting ${MARKER}`);
    times(250, () => github.addComment(1, 'someone', 'talk'));
    const own = github.addComment(1, BOT, `${MARKER}old`);
    github.addComment(1, BOT, `${MARKER}twin`);

    expect(await post(run)).toBe(own.html_url);
    expect(bodies().filter((body) => body !== 'talk')).toEqual([
      '* copied',
      '* relayed',
      '<!-- llm-gate-a -->\nanother key',
      'quoting * ',
      '* new',
    ]);
  });

  test('is that of whoever owns the token', async () => {
    const run = github.pushToPull(github.openPull(), { login: 'acme-app[bot]' });
    github.addComment(1, BOT, `${MARKER}old`);
    github.addComment(1, 'acme-app[bot]', `${MARKER}old`);
    await post(run);
    expect(bodies()).toEqual(['* old', '* new']);
  });

  test('is brought up to date even where none would be written', async () => {
    const run = pullRequest();
    github.addComment(1, BOT, `${MARKER}old`);
    await post(run, false);
    expect(bodies()).toEqual(['* new']);
  });

  test('is left alone by the run of an older commit', async () => {
    const pull = github.openPull();
    const slow = github.pushToPull(pull);
    github.pushToPull(pull);
    expect([await post(slow), bodies(), logged]).toEqual([undefined, [], [expect.stringContaining('moved on')]]);
  });

  test('outlasts a server error and a short rate limit', async () => {
    github.fail(/GET .*comments/, { status: 502, json: { message: 'Bad Gateway' } }, 1);
    const json = { message: 'You have exceeded a secondary rate limit' };
    github.fail(/POST .*comments/, { status: 429, headers: { 'retry-after': 1 }, json }, 1);
    await post(pullRequest());
    expect([bodies(), logged]).toEqual([['* new'], [expect.stringContaining('Waiting 1 s')]]);
  });

  test.each([
    [{ permissions: { 'pull-requests': 'read' } }, /^warning: .*403.*"pull-requests: write"/],
    [{ token: undefined }, /^warning: .*github-token is empty/],
  ])('that cannot be posted with %j is a warning', async (grant, warning) => {
    await post(github.pushToPull(github.openPull(), grant));
    expect(logged).toEqual([expect.stringMatching(warning)]);
  });

  describe('under workflow_run', () => {
    test('goes to the pull request whose head was run, and not to one that shares its commit or branch name', async () => {
      const [namesake, pull] = [github.openPull(), github.openPull({ repo: FORK })];
      const run = github.pushToPull(pull);
      namesake.head.sha = run.head_sha;
      await post(github.afterRun(run));
      expect(github.comments.map(({ number }) => number)).toEqual([pull.number]);
    });

    test.each([
      ['has moved on', (pull) => github.pushToPull(pull)],
      ['is closed', (pull) => Object.assign(pull, { state: 'closed' })],
      ['cannot be told from another', (pull) => Object.assign(github.openPull({ repo: FORK }), { head: pull.head })],
    ])('is skipped when the pull request %s', async (_, change) => {
      const pull = github.openPull({ repo: FORK });
      const run = github.pushToPull(pull);
      change(pull);
      await post(github.afterRun(run));
      expect([bodies(), logged]).toEqual([[], [expect.stringContaining('No comment')]]);
    });
  });
});
