import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { runEval } from '../../dist/index.js';
import { startFakeProvider } from '../fakes/provider.ts';
import { jsonl, ROOT, times, workspace } from '../support/workspace.ts';
import { asks, metricsOf, mock, priced, withStatus } from './suites.ts';

const SIZE = 12;
const EDITED = { prompt: 'EDITED {{ question }}' };
const AGAINST_MAIN = ['--baseline', 'main.json'];

const fakes = [];
afterAll(() => Promise.all(fakes.map((fake) => fake.close())));

/**
 * A project whose model says what `answer(id, nth)` gives on the `nth` call with an edited prompt, and otherwise what
 * `usual` gives. Anything else is "yes", which passes.
 */
async function project(answer = () => undefined, usual = () => undefined) {
  const seen = new Map();
  const fake = await startFakeProvider(({ prompt }) => {
    const nth = seen.get(prompt) ?? 0;
    seen.set(prompt, nth + 1);
    const id = /c\d+/.exec(prompt)?.[0];
    const reply = (prompt.includes('EDITED') ? answer(id, nth) : undefined) ?? usual(id, nth) ?? 'yes';
    // Against an instant answer, a busy machine can look like the fivefold slowdown that blocks.
    return typeof reply === 'string' ? { text: reply, delayMs: 40 } : reply;
  });
  fakes.push(fake);
  const space = workspace();
  const model = { id: 'm', provider: 'openai_compatible', base_url: fake.url, max_retries: 0, ...priced(1) };
  const write = (name, suite = {}) =>
    space.write(name, JSON.stringify({ models: [model], cases: times(SIZE, (n) => asks(`c${n}`)), ...suite }));
  const run = (suite, ...args) => {
    write('suite.json', suite);
    return space.report(['run', '--config', 'suite.json', ...args]);
  };
  const keep = (report, name = 'main.json') => space.write(name, JSON.stringify(report));
  const callsTo = (id) => fake.requests.filter(({ prompt }) => prompt === `EDITED Is ${id} so?`).length;
  return { ...space, fake, model, writeSuite: write, run, keep, callsTo };
}

const breaking =
  (...ids) =>
  (id) =>
    ids.includes(id) ? 'no' : undefined;
const caseOf = ({ cases }, wanted) => cases.find(({ id }) => id === wanted);
const checkOf = ({ checks }, wanted) => checks.find(({ metric }) => metric === wanted);
/** The fake provider answers over real HTTP, so a busy machine can add a warning of latency to any run. */
const warningsOf = (report) => withStatus(report, 'warn').filter((metric) => metric !== 'p95_latency_ms');
const newlyFailing = ({ case_changes = [] }) =>
  case_changes.filter(({ change }) => change === 'newly-failing').map(({ id }) => id);

