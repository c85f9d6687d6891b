import { describeInBrowser, drawnPixels, PHONE, scrollsSideways, visit } from '../../../../tests/support/browser.ts';
import { STORIES } from '../../../core/src/testing/stories.ts';
import { aTrace } from '../testing/client.ts';
import { choose, counted, downloadedBy, rowsOf, tile } from '../testing/dashboard.ts';
import { startTestServer } from '../testing/server.ts';

const HOSTILE = `</script><script>alert(1)</script><img src=x onerror=alert(2)>${'x'.repeat(90)}`;
const INVENTED = 'Dragons deliver replacements from Atlantis within 19 minutes.';
const HOUR_MS = 3_600_000;

const hoursAgo = (hours) => new Date(Date.now() - hours * HOUR_MS).toISOString();
describeInBrowser('the dashboard', () => {
  let server;
  beforeAll(async () => {
    server = await startTestServer();
    const shop = Array.from({ length: 40 }, (_, index) =>
      aTrace({
        id: `call-${index}`,
        project_name: 'shop',
        route: index % 4 ? '/chat' : '/search',
        timestamp: hoursAgo(1 + index * 3),
        prompt: `Question ${index}: how long is the warranty on a stove?`,
        status: index === 8 ? 'timeout' : 'success',
        latency_ms: 100 + index * 10,
        cost_usd: 0.01,
      }),
    );
    const request = { project_name: 'agent', trace_id: 'request', timestamp: hoursAgo(0.5), status: 'success' };
    await server.post('/traces', [
      ...shop,
      { ...request, id: 'task', kind: 'task', name: 'answer-customer', latency_ms: 900 },
      aTrace({
        ...request,
        id: 'odd/id?',
        parent_id: 'task',
        route: HOSTILE,
        prompt: HOSTILE,
        response: `The warranty on a stove is 2 years. ${INVENTED}`,
      }),
    ]);
    await server.post('/reports?project_name=shop&commit=aaaaaaa1&branch=main', STORIES.pass());
    await server.post('/reports?project_name=shop&commit=bbbbbbb2&branch=bigger-model', STORIES.regression());
    await server.scored();
  });

  /** Runs `use` on a page, and holds every page to the same: no error, no request elsewhere, no sideways scroll. */
  async function onPage(query, use) {
    const { page, requests, errors } = await visit(`${server.url}/${query}`, { viewport: PHONE });
    await use(page);
    expect(errors).toEqual([]);
    expect(requests.filter((url) => !url.startsWith(`${server.url}/`))).toEqual([]);
    expect(await scrollsSideways(page)).toBe(false);
  }

  test('the overview charts each metric, splits by route, and narrows to a route', () =>
    onPage('', async (page) => {
      expect(await tile(page, 'Requests').textContent()).toBe('41');
      await choose(page, 'Split charts by', 'route');
      await page.locator('.legend').getByText('/search').waitFor();
      expect((await drawnPixels(page)).map((pixels) => pixels > 10)).toEqual(Array(6).fill(true));
      await page.locator('.u-over').first().hover();
      expect(await page.locator('.readout').textContent()).toMatch(/\/chat \d+\/search \d+/);

      await page.getByRole('link', { name: '/search' }).click();
      await tile(page, 'Requests').getByText('10').waitFor();
      expect(await page.locator('.tiles .value').allTextContents()).toEqual(expect.arrayContaining(['10%', '$0.10']));
      await page.goBack();
      await tile(page, 'Requests').getByText('41').waitFor();
    }));

  test('the explorer pages, filters from the first page again, and exports what it shows', () =>
    onPage('?page=traces&project_name=shop', async (page) => {
      await page.getByRole('button', { name: 'Next' }).press('Enter');
      await counted(page, '26 to 40 of 40');
      expect(await rowsOf(page, 'Traces').first().textContent()).toContain('Question 25:');
      expect(await page.getByRole('button', { name: 'Next' }).isDisabled()).toBe(true);

      await page.getByRole('searchbox', { name: 'Search' }).fill('QUESTION 3');
      await page.keyboard.press('Enter');
      await counted(page, '1 to 11 of 11');
      await page.reload();
      await choose(page, 'Route', '/search');
      await counted(page, '1 to 2 of 2');
      expect((await downloadedBy(page, 'Export as JSONL')).map(({ latency_ms }) => latency_ms)).toEqual([460, 420]);

      await choose(page, 'Status', 'error');
      await page.getByText('No traces here').waitFor();
    }));

  test('a trace shows its text as text, with scores, reasons and spans, and downloads as a case', () =>
    onPage('?page=traces&project_name=agent&kind=call', async (page) => {
      await rowsOf(page, 'Traces').getByRole('link').click();
      expect(await page.locator('mark').textContent()).toBe(INVENTED);
      expect(await page.locator('blockquote').first().textContent()).toBe(HOSTILE);
      expect(await page.locator('body :is(script, img)').count()).toBe(0);
      const { reasons } = await server.get(`/traces/${encodeURIComponent('odd/id?')}`);
      expect(await page.locator('#scores').textContent()).toContain(reasons.groundedness);
      expect(Object.values((await downloadedBy(page, 'Download as a regression case'))[0])).toContain(HOSTILE);

      await page.getByRole('link', { name: 'answer-customer' }).click();
      await page.getByRole('heading', { name: 'answer-customer' }).waitFor();
      expect(await page.getByRole('button', { name: 'Download' }).count()).toBe(0);
    }));

  test('the history lists each commit, and opens its report', () =>
    onPage('?page=history', async (page) => {
      await rowsOf(page, 'Gate runs').first().waitFor();
      expect(await rowsOf(page, 'Gate runs').allTextContents()).toEqual([
        expect.stringMatching(/^No-gobbbbbbb bigger-model.+ rose /),
        expect.stringMatching(/^Goaaaaaaa main.+ checks passed/),
      ]);
      await page.getByRole('link', { name: 'bbbbbbb' }).click();
      await page.getByRole('heading', { name: /^No-go: / }).waitFor();
      await page.getByRole('link', { name: 'latency' }).click();
      expect((await drawnPixels(page.locator('#latency'))).map((pixels) => pixels > 100)).toEqual([true, true]);
    }));

  test('the playground runs a scenario on the mock, and sends only ids and settings', () =>
    onPage('?page=playground', async (page) => {
      const [{ id, scenarios, models }] = await server.get('/playground');
      await choose(page, 'Scenario', scenarios[1].id);
      await page.getByLabel('Temperature').fill('0');
      const [answer] = await Promise.all([page.waitForResponse('**/playground/run'), page.keyboard.press('Enter')]);
      const { response, reasons } = await answer.json();

      expect(answer.request().postDataJSON()).toEqual({
        suite: id,
        scenario: scenarios[1].id,
        model: models[0].id,
        settings: { ...models[0].settings, temperature: 0 },
      });
      expect(await page.locator('#result blockquote').textContent()).toBe(response);
      expect(await page.locator('#scenario').textContent()).toContain(scenarios[1].contexts[0]);
      expect(await page.locator('#scores').textContent()).toContain(reasons.groundedness);

      await choose(page, 'Scenario', scenarios[0].id);
      expect(await page.locator('#result blockquote, #scores').count()).toBe(0);
    }));

  test('a link to nothing shows what the server said', async () => {
    const { page } = await visit(`${server.url}/?page=traces&id=gone`);
    expect(await page.getByRole('alert').textContent()).toContain((await server.send('/traces/gone')).body.error);
  });

  test('asks for the token, refuses a wrong one, and says when the server is gone', async () => {
    const token = 'a-token-that-is-long-enough';
    const guarded = await startTestServer({ token });
    const { page, requests } = await visit(guarded.url);
    const signIn = async (typed) => {
      await page.getByLabel('Token').fill(typed);
      await page.keyboard.press('Enter');
    };
    await signIn('wrong');
    await page.getByText('The server refused that token.').waitFor();
    await signIn(token);
    await page.getByText('No calls here').waitFor();
    expect(requests.join()).not.toContain(token);

    await guarded.close();
    await page.getByRole('link', { name: 'Traces' }).click();
    expect(await page.getByRole('alert').textContent()).toContain('The server did not answer');
  });
});
