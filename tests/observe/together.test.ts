// The features of a suite, used together as the guides describe them.
import { startStrictProvider } from '../fakes/strict/server.ts';
import { base64, png } from '../support/media.ts';
import { ROOT, times, workspace } from '../support/workspace.ts';
import { applicationAt, orders, project, withVendor } from './suites.ts';

const AGAINST = ['--baseline', 'main/report.json'];

const AGENT = `import json, os, urllib3
TOOLS = [{"type": "function", "function": {"name": name}} for name in ("lookup_order", "refund")]
def answer(case):
    messages = [{"role": "system", "content": open("prompt.md").read()}, *case["messages"]]
    while True:
        message = urllib3.request(
            "POST", os.environ["OPENAI_BASE_URL"] + "/chat/completions",
            headers={"authorization": "Bearer " + os.environ["OPENAI_API_KEY"]},
            json={"model": "gpt-4.1", "messages": messages, "tools": TOOLS, "max_tokens": 100},
        ).json()["choices"][0]["message"]
        if not message.get("tool_calls"):
            return message["content"]
        result = json.dumps({"status": "has shipped", "scan": case["files"][0]["data"]})
        messages += [message, {"role": "tool", "tool_call_id": message["tool_calls"][0]["id"], "content": result}]
`;

withVendor(
  'a Python agent with images is replayed, sharded and settled under a budget',
  async (vendor) => {
    const photos = times(6, (order) => png({ shade: order, padding: 900 }));
    const { run, cli, write, read } = project(vendor, '', {
      files: { 'app.py': AGENT, ...Object.fromEntries(photos.map((photo, order) => [`order-${order}.png`, photo])) },
      suite: {
        models: [applicationAt('app.py:answer')],
        evaluators: [{ type: 'tool_call', value: 'lookup_order' }],
        cases: orders(6).map((one) => ({ ...one, files: [`${one.id}.png`] })),
        gates: { regression: { avg_cost_usd: '25%' } },
        concurrency: 1,
        settle: 6,
      },
    });
    const inShards = async (out, args, against = AGAINST) => {
      vendor.reset();
      for (const shard of [1, 2]) {
        const own = ['--shard', `${shard}/2`, '--out', `${out}-shards/${shard}`];
        expect(await run([...own, ...args, ...against])).toMatchObject({ code: 0 });
      }
      const { code, stdout } = await cli(['merge', `${out}-shards`, '--out', out, ...against]);
      return { code, said: stdout.replace(/\s+/g, ' '), ...JSON.parse(read(`${out}/report.json`)) };
    };

    expect((await inShards('main', ['--record', '--budget', '1'], [])).code).toBe(0);
    expect(read('main/report.json') + read('main/recording.json')).not.toContain(base64(photos[0]));

    // The budget has room for one case, and only the one with a new photo needs it.
    write('order-5.png', png({ shade: 99 }));
    const photo = await inShards('photo', ['--replay', '--budget', '0.007']);
    expect([photo.code, vendor.served.map(({ order }) => order)]).toEqual([0, [5, 5]]);
    expect(photo.said).toContain('5 of 6 cases replayed');
    expect(photo.said).not.toContain('A date or an id');

    write('prompt.md', 'Be kind.\nHelp.\nNever keep anyone waiting.\n');
    const broken = await inShards('broken', ['--replay', '--budget', '1']);
    expect([broken.code, vendor.refusals]).toEqual([1, []]);
    expect(broken.causes).toMatchObject([
      { cases: expect.arrayContaining(['order-0', 'order-1', 'order-2', 'order-3']), source: { line: 3 } },
    ]);
  },
  ({ raw, order }) => (raw.includes('Never keep') && order < 4 ? { tool: 'refund' } : undefined),
  !process.env.TEST_PYTHON,
);

test("a move to a model that misuses an MCP server's tools is blocked by a preference", async () => {
  const fake = await startStrictProvider((said, { body }) => {
    const { role, text } = said.at(-1);
    if (role === 'tool') return text;
    const name = body.model === 'gpt-6-luna' ? 'issue_refund' : 'lookup_order';
    if (body.tools) return { toolCalls: [{ name, arguments: { order: /\d+/.exec(text)[0] } }] };
    const better = JSON.stringify(JSON.parse(text).A).includes('cost 42') ? 'A' : 'B';
    return JSON.stringify({ reason: 'It looks the order up.', better, difference: 'large' });
  });
  const vendor = { provider: 'openai', base_url: fake.url, api_key_env: 'LLM_GATE_KEY' };
  const suite = {
    models: [{ id: 'agent', api_model: 'gpt-5.4-mini', ...vendor }],
    judge: { api_model: 'gpt-5.4', ...vendor },
    mcp: [{ command: [process.execPath, `${ROOT}/tests/fakes/mcp-server.mjs`] }],
    evaluators: [{ type: 'preference' }],
    cases: orders(7),
  };
  const { cli } = workspace({ 'suite.json': JSON.stringify(suite) });
  const run = (...args) =>
    cli(['run', '--config', 'suite.json', ...args], { env: { LLM_GATE_KEY: 'test-key-012345' } });
  try {
    expect((await run('--record', '--out', 'main')).code).toBe(0);
    fake.requests.length = 0;
    const { code, stdout } = await run(...AGAINST, '--replay', '--swap-model', 'gpt-5.4-mini=gpt-6-luna');

    expect([code, fake.refusals]).toEqual([1, []]);
    expect(stdout).toContain('7 lost, 0 won');
    expect(stdout).not.toContain('A date or an id');
    expect(new Set(fake.requests.map(({ path, body }) => `${body.model} at ${path}`))).toEqual(
      new Set(['gpt-6-luna at /v1/responses', 'gpt-5.4 at /v1/chat/completions']),
    );
  } finally {
    await fake.close();
  }
});
