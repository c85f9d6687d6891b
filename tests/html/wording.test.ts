// The page says what the comment says.
import * as fc from 'fast-check';
import { renderMarkdown } from '../../packages/core/src/render/markdown.ts';
import { figuresIn, randomReports } from '../../packages/core/src/testing/random-reports.ts';
import { describeInBrowser, PHONE, scrollsSideways } from '../support/browser.ts';
import * as runs from '../wording/situations.ts';
import { open, verdictOf } from './pages.ts';

const firstRowOf = (page, table = 'cases') => page.locator(`#${table} tbody tr`).first().innerText();

describeInBrowser('the page', () => {
  test.each([
    ['cases', runs.dearerShortCases, /^See 80 cases: c20 \(\$0.001 → \$0.004\)/],
    ['tasks', runs.dearerCheapTasks, /^See 20 tasks: t\d+ \(\$0.001 → \$0.004\)/],
  ])('leads to the %s that rose, with both values', async (table, run, name) => {
    const page = await open(await run(), { viewport: PHONE });
    await page.getByRole('link', { name }).click();
    expect(await firstRowOf(page, table)).toContain('$0.001 → $0.004');
    expect(await scrollsSideways(page)).toBe(false);
  });

  test('sets one call beside a limit for one call', async () => {
    const page = await open(await runs.repeatsOverACallLimit());
    expect(await firstRowOf(page)).toMatch(/\$0.006\s+mean of 3/);
    await page.getByRole('link', { name: 'See 1 case: c0 ($0.006)' }).click();
    expect(await firstRowOf(page)).toMatch(/\$0.006\s+highest of 3/);
  });

  test('counts 24 cases on two models as 48 results', async () => {
    const page = await open(await runs.twoModels());
    expect(await verdictOf(page)).toContain('See 48 results');
    expect(await page.locator('body').innerText()).not.toContain('48 cases');
  });

  test('names the error that ended a task', async () => {
    const row = await firstRowOf(await open(await runs.taskThatRecoveredOnce()), 'tasks');
    expect(row).toContain('Step 3 (refund) failed: permission_denied');
  });

  test('marks a missing call, and not a reworded greeting or reordered keys', async () => {
    const page = await open(await runs.agentThatSkipsACall());
    await page.locator('#cases td .disclosure').click();
    const first = page.locator('.transcript li', { hasText: 'First difference' }).first();
    expect(await first.innerText()).toContain('refund({');
  });

  test('badges an unconfirmed failure as that', async () => {
    const row = await firstRowOf(await open(await runs.unconfirmedFailure()));
    expect(row).toContain('unconfirmed');
    expect(row).not.toContain('newly failing');
  });

  test("has each figure of the comment's findings, and the changes of its table, in random reports", async () => {
    for (const report of fc.sample(randomReports, { seed: 33, numRuns: 10 })) {
      const page = await open(report);
      const comment = renderMarkdown(report);
      // The page words the count of the cases that it does not name as a link.
      const findings = comment.split(/^\||^<details>/m)[0].replace(/and \d+ more/g, '');
      expect(figuresIn(await verdictOf(page))).toEqual(expect.arrayContaining(figuresIn(findings)));

      const changesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, change]) => change).sort();
      const inTable = changesIn(/^\| \S+ all cases .*/m.exec(comment)[0], /\(([-+].*?)\)/g);
      const inTiles = changesIn(await page.locator('.tiles').first().innerText(), /^([-+].*?) from /gm);
      expect(inTable).toEqual(expect.arrayContaining(inTiles));
    }
  });
});
