import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listenOnLoopback } from '../support/ports.ts';
import { ROOT, runNode } from '../support/workspace.ts';
import { AGENTS, application, applicationAt, noticesOf, orders, project, stepsOfKind, withVendor } from './suites.ts';
import { KEY, startVendor } from './vendor.ts';

const NO_PYTHON = !process.env.TEST_PYTHON;
const SHOP = { MODEL: 'gpt-4.1-nano', PROMPT: 'Look the order up.' };
const agent = (more) => ({ models: [applicationAt(`${AGENTS}/agents.mjs:withOpenAi`)], concurrency: 1, ...more });

const PYTHON = `import os, httpx
URL, HEADERS = os.environ["VENDOR"], {"authorization": "Bearer " + os.environ["OPENAI_API_KEY"]}
def request(case, **more):
    return {"url": URL + "/v1/chat/completions", "headers": HEADERS, "json": {"model": "gpt-4.1-nano", "messages": case["messages"], **more}}
def text(reply):
    return reply.json()["choices"][0]["message"]["content"]
`;
const pythonProject = (vendor, code, suite) =>
  project(vendor, '', { files: { 'app.py': PYTHON + code }, suite: { models: [applicationAt('app.py')], ...suite } });

describe('the application is not harmed', () => {
  const STREAM = { stream: true, stream_options: { include_usage: true } };

  test.each([['JavaScript', false], ...(NO_PYTHON ? [] : [['Python', true]])])(
    'in %s, it gets the start of a stream before the vendor sends the rest',
    async (_, isPython) => {
      const hasHeard = () => vendor.requests.some(({ url }) => url === '/shop/heard');
      const between = async () => {
        while (!hasHeard()) await new Promise((resolve) => setTimeout(resolve, 5));
      };
      const vendor = await startVendor(() => ({ between }));
      const python = `def answer(case):
    with httpx.stream("POST", **request(case, stream=True, stream_options={"include_usage": True})) as reply:
        lines = reply.iter_lines()
        next(lines)
        httpx.get(URL + "/shop/heard")
        return "Order " + str(len(list(lines)))`;
      const script = `for await (const _ of (await ask(prompt, ${JSON.stringify(STREAM)})).body) await fetch(VENDOR + '/shop/heard'); return 'Order';`;
      const suite = { cases: orders(1) };
      const report = await (isPython ? pythonProject(vendor, python, suite) : project(vendor, script, { suite }))
        .gate()
        .finally(vendor.close);
      expect(report.cases[0].observations[0]).toMatchObject({ status: 'success', ...vendor.tokensOf(0) });
    },
  );

  test('a stream that it cancels is closed at the vendor, and its tokens are estimates', async () => {
    let closed;
    const vendor = await startVendor(() => ({
      between: (response) => (closed = new Promise((resolve) => response.on('close', resolve))),
    }));
    const script = `const reader = (await ask(prompt, { stream: true })).body.getReader(); await reader.read(); await reader.cancel(); return 'Order';`;
    const report = await project(vendor, script, { suite: { cases: orders(1) } }).gate();
    await closed.finally(vendor.close);
    expect(stepsOfKind(report.cases[0], 'model')).toMatchObject([{ finish: 'truncated', tokens_estimated: true }]);
    expect(report.cases[0].cost_usd).toBeGreaterThan(0);
  });

  withVendor('a reply keeps its address, and a Request object is sent as it is', async (vendor) => {
    const script = `const body = JSON.stringify({ model: MODEL, messages: [{ role: 'user', content: prompt }] });
      const reply = await fetch(new Request(VENDOR + '/v1/chat/completions', { method: 'POST', body, headers: { authorization: OPENAI_API_KEY } }));
      return (await reply.clone().json()).choices[0].message.content + reply.url;`;
    const [result] = (await project(vendor, script).gate()).cases;
    expect(result.response).toBe(`Order 0 is noted.${vendor.origin}/v1/chat/completions`);
    expect(result.observations[0]).toMatchObject(vendor.tokensOf(0));
  });

  withVendor('other traffic is neither kept nor replayed, even at a path that models use', async (vendor) => {
    const script = `await post('/shop/messages', { text: 'PRIVATE' }); await post('/shop/responses', { model: 'bike', text: 'PRIVATE' }); return ask(prompt);`;
    const { gate, read } = project(vendor, script);
    const report = await gate(['--record', '--out', 'main']);
    expect(report.cases.map((result) => stepsOfKind(result, 'model').length)).toEqual([1, 1, 1, 1]);
    expect(read('main/report.json') + read('main/recording.json')).not.toMatch(
      new RegExp(`PRIVATE|${KEY}|api-version|authorization`),
    );
    vendor.reset();
    await gate(['--baseline', 'main/report.json', '--replay']);
    expect(vendor.requests.map(({ url }) => url.slice(0, 6))).toEqual(Array(8).fill('/shop/'));
  });

  withVendor(
    'Python keeps its proxy',
    async (vendor) => {
      const { gate } = pythonProject(vendor, 'def answer(case):\n    return text(httpx.post(**request(case)))', {
        cases: orders(1),
      });
      const report = await gate([], { VENDOR: 'http://vendor.invalid', HTTP_PROXY: vendor.origin });
      expect(vendor.requests.map(({ url }) => url)).toEqual(['http://vendor.invalid/v1/chat/completions']);
      expect(report.cases[0].observations[0]).toMatchObject(vendor.tokensOf(0));
    },
    undefined,
    NO_PYTHON,
  );

  withVendor('a reply that cannot be read still reaches it, and leaves cost and tools unknown', async (vendor) => {
    const script = `await ask(prompt); return (await (await post('/shop/completions', { model: MODEL, prompt })).json()).echo && 'Order';`;
    const suite = { evaluators: [{ type: 'tool_call', value: 'refund', negate: true }] };
    const report = await project(vendor, script, { suite }).gate();
    expect([report.decision, report.cases[0].response, report.cases[0].cost_usd]).toEqual([
      'no-go',
      'Order',
      undefined,
    ]);
    expect(report.cases[0].status).toBe('unscored');
    expect(noticesOf(report)).toContain('a reply of gpt-4.1-nano could not be read');
  });
});