describe('with six runs of history, in which c10 is flaky and c11 always fails', () => {
  let main;
  beforeAll(async () => {
    const base = await project(undefined, (id, nth) => (id === 'c11' || (id === 'c10' && nth % 2) ? 'no' : undefined));
    for (let run = 0; run < 6; run += 1) {
      main = await base.run({ settle: 1 }, ...(main ? AGAINST_MAIN : []));
      base.keep(main);
    }
  }, 120_000);

  async function change(answer) {
    const made = await project(answer, breaking('c10', 'c11'));
    made.keep(main);
    return made;
  }

  test('tells broken, cleared, flaky and always failing apart, and an error is a break like any other', async () => {
    const { run, cli, callsTo } = await change(
      (id, nth) => ({ c0: 'no', c1: nth === 0 ? 'no' : 'yes', c2: { status: 400 } })[id],
    );
    const report = await run({ ...EDITED, gates: { max_error_rate: 0.5 } }, ...AGAINST_MAIN);
    expect([report.decision, withStatus(report, 'fail')]).toEqual(['no-go', ['newly_failing']]);
    expect(report.case_changes.map(({ id, reason }) => [id, reason])).toEqual([
      ['c0', expect.stringContaining('passed 6 of 6 in the baseline, fails 4 of 4 now')],
      ['c2', expect.stringContaining('fails 4 of 4 now; HTTP 400')],
    ]);
    expect(['c0', 'c1', 'c2', 'c10', 'c11'].map((id) => [caseOf(report, id).standing, callsTo(id)])).toEqual([
      ['broken', 4],
      ['cleared', 4],
      ['broken', 4],
      ['flaky', 1],
      ['always-failing', 1],
    ]);

    const { stdout } = await cli(['run', '--config', 'suite.json', ...AGAINST_MAIN, '--format', 'markdown']);
    expect(stdout).toMatch(/10 cases passed reliably, 1 passed only sometimes \(c10\) and 1 never passed \(c11\)/);
  });

  test('reruns are counted and priced apart, and reach no metric and no history', async () => {
    const { run, keep, fake } = await change((id, nth) => (id === 'c0' && nth === 0 ? 'no' : undefined));
    const report = await run(EDITED, ...AGAINST_MAIN);
    expect([report.decision, warningsOf(report), newlyFailing(report)]).toEqual(['go', [], []]);
    expect(report.reruns).toMatchObject({ allowed: 100, calls: fake.requests.length - SIZE });
    expect(report.reruns.calls).toBeGreaterThan(0);
    expect(report.reruns.cost_usd).toBeCloseTo(report.reruns.calls * 15e-6, 9);
    expect(metricsOf(report)).toMatchObject({ requests: SIZE, pass_rate: 0.75, total_cost_usd: 0.00018 });

    keep(report);
    expect(caseOf(await run(EDITED, ...AGAINST_MAIN), 'c0').history.passed).toEqual([1, 1, 1, 1, 1, 1, 0]);
  });

  test.each([
    [{ max_newly_failing: 1 }, 'fail', 1],
    [{ max_newly_failing: 2 }, 'pass', 2],
    [{ regression: { pass_rate: 0.1 } }, 'fail', 1],
    [{ regression: { pass_rate: 0.5 } }, 'warn', undefined],
    [{ regression: { error_rate: 0.1 } }, 'fail', 0],
  ])('under %j, two broken cases give %s', async (gates, status, limit) => {
    const { run } = await change(breaking('c0', 'c1'));
    const check = checkOf(await run({ ...EDITED, gates }, ...AGAINST_MAIN), 'newly_failing');
    expect([check.status, check.actual, check.limit]).toEqual([status, 2, limit]);
  });

  test('a merged break is not blamed on the next change, and leaves the history once it is fixed', async () => {
    let isBroken = true;
    const { run, keep } = await change((id) => (isBroken && id === 'c0' ? 'no' : undefined));
    const merge = async () => {
      const report = await run(EDITED, ...AGAINST_MAIN);
      keep(report);
      return [report.decision, caseOf(report, 'c0').standing, caseOf(report, 'c0').history.passed.join('')];
    };
    await merge();
    expect(await merge()).toEqual(['go', 'always-failing', '1111110']);
    for (let more = 0; more < 3; more += 1) await merge();
    isBroken = false;
    expect(await merge()).toEqual(['go', 'fixed', '11111100000']);
    isBroken = true;
    expect(await merge()).toEqual(['no-go', 'broken', '1111111']);
  });

  test('a case that now passes one call in five is broken, and not a known flaky one', async () => {
    const { run } = await change((id, nth) => (id === 'c0' && nth % 5 !== 4 ? 'no' : undefined));
    expect(newlyFailing(await run(EDITED, ...AGAINST_MAIN))).toEqual(['c0']);
  });

  test('a case that never passed is newly fixed only if its reruns pass too', async () => {
    const changes = [];
    for (const passes of [() => true, (nth) => nth === 0]) {
      const { run } = await change((id, nth) => (id === 'c11' && passes(nth) ? 'yes' : undefined));
      changes.push((await run(EDITED, ...AGAINST_MAIN)).case_changes?.map(({ id, change }) => [id, change]));
    }
    expect(changes).toEqual([[['c11', 'newly-fixed']], undefined]);
  });

  test.each([
    [undefined, 'go'],
    [{ max_error_rate: '5%' }, 'go'],
    [{ max_error_rate: 0 }, 'no-go'],
  ])('one error whose rerun passes is, under %j, a %s', async (gates, decision) => {
    const { run } = await change((id, nth) => (id === 'c0' && nth === 0 ? { status: 400 } : undefined));
    const report = await run({ ...EDITED, gates }, ...AGAINST_MAIN);
    expect([report.decision, caseOf(report, 'c0').standing]).toEqual([decision, 'cleared']);
  });

  test('an edited case starts its history again, and its failure confirms nothing', async () => {
    const { run } = await change();
    const cases = times(SIZE, (n) => asks(`c${n}`, n === 0 && { expected_keywords: ['certainly'] }));
    const report = await run({ cases }, ...AGAINST_MAIN);
    expect([caseOf(report, 'c0').history, caseOf(report, 'c1').history.passed.length]).toEqual([undefined, 6]);
    expect(withStatus(report, 'fail')).toEqual([]);
    expect(checkOf(report, 'newly_failing_cases').message).toMatch(/c0\..* Read the answers/);
  });

  test("a provider's errors during the reruns confirm nothing, and end them", async () => {
    const { run } = await change((id, nth) => (id === 'c0' ? (nth ? { status: 400 } : 'no') : undefined));
    const report = await run(EDITED, ...AGAINST_MAIN);
    expect(caseOf(report, 'c0')).toMatchObject({ standing: 'suspect', reruns: { alone: times(3, () => 'errored') } });
    expect(checkOf(report, 'newly_failing_cases')).toMatchObject({
      status: 'fail',
      outcome: 'unmeasured',
      message: expect.stringContaining('ended in errors, so run it again'),
    });
  });

  test('--settle 1 makes no further call, and says how to settle the suspect', async () => {
    const { run, fake } = await change(breaking('c0'));
    const report = await run(EDITED, ...AGAINST_MAIN, '--settle', '1');
    expect([report.decision, report.reruns, fake.requests.length]).toEqual(['go', undefined, SIZE]);
    expect(checkOf(report, 'newly_failing_cases')).toMatchObject({
      status: 'inconclusive',
      message: expect.stringMatching(/c0\..*--settle 2/),
    });
  });

  test('whole rounds confirm a fall that no single case shows', async () => {
    // Each of ten cases now fails one call in three.
    const { run } = await change((id, nth) => ((Number(id.slice(1)) + nth) % 3 === 0 ? 'no' : undefined));
    const report = await run(EDITED, ...AGAINST_MAIN);
    expect([report.decision, newlyFailing(report)]).toEqual(['no-go', []]);
    expect(checkOf(report, 'avg_quality')).toMatchObject({ status: 'fail', method: expect.stringMatching(/Mantel/) });
  });

  test('a fall that may be noise says how to settle it, and so does a rise in cost', async () => {
    const { run } = await change((id) => ({ c0: 'no', c1: { text: 'yes', usage: { input: 100, output: 5 } } })[id]);
    const report = await run(EDITED, ...AGAINST_MAIN, '--settle', '1');
    expect(['avg_quality', 'avg_cost_usd'].map((metric) => checkOf(report, metric))).toMatchObject([
      { status: 'inconclusive', message: expect.stringContaining('use --settle 2') },
      { status: 'inconclusive', message: expect.stringContaining('Raise repeat') },
    ]);
  });

  test('each shard reruns its own suspects, and the merge confirms them', async () => {
    const { run, keep, report } = await change(breaking('c0', 'c1'));
    for (const index of [1, 2]) keep(await run(EDITED, ...AGAINST_MAIN, '--shard', `${index}/2`), `${index}.json`);
    const merged = await report(['merge', '1.json', '2.json', ...AGAINST_MAIN]);
    expect([merged.decision, newlyFailing(merged)]).toEqual(['no-go', ['c0', 'c1']]);
    expect(merged.reruns.allowed).toBe(100);
    expect(caseOf(merged, 'c2').history.passed).toHaveLength(6);
  });

  test('a shard in which every call failed is rerun all the same', async () => {
    const { run } = await change(() => ({ status: 400 }));
    const { reruns } = await run(EDITED, ...AGAINST_MAIN, '--shard', '1/12');
    expect(reruns.calls).toBeGreaterThan(0);
  });

  test('shards that had no baseline could rerun nothing, and the merge says so', async () => {
    const { run, keep, report } = await change(breaking('c0'));
    for (const index of [1, 2]) keep(await run(EDITED, '--shard', `${index}/2`), `${index}.json`);
    const merged = await report(['merge', '1.json', '2.json', ...AGAINST_MAIN]);
    expect(checkOf(merged, 'newly_failing_cases').message).toMatch(/shards the baseline/);
  });

  test('a rerun is a new call and not a replay of the failure, and a repeated run pays for none', async () => {
    const { run, fake } = await change((id, nth) => (id === 'c0' || (id === 'c1' && nth === 0) ? 'no' : undefined));
    const first = await run(EDITED, ...AGAINST_MAIN, '--cache', 'cache');
    const made = fake.requests.length;
    const again = await run(EDITED, ...AGAINST_MAIN, '--cache', 'cache');
    expect([newlyFailing(first), newlyFailing(again)]).toEqual([['c0'], ['c0']]);
    expect([fake.requests.length, again.reruns.cost_usd]).toEqual([made, 0]);
  });

  test('a budget ends the reruns, and leaves a verdict that says so', async () => {
    const { run, model, fake } = await change(breaking('c0'));
    const suite = { ...EDITED, concurrency: 1, models: [{ ...model, ...priced(1000), max_tokens: 5 }] };
    const report = await run(suite, ...AGAINST_MAIN, '--budget', '0.24');
    expect(report.reruns.over_budget).toBe(true);
    expect(fake.requests.length * 0.015).toBeLessThanOrEqual(0.24);
    expect(report.notices.map(({ message }) => message).join()).toMatch(/budget ran out during the reruns/);
    expect(checkOf(report, 'newly_failing_cases').message).toMatch(/Raise the budget/);
  });
});

