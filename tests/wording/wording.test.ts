// What the comment and the terminal say, through the built CLI.
import { fileURLToPath } from 'node:url';
import { workspace } from '../support/workspace.ts';
import * as runs from './situations.ts';

/** `top` is the comment above its fold, and `lines` are the lines of that as they are shown. */
async function read(run) {
  const report = await run;
  const { cli } = workspace({ 'report.json': JSON.stringify(report) });
  const comment = (await cli(['report', 'report.json', '--format', 'markdown'])).stdout;
  const terminal = (await cli(['report', 'report.json'])).stdout;
  const [top] = comment.split('<details><summary>Details');
  return { report, comment, terminal, top, lines: top.split(/\n+|<br>/).filter(Boolean), both: [comment, terminal] };
}

describe('a finding leads to its real cause', () => {
  test.each([
    ['cases', runs.dearerShortCases, '80 cases got worse: c20 ($0.001 → $0.004), c21'],
    ['tasks', runs.dearerCheapTasks, /20 tasks got worse: t\d+ \(\$0.001 → \$0.004\)/],
  ])('the %s that rose, and not the dearest', async (_, run, expected) => {
    for (const said of (await read(run())).both) {
      expect(said).toMatch(expected);
      // Nobody reported any tokens.
      expect(said).not.toContain('as many tokens');
    }
  });

  test("one slow route, in each tenant's finding", async () => {
    const { report, both } = await read(runs.slowRouteOfAllTenants());
    const reasons = report.checks.filter(({ labels }) => labels.tenant).map(({ why }) => why);
    expect(reasons).toEqual(Array(3).fill(expect.stringMatching(/^in all traffic, the mean latency of \/chat went/)));
    for (const said of both) expect(said).not.toContain('stands out');
  });

  test('the error that ended a task, and not one that it recovered from', async () => {
    for (const said of (await read(runs.taskThatRecoveredOnce())).both) {
      expect(said.replaceAll('\\', '')).toContain('Step 3 (refund) failed: permission_denied');
      expect(said).not.toMatch(/timeout|provider was down/);
    }
  });

  test('a missing call, behind a reworded greeting and reordered keys', async () => {
    const { comment, terminal } = await read(runs.agentThatSkipsACall());
    for (const said of [comment, terminal])
      expect(said.match(/Step \d.{0,30}/g)).toEqual([expect.stringContaining('no longer calls refund')]);
    expect(comment).toContain('was <ins>not</ins> refunded');
    expect(terminal).toContain('was {+not+} refunded');
  });
});

