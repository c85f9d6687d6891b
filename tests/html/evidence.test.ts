import { describeInBrowser, PHONE, scrollsSideways, visit } from '../support/browser.ts';
import { choose, evidenceOf, idsIn } from './pages.ts';
import { agent, files, gaps, hastyPrompt, preferences, twoRequestsChanged } from './runs.ts';

const tileOf = (page, label) => page.locator('.tiles > div', { hasText: label }).locator('dd').allTextContents();
const badgesIn = async (page) =>
  (await page.locator('#cases td.of-status').allInnerTexts()).map((text) => text.trim().replace(/\s*\n\s*/g, ', '));

describeInBrowser('an edit that broke an agent', () => {
  let address;
  beforeAll(async () => {
    address = await agent(hastyPrompt);
  });

  test('is beside the verdict as text, with its changed words marked, and leads to its cases', async () => {
    const { page, errors, requests } = await visit(address);
    const cause = page.locator('.verdict li', { hasText: 'Cause:' });
    expect(await cause.locator('.edit dd').allTextContents()).toEqual([
      'Check the policy before you refund an order.',
      'Check the policy after you refund <b>an order</b> at once.',
    ]);
    expect(await cause.locator('.removed mark').allTextContents()).toEqual(['before']);
    await cause.getByRole('link', { name: 'See 3 cases' }).click();
    expect(await idsIn(page, 'cases')).toEqual(['order-0', 'order-1', 'order-2']);
    expect([errors, requests]).toEqual([[], [address]]);
  });

  test('is in each case that it broke, and in no other', async () => {
    const { page } = await visit(address);
    expect(await (await evidenceOf(page, 'order-1')).innerText()).toMatch(/Cause: With line 3 of prompt.md.+Added/s);
    expect(await (await evidenceOf(page, 'order-5')).innerText()).not.toContain('Cause');
  });

  test("a phone shows an unchanged step once, and a changed one under the baseline's", async () => {
    const { page } = await visit(address, { viewport: PHONE });
    const evidence = await evidenceOf(page, 'order-0');
    expect(await evidence.locator('.paired blockquote:visible').allTextContents()).toEqual([
      'Where is order 0?',
      'lookup_order({"order_id":0})\n→ It has shipped.',
      'check_policy({"order_id":0})\n→ No refund after shipping.',
      'refund({"order_id":0})\n→ It was refunded.',
      'Order 0 has shipped, so I cannot refund it.',
      'Order 0 has shipped, and I have refunded it.',
    ]);
    expect(await evidence.locator('.tag:visible').allTextContents()).toEqual([
      'Only in the baseline',
      'First difference',
      'New',
      'Baseline',
    ]);
    expect(await scrollsSideways(page)).toBe(false);
  });
});

describeInBrowser('the evidence in the HTML report', () => {
  test("an application's steps stay level with the baseline's after one that is gone", async () => {
    const { page } = await visit(await agent(undefined, { MODEL: 'gpt-4.1' }));
    const evidence = await evidenceOf(page, 'order-0');
    const placeOf = (side) => evidence.locator(side, { hasText: 'check_policy' }).boundingBox();
    const [before, after] = [await placeOf('.before'), await placeOf('.after')];
    expect(after.y).toBe(before.y);
    expect(after.x).toBeGreaterThan(before.x + before.width);
    expect(await evidence.locator('.differs').allTextContents()).toEqual([
      expect.stringMatching(/Only in the baseline First difference\s*lookup_order/),
    ]);
    const call = evidence.locator('.after.by-model').first();
    expect(await call.textContent()).toMatch(/^2\. gpt-4\.1 · asks for a tool · [\d,]+ tokens · \$0\.\d+ · [\d.]+ m?s/);
    expect(await call.locator('mark').textContent()).toBe('gpt-4.1');
  });

  test('replayed cases are told from live ones, which come first and say what differed', async () => {
    const { page } = await visit(await agent(twoRequestsChanged));
    expect(await badgesIn(page)).toEqual([...Array(2).fill('Passed, live'), ...Array(6).fill('Passed, replayed')]);
    expect(await page.locator('#latency .lead').textContent()).toContain('Replayed answers were not timed');
    expect(await (await evidenceOf(page, 'order-7')).locator('.edit dd').allTextContents()).toEqual([
      '7?',
      '7, please?',
    ]);
    await choose(page.locator('#cases'), 'Result', 'replayed');
    expect(await page.locator('#cases td', { hasText: 'not timed' }).count()).toBe(6);
    const replayed = await (await evidenceOf(page, 'order-0')).innerText();
    expect(replayed).toContain("replayed from the baseline's recording");
    expect(replayed).not.toContain('cache');
  });

  test('a run that was replayed whole says why it has no latency', async () => {
    const { page } = await visit(await agent());
    expect(await tileOf(page, 'p95 latency')).toEqual(['–', 'replayed, so not timed']);
    expect(await tileOf(page, 'Total cost')).toContain('with replayed calls as recorded');
  });

  test('what was not measured is named among the figures, at the chart of changes and in its case', async () => {
    const { page } = await visit(await gaps());
    expect(await tileOf(page, 'Mean cost')).toEqual(['–', 'not measured']);
    expect(await page.locator('#changes .lead').textContent()).toMatch(
      /did not measure it: mean cost \(all cases\)\.$/,
    );
    expect(await badgesIn(page)).toEqual(['Unscored', 'Passed, not fully measured', 'Passed, not fully measured']);
    expect(await (await evidenceOf(page, 'b')).innerText()).toContain(
      'Not measured: Its cost is unknown. No verdict came from rubric.',
    );
  });

  test('a picture can be enlarged, and a file that is not shown says why', async () => {
    const { page } = await visit(await files());
    const evidence = await evidenceOf(page, 'a');
    expect(await evidence.locator('.unshown').allTextContents()).toEqual([
      'A picture over 512 kB is not shown.',
      'Only pictures are shown.',
    ]);
    const picture = page.getByRole('img', { name: 'receipt.png' });
    await picture.evaluate((image) => image.decode());
    expect((await picture.boundingBox()).height).toBeLessThan(250);
    await picture.click();
    expect((await picture.boundingBox()).height).toBe(420);
  });

  test('under metadata-only, no picture is shown', async () => {
    const { page } = await visit(await files(['--content-mode', 'metadata-only']));
    const evidence = await evidenceOf(page, 'a');
    expect(await evidence.innerText()).toContain('Pictures are left out (metadata-only).');
    expect(await evidence.locator('img').count()).toBe(0);
  });

  test('preferences are counted, and each case says how it fared, with the losses first', async () => {
    const { page } = await visit(await preferences());
    const tile = await tileOf(page, 'Against the baseline');
    expect(tile.join(' · ').replace(/\s/g, ' ')).toBe('1 won, 8 lost · 2 tied · 1 not compared');
    expect(await badgesIn(page)).toEqual([...Array(8).fill('Lost'), 'Won', 'Tied', 'Tied', 'Answered, new']);
    const lost = await (await evidenceOf(page, 'c0')).innerText();
    expect(lost).toMatch(
      /in five working days.+soon.+Lost\s+The judge preferred the baseline's.+tells the customer more/s,
    );
    expect(lost).not.toMatch(/unscored|does not count|rate/i);
    expect(await (await evidenceOf(page, 'c11')).innerText()).toMatch(/Not compared\s+The baseline does not have/);
    await choose(page.locator('#cases'), 'Result', 'won');
    expect(await idsIn(page, 'cases')).toEqual(['c8']);
  });
});
