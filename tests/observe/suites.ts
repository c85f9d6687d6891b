import { join } from 'node:path';
import { ROOT, times, workspace } from '../support/workspace.ts';
import { startVendor } from './vendor.ts';

export const AGENTS = join(ROOT, 'tests/observe/agents');

/** Keeps every framework's traces, price lists and look-ups on this machine. */
export const OFFLINE = {
  LLM_GATE_PYTHON: process.env.TEST_PYTHON,
  OPENAI_AGENTS_DISABLE_TRACING: '1',
  LITELLM_LOCAL_MODEL_COST_MAP: 'True',
  LANGSMITH_TRACING: 'false',
  // boto3 writes a set into its user agent.
  PYTHONHASHSEED: '0',
  AWS_EC2_METADATA_DISABLED: 'true',
};

export const applicationAt = (module, more = {}) => ({
  id: 'agent',
  provider: module.includes('.py') ? 'python' : 'module',
  module,
  ...more,
});

export const orders = (count, more = {}) =>
  times(count, (order) => ({ id: `order-${order}`, question: `Where is order ${order}?`, ...more }));

export const stepsOfKind = (result, kind) => result.steps.filter((step) => step.kind === kind);

/** An application on bare `fetch`. `body` is its function, which has `ask`, `post`, `system` and `prompt` at hand. */
export const application = (body, top = '') => `import { readFileSync } from 'node:fs';
const { VENDOR, OPENAI_API_KEY, MODEL = 'gpt-4.1-nano' } = process.env;
if (!OPENAI_API_KEY) throw new Error('OPENAI_API_KEY is not set');
const system = readFileSync('prompt.md', 'utf8');
const post = (path, body) =>
  fetch(VENDOR + path, { method: 'POST', headers: { authorization: 'Bearer ' + OPENAI_API_KEY }, body: JSON.stringify(body) });
async function ask(content, more = {}) {
  const messages = [{ role: 'system', content: system }, { role: 'user', content }];
  const response = await post('/v1/chat/completions?api-version=7', { model: MODEL, messages, ...more });
  if (!response.ok) throw new Error('HTTP ' + response.status);
  return more.stream ? response : (await response.json()).choices[0].message.content;
}
${top}
export default async function ({ prompt }) { ${body} }
`;

/** A folder with that application and a suite for it, and ways to run the suite against the vendor. */
export function project(vendor, body, { suite = {}, files = {}, top } = {}) {
  const whole = {
    models: [applicationAt('app.mjs')],
    evaluators: [{ type: 'contains', value: 'Order' }],
    cases: orders(4),
    ...suite,
  };
  const space = workspace({
    'app.mjs': application(body, top),
    'prompt.md': 'Help.\n',
    'suite.json': JSON.stringify(whole, null, 1),
    ...files,
  });
  const withSuite =
    (run) =>
    (args = [], env = {}) =>
      run(['run', '--config', 'suite.json', ...args], { env: { ...OFFLINE, ...vendor.env, ...env } });
  return { ...space, run: withSuite(space.cli), gate: withSuite(space.report) };
}

/** A test with a vendor of its own. */
export function withVendor(name, body, model, skips = false) {
  (skips ? test.skip : test)(name, async () => {
    const vendor = await startVendor(model);
    await body(vendor).finally(vendor.close);
  });
}

export const noticesOf = (report) => report.notices.map(({ message }) => message).join('\n');