describe('each call joins its case', () => {
  const failed = new Set();
  withVendor(
    "an SDK's own retries are counted, and cost nothing",
    async (vendor) => {
      const [result] = (await project(vendor, '', { suite: agent({ cases: orders(1) }) }).gate([], SHOP)).cases;
      expect(stepsOfKind(result, 'model').map(({ retry_count }) => retry_count)).toEqual([1, 1]);
      expect(result).toMatchObject({ retries: 2, observations: [vendor.tokensOf(0)] });
    },
    ({ raw }) => (failed.has(raw) ? undefined : failed.add(raw) && { status: 429 }),
  );

  withVendor('each is priced by its own model, embeddings too', async (vendor) => {
    const script = `await (await post('/v1/embeddings', { model: 'text-embedding-3-small', input: prompt })).json();
      await ask(prompt, { model: 'gpt-4.1' }); return ask(prompt);`;
    const [result] = (await project(vendor, script).gate()).cases;
    const costs = [1000 * 0.02, 1000 * 2 + 20 * 8, 1000 * 0.1 + 20 * 0.4].map((perMillion) =>
      expect.closeTo(perMillion / 1e6, 10),
    );
    expect(stepsOfKind(result, 'model').map(({ cost_usd }) => cost_usd)).toEqual(costs);
    expect(result.cost_usd).toBeCloseTo((20 + 2160 + 108) / 1e6, 10);
  });

  withVendor('one unpriced model leaves the whole cost unknown', async (vendor) => {
    const script = `await ask(prompt, { model: 'house-model' }); return ask(prompt);`;
    const report = await project(vendor, script, { suite: { gates: { max_avg_cost_usd: 1 } } }).gate();
    expect([report.decision, report.cases[0].cost_usd]).toEqual(['no-go', undefined]);
    expect(noticesOf(report)).toContain('house-model');
  });

  withVendor('what the application returns wins over what was seen', async (vendor) => {
    const script = `return { response: await ask(prompt), cost_usd: 0.5, usage: { prompt_tokens: 7, completion_tokens: 3 }, tool_calls: [{ name: 'own' }] };`;
    const report = await project(vendor, script).gate();
    expect(report.cases[0].observations[0]).toMatchObject({ cost_usd: 0.5, input_tokens: 7, output_tokens: 3 });
    expect(stepsOfKind(report.cases[0], 'tool').map(({ name }) => name)).toEqual(['own']);
    expect(report.trace_cards[0].total_cost_usd).toBe(0.5);
  });

  withVendor('calls made by a shared queue are never given to the wrong case', async (vendor) => {
    const top = `const jobs = []; setInterval(() => jobs.splice(0).forEach((job) => job()), 30);`;
    const script = `return new Promise((resolve) => jobs.push(() => resolve(ask(prompt))));`;
    const report = await project(vendor, script, { top, suite: { cases: orders(24), concurrency: 4 } }).gate();
    const [seen, unseen] = [false, true].map((is) => report.cases.filter((result) => Boolean(result.unseen) === is));
    for (const result of seen)
      expect(result.observations[0]).toMatchObject(vendor.tokensOf(report.cases.indexOf(result)));
    expect(unseen.map(({ cost_usd }) => cost_usd).filter(Boolean)).toEqual([]);
    // Once it has shown, each case gets a process to itself.
    expect(seen.length).toBeGreaterThanOrEqual(16);
  });

  withVendor(
    "a synchronous Python function's own threads are followed",
    async (vendor) => {
      const code = `from concurrent.futures import ThreadPoolExecutor
pool = ThreadPoolExecutor(2)
def answer(case):
    return "".join(pool.map(lambda _: text(httpx.post(**request(case))), range(3)))`;
      const report = await pythonProject(vendor, code).gate();
      for (const [order, result] of report.cases.entries())
        expect(result.observations[0]).toMatchObject(vendor.tokensOf(order));
      expect(vendor.served).toHaveLength(12);
    },
    undefined,
    NO_PYTHON,
  );

  withVendor('the providers of a promptfoo config are observed', async (vendor) => {
    const provider = `import answer from './app.mjs';
      export default class { id() { return 'own'; } async callApi(prompt) { return { output: await answer({ prompt }) }; } }`;
    const python = `${PYTHON}def call_api(prompt, options, context):\n    return {"output": text(httpx.post(**request({"messages": [{"role": "user", "content": prompt}]})))}`;
    const providers = ['file://provider.mjs', ...(NO_PYTHON ? [] : ['file://provider.py'])];
    const config = {
      prompts: ['Where is order 3?'],
      providers,
      tests: [{ assert: [{ type: 'cost', threshold: 0.01 }] }],
    };
    const files = { 'provider.mjs': provider, 'provider.py': python, 'suite.json': JSON.stringify(config) };
    const report = await project(vendor, 'return ask(prompt);', { files }).gate();
    expect(report.cases.map(({ status, observations: [{ input_tokens }] }) => [status, input_tokens])).toEqual(
      providers.map(() => ['passed', 1030]),
    );
  });
});

