import { pathToFileURL } from 'node:url';
import { evalReport } from '../../packages/core/src/render/html/testing/eval-report.ts';
import { asks, mock, priced, run, suiteFile } from '../evals/suites.ts';
import { describeInBrowser, visit } from '../support/browser.ts';
import { png } from '../support/media.ts';
import { jsonl, times, workspace } from '../support/workspace.ts';
import { choose, idsIn, open, verdictOf } from './pages.ts';

const openCase = async (page, name) => {
  await page.locator('#cases').getByRole('button', { name, exact: true }).click();
  return page.locator('.evidence').innerText();
};

describeInBrowser('the HTML report of a suite', () => {
  test('names the cheapest of 15 models that passes, lists it first, and says why others fail', async () => {
    const models = times(15, (index) =>
      mock(`m${index}`, { ...priced(index + 1), mock_response: index < 13 ? 'no' : 'yes' }),
    );
    const page = await open(await run({ models, cases: [asks('a'), asks('b')] }));
    expect(await verdictOf(page)).toMatch(
      /The cheapest model that passes on the whole suite is m13, at \$0\.\d+ a call/,
    );
    const table = page.getByRole('table', { name: 'Models', exact: true });
    const [head, first, second, third, ...rest] = await table.getByRole('row').allTextContents();
    expect(head).toBe('ResultModelCost per callPass rateError rateQualityMean latency');
    expect([first, second, third]).toEqual([
      expect.stringMatching(/^Passm13The cheapest that passes\$.+100%0%/),
      expect.stringMatching(/^Passm14\$/),
      expect.stringMatching(/^Failm\d+2 cases failed: a and b\.\$.+0%0%/),
    ]);
    expect(rest).toHaveLength(12);
    expect(await page.locator('#models .legend').textContent()).toBe('The cheapest that passesPassesFails');
  });

  test("shows a case's picture, scaled down, with its name", async () => {
    const files = { 'wide.png': png({ width: 2000, height: 100 }) };
    const page = await open(await run({ cases: [asks('a', { files: ['wide.png'] })] }, {}, files));
    expect(await openCase(page, 'a')).toMatch(/wide\.png · .* · sha256 [\da-f]{12}/);
    const picture = page.getByRole('img', { name: 'wide.png' });
    expect(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(2000);
    expect((await picture.boundingBox()).width).toBeLessThan(330);
  });

  test('names a changed model and prompt, and the score that decided', async () => {
    const evaluators = [
      { type: 'relevance', weight: 0 },
      { type: 'contains', value: 'yes' },
    ];
    const suite = (model, prompt) => ({
      models: [model],
      prompt,
      cases: [{ id: 'a', question: 'Is it so?', evaluators }],
    });
    const baseline = await run(suite(mock('old'), 'Be brief. {{ question }}'));
    const page = await open(
      await run(suite(mock('new', { mock_response: 'no' }), 'Be thorough. {{ question }}'), { baseline }),
    );
    expect(await verdictOf(page)).toContain(
      'The model changed from old to new in 1 case. The prompt changed in 1 case.',
    );
    expect(await openCase(page, 'a')).toMatch(
      /passed 0 of \d+ reruns[\s\S]+Baseline on old \(passed\)[\s\S]+Candidate on new \(failed\)/,
    );
    expect(await page.locator('.changed mark').allTextContents()).toEqual(['brief', 'thorough']);
    expect(await page.locator('.scores dt').allTextContents()).toEqual([
      'contains failedneeds 1.00',
      'relevance does not count',
    ]);
    expect(await page.locator('#cost .lead').textContent()).toMatch(/Reruns took \d+ calls and/);
  });

  test('sets quarantined cases apart, filters by variant, and shows a conversation', async () => {
    const cases = [
      asks('shaky', { expected_keywords: ['never'] }),
      { id: 'talk', question: 'Hello', turns: [{ user: 'Well?' }], expected_keywords: ['yes'] },
    ];
    const variants = ['polite', 'terse'].map((id) => ({ id, prompt: `Be ${id}. {{ question }}` }));
    const policy = { quarantine: [{ case: 'shaky', reason: 'The index moved.' }] };
    const page = await open(await run({ cases, variants }, { policy }));
    await page.getByRole('link', { name: '2 quarantined' }).click();
    await choose(page.locator('#cases'), 'Variant', 'terse');
    expect(await idsIn(page, 'cases')).toEqual(['shaky']);
    expect(await openCase(page, 'shaky')).toContain('no check counts it. The reason: The index moved.');
    await choose(page.locator('#cases'), 'Result', 'passed');
    expect(await openCase(page, 'talk')).toMatch(
      /1\. User\s+Hello\s+2\. Assistant · 5 tokens · 100 ms\s+yes\s+3\. User\s+Well\?/,
    );
  });

  test('tells broken, flaky and always failing cases apart', async () => {
    const report = evalReport(12);
    const small = report.cases.filter(({ model }) => model === 'small');
    Object.assign(small[1], {
      standing: 'broken',
      history: { passed: [1, 1, 1] },
      reruns: { alone: ['failed', 'failed'] },
    });
    Object.assign(small[2], { standing: 'flaky', history: { passed: [1, 0, 1] } });
    Object.assign(small[5], { standing: 'always-failing', history: { passed: [0, 0, 0] } });
    const page = await open({ ...report, reruns: { allowed: 100, calls: 2, cost_usd: 0.04 } });
    expect(await verdictOf(page)).toContain('1 flaky, 8 always failing.');
    expect(await page.locator('#cost .lead').textContent()).toContain('Reruns took 2 calls and $0.04');
    await page.getByRole('link', { name: '1 flaky' }).click();
    expect(await openCase(page, 'case-2')).toMatch(/It is flaky.+It passed 2 of 3 attempts on the base branch/);
    await choose(page.locator('#cases'), 'Result', 'newly failing');
    expect(await openCase(page, 'case-1')).toMatch(/reruns confirm.+It passed 0 of 2 reruns/);
  });

  test('shows the monthly cost, and the routes on which a cheaper model would do', async () => {
    const cases = times(40, (index) => asks(`c${index}`, { route: '/chat' }));
    const suite = (price) => ({ cases, models: [mock('large', priced(price)), mock('small', priced(1))] });
    const call = (hour) => ({
      route: hour % 2 ? '/chat' : '/search',
      model: 'large',
      cost_usd: 1,
      timestamp: Date.UTC(2026, 0, 1, hour),
    });
    const traffic = workspace({ 'calls.jsonl': jsonl(times(73, call)) }).path('calls.jsonl');
    const page = await open(await run(suite(19), { baseline: await run(suite(9)), traffic }));
    expect(await verdictOf(page)).toMatch(/This change costs about \+\$\d+ a month/);
    expect(await page.locator('#forecast tr', { hasText: '/search' }).textContent()).toContain('not covered');
    expect(await page.getByRole('table', { name: 'Models by route' }).textContent()).toContain('/chatsmalllarge');
  });

  test('is made of merged shards too', async () => {
    const { cli, path } = workspace();
    const config = suiteFile({
      cases: [asks('a'), asks('b', { expected_keywords: ['never'] }), asks('c')],
      gates: { min_pass_rate: 1 },
    });
    for (const index of [1, 2])
      await cli(['run', '--config', config, '--shard', `${index}/2`, '--out', `part-${index}`]);
    await cli(['merge', 'part-1/report.json', 'part-2/report.json', '--html', '--out', 'out']);
    const { page, errors } = await visit(pathToFileURL(path('out/report.html')).href);
    expect(await verdictOf(page)).toMatch(/^No-go[\s\S]+3 results: 2 passed, 1 failed/);
    expect([await idsIn(page, 'cases'), errors]).toEqual([['b', 'a', 'c'], []]);
  });
});
