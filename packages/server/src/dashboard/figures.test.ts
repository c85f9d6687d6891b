// What the dashboard says of the data is true, and none of it is lost on the way.
import { describeInBrowser, drawnPixels, visit } from '../../../../tests/support/browser.ts';
import { evalReport } from '../../../core/src/render/html/testing/eval-report.ts';
import { STORIES } from '../../../core/src/testing/stories.ts';
import { aTrace } from '../testing/client.ts';
import { choose, counted, minutesAgo, rowsOf, tile } from '../testing/dashboard.ts';
import { startTestServer } from '../testing/server.ts';

describeInBrowser("the dashboard's figures", () => {
  let server;
  const open = async (query) => (await visit(`${server.url}/?${query}`, { timezoneId: 'UTC', locale: 'en-GB' })).page;
  const noteOf = (page, label) => page.locator('.tiles > div', { hasText: label }).locator('.muted').textContent();

  beforeAll(async () => {
    server = await startTestServer();
  });

  test('the last hour leaves out an error from just before it, and names its period', async () => {
    const call = (minutes, status) => aTrace({ project_name: 'hour', timestamp: minutesAgo(minutes), status });
    await server.post('/traces', [call(60.01, 'error'), call(58, 'success'), call(1, 'success')]);
    const page = await open('project_name=hour');
    await choose(page, 'Period', 'Last hour');
    await tile(page, 'Requests').getByText('2').waitFor();
    expect(await tile(page, 'Error rate').textContent()).toBe('0%');
    const [since, until] = (await page.locator('.period').textContent())
      .split(/ from | to /)
      .slice(1)
      .map(Date.parse);
    expect(Math.round((until - since) / 600_000)).toBe(6);
  });

  test('a figure that rests on a part of the calls says so', async () => {
    const extra = (index) => (index < 2 ? { error: 'It broke.' } : index < 5 ? { cost_usd: 0.1 } : {});
    await server.post(
      '/traces',
      Array.from({ length: 20 }, (_, index) => aTrace({ project_name: 'part', ...extra(index) })),
    );
    const page = await open('project_name=part');
    expect([await tile(page, 'Error rate').textContent(), await noteOf(page, 'Error rate')]).toEqual([
      '≥ 10%',
      '2 failed, 18 with no status',
    ]);
    expect([await tile(page, 'Total cost').textContent(), await noteOf(page, 'Total cost')]).toEqual([
      '≥ $0.30',
      'from 3 of 20 calls',
    ]);
    expect(await rowsOf(page, 'By model').textContent()).toContain('≥ 10%2 failed, 18 with no status');
  });

  test('a trace shows its error, its exact latency, and that its case would check nothing', async () => {
    await server.post('/traces', { id: 'broke', prompt: 'Hello?', error: 'Upstream said no.', latency_ms: 12_345 });
    const page = await open('page=traces&id=broke');
    expect(await page.locator('#error blockquote').textContent()).toBe('Upstream said no.');
    expect(await tile(page, 'Latency').textContent()).toBe('12,345 ms');
    expect(await page.locator('.note').textContent()).toContain('would check nothing');
  });

  test('the history charts one branch, keeps versions whole, and an opened report says where it is from', async () => {
    const post = (commit, branch, report) =>
      server.post(`/reports?project_name=shop&commit=${commit}&branch=${branch}`, report);
    await post('v1.10.11', 'main', STORIES.pass());
    await post('a'.repeat(40), 'slow', STORIES.regression());
    await post('b'.repeat(40), 'slow', STORIES.regression());
    await post('v1.10.12', 'main', STORIES.pass());
    const page = await open('page=history&project_name=shop');
    await page.getByText('2 runs on main.').waitFor();
    expect(await rowsOf(page, 'Gate runs').getByRole('link').allTextContents()).toEqual([
      'v1.10.12',
      'bbbbbbb',
      'aaaaaaa',
      'v1.10.11',
    ]);
    expect((await drawnPixels(page)).map((pixels) => pixels > 10)).toEqual([true, true, true]);
    await page
      .locator('.u-over')
      .first()
      .hover({ position: { x: 10, y: 10 } });
    expect(await page.locator('.readout').textContent()).toContain('v1.10.11: go');

    await choose(page, 'Branch', 'slow');
    await page.getByText('2 runs on slow.').waitFor();
    await page.getByRole('link', { name: 'bbbbbbb' }).click();
    expect(await page.locator('.origin').textContent()).toMatch(
      /^ProjectshopBranchslowCommitbbbbbbbReceived\d+ \w+ \d{4}/,
    );
  });

  test('the history charts a quiet gate beside a busy one, and a rerun beside its commit', async () => {
    const own = await startTestServer();
    const [pass, regression] = [STORIES.pass(), STORIES.regression()];
    const post = (project, commit, report, more = '') =>
      own.post(`/reports?project_name=${project}&commit=${commit}&branch=main${more}`, report);
    await post('quiet', 'slow', regression);
    await post('quiet', 'fixed', pass);
    await post('quiet', 'slow', regression, '&url=https://ci.example/rerun');
    for (let index = 0; index < 201; index++) await post('busy', `c${index}`, pass);
    const { page } = await visit(`${own.url}/?page=history`);
    await page.getByText('The last 200 of 201 runs on main.').waitFor();
    const chart = page.locator('#gate-1 .u-over').first();
    const { width } = await chart.boundingBox();
    for (const [index, text] of ['slow: no-go', 'slow, run again: no-go', 'fixed: go'].entries()) {
      await chart.hover({ position: { x: (width * (index + 0.5)) / 3, y: 10 } });
      expect(await page.locator('.readout strong').textContent()).toBe(text);
    }
  });

  test('a call from a clock that is ahead is in the overview as in the list', async () => {
    const call = (minutes) => aTrace({ project_name: 'ahead', timestamp: minutesAgo(minutes) });
    await server.post('/traces', [call(1), call(-600)]);
    const page = await open('project_name=ahead');
    expect(await tile(page, 'Requests').textContent()).toBe('2');
    await page.getByRole('link', { name: 'Traces' }).click();
    await counted(page, '1 to 2 of 2');
  });

  test('an eval has its pass rate in the history', async () => {
    await server.post('/reports?project_name=evals', evalReport());
    const page = await open('page=history&project_name=evals');
    expect(await page.getByRole('columnheader').nth(3).textContent()).toBe('Pass rate');
    expect(await rowsOf(page, 'Gate runs').getByRole('cell').nth(3).textContent()).toBe('79%');
  });
});
