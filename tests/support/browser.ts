import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/chromium.ts';

const executablePath = findChromium();
if (!executablePath && process.env.LLM_GATE_REQUIRE_ALL === '1') {
  throw new Error('LLM_GATE_REQUIRE_ALL is set, and there is no chromium or google-chrome on PATH.');
}

/** `describe`, or `describe.skip` where there is no browser. */
export const describeInBrowser = executablePath ? describe : describe.skip;

export const PHONE = { width: 375, height: 740 };

let browser;
afterEach(async () => {
  for (const context of (await browser)?.contexts() ?? []) await context.close();
});
afterAll(async () => (await browser)?.close());

/** Opens `url` in a new page, which is closed after the test. Lists every request, console error and dialog. */
export async function visit(url, options = {}) {
  browser ??= chromium.launch({ executablePath });
  const page = await (await browser).newPage(options);
  const requests = [];
  const errors = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('dialog', (dialog) => {
    errors.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.goto(url);
  return { page, requests, errors };
}

/** For each chart within `locator`, how many pixels have a colour. Axes and grids are grey, so these are its data. */
export function drawnPixels(locator) {
  return locator.locator('canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += data[at + 3] > 200 && Math.abs(data[at] - data[at + 2]) > 80;
      return count;
    }),
  );
}

export function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
}