describe('a ban on a tool does not pass over', () => {
  const suite = { cases: orders(1), evaluators: [{ type: 'tool_call', value: 'refund', negate: true }] };
  const refund = { name: 'refund', arguments: '{}' };
  const chat = (call) => ({
    choices: [{ message: { tool_calls: [{ id: '1', ...call }] }, finish_reason: 'tool_calls' }],
  });
  const [named, messages] = [{ model: 'gpt-4.1', messages: [] }, { messages: [] }];
  const response = { object: 'response', status: 'completed', output: [{ type: 'function_call', ...refund }] };
  const gemini = { candidates: [{ content: { parts: [{ functionCall: { name: 'refund' } }] }, finishReason: 'STOP' }] };

  test.each([
    [
      'a custom tool',
      '/chat/completions',
      named,
      chat({ type: 'custom', custom: { name: 'refund', input: 'all' } }),
      'failed',
    ],
    ['a call of an unknown kind', '/chat/completions', named, chat({ type: 'novel', novel: refund }), 'unscored'],
    ['an endpoint that needs no model name', '/chat/completions', messages, chat({ function: refund }), 'failed'],
    ['a stored prompt', '/v1/responses', { prompt: { id: 'pmpt_1' } }, response, 'failed'],
    ['a tuned model', '/v1/projects/p/locations/l/endpoints/7:generateContent', { contents: [] }, gemini, 'failed'],
  ])('%s', async (_, path, body, reply, status) => {
    const vendor = await startVendor();
    const other = createServer((request, answer) =>
      request.resume().on('end', () => answer.end(JSON.stringify(reply))),
    );
    const url = `http://127.0.0.1:${await listenOnLoopback(other)}${path}`;
    const script = `await (await fetch('${url}', { method: 'POST', body: '${JSON.stringify(body)}' })).json(); return ask(prompt);`;
    const python = `def answer(case):\n    httpx.post("${url}", json=${JSON.stringify(body)})\n    return text(httpx.post(**request(case)))`;
    const models = [applicationAt('app.mjs'), ...(NO_PYTHON ? [] : [applicationAt('app.py', { id: 'python' })])];
    const { gate } = project(vendor, script, { files: { 'app.py': PYTHON + python }, suite: { ...suite, models } });
    const report = await gate().finally(vendor.close);
    expect(report.cases.map((result) => result.status)).toEqual(models.map(() => status));
  });

  withVendor(
    'a call that is still under way when the application answers',
    async (vendor) => {
      const script = `void ask(prompt, { model: 'slow' }); return ask(prompt);`;
      const report = await project(vendor, script, { suite }).gate();
      expect([report.decision, report.cases[0].status, report.cases[0].cost_usd]).toEqual([
        'no-go',
        'unscored',
        undefined,
      ]);
      expect(noticesOf(report)).toContain('it answered while a call to a model was under way');
    },
    ({ model }) => (model === 'slow' ? new Promise(() => {}) : undefined),
  );
});

