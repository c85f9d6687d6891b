// How the HTML report responds with many cases, in Chromium. Usage: npm run bench bench/html-report.ts [cases]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type CaseResult, parsePolicy } from '@llm-gate/core/contract';
import { decide } from '@llm-gate/core/decision';
import { renderHtml } from '@llm-gate/core/html';
import { chromium } from 'playwright-core';
import { findChromium } from '../scripts/chromium.ts';

const CASES = Number(process.argv[2] ?? 10_000);
const RUNS = 5;
const SENTENCE = 'The refund reaches the original method of payment within five working days. ';

const cases = Array.from({ length: CASES }, (_, index): CaseResult => {
  const [id, model, quality] = [`case-${(index * 7919) % CASES}`, `model-${index % 2}`, (index % 10) / 9];
  return {
    id,
    model,
    status: quality > 0.2 ? 'passed' : 'failed',
    scores: { groundedness: quality },
    reasons: { groundedness: SENTENCE },
    quality,
    observations: [{ labels: { model }, status: 'success', latency_ms: 300 + (index % 900), cost_usd: 0.001, quality }],
    prompt: `${SENTENCE.repeat(4)}${index}`,
    response: SENTENCE.repeat(8),
    baseline: { status: 'passed', response: SENTENCE.repeat(8) },
  };
});

const policy = parsePolicy('global: { min_avg_quality: 0.9 }');
const html = renderHtml(decide({ origin: 'suite', measured: cases, contentMode: 'full' }, { policy }));
const folder = mkdtempSync(join(tmpdir(), 'llm-gate-'));
const address = pathToFileURL(join(folder, 'report.html'));
writeFileSync(address, html);

const PAINTED = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';
const ACTIONS = {
  'sort by case': `document.querySelector('th.of-id button').click()`,
  'turn the page': `document.querySelector('.pager button:last-child').click()`,
  search: `Object.assign(document.querySelector('[type=search]'), { value: 'refund case-1' }).dispatchEvent(new Event('input'))`,
};

const browser = await chromium.launch({ executablePath: findChromium() });
const times = new Map(['open', ...Object.keys(ACTIONS)].map((name) => [name, [] as number[]]));
for (let run = 0; run < RUNS; run += 1) {
  const page = await browser.newPage();
  await page.goto(address.href);
  times.get('open')?.push(await page.evaluate(`${PAINTED}.then(() => performance.now())`));
  for (const [name, action] of Object.entries(ACTIONS)) {
    const timed = `{ const start = performance.now(); ${action}; ${PAINTED}.then(() => performance.now() - start) }`;
    times.get(name)?.push(await page.evaluate(timed));
  }
  await page.close();
}
await browser.close();
rmSync(folder, { recursive: true });

console.log(`${CASES} cases, ${(html.length / 1e6).toFixed(1)} MB`);
console.table(
  [...times].map(([action, all]) => ({ action, 'median ms': all.sort((a, b) => a - b)[RUNS >> 1]?.toFixed(0) })),
);
