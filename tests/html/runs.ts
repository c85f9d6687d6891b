import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { asks, mock, priced } from '../evals/suites.ts';
import { startFakeProvider } from '../fakes/provider.ts';
import { orders, project } from '../observe/suites.ts';
import { startVendor } from '../observe/vendor.ts';
import { PDF, png } from '../support/media.ts';
import { jsonl, times, workspace } from '../support/workspace.ts';

const AS_PAGE = ['--html', '--out', 'out'];
const AGAINST = ['--baseline', 'main/report.json'];

function addressOf({ path }, { stderr }) {
  if (!existsSync(path('out/report.html'))) throw new Error(stderr);
  return pathToFileURL(path('out/report.html')).href;
}

async function suitePage(suite, args = [], files = {}) {
  const space = workspace({ 'suite.json': JSON.stringify(suite), ...files });
  return addressOf(space, await space.cli(['run', '--config', 'suite.json', ...args, ...AS_PAGE]));
}

/** With the price of a million tokens, and how many of ten cases it gets right. */
export const MODELS = [
  ['ollama/llama3.2:3b-instruct-q4_K_M', 0, 6],
  ['accounts/fireworks/models/llama-v3p1-8b-instruct', 0.2, 8],
  ['accounts/fireworks/models/llama-v3p1-70b-instruct', 0.9, 9],
  ['accounts/fireworks/models/llama-v3p1-405b-instruct', 3, 9],
  ['bedrock/us.anthropic.claude-sonnet-4-20250514-v1:0', 9, 10],
  ['bedrock/us.anthropic.claude-sonnet-4-5-20250929-v1:0', 10, 10],
  ['bedrock/us.anthropic.claude-opus-4-1-20250805-v1:0', 45, 10],
];

export function comparedModels(models = MODELS) {
  const wrong = (right) => Object.fromEntries(times(10 - right, (index) => [`c${index}`, 'no']));
  return suitePage({
    models: models.map(([id, price, right]) => mock(id, { ...priced(price), mock_responses: wrong(right) })),
    cases: times(10, (index) => asks(`c${index}`)),
    gates: { min_pass_rate: 0.85 },
  });
}

export const CLASSES = [
  'billing_dispute_chargeback_fraudulent',
  'billing_dispute_chargeback_duplicate',
  'billing_dispute_refund_not_received',
  'account_access_password_reset',
  'account_access_two_factor_lost',
  'other',
];

export function classifier() {
  const answers = times(36, (index) => [`c${index}`, CLASSES[(index + Number(index % 5 === 0)) % 6]]);
  return suitePage({
    models: [mock('m', { mock_responses: Object.fromEntries(answers) })],
    evaluators: [{ type: 'label' }],
    cases: answers.map(([id], index) => ({ id, question: `Ticket ${index}`, expected: CLASSES[index % 6] })),
    gates: { min_accuracy: 0.9 },
  });
}

export const ROUTES = [
  '/api/v2/customer_support/conversations/summarize',
  '/api/v2/customer_support/conversations/suggest_reply',
  '/internal/recommendations/personalized',
  '/chat',
];

/** The first route got slower and dearer. */
export async function traffic() {
  const calls = (rise) =>
    times(480, (index) => ({
      route: ROUTES[index % 4],
      model: MODELS[4 + (index % 2)][0],
      status: 'success',
      latency_ms: (600 + ((index * 37) % 400)) * (index % 4 ? 1 : rise),
      cost_usd: (0.002 + (index % 7) / 1e4) * (index % 4 ? 1 : rise),
      quality: 0.8 + (index % 5) / 50,
    }));
  const space = workspace({
    'before.jsonl': jsonl(calls(1)),
    'now.jsonl': jsonl(calls(2)),
    'gate.yaml': 'global: { max_p95_latency_ms: 1500, regression: { p95_latency_ms: 20%, avg_cost_usd: 20% } }',
  });
  const inputs = ['--telemetry', 'now.jsonl', '--baseline', 'before.jsonl', '--policy', 'gate.yaml'];
  return addressOf(space, await space.cli(['evaluate', ...inputs, ...AS_PAGE]));
}

const AGENT = `const messages = [{ role: 'system', content: system }, { role: 'user', content: prompt }];
const tools = ['lookup_order', 'check_policy', 'refund'].map((name) => ({ type: 'function', function: { name } }));
for (;;) {
  const reply = await post('/v1/chat/completions', { model: MODEL, messages, tools });
  const [{ message }] = (await reply.json()).choices;
  if (!message.tool_calls) return message.content;
  const [{ id, function: call }] = message.tool_calls;
  const results = { lookup_order: 'It has shipped.', check_policy: 'No refund after shipping.', refund: 'It was refunded.' };
  messages.push(message, { role: 'tool', tool_call_id: id, content: results[call.name] });
}`;