withVendor('a prompt with no spaces counts in the estimate of a stream that has no usage', async (vendor) => {
  const script = `await (await ask('请核对订单。'.repeat(500), { stream: true })).text(); return 'Order';`;
  const { cases } = await project(vendor, script, { suite: { cases: orders(1) } }).gate();
  expect(cases[0].observations[0].input_tokens).toBeGreaterThan(1000);
});

withVendor('a secret that only a tool knows is checked as it is, and stays out of the report', async (vendor) => {
  const script = `const call = { id: 'call_0', function: { name: 'lookup_order' } };
    const content = JSON.stringify({ token: 'Ethereum', access_token: 'oauth0123456789' });
    await ask(prompt, { tools: [] });
    await ask(prompt, { messages: [{ role: 'assistant', tool_calls: [call] }, { role: 'tool', tool_call_id: 'call_0', content }] });
    return 'Order';`;
  const files = { 'check.mjs': `export default ({ steps }) => JSON.stringify(steps).includes('oauth01');` };
  const suite = { cases: orders(1), evaluators: [{ type: 'javascript', value: 'check.mjs' }] };
  const report = await project(vendor, script, { files, suite }).gate();
  expect(report.cases[0].status).toBe('passed');
  expect(stepsOfKind(report.cases[0], 'tool')[0].result).toEqual({ token: 'Ethereum', access_token: '[redacted]' });
  expect(JSON.stringify(report)).not.toContain('oauth0123456789');
});

