import { describeInBrowser, PHONE, visit } from '../../../../tests/support/browser.ts';
import { aTrace } from '../testing/client.ts';
import { counted, downloadedBy, minutesAgo, rowsOf, tile } from '../testing/dashboard.ts';
import { startTestServer } from '../testing/server.ts';

describeInBrowser("the dashboard's lists", () => {
  let server;
  const open = async (query, options) => (await visit(`${server.url}/?${query}`, options)).page;

  beforeAll(async () => {
    server = await startTestServer();
    const calls = Array.from({ length: 60 }, (_, index) =>
      aTrace({
        id: `call-${index}`,
        project_name: 'shop',
        timestamp: minutesAgo(index + 1),
        prompt: `Question ${index}`,
        name: index === 41 ? 'summarise' : null,
        contexts: index === 42 ? ['Tents ship flat.'] : [],
        error_type: index === 40 ? 'rate_limited' : null,
      }),
    );
    await server.post('/traces', [...calls, aTrace({ project_name: 'long', route: `/${'x'.repeat(200)}` })]);
    await server.scored();
  });

  test.each([
    ['call-5', 'Question 5'],
    ['RATE_LIMITED', 'Question 40'],
    ['summarise', 'Question 41'],
    ['tents', 'Question 42'],
  ])('a search for %s finds its trace', async (typed, prompt) => {
    const page = await open('page=traces&project_name=shop');
    await counted(page, '1 to 25 of 60');
    await page.getByLabel('Search').fill(typed);
    await counted(page, '1 to 1 of 1');
    expect(await rowsOf(page, 'Traces').getByRole('link').textContent()).toBe(prompt);
  });

  test('an export just after typing holds what was typed', async () => {
    const page = await open('page=traces&project_name=shop&search=Question+3');
    await counted(page, '1 to 11 of 11');
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    await page.getByLabel('Search').fill('Question 4');
    await page.getByLabel('Min latency').fill('100');
    const ids = (await downloadedBy(page, 'Export as JSONL')).map(({ id }) => id);
    expect(ids).toEqual([49, 48, 47, 46, 45, 44, 43, 42, 41, 40, 4].map((index) => `call-${index}`));
    expect(page.url()).toMatch(/search=Question\+4.*min_latency_ms=100/);
  });

  test('a row that is clicked just after typing is the one that opens', async () => {
    const page = await open('page=traces&project_name=shop');
    await counted(page, '1 to 25 of 60');
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    await page.getByLabel('Search').fill('Question 4');
    await page.getByRole('link', { name: 'Question 2', exact: true }).click({ delay: 300 });
    await page.clock.resume();
    expect(await page.locator('blockquote').first().textContent()).toBe('Question 2');
  });

  test.each([
    ["the browser's Back", (page) => page.goBack()],
    ['the link back', (page) => page.getByRole('link', { name: '← Traces' }).click()],
  ])('%s returns to the same place in the list', async (_, back) => {
    const page = await open('page=traces&project_name=shop', { viewport: PHONE });
    const link = page.getByRole('link', { name: 'Question 20' });
    await link.scrollIntoViewIfNeeded();
    const before = await link.boundingBox();
    await link.click();
    await page.locator('#details').waitFor();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await back(page);
    expect(await link.boundingBox()).toEqual(before);
  });

  test('new traces appear by themselves, and on Refresh', async () => {
    const page = await open('page=traces');
    await page.clock.install();
    const add = () => server.post('/traces', aTrace({ project_name: 'live' }));
    await add();
    await page.goto(`${server.url}/?project_name=live`);
    await tile(page, 'Requests').getByText('1').waitFor();
    await add();
    await page.clock.fastForward(10_000);
    await tile(page, 'Requests').getByText('2').waitFor();
    await add();
    await page.getByRole('button', { name: 'Refresh' }).click();
    expect(await tile(page, 'Requests').getByText('3').textContent({ timeout: 5000 })).toBe('3');
  });

  test.each([
    ['page=traces', 'Traces'],
    ['page=overview', 'By route'],
  ])('on %s a long name leaves the figures in view', async (query, table) => {
    const page = await open(`${query}&project_name=long`, { viewport: { width: 1280, height: 800 } });
    const { x, width } = await rowsOf(page, table).getByRole('cell').last().boundingBox();
    expect(x + width).toBeLessThan(1200);
  });

  test('a token that is no longer right leads to the sign-in form, and so does signing out', async () => {
    const token = 'a-token-that-is-long-enough';
    const { page } = await visit((await startTestServer({ token })).url);
    const signIn = async () => {
      await page.getByLabel('Token').fill(token);
      await page.keyboard.press('Enter');
      await page.getByText(/No (calls|traces) here/).waitFor();
    };
    await signIn();
    await page.evaluate(() => sessionStorage.setItem(sessionStorage.key(0), 'the-token-of-yesterday'));
    await page.getByRole('link', { name: 'Traces' }).click();
    await page.getByText('The server refused that token.').waitFor();
    await signIn();
    await page.getByRole('button', { name: 'Sign out' }).click();
    await page.getByLabel('Token').waitFor();
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  });
});
