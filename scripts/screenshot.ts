// Makes docs/report.png from the telemetry example, with the built CLI and the Chromium on PATH.
import { spawnSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { findChromium } from './chromium.ts';

const GATE = 'evaluate --telemetry candidate.jsonl --baseline baseline.jsonl --policy gate.yaml --format html';
const WIDTH = 1120;

const executablePath = findChromium();
if (!executablePath) throw new Error('There is no chromium or google-chrome on PATH.');

const { stdout, stderr } = spawnSync(process.execPath, ['../../dist/cli.js', ...GATE.split(' ')], {
  cwd: 'examples/telemetry',
  encoding: 'utf8',
});
if (!stdout) throw new Error(`The example gave no report: ${stderr}`);

const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 800 }, deviceScaleFactor: 1.5 });
  await page.setContent(stdout);
  const last = await page.locator('#latency').boundingBox();
  if (!last) throw new Error('The report has no latency section to end the picture with.');
  const clip = { x: 0, y: 0, width: WIDTH, height: last.y + last.height + 28 };
  await page.screenshot({ path: 'docs/report.png', fullPage: true, clip });
} finally {
  await browser.close();
}