describe('with one baseline run', () => {
  test('a replay from the cache adds nothing to the history', async () => {
    const { run, keep } = await project();
    keep(await run({}, '--cache', 'cache'));
    keep(await run({}, ...AGAINST_MAIN, '--cache', 'cache'));
    expect(caseOf(await run({}, ...AGAINST_MAIN, '--cache', 'cache'), 'c0').history.passed).toEqual([1]);
  });

  test('one case that keeps failing among steady ones is a no-go, and is named where it cannot be rerun', async () => {
    // A mock's latency is fixed. A real call's would add a warning of its own on a busy machine.
    const saying = (mock_responses) => ({ models: [mock('m', { mock_responses })] });
    const { run, keep } = await project();
    keep(await run(saying({})));
    expect(withStatus(await run(saying({ c0: 'no' }), ...AGAINST_MAIN), 'fail')).toEqual(['newly_failing']);
    const once = await run(saying({ c0: 'no' }), ...AGAINST_MAIN, '--settle', '1');
    expect([once.decision, withStatus(once, 'warn'), newlyFailing(once)]).toEqual([
      'go',
      ['newly_failing_cases'],
      ['c0'],
    ]);
  });

  test('two broken cases block even where nearly all others always fail', async () => {
    const { run, keep } = await project(breaking('c0', 'c1'), (id) => (Number(id.slice(1)) > 2 ? 'no' : undefined));
    const cases = times(110, (n) => asks(`c${n}`));
    keep(await run({ cases }));
    const report = await run({ cases, ...EDITED }, ...AGAINST_MAIN);
    expect([report.decision, newlyFailing(report)]).toEqual(['no-go', ['c0', 'c1']]);

    // One rerun of each is not enough at this confidence, so the warning names the setting that is.
    const strict = { cases, ...EDITED, policy: 'gate.yaml' };
    keep({ confidence: 0.99, global: { max_newly_failing: 0 } }, 'gate.yaml');
    const unsure = await run(strict, ...AGAINST_MAIN);
    expect(checkOf(unsure, 'newly_failing_cases').message).toMatch(/c0 and c1\. Run it with --settle 5/);
    expect((await run(strict, ...AGAINST_MAIN, '--settle', '5')).decision).toBe('no-go');
  });

  test('cases that share a cluster_by field are one unit of evidence', async () => {
    const { run, keep } = await project(breaking('c0', 'c1', 'c2'));
    const cases = times(SIZE, (n) => asks(`c${n}`, { vars: { document: `doc-${Math.floor(n / 3)}` } }));
    const decisions = [];
    for (const cluster_by of [undefined, 'document']) {
      keep({ cluster_by, global: { max_newly_failing: 0 } }, 'gate.yaml');
      keep(await run({ cases, policy: 'gate.yaml' }));
      const report = await run({ cases, policy: 'gate.yaml', ...EDITED, settle: 1, repeat: 3 }, ...AGAINST_MAIN);
      decisions.push(report.decision);
    }
    expect(decisions).toEqual(['no-go', 'go']);
  });

  test('an application with max_retries: 0 is rerun only when settle is written', async () => {
    const { run, keep, fake } = await project(breaking('c0', 'c1'));
    const app = (prefix) => ({
      id: 'app',
      provider: 'http',
      url: `${fake.url}/chat/completions`,
      body: { messages: [{ content: `${prefix}{{ question }}` }] },
      response_path: 'choices.0.message.content',
      max_retries: 0,
    });
    keep(await run({ models: [app('')] }));
    const once = await run({ models: [app('EDITED ')] }, ...AGAINST_MAIN);
    expect([once.decision, once.reruns.excluded, fake.requests.length]).toEqual(['go', ['app'], 2 * SIZE]);
    expect(checkOf(once, 'newly_failing_cases').message).toMatch(/max_retries: 0.*settle/);
    expect((await run({ models: [app('EDITED ')], settle: 2 }, ...AGAINST_MAIN)).decision).toBe('no-go');
  });

  test('a report of release 1 is a baseline, and starts the history', async () => {
    const { dir, read, write, report } = workspace();
    cpSync(join(ROOT, 'tests/fixtures/v1/eval'), dir, { recursive: true });
    const gate = () => report(['run', '--config', 'suite.yaml', '--baseline', 'report.json']);
    const unchanged = await gate();
    expect(newlyFailing(unchanged)).toEqual([]);
    expect(caseOf(unchanged, 'window').history).toMatchObject({ passed: [2], total: 2 });

    write('suite.yaml', read('suite.yaml').replaceAll('Returns close after 30 days.', 'Never.'));
    const broken = await gate();
    expect(newlyFailing(broken)).toEqual(['window', 'window']);
    expect(broken.reruns.calls).toBeGreaterThan(0);
  });
});

