import { pathToFileURL } from 'node:url';
import { visit } from '../support/browser.ts';
import { workspace } from '../support/workspace.ts';

/** Renders a report with the built CLI, and gives the address of its page. */
export async function pageOf(report) {
  const { cli, path } = workspace({ 'report.json': JSON.stringify(report) });
  const { code, stderr } = await cli(['report', 'report.json', '--html', '--out', 'out']);
  if (code === 2) throw new Error(stderr);
  return pathToFileURL(path('out/report.html')).href;
}

export const open = async (report, options) => (await visit(await pageOf(report), options)).page;
export const idsIn = (page, table) => page.locator(`#${table} td .disclosure`).allTextContents();
export const verdictOf = (page) => page.locator('.verdict').innerText();
export const choose = (page, name, value) => page.getByRole('combobox', { name }).selectOption(value);

const step = (fields) => ({
  event_type: 'llm_call',
  name: 'plan',
  success: true,
  latency_ms: 100,
  cost_usd: 0.001,
  ...fields,
});

const UNUSUAL_TASKS = {
  7: [
    ...Array.from({ length: 40 }, (_, index) => step({ name: `think-${index}`, cost_usd: 0 })),
    step({ event_type: 'tool_call', name: 'refund', success: false, error: 'denied' }),
  ],
  9: [step(), step({ name: 'draft', model: 'home-made', cost_usd: undefined, input_tokens: 900, output_tokens: 100 })],
  102: [step({ cost_usd: 0.12 })],
};

/** 120 tasks on two routes. One fails late, one has a call with no price, and one is expensive. */
export function taskReport() {
  const tasks = Array.from({ length: 120 }, (_, index) => ({
    task_id: `task-${index}`,
    route: index % 2 ? '/refunds' : '/orders',
    outcome: 'success',
    events: UNUSUAL_TASKS[index] ?? [step()],
  }));
  const files = { 'tasks.json': JSON.stringify({ traces: tasks }), 'gate.yaml': 'global: { max_cost_usd: 0.05 }' };
  return workspace(files).report(['trace', '--input', 'tasks.json', '--policy', 'gate.yaml']);
}

/** Opens a case in the table, and gives its evidence. */
export async function evidenceOf(page, name) {
  const button = page.locator('#cases').getByRole('button', { name, exact: true });
  await button.click();
  return button.locator('xpath=ancestor::tr/following-sibling::tr[1]');
}
