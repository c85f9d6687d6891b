// From a finding to its cause, and back.
import { join } from 'node:path';
import { evalReport } from '../../packages/core/src/render/html/testing/eval-report.ts';
import { around, calls, judge } from '../../packages/core/src/testing/gating.ts';
import { STORIES } from '../../packages/core/src/testing/stories.ts';
import { describeInBrowser, PHONE, scrollsSideways, visit } from '../support/browser.ts';
import { ROOT, workspace } from '../support/workspace.ts';
import { choose, idsIn, open, pageOf, taskReport, verdictOf } from './pages.ts';

const focused = (page) => page.locator(':focus');

describeInBrowser('the HTML report of tasks', () => {
  let url;
  beforeAll(async () => {
    url = await pageOf(await taskReport());
  });

  test('names the task behind a finding, leads to it, and comes back', async () => {
    const { page, errors } = await visit(url, { viewport: PHONE });
    await page.getByRole('link', { name: 'See 1 task: task-102 ($0.12)' }).first().click();
    await page.locator('#tasks:focus .timeline').waitFor();
    expect(await idsIn(page, 'tasks')).toEqual(['task-102']);
    expect(await scrollsSideways(page)).toBe(false);
    await page.goBack();
    await page.locator('#tasks output').getByText('1 to 25 of 120').waitFor();
    expect([await page.evaluate(() => scrollY), errors]).toEqual([0, []]);
  });

  test('searches, sorts, and filters by route and result', async () => {
    const { page } = await visit(url);
    await page.locator('#tasks').getByRole('button', { name: 'Cost', exact: true }).click();
    expect((await idsIn(page, 'tasks'))[0]).toBe('task-102');
    await choose(page, 'Result', 'failed');
    expect(await idsIn(page, 'tasks')).toEqual(['task-7']);
    await choose(page, 'Route', '/orders');
    expect(await idsIn(page, 'tasks')).toEqual([]);
    await choose(page, 'Result', '');
    await choose(page, 'Route', '/refunds');
    await page.getByRole('searchbox').fill('home-made');
    expect(await idsIn(page, 'tasks')).toEqual(['task-9']);
  });

  test('calls a failed task failed, shows its late step, and says what a cost leaves out', async () => {
    const { page } = await visit(url);
    const rowOf = (name) => page.locator('#tasks tr', { has: page.getByRole('button', { name, exact: true }) });
    expect(await rowOf('task-7').textContent()).toMatch(/^Failed.*Step 41 \(refund\) failed: denied/);
    await rowOf('task-7').getByRole('button').click();
    expect(await page.locator('.timeline .failed').textContent()).toContain('step 41');

    await page.getByRole('searchbox').fill('home-made');
    expect(await rowOf('task-9').textContent()).toContain('≥ $0.0011 call not priced');
    await rowOf('task-9').getByRole('button').click();
    expect(await page.locator('.evidence').textContent()).toContain(
      'leaves out 1 call with no known price (1,000 tokens)',
    );
  });

  test('after Back, the rows are those that the controls say', async () => {
    const { page } = await visit(url);
    await choose(page, 'Result', 'failed');
    await page.getByRole('searchbox').fill('refund');
    await page.getByRole('link', { name: 'checks', exact: true }).click();
    await page.goto('about:blank');
    await page.goBack();
    expect(await idsIn(page, 'tasks')).toEqual(['task-7']);
    expect([
      await page.getByRole('combobox', { name: 'Result' }).inputValue(),
      await page.getByRole('searchbox').inputValue(),
    ]).toEqual(['failed', 'refund']);
  });

  test('every page, the last too, starts with the focus on its first row, clear of the sticky bar', async () => {
    const { page } = await visit(url);
    for (const _ of [2, 3, 4, 5]) {
      await page.getByRole('button', { name: 'Next' }).press('Enter');
      const [bar, list] = [await page.locator('.contents').boundingBox(), await focused(page).boundingBox()];
      expect(list.y).toBeGreaterThanOrEqual(bar.y + bar.height);
      expect(list.y).toBeLessThan(100);
    }
    expect(await page.locator('#tasks output').textContent()).toBe('101 to 120 of 120');
    await page.keyboard.press('Tab');
    expect(await focused(page).textContent()).toBe('Result');
  });
});

