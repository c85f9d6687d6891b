import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { evalReport, INVENTED, reportQuoting } from '../../packages/core/src/render/html/testing/eval-report.ts';
import { calls, judge } from '../../packages/core/src/testing/gating.ts';
import { STORIES } from '../../packages/core/src/testing/stories.ts';
import { describeInBrowser, drawnPixels, PHONE, scrollsSideways, visit } from '../support/browser.ts';
import { ROOT, workspace } from '../support/workspace.ts';
import { pageOf } from './pages.ts';

const HOSTILE = `javascript:</script></title></pre><script>alert(1)</script><img src=x onerror=alert(2)><!-- ]]> "&amp; ##[error]${'x'.repeat(90)}`;

const sectionsOf = (page) => page.locator('section').evaluateAll((all) => all.map(({ id }) => id));
const caseIds = (page) => page.locator('#cases .disclosure').allTextContents();

describeInBrowser('the HTML report of the telemetry example', () => {
  let url;
  beforeAll(async () => {
    const { cli, path } = workspace();
    const inputs = ['--telemetry', 'candidate.jsonl', '--baseline', 'baseline.jsonl', '--policy', 'gate.yaml'];
    await cli(['evaluate', ...inputs, '--html', '--out', path('out')], { cwd: join(ROOT, 'examples/telemetry') });
    url = pathToFileURL(path('out/report.html')).href;
  });

  test('leads with the verdict, draws its charts, and makes no request', async () => {
    const { page, requests, errors } = await visit(url);
    expect(await page.locator('body').innerText()).toMatch(
      /^No-go: .+\s+600 requests.+\s+\/chat: Mean cost rose.+\s+Why: /,
    );
    expect(await sectionsOf(page)).toEqual(
      expect.arrayContaining(['changes', 'latency', 'cost', 'checks', 'provenance']),
    );
    expect((await drawnPixels(page.locator('#latency'))).map((pixels) => pixels > 100)).toEqual([true, true, true]);

    const startOf = async (mark) => (await page.locator('.change').first().locator(mark).boundingBox()).x;
    const starts = await Promise.all(['.zero', '.beyond', '.range', '.dot'].map(startOf));
    expect(new Set(starts).size).toBe(4);
    expect(starts).toEqual(starts.toSorted((a, b) => a - b));
    expect({ requests, errors }).toEqual({ requests: [url], errors: [] });
  });

  test('has the browser refuse even a request that its own script might make', async () => {
    const { page } = await visit(url);
    await expect(page.evaluate(() => fetch('data:,').then(() => 'allowed'))).rejects.toThrow('Failed to fetch');
  });

  test('follows the theme, charts included, and fits a phone', async () => {
    const { page, errors } = await visit(url, { viewport: PHONE });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const [light, lightChart] = [
      await background(),
      await page
        .locator('canvas')
        .first()
        .evaluate((one) => one.toDataURL()),
    ];
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.waitForFunction((before) => document.querySelector('canvas').toDataURL() !== before, lightChart);
    expect(await background()).not.toBe(light);
    expect(await scrollsSideways(page)).toBe(false);
    expect(errors).toEqual([]);
  });

  test('still gives the verdict where scripts are forbidden', async () => {
    const { page } = await visit(url, { javaScriptEnabled: false });
    expect(await page.locator('body').innerText()).toMatch(/^No-go: [\s\S]+Mean cost rose/);
  });
});

