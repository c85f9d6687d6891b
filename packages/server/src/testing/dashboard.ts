import { readFileSync } from 'node:fs';

export const rowsOf = (page, table) => page.getByRole('table', { name: table }).locator('tbody tr');
export const tile = (page, label) => page.locator('.tiles > div', { hasText: label }).locator('.value');
export const choose = (page, name, value) => page.getByRole('combobox', { name }).selectOption(value);
export const counted = (page, text) => page.locator('output').getByText(text, { exact: true }).waitFor();

export async function downloadedBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  const lines = readFileSync(await download.path(), 'utf8').trim();
  return lines.split('\n').map((line) => JSON.parse(line));
}

export const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
