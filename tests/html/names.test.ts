import { describeInBrowser, PHONE, scrollsSideways, visit } from '../support/browser.ts';
import { CLASSES, classifier, comparedModels, MODELS, ROUTES, traffic } from './runs.ts';

const WIDE = { width: 1280, height: 900 };

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Each label of the chart of models, with its box and that of its dot. */
async function labelsIn(page) {
  await page.locator('#models svg text').first().waitFor();
  return page.locator('#models svg g').evaluateAll((groups) =>
    groups.map((group) => {
      const [name, line, text] = group.children;
      const origin = group.ownerSVGElement.getBoundingClientRect();
      const [x, y] = [origin.left + line.x1.baseVal.value, origin.top + line.y1.baseVal.value];
      const dot = { left: x - 6, right: x + 6, top: y - 6, bottom: y + 6 };
      return { name: name.textContent, text: text.textContent, box: text.getBoundingClientRect().toJSON(), dot };
    }),
  );
}

function coveredIn(labels) {
  return labels.filter((one) =>
    labels.some((other) => overlap(one.box, other.dot) || (other !== one && overlap(one.box, other.box))),
  );
}

/** Every run of letters and digits on the page that is split over two lines, but for digests. */
function brokenWords(page) {
  return page.evaluate(() => {
    const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\b[a-z\d]{2,40}\b|[a-z]{2,}/gi)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        const isDigest = texts.currentNode.data.length === 64;
        if (!isDigest && new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
      }
    }
    return broken;
  });
}

describeInBrowser('real names in the HTML report', () => {
  let models;
  beforeAll(async () => {
    models = await comparedModels();
  });

  test('each long model id has a label of its own, clear of every dot and label', async () => {
    const { page } = await visit(models, { viewport: WIDE });
    const labels = await labelsIn(page);
    expect(new Set(labels.map(({ text }) => text)).size).toBe(MODELS.length);
    expect(labels.filter(({ name, text }) => !name.endsWith(text.replace('…', '')))).toEqual([]);
    expect(coveredIn(labels)).toEqual([]);
  });

  test('on a phone the dots have numbers, and a key has the whole ids', async () => {
    const { page } = await visit(models, { viewport: PHONE });
    const labels = await labelsIn(page);
    const key = await page.locator('.chart-key li').allTextContents();
    expect(labels.map(({ text }) => key[text - 1])).toEqual(labels.map(({ name }) => name));
    expect([labels.length, coveredIn(labels), await scrollsSideways(page)]).toEqual([MODELS.length, [], false]);
  });

  test('a free model leaves the axis logarithmic', async () => {
    const { page } = await visit(models, { viewport: WIDE });
    const labels = await labelsIn(page);
    const at = (price) => labels.find(({ name }) => name === MODELS.find((model) => model[1] === price)[0]).dot.left;
    // Both pairs are 15 times apart.
    expect(at(3) - at(0.2)).toBeCloseTo(at(45) - at(3), 0);
    expect(at(0.2) - at(0)).toBeGreaterThan(50);
  });

  test('long class names have headers that differ, and stay in view on a phone', async () => {
    const { page } = await visit(await classifier(), { viewport: PHONE });
    const headers = await page.locator('#classes th').allTextContents();
    expect(headers.slice(1, 8)).toEqual(['As 1', 'As 2', 'As 3', 'As 4', 'As 5', 'As 6', 'As no class']);
    const names = page.locator('#classes td:first-child');
    expect(await names.allTextContents()).toEqual(CLASSES.toSorted().map((name, index) => `${index + 1}. ${name}`));
    const before = await names.first().boundingBox();
    const scrolled = await page.locator('#classes .scroller').evaluate((scroller) => {
      scroller.scrollLeft = scroller.scrollWidth;
      return scroller.scrollLeft;
    });
    expect(scrolled).toBeGreaterThan(100);
    expect((await names.first().boundingBox()).x).toBeCloseTo(before.x, 0);
    expect(before.width).toBeLessThan(PHONE.width / 2);
  });

  test('a route breaks between its words only, and is copied whole', async () => {
    const address = await traffic();
    for (const viewport of [WIDE, PHONE]) {
      const { page } = await visit(address, { viewport });
      expect(await page.locator('#latency h3').allInnerTexts()).toEqual(expect.arrayContaining(ROUTES));
      expect([await brokenWords(page), await scrollsSideways(page)]).toEqual([[], false]);
    }
  });
});