describe('everything else follows', () => {
  withVendor(
    'groundedness rests on the results of the tools',
    async (vendor) => {
      const { gate } = project(vendor, '', {
        suite: agent({ cases: orders(2), evaluators: [{ type: 'groundedness' }] }),
      });
      expect((await gate([], SHOP)).cases.map(({ status }) => status)).toEqual(['passed', 'failed']);
    },
    ({ order, result }) =>
      order === 1 && result ? { answer: 'A courier collects your 40 parcels from Leeds tomorrow.' } : undefined,
  );

  withVendor('a check of each turn sees the answer, and not what an inner model wrote', async (vendor) => {
    const suite = { evaluators: [{ type: 'contains', value: 'noted', negate: true, on: 'every_turn' }] };
    expect((await project(vendor, `await ask(prompt); return 'Fine.';`, { suite }).gate()).decision).toBe('go');
  });

  withVendor('metadata-only keeps the steps, and none of their text', async (vendor) => {
    const report = await project(vendor, '', { suite: agent({ cases: orders(1) }) }).gate(
      ['--content-mode', 'metadata-only'],
      SHOP,
    );
    expect(report.cases[0].steps.map(({ kind }) => kind)).toEqual(['user', 'model', 'tool', 'model', 'agent']);
    expect(JSON.stringify(report)).not.toMatch(/shipped|Where is|order_id/);
  });

  withVendor('the budget stops a loop inside one case, even one that catches the error', async (vendor) => {
    const script = `for (let turn = 0; turn < 500; turn++) await ask(prompt, { model: 'gpt-4.1' }).catch(() => {}); return 'Order';`;
    const { code, stderr } = await project(vendor, script).run(['--budget', '0.02']);
    expect([code, stderr]).toEqual([2, expect.stringContaining('within the budget')]);
    const spent = vendor.served.reduce((sum, { input, output }) => sum + (2 * input + 8 * output) / 1e6, 0);
    expect(spent).toBeLessThanOrEqual(0.02);
    expect(spent).toBeGreaterThan(0.015);
  });

  withVendor('calls with images cannot pass the budget together', async (vendor) => {
    const image = { type: 'image_url', image_url: { url: 'https://example.com/receipt.png' } };
    const request = JSON.stringify({
      model: 'gpt-4.1',
      max_tokens: 20,
      messages: [{ role: 'user', content: [image] }],
    });
    const script = `await Promise.all([1, 2, 3, 4].map(() => ask(prompt, ${request}))); return 'Order';`;
    const { code } = await project(vendor, script).run(['--budget', '0.005']);
    expect([code, vendor.served.length]).toEqual([2, 2]);
  });

  withVendor('a call counts once against the budget', async (vendor) => {
    // Four cases cost $0.000438.
    expect((await project(vendor, 'return ask(prompt);').run(['--budget', '0.0005'])).code).toBe(0);
  });

  withVendor('the comment says what changed inside', async (vendor) => {
    const { run, write } = project(vendor, 'await ask(prompt); return ask(prompt);');
    await run(['--out', 'main']);
    expect((await run(['--baseline', 'main/report.json'])).stdout).not.toContain('Inside');
    write('app.mjs', application('for (let turn = 0; turn < 4; turn++) await ask(prompt); return ask(prompt);'));
    const { stdout } = await run(['--baseline', 'main/report.json', '--format', 'markdown'], { MODEL: 'gpt-4.1' });
    expect(stdout).toContain(
      'Inside agent, the model changed from gpt-4.1-nano to gpt-4.1; model calls for a case rose from 2 to 5.',
    );

    const tools = project(vendor, '', { suite: agent() });
    await tools.run(['--out', 'main'], SHOP);
    const changed = await tools.run(['--baseline', 'main/report.json'], { ...SHOP, PROMPT: 'Refund at once.' });
    expect(changed.stdout.replace(/\s+/g, ' ')).toContain(
      'it no longer calls lookup_order (4 cases); it now calls refund (4 cases)',
    );
  });

  withVendor('where nothing was seen, the cost is unknown, and the report says what to do', async (vendor) => {
    const report = await project(vendor, `return 'Order';`, { suite: { gates: { max_avg_cost_usd: 1 } } }).gate();
    expect([report.decision, report.cases[0].cost_usd]).toEqual(['no-go', undefined]);
    expect(noticesOf(report)).toMatch(/No call to a model was seen inside agent.*return cost_usd/);
  });
});

withVendor('a suite of direct models loads nothing that observes or replays', async (vendor) => {
  const hook = `import { appendFileSync } from 'node:fs';
    export const load = (url, context, next) => (appendFileSync('loaded.txt', url + '\\n'), next(url, context));`;
  const loadedBy = async (model) => {
    const files = {
      'hook.mjs': hook,
      'register.mjs': `(await import('node:module')).register('./hook.mjs', import.meta.url);`,
    };
    const { dir, path, read } = project(vendor, 'return ask(prompt);', { files, suite: { models: [model] } });
    const args = [
      '--import',
      pathToFileURL(path('register.mjs')).href,
      join(ROOT, 'dist/cli.js'),
      'run',
      '--config',
      'suite.json',
    ];
    expect((await runNode(args, { cwd: dir, env: vendor.env })).code).toBe(0);
    return read('loaded.txt')
      .match(/^file:.*$/gm)
      .map((url) => readFileSync(new URL(url), 'utf8'))
      .join('');
  };
  const marks = /could have been that of several cases|maxEditLength/;
  expect(await loadedBy(applicationAt('app.mjs'))).toMatch(marks);
  expect(marks.test(await loadedBy({ id: 'gpt-4.1', provider: 'openai', base_url: vendor.env.OPENAI_BASE_URL }))).toBe(
    false,
  );
});