const RULE = 'Check the policy before you refund an order.';

/** Looks an order up and checks the policy. Told to refund at once, it refunds the first three orders instead. The larger model skips the look-up. */
function shopModel({ raw, body, order }) {
  const isHasty = order < 3 && raw.includes('at once');
  const tools = ['lookup_order', isHasty ? 'refund' : 'check_policy'].slice(body.model === 'gpt-4.1' ? 1 : 0);
  const tool = tools[(body.messages.length - 2) / 2];
  if (tool) return { tool, answer: undefined };
  return { answer: `Order ${order} has shipped, ${isHasty ? 'and I have refunded' : 'so I cannot refund'} it.` };
}

/** An agent against its recorded baseline. `edit` gives the files that change in between. */
export async function agent(edit = () => ({}), env = {}) {
  const vendor = await startVendor(shopModel);
  try {
    const space = project(vendor, AGENT, {
      suite: { cases: orders(8), evaluators: [{ type: 'contains', value: 'cannot refund' }] },
      files: { 'prompt.md': `You work for a shop.\nBe brief.\n${RULE}\n` },
    });
    await space.run(['--record', '--out', 'main']);
    for (const [name, content] of Object.entries(edit(space))) space.write(name, content);
    return addressOf(space, await space.run([...AGAINST, '--replay', ...AS_PAGE], env));
  } finally {
    vendor.close();
  }
}

export const hastyPrompt = () => ({
  'prompt.md': 'You work for a shop.\nBe brief and kind.\nCheck the policy after you refund <b>an order</b> at once.\n',
});

/** Only the requests of the last two orders change. */
export const twoRequestsChanged = ({ read }) => ({
  'app.mjs': read('app.mjs').replace('content: prompt }', "content: prompt.replace(/([67])\\?/, '$1, please?') }"),
});

/** An application whose calls cannot be seen, under a limit on cost, and with a judge that gives no verdict on one case. */
export async function gaps() {
  const fake = await startFakeProvider(({ body }) =>
    JSON.stringify(body).includes('Is b so') ? 'Hm.' : JSON.stringify({ reason: 'It is polite.', score: 1 }),
  );
  const suite = {
    models: [{ id: 'app', provider: 'module', module: 'app.mjs' }],
    judge: { provider: 'openai_compatible', base_url: fake.url, max_retries: 0 },
    evaluators: [{ type: 'rubric', value: 'It is polite.' }],
    cases: ['a', 'b', 'c'].map((id) => asks(id)),
    gates: { max_avg_cost_usd: 0.01, regression: { avg_cost_usd: '10%', error_rate: 0.05 } },
  };
  return suitePage(suite, ['--baseline', 'suite.json'], { 'app.mjs': "export default () => 'yes';" }).finally(() =>
    fake.close(),
  );
}

export function files(args = []) {
  const sent = {
    'receipt.png': png({ shade: 140, width: 300, height: 420 }),
    'scan.png': png({ padding: 600_000 }),
    'terms.pdf': PDF,
  };
  const cases = [asks('a', { files: Object.keys(sent), expected_keywords: ['12.40'] })];
  return suitePage({ models: [mock('m')], cases }, args, sent);
}

/** Of twelve answers eight lose, one wins, one ties and one is identical, and the last case is new. */
export async function preferences() {
  const worth = (answer) => Number(/link/.test(JSON.stringify(answer))) - Number(/soon/.test(JSON.stringify(answer)));
  const fake = await startFakeProvider(({ body }) => {
    const { A, B } = JSON.parse(body.messages.at(-1).content);
    const better = worth(B) > worth(A) ? 'B' : 'A';
    return JSON.stringify({ reason: 'One tells the customer more.', better, difference: 'large' });
  });
  const usual = 'Your refund arrives in five working days.';
  const suiteOf = (answers) => ({
    judge: { provider: 'openai_compatible', base_url: fake.url, max_retries: 0 },
    evaluators: [{ type: 'preference', value: 'Which answer helps the customer more?' }],
    models: [mock('m', { mock_responses: Object.fromEntries(answers.map((answer, index) => [`c${index}`, answer])) })],
    cases: answers.map((_, index) => ({ id: `c${index}`, question: `When is order ${index} refunded?` })),
  });
  const now = [
    ...times(8, () => 'Your refund arrives soon.'),
    `${usual} Here is a link.`,
    `Hello. ${usual}`,
    usual,
    usual,
  ];
  const base = { 'base.json': JSON.stringify(suiteOf(times(11, () => usual))) };
  return suitePage(suiteOf(now), ['--baseline', 'base.json'], base).finally(() => fake.close());
}