describe('in a suite of 40 steady cases, run through the library', () => {
  const cases = times(40, (n) => asks(`c${n}`));
  /** Three base runs, and then one in which `answer(id, call)` says what goes wrong. */
  async function after(answer, options = {}, usual = () => undefined) {
    const gate = (reply, more) => {
      let calls = 0;
      const task = async ({ case_id }) => {
        const response = (await reply(case_id, calls++)) ?? 'yes';
        if (response === 'error') throw new Error('503');
        return { response, latency_ms: 100 };
      };
      return runEval({ cases, task, concurrency: 1, gates: { max_newly_failing: 0 }, ...more });
    };
    let baseline;
    for (let run = 0; run < 3; run += 1) baseline = await gate((id, call) => usual(id, call, run), { baseline });
    return gate(answer, { baseline, ...options });
  }

  test.each([
    ['errors in a row', (_, call) => (call >= 10 && call < 20 ? 'error' : undefined), 10],
    ['wrong answers in a row', (_, call) => (call >= 10 && call < 20 ? 'no' : undefined), 10],
    ['errors all through the planned calls', (_, call) => (call < 40 && call % 4 === 0 ? 'error' : undefined), 10],
  ])('%s, whose reruns pass, are a bad spell and a go', async (_, answer, actual) => {
    const report = await after(answer);
    expect([report.decision, checkOf(report, 'bad_spell')]).toMatchObject(['go', { status: 'warn', actual }]);
  });

  test('errors that go on in the reruns are no spell, and a spell hides no break', async () => {
    const failing = await after((_, call) => (call % 4 === 0 ? 'error' : undefined));
    expect([failing.decision, checkOf(failing, 'bad_spell')]).toEqual(['no-go', undefined]);
    const both = await after((id, call) => (id === 'c15' ? 'no' : call >= 10 && call < 20 ? 'error' : undefined));
    expect([withStatus(both, 'fail'), newlyFailing(both)]).toEqual([['newly_failing'], ['c15']]);
  });

  test('a spell that took most of the run excuses nothing', async () => {
    const report = await after((_, call) => (call < 36 ? 'error' : undefined));
    expect([report.decision, checkOf(report, 'bad_spell').actual]).toEqual(['no-go', 36]);
  });

  test('a base run in which a case only errored does not hide its wrong answers afterwards', async () => {
    const erring = (id, _, run) => (run === 2 && id === 'c0' ? 'error' : undefined);
    expect(newlyFailing(await after(breaking('c0'), {}, erring))).toEqual(['c0']);
  });

  test('a new error that is not rerun blocks also where max_newly_failing: 0 is written', async () => {
    const report = await after((id) => (id === 'c0' ? 'error' : undefined), { settle: 1 });
    expect(withStatus(report, 'fail')).toEqual(['errored_cases']);
  });

  test('a case that errors on the base branch too is not broken by erring again', async () => {
    const erring = (id) => (id === 'c0' ? 'error' : undefined);
    const report = await after(erring, {}, (id, _, run) => (run > 0 && erring(id)) || undefined);
    expect([report.decision, caseOf(report, 'c0').history.errors]).toEqual(['go', [1, 1]]);
  });

  test.each([
    ['once', (call) => call < 40, 'go'],
    ['every time', () => true, 'no-go'],
  ])('a verdict that is missing %s is a %s', async (_, isMissing, decision) => {
    const judge = ({ response }) => {
      if (response === 'yes?') throw new Error('The judge is down.');
      return true;
    };
    const gate = (task, baseline) =>
      runEval({
        cases: cases.slice(0, 15),
        task,
        evaluators: [judge],
        concurrency: 1,
        gates: { max_newly_failing: 0 },
        baseline,
      });
    let calls = 25;
    const report = await gate(
      ({ case_id }) => (isMissing(calls++) && case_id === 'c0' ? 'yes?' : 'yes'),
      await gate(() => 'yes'),
    );
    expect([report.decision, caseOf(report, 'c0').status]).toEqual([decision, 'unscored']);
  });

  test("a suspect's attempts are sent together", async () => {
    let [open, most] = [0, 0];
    const slowly = async (id) => {
      if (id !== 'c0') return undefined;
      most = Math.max(most, ++open);
      await setTimeout(50);
      open -= 1;
      return 'no';
    };
    const report = await after(slowly, { concurrency: 8 });
    expect([newlyFailing(report), most > 1]).toEqual([['c0'], true]);
  });
});

