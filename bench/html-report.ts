// How the HTML report responds with many cases or tasks, in Chromium. Usage: npm run bench bench/html-report.ts [rows]

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decide } from '@llm-gate/core/decision';
import { renderHtml } from '@llm-gate/core/html';
import { summarizeObservations } from '@llm-gate/core/measure';
import { parsePolicy } from '@llm-gate/core/policy';
import type { CaseResult, Evidence } from '@llm-gate/core/report';
import { chromium } from 'playwright-core';
import type { Step } from '../packages/core/src/trace/step.ts';
import { cardOf, observationOf } from '../packages/core/src/trace/task.ts';
import { findChromium } from '../scripts/chromium.ts';

const ROWS = Number(process.argv[2] ?? 10_000);
const RUNS = 5;
const SENTENCE = 'The refund reaches the original method of payment within five working days. ';

const cases = Array.from({ length: ROWS }, (_, index): CaseResult => {
  const [id, model, quality] = [`case-${(index * 7919) % ROWS}`, `model-${index % 2}`, (index % 10) / 9];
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

const tasks = Array.from({ length: ROWS }, (_, index) => {
  const steps = Array.from(
    { length: 8 },
    (_, step): Step => ({
      kind: step % 2 ? 'tool' : 'model',
      name: `refund-step-${step}`,
      error: (index + step) % 97 > 0 ? undefined : 'tool_error',
      latency_ms: 100 + (index % 900),
      cost_usd: (index % 50) / 1e4,
    }),
  );
  const task = {
    id: `case-${(index * 7919) % ROWS}`,
    outcome: 'success',
    labels: { route: `/${index % 5}` },
    steps,
  };
  const card = cardOf(task);
  return { card, observation: observationOf(task, card) };
});

const policy = parsePolicy('global: { min_avg_quality: 0.9, max_p95_latency_ms: 500, max_cost_usd: 0.03 }');
const EVIDENCE: Record<string, Evidence> = {
  cases: { origin: 'suite', measured: cases, contentMode: 'full' },
  tasks: {
    origin: 'tasks',
    measured: summarizeObservations(tasks.map(({ observation }) => observation)),
    cards: tasks.map(({ card }) => card),
    contentMode: 'full',
  },
};

const PAINTED = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';
const ACTIONS = {
  open: '',
  'sort by name': `document.querySelector('th.of-id button').click()`,
  'turn the page': `document.querySelector('.pager button:last-child').click()`,
  search: `Object.assign(document.querySelector('[type=search]'), { value: 'refund case-1' }).dispatchEvent(new Event('input'))`,
  'follow a finding': `document.querySelector('.verdict a').click()`,
};

const folder = mkdtempSync(join(tmpdir(), 'llm-gate-'));
const address = pathToFileURL(join(folder, 'report.html'));
const browser = await chromium.launch({ executablePath: findChromium() });

/** Each action's time until it is painted, and the part of that for which the page had a processor. */
async function timeActions(): Promise<{ action: string; ms: number; cpu: number }[]> {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  await page.goto(address.href);
  const times = [];
  let used = 0;
  for (const [action, script] of Object.entries(ACTIONS)) {
    const start = script ? 'performance.now()' : 0;
    const ms: number = await page.evaluate(
      `{ const start = ${start}; ${script}; ${PAINTED}.then(() => performance.now() - start) }`,
    );
    const { metrics } = await session.send('Performance.getMetrics');
    const total = (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN) * 1000;
    times.push({ action, ms, cpu: total - used });
    used = total;
  }
  await page.close();
  return times;
}

for (const [noun, evidence] of Object.entries(EVIDENCE)) {
  const html = renderHtml(decide(evidence, { policy }));
  writeFileSync(address, html);
  const runs: Awaited<ReturnType<typeof timeActions>> = [];
  for (let run = 0; run < RUNS; run += 1) runs.push(...(await timeActions()));
  const median = (wanted: string, figure: 'ms' | 'cpu'): string | undefined =>
    runs
      .flatMap((run) => (run.action === wanted ? run[figure] : []))
      .sort((a, b) => a - b)
      [RUNS >> 1]?.toFixed(0);
  console.log(`${ROWS} ${noun}, ${(html.length / 1e6).toFixed(1)} MB`);
  console.table(
    Object.keys(ACTIONS).map((action) => ({
      action,
      'median ms': median(action, 'ms'),
      'of them CPU': median(action, 'cpu'),
    })),
  );
}
await browser.close();
rmSync(folder, { recursive: true });