describeInBrowser("the HTML report's findings", () => {
  test('a warning about citations leads to its questions', async () => {
    const report = await workspace().report(['run', '--config', join(ROOT, 'examples/rag/suite.yaml')]);
    const uncited = report.cases.filter(({ observations }) => observations[0].measures.missing_citation);
    const page = await open(report);
    await page.locator('.verdict li', { hasText: 'Missing citation rate' }).getByRole('link').click();
    await page.locator('.picked').waitFor();
    expect(await idsIn(page, 'cases')).toEqual(uncited.map(({ id }) => id));
    await page.getByRole('button', { name: 'Show all cases' }).click();
    expect(await idsIn(page, 'cases')).toHaveLength(report.cases.length);
  });

  test('a case in the verdict opens to its evidence', async () => {
    const page = await open(evalReport());
    await page.getByRole('link', { name: 'case-1 on small' }).click();
    expect(await page.locator('.evidence blockquote').first().textContent()).toBe('When is order 1 refunded?');
  });

  test('"and N more" opens to each check with its own evidence, and the focus follows "Show more"', async () => {
    const page = await open(STORIES.manyRoutes(14));
    const finding = page.locator('.verdict > * > ul > li', { hasText: '% interval' });
    await finding.getByRole('button', { name: /and \d+ more/ }).click();
    await finding.getByRole('button', { name: 'Show 4 more' }).press('Enter');
    expect(await finding.getByText('% interval').count()).toBe(15);
    expect(await focused(page).textContent()).toBe(await finding.locator('li').nth(10).textContent());
  });

  test('a cohort that fails shows its change', async () => {
    const run = (slow) =>
      calls(200, (index) => ({
        tenant: index % 2 ? 'acme' : 'other',
        latency_ms: around(index % 2 ? slow : 500, index),
      }));
    const page = await open(
      judge('cohorts: { tenant: { acme: { regression: { p95_latency_ms: 10% } } } }', run(1000), run(500)),
    );
    expect(await page.locator('#scopes tr', { hasText: 'tenant acme' }).textContent()).toMatch(/^Fail.*\(\+100%\)/);
  });

  test('rounding hides no breach', async () => {
    const page = await open(judge('global: { max_p95_latency_ms: 2000 }', calls(50, { latency_ms: 2004 })));
    for (const part of ['.verdict', '.tiles', '#scopes', '#checks']) {
      expect(await page.locator(part).textContent()).toContain('2.004 s');
    }
  });

  test('with scripts off, a warning still follows the Go', async () => {
    const notices = [{ level: 'warning', message: 'Half of the lines were blank.' }];
    const page = await open({ ...judge('global: {}', calls(20)), notices }, { javaScriptEnabled: false });
    expect(await page.locator('body').innerText()).toMatch(/^Go: .+\n.+\n\nWarning: Half of the lines/);
  });

  test('an accepted regression gives its reason, and a canary its two sides', async () => {
    const policy =
      'global: { regression: { avg_cost_usd: 10% } }\naccept: [{ metric: avg_cost_usd, up_to: 3, reason: A larger model. }]';
    const run = (cost) => calls(100, (index) => ({ cost_usd: around(cost, index) }));
    const page = await open(judge(policy, run(2), run(1), { selection: { where: { version: ['v2'] } } }));
    expect(await verdictOf(page)).toMatch(
      /1 accepted regression[\s\S]+Checked: version=v2[\s\S]+Accepted: A larger model/,
    );
    expect(await page.locator('#changes').textContent()).toContain('accepted');
  });
});