describe('one figure has one meaning', () => {
  test('a change that rests on reruns says so, and the table gives no other', async () => {
    for (const said of (await read(runs.clearedFailure())).both) {
      expect(said).toMatch(/mean quality change, with reruns\W+1.00 → 0.9\d/);
      expect(said).toMatch(/ 0\.97 +[^ (]/);
    }
  });

  test('a case that no check counts as newly failing is not called so', async () => {
    const { report, both } = await read(runs.unconfirmedFailure());
    expect(report.checks.find(({ metric }) => metric === 'newly_failing').actual).toBe(0);
    for (const said of both) {
      expect(said).toMatch(/failed, unconfirmed: \W*c0/i);
      expect(said).not.toMatch(/newly failing:/i);
    }
  });

  test('a suspect is not one of the other cases', async () => {
    for (const said of (await read(runs.loneSuspect())).both) {
      expect(said).toContain('Its own results vary, so this may be chance.');
      expect(said).not.toContain('Other cases');
    }
  });

  test('a repeated case has the cost of one call', async () => {
    for (const said of (await read(runs.repeatsOverACallLimit())).both) {
      expect(said).toMatch(/Cost of a call.*c0 .*\$0.006/s);
      expect(said).not.toContain('$0.018');
    }
  });

  test('24 cases on two models are 48 results', async () => {
    for (const said of (await read(runs.twoModelsOverTime())).both) {
      expect(said).toContain('48 results passed reliably');
      expect(said).not.toContain('48 cases');
    }
  });

  test('a rare class is no gap in the data', async () => {
    for (const said of (await read(runs.rareClass())).both) {
      expect(said).toContain('Recall of fraud is 0.50, under the minimum of 0.90.');
      expect(said).not.toContain('16%');
    }
  });
});

describe('the forecast', () => {
  test('calls only a route with no cases not covered', async () => {
    for (const said of (await read(runs.forecastOf({ 'in-use': 10 }))).both)
      expect(said).toMatch(/\/chat\W+30\W+no baseline\W+search\W+15\W+not covered/);
  });

  test.each([
    ['added', { 'in-use': 10, big: 100 }, { 'in-use': 10 }, 0],
    ['dropped', { 'in-use': 10 }, { 'in-use': 10, big: 100 }, 0],
    ['kept', { 'in-use': 20, big: 100 }, { 'in-use': 10, big: 100 }, 30],
  ])('does not bill a model that is %s for comparison', async (_, models, before, usd) => {
    expect((await runs.forecastOf(models, before)).forecast.monthly_change_usd).toBe(usd);
  });

  test.each([
    [{ 'in-use': 10, big: 100 }, 'go'],
    [{ 'in-use': 20, big: 100 }, 'no-go'],
    [{ big: 100, small: 10 }, 'no-go'],
  ])('and the verdict agree on a move from one model to %j', async (models, decision) => {
    expect((await runs.forecastOf(models, { 'in-use': 10 })).decision).toBe(decision);
  });

  test('words a saving as one', async () => {
    for (const said of (await read(runs.forecastOf({ 'in-use': 5 }, { 'in-use': 10 }))).both)
      expect(said).toMatch(/This change saves about \$15 a month \(\$[\d.]+ to \$\d+\)/);
  });
});

describe('says no more than matters', () => {
  test('a clean run fits in five lines above the fold', async () => {
    const { lines } = await read(runs.cleanRun());
    expect(lines[0]).toMatch(/✅ .* Go/);
    expect(lines.length).toBeLessThanOrEqual(5);
  });

  test('a broken prompt names the edit, and no inconclusive mean', async () => {
    const { report, top, terminal } = await read(runs.brokenPrompt());
    expect(report.checks).toContainEqual(expect.objectContaining({ metric: 'avg_quality', status: 'inconclusive' }));
    for (const said of [top, terminal]) {
      expect(said).toMatch(/3 cases are newly failing.*line 2 of prompt.txt.*Fix or undo the edit/s);
      expect(said).not.toMatch(/may be noise|\d inconclusive|The prompt changed/);
    }
  });

  test.each([
    [30, runs.outage, 6],
    [20, runs.partialOutage, 12],
  ])('%d identical 503s are one line', async (count, run, most) => {
    const { both, lines } = await read(run());
    for (const said of both) {
      expect(said.match(/.*HTTP 503/g)).toEqual([expect.stringContaining(`${count} cases (c0, c1, c2 and`)]);
      expect(said).toContain('If the provider was down, run the job again.');
      expect(said).not.toContain('look for the cause');
    }
    expect(lines[0]).toMatch(/No-go: 1 check failed$/);
    expect(lines.filter((line) => line.startsWith('- ❌'))).toHaveLength(1);
    expect(lines.length).toBeLessThanOrEqual(most);
  });

  test("a judge's missing key is said once, with no pass rate beside it", async () => {
    const { lines } = await read(runs.missingJudgeKey());
    expect(lines.slice(2)).toEqual([expect.stringMatching(/❌ Skipped rubric: the judge's key .* is not set/)]);
  });

  test("a model's missing key names the variable", async () => {
    await expect(runs.missingModelKey()).rejects.toThrow('needs a key, but OPENAI_API_KEY is empty or not set');
  });

  test('known flaky cases stay below the fold of a block for cost', async () => {
    const { top, comment } = await read(runs.dearerAmongFlaky());
    expect(top).toContain('Mean cost rose');
    expect([top, comment].map((said) => said.includes('Known flaky'))).toEqual([false, true]);
  });

  test("an application's bug is not blamed on a provider", async () => {
    for (const said of (await read(runs.applicationWithABug())).both) {
      expect(said).toContain('order is undefined');
      expect(said).not.toMatch(/fallback|provider was down/);
    }
  });

  test("the README's example ends with no tip", async () => {
    const at = (name) => fileURLToPath(new URL(`../../examples/telemetry/${name}`, import.meta.url));
    const files = [
      '--telemetry',
      at('unchanged.jsonl'),
      '--baseline',
      at('baseline.jsonl'),
      '--policy',
      at('gate.yaml'),
    ];
    for (const said of (await read(workspace({}).report(['evaluate', ...files]))).both)
      expect(said).not.toMatch(/Tip:|💡/);
  });
});