describeInBrowser('the HTML report of an eval', () => {
  test('filters, sorts and opens 10,000 cases by keyboard, with one page of them in the document', async () => {
    const { page, errors } = await visit(await pageOf(evalReport(2500)));
    const counted = (text) => page.locator('#cases output').getByText(text, { exact: true }).waitFor();
    await counted('1 to 25 of 10,000');
    expect(await page.locator('body *').count()).toBeLessThan(1500);
    expect((await drawnPixels(page.locator('#models')))[0]).toBeGreaterThan(100);

    await page.getByRole('button', { name: 'Next' }).press('Enter');
    await counted('26 to 50 of 10,000');
    await page.getByRole('button', { name: 'Case', exact: true }).press('Enter');
    await page.keyboard.press('Enter');
    expect((await caseIds(page))[0]).toBe('case-2499');

    await page.getByLabel('Search').fill('case-2495 voucher');
    await counted('1 to 3 of 3');
    await page.getByRole('combobox', { name: 'Model' }).selectOption('large');
    await counted('No case matches.');
    await page.getByLabel('Search').fill('');
    await page.getByRole('combobox', { name: 'Model' }).selectOption('');
    await page.getByRole('combobox', { name: 'Result' }).selectOption('unconfirmed');
    expect(await caseIds(page)).toEqual(['case-1']);

    await page.getByRole('button', { name: 'case-1' }).press('Space');
    const [before, after] = ['Baseline (passed)', 'Candidate (failed)'].map((title) =>
      page.locator('figure', { hasText: title }),
    );
    expect(await after.locator('mark').textContent()).toBe(INVENTED);
    expect(await before.textContent()).not.toContain(INVENTED);
    expect((await before.boundingBox()).y).toBe((await after.boundingBox()).y);
    expect(errors).toEqual([]);
  });

  test('keeps markup as text in every section, and within the width of a phone', async () => {
    const url = await pageOf(reportQuoting(HOSTILE));
    const { page, requests, errors } = await visit(url, { viewport: PHONE });
    await page.locator('#cases .disclosure').first().click();

    expect(await page.locator('#cases blockquote').allTextContents()).toEqual([HOSTILE, HOSTILE, HOSTILE]);
    for (const id of ['latency', 'cost', 'models', 'tasks', 'recommendations', 'scopes', 'provenance']) {
      expect(await page.locator(`#${id}`).textContent()).toContain(HOSTILE);
    }
    expect(await page.title()).toContain(HOSTILE);
    expect(await page.locator('script').count()).toBe(2);
    expect(await page.locator('img, a:not([href^="#"])').count()).toBe(0);
    expect(await scrollsSideways(page)).toBe(false);
    expect({ requests, errors }).toEqual({ requests: [url], errors: [] });
  });

  test('as JUnit, is XML that a parser reads, whatever the text', async () => {
    const { cli } = workspace({ 'report.json': JSON.stringify(reportQuoting(`<a b="&]]>\u0000\u001b\ud800\uffff😀`)) });
    const { stdout } = await cli(['report', 'report.json', '--format', 'junit']);
    const { page } = await visit('about:blank');
    const parsed = await page.evaluate((xml) => {
      const tree = new DOMParser().parseFromString(xml, 'application/xml');
      const names = [...tree.querySelectorAll('testcase')].map((one) => one.getAttribute('name'));
      return { names, error: tree.querySelector('parsererror')?.textContent };
    }, stdout);
    expect(parsed).toEqual({ names: expect.arrayContaining(['<a b="&]]> \ufffd\ufffd😀']), error: undefined });
  });
});

describeInBrowser('the HTML report of little or much data', () => {
  test('shows only the sections that have data', async () => {
    const { page, errors } = await visit(await pageOf(judge('global: { max_error_rate: 0.1 }', calls(20))));
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Go: 1 check passed');
    expect(await sectionsOf(page)).toEqual(['scopes', 'checks', 'provenance']);
    expect(errors).toEqual([]);
  });

  test('draws a few of 200 routes, and more on request', async () => {
    const { page, errors } = await visit(await pageOf(STORIES.manyRoutes()));
    expect(await page.locator('canvas').count()).toBe(6);
    await page.getByRole('button', { name: 'Show 24 more of 194' }).click();
    expect(await page.locator('canvas').count()).toBe(30);
    expect(errors).toEqual([]);
  });
});
