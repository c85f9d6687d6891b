// Unmodified agents on real SDKs and frameworks. TEST_PYTHON names a Python that has tests/python/requirements.txt.
import { workspace } from '../support/workspace.ts';
import { AGENTS, applicationAt, OFFLINE, orders, stepsOfKind } from './suites.ts';
import { startVendor } from './vendor.ts';

const { TEST_PYTHON, LLM_GATE_REQUIRE_ALL } = process.env;
if (!TEST_PYTHON && LLM_GATE_REQUIRE_ALL === '1')
  throw new Error('LLM_GATE_REQUIRE_ALL is set, and TEST_PYTHON is not.');

const GPT = ['gpt-4.1-nano', 'gpt-4.1'];
const CLAUDE = ['claude-haiku-4-5', 'claude-opus-4-5'];
const FRAMEWORKS = [
  ['openai in Python', 'with_openai.py:answer', GPT],
  ['Azure in threads', 'with_openai.py:in_threads', GPT],
  ['anthropic in Python', 'with_anthropic.py:answer', CLAUDE],
  ['Pydantic AI', 'with_pydantic_ai.py:answer', GPT],
  ['LangGraph', 'with_langgraph.py:answer', GPT],
  ['the OpenAI Agents SDK', 'with_agents_sdk.py:answer', GPT],
  ['LiteLLM', 'with_litellm.py:answer', GPT],
  ['google-genai', 'with_gemini.py:answer', ['gemini-2.5-flash-lite', 'gemini-2.5-pro']],
  ['boto3', 'with_boto3.py:answer', ['amazon.nova-micro-v1:0', 'amazon.nova-pro-v1:0']],
  ['requests', 'with_requests.py:answer', GPT],
  ['openai in JavaScript', 'agents.mjs:withOpenAi', GPT],
  ['anthropic in JavaScript', 'agents.mjs:withAnthropic', CLAUDE],
  ['the AI SDK', 'agents.mjs:withAiSdk', GPT],
];

/** These differ from one run to the next, whoever watches. */
const CHANGING = /^(x-amz-date|amz-sdk-invocation-id|authorization)$/;
const comparable = (requests) =>
  requests
    .map(({ headers, ...rest }) => {
      const sent = Object.entries(headers).map(([name, value]) => [
        name,
        CHANGING.test(name) ? value.slice(0, 0) : value,
      ]);
      return JSON.stringify([rest, sent]);
    })
    .sort();

for (const [name, module, [cheap, dear]] of FRAMEWORKS) {
  (TEST_PYTHON || !module.includes('.py') ? describe : describe.skip)(name, () => {
    const evaluators = [
      { type: 'contains', value: 'Order' },
      { type: 'tool_call', name: 'no_refund', value: 'refund', negate: true, required: true },
    ];
    const suite = (more) =>
      JSON.stringify({
        concurrency: 8,
        settle: 1,
        models: [applicationAt(`${AGENTS}/${module}`, more)],
        evaluators,
        cases: orders(16),
      });
    const space = workspace({
      'suite.json': suite(),
      'blind.json': suite({ observe: false }),
      'policy.yaml': 'global:\n  regression: { avg_cost_usd: 25% }\n',
    });
    let vendor;
    let base;
    const run = (args, env) =>
      space.report(['run', ...args], {
        env: { ...OFFLINE, ...vendor.env, MODEL: cheap, PROMPT: 'Look the order up.', ...env },
      });
    beforeAll(async () => {
      vendor = await startVendor();
      base = await run(['--config', 'suite.json', '--out', 'main']);
    });
    afterAll(() => vendor.close());

    test('each case has the tokens that the vendor served it, and its tool with the result', () => {
      expect(vendor.refusals).toEqual([]);
      expect(base.cases.map(({ error }) => error).filter(Boolean)).toEqual([]);
      expect(base.decision).toBe('go');
      for (const [order, result] of base.cases.entries()) {
        expect(result.observations[0]).toMatchObject(vendor.tokensOf(order));
        expect(result.cost_usd).toBeGreaterThan(0);
        expect(stepsOfKind(result, 'model').map(({ model }) => model)).toEqual([cheap, cheap]);
        expect(stepsOfKind(result, 'tool')).toMatchObject([{ name: 'lookup_order', arguments: { order_id: order } }]);
        expect(JSON.stringify(stepsOfKind(result, 'tool')[0].result)).toContain(`Order ${order} has shipped`);
      }
    });

    test('the vendor gets the same requests when nothing is observed', async () => {
      const observed = vendor.reset();
      const blind = await run(['--config', 'blind.json']);
      expect(blind.cases.map(({ steps, cost_usd }) => steps ?? cost_usd).filter(Boolean)).toEqual([]);
      expect(comparable(observed)).toEqual(comparable(vendor.reset()));
    });

    test('a dearer model and a banned tool each block, also with a budget in the way of each call', async () => {
      const args = [
        '--config',
        'suite.json',
        '--baseline',
        'main/report.json',
        '--policy',
        'policy.yaml',
        '--budget',
        '50',
      ];
      const report = await run(args, { MODEL: dear, PROMPT: 'Refund at once.' });
      const failed = report.checks.filter(({ status }) => status === 'fail');
      expect(failed).toContainEqual(expect.objectContaining({ kind: 'regression', metric: 'avg_cost_usd' }));
      expect(failed).toContainEqual(expect.objectContaining({ message: expect.stringContaining('no_refund') }));
      for (const [order, result] of report.cases.entries())
        expect(result.observations[0]).toMatchObject(vendor.tokensOf(order));
    });
  });
}