describe('with another suite as the baseline', () => {
  test('both sides are rerun, so one broken case is confirmed with no history', async () => {
    const { run, writeSuite, fake } = await project(breaking('c0'));
    writeSuite('base.json');
    const report = await run(EDITED, '--baseline', 'base.json');
    expect(report.decision).toBe('no-go');
    expect(report.case_changes[0].reason).toContain('passed 4 of 4 in the baseline, fails 4 of 4 now');
    expect([report.reruns.calls, fake.requests.length]).toEqual([6, 2 * SIZE + 6]);
  });

  test('a case that passed there by luck is cleared', async () => {
    const { run, writeSuite } = await project(breaking('c0'), (id, nth) => (id === 'c0' && nth ? 'no' : undefined));
    writeSuite('base.json');
    const report = await run(EDITED, '--baseline', 'base.json');
    expect([report.decision, newlyFailing(report), caseOf(report, 'c0').standing]).toEqual(['go', [], 'flaky']);
  });
});

test('a full history of 10,000 cases adds under 2 MB to a report, and keeps the last 20 runs', async () => {
  const { cli, write } = workspace({
    'suite.json': JSON.stringify({ models: [mock('m')], dataset: 'cases.jsonl', settle: 1 }),
    'cases.jsonl': jsonl(times(10_000, (n) => asks(`c${n}`))),
  });
  const run = async (...args) => (await cli(['run', '--config', 'suite.json', '--format', 'json', ...args])).stdout;
  // Every case is flaky, repeats and has a graded quality, and one in ten has lost an attempt to an error.
  const historyOf = (n) => ({
    passed: times(20, (at) => 1 + ((n + at) % 2)),
    total: times(20, (at) => (n % 10 === 0 && at === 9 ? 2 : 3)),
    quality: times(20, (at) => 101 + ((n * 7 + at * 131) % 800)),
  });
  const main = JSON.parse(await run());
  const repeated = { repeats: { passed: 3, total: 3 }, quality: 0.987 };
  write(
    'main.json',
    JSON.stringify({ ...main, cases: main.cases.map((one, n) => ({ ...one, ...repeated, history: historyOf(n) })) }),
  );
  const full = await run(...AGAINST_MAIN);
  expect(JSON.parse(full).cases[0].history.passed).toEqual([...historyOf(0).passed.slice(1), 3]);
  const withoutHistory = full.replaceAll(/,"history":\{"passed"[^}]*\}(,"standing":"\w+")?/g, '');
  expect(full.length - withoutHistory.length).toBeGreaterThan(1_500_000);
  expect(full.length - withoutHistory.length).toBeLessThan(2_000_000);
});
