// A shop's repository, set up as `llm-gate init` says to, and the provider of its agent and its judge.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { startFakeProvider } from '../fakes/provider.ts';
import { ROOT, workspace } from '../support/workspace.ts';

const example = (name) => readFileSync(join(ROOT, 'examples/own-agent', name), 'utf8');
const WORKFLOW = '.github/workflows/llm-gate.yml';
export const KEY = 'sk-shop-0123456789abcdef';

/** The files of the first commit, and its workflow's events and inputs. */
export async function setUpShop(provider) {
  const shop = workspace({ 'package.json': '{ "type": "module" }' });
  await shop.cli(['init']);
  const workflow = parse(shop.read(WORKFLOW).replace('# replay: true', 'replay: true'));
  const judge = `judge: { provider: openai, api_model: gpt-5.4-mini, base_url: "${provider.url}", api_key_env: OPENAI_API_KEY, max_retries: 0 }`;
  const checks = example('suite.yaml')
    .replace(/^.*?(?=evaluators:)/s, '')
    .replace('{ type: groundedness }', '{ type: rubric, name: polite, value: The answer is polite. }');
  const files = {
    ...Object.fromEntries(
      ['agent.mjs', 'stand-in-model.mjs', 'prompt.md', 'refunds.md'].map((name) => [name, example(name)]),
    ),
    'gate-app.mjs': "export { default } from './agent.mjs';\n",
    'gate.yaml': shop.read('gate.yaml').replace('# avg_cost_usd', 'avg_cost_usd'),
    'suite.yaml': shop.read('suite.yaml').replace(/^cases:.*/ms, () => `${judge}\n${checks}`),
  };
  return { files, events: Object.keys(workflow.on), inputs: workflow.jobs.gate.steps.at(-1).with };
}

/** Its wording and token counts vary, by a seed. A test sets `slips` for wrong answers, and `isDown` for an outage. */
export async function startShopProvider() {
  const asked = new Map();
  // A draw depends on how often its request was made, and not on the order in which requests arrive.
  const draw = (request) => {
    asked.set(request, (asked.get(request) ?? 0) + 1);
    return (
      createHash('sha256')
        .update(`${asked.get(request)} ${request}`)
        .digest()[0] / 256
    );
  };
  const provider = await startFakeProvider(({ headers, body, prompt }) => {
    if (headers.authorization !== `Bearer ${KEY}`) return { status: 401 };
    if (provider.isDown(prompt)) return { status: 503 };
    if (!body.tools) return { text: '{"reason":"It is polite.","score":1}', usage: { input: 200, output: 12 } };
    const noise = draw(JSON.stringify(body.messages));
    const usage = { prompt_tokens: Math.ceil(prompt.length / 4) + 60, completion_tokens: 18 + Math.floor(noise * 6) };
    const message = { role: 'assistant', ...nextMessage(body.messages, noise, provider.slips) };
    const choices = [{ index: 0, message, finish_reason: message.tool_calls ? 'tool_calls' : 'stop' }];
    return { body: { model: body.model, choices, usage } };
  });
  return Object.assign(provider, { isDown: () => false, slips: () => false });
}

function nextMessage([{ content: prompt }, { content: question }, ...rest], noise, slips) {
  const call = (name) => ({
    content: null,
    tool_calls: [
      {
        id: `call_${rest.length}`,
        type: 'function',
        function: { name, arguments: `{"order":${/\d+/.exec(question)}}` },
      },
    ],
  });
  const told = rest.at(-1)?.content;
  const wantsRefund = /refund|money/i.test(question);
  if (told === undefined) return call(wantsRefund && /never keep .* waiting/i.test(prompt) ? 'refund' : 'lookup_order');
  if (wantsRefund && told.includes('lost')) return call('refund');
  return {
    content: slips(question) ? 'Let me check on that.' : `${noise < 0.5 ? 'Thanks for asking.' : 'Hello!'} ${told}`,
  };
}
