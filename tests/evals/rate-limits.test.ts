// A rate limit never fails a change, and neither does the load that the run itself makes.
import { startFakeProvider } from '../fakes/provider.ts';
import { behind, limitedHost } from '../fakes/rate-limits.ts';
import { OFFLINE } from '../observe/suites.ts';
import { times, workspace } from '../support/workspace.ts';
import { asks, statuses } from './suites.ts';

let fake;
beforeEach(async () => {
  fake = await startFakeProvider();
});
afterEach(() => fake.close());

const vendor = (settings) => ({ id: 'm', provider: 'openai_compatible', base_url: fake.url, ...settings });
const casesOf = (count) => times(count, (n) => asks(`c${n}`));

async function run(count, suite = {}, flags = [], files = {}) {
  const folder = workspace({
    ...files,
    'suite.json': JSON.stringify({ models: [vendor()], cases: casesOf(count), ...suite }),
  });
  const ran = await folder.cli(['run', '--config', 'suite.json', '--out', 'out', ...flags]);
  return { ...ran, report: JSON.parse(folder.read('out/report.json')) };
}

test.each([
  { atOnce: 2 },
  { meter: 'fixed window', unit: 'requests', limit: 20, periodMs: 1000, hint: 'Retry-After' },
  { meter: 'token bucket', unit: 'tokens', limit: 1000, periodMs: 500, hint: "OpenAI's headers" },
])('16 calls at once against %j all get their answer, with no retry spent', async (limits) => {
  const host = limitedHost(limits);
  fake.script = behind(host, 20);
  const { code, report } = await run(30, { concurrency: 16, models: [vendor({ max_retries: 0 })] });
  expect([code, new Set(statuses(report)), host.refused > 0]).toEqual([0, new Set(['passed']), true]);
  expect(report.cases.filter(({ retries }) => retries)).toEqual([]);
});

test('a pause holds all calls to the host, a judge too, and is no part of a deadline or a latency', async () => {
  const verdict = JSON.stringify({ reason: 'It is.', score: 1 });
  fake.script = ({ index, body }) =>
    index === 0
      ? { status: 429, headers: { 'retry-after': '3' } }
      : { text: body.model === 'm' ? 'yes' : verdict, delayMs: 300 };
  const suite = { judge: vendor({ id: 'j' }), evaluators: [{ type: 'rubric', value: 'It is polite.' }] };
  const { report } = await run(2, { ...suite, models: [vendor({ timeout_ms: 2900 })] });
  const [refused, , next] = fake.requests;
  expect([statuses(report), next.at - refused.at > 2990]).toEqual([['passed', 'passed'], true]);
  expect(Math.max(...report.cases.map(({ latency_ms }) => latency_ms))).toBeLessThan(2900);
});

test('a limit that does not lift is exit code 2, and the answers so far are kept', async () => {
  fake.script = ['yes', 'yes', { status: 429, headers: { 'retry-after': '3600' } }];
  const { code, stderr, report } = await run(5, { concurrency: 1 });
  expect([code, statuses(report)]).toEqual([2, ['passed', 'passed']]);
  expect(stderr).toMatch(/rate limit of 127.0.0.1:\d+ does not lift: it asks for a pause of 60 minutes/);
});

test("a day's allowance that is used up is not waited for", async () => {
  const headers = { 'x-ratelimit-remaining-requests': '0', 'x-ratelimit-reset-requests': '20h0m0s' };
  fake.script = [
    { text: 'yes', headers },
    { status: 429, headers },
  ];
  const { code, stderr, report } = await run(3, { concurrency: 1 });
  expect([code, statuses(report), stderr]).toEqual([2, ['passed'], expect.stringContaining('does not lift')]);
});

test('a case that is always refused does not keep the others from their answers', async () => {
  let [refused, answered] = [0, 0];
  fake.script = ({ prompt }) => {
    if (prompt !== 'Never.') return { text: 'yes', delayMs: 30 + 7 * (answered++ % 5) };
    return { status: 429, headers: ++refused > 9 || answered === 19 ? { 'retry-after': '3600' } : {} };
  };
  const { code, report } = await run(0, { cases: [{ ...asks('never'), question: 'Never.' }, ...casesOf(19)] });
  expect([code, statuses(report)]).toEqual([2, times(19, () => 'passed')]);
});

test('a request that is larger than the limit itself fails alone', async () => {
  const error = { code: 'rate_limit_exceeded', message: 'Request too large for gpt-4o on tokens per min (TPM).' };
  fake.script = [{ status: 429, body: { error } }, 'yes'];
  expect(statuses((await run(2, { concurrency: 1 })).report)).toEqual(['errored', 'passed']);
});

test.each([
  ['a vendor', () => ({}), (most) => most > 4],
  ['a vendor under a written concurrency', () => ({ concurrency: 6 }), (most) => most === 6],
  ['a vendor under a limit on latency', () => ({ gates: { max_p95_latency_ms: 60_000 } }), (most) => most === 4],
  [
    'a vendor under a check of latency',
    () => ({ evaluators: [{ type: 'latency', max: 60_000 }] }),
    (most) => most === 4,
  ],
  [
    'a vendor under a limit on latency that only warns',
    () => ({ gates: { max_p95_latency_ms: { limit: 60_000, severity: 'warn' } } }),
    (most) => most > 4,
  ],
  ['Ollama', () => ({ models: [vendor({ provider: 'ollama' })] }), (most) => most === 4],
  [
    'an application',
    () => ({ models: [{ id: 'app', provider: 'http', url: `${fake.origin}/ask` }] }),
    (most) => most === 4,
  ],
])('%s gets as many calls at once as it should', async (_, suite, isRight) => {
  fake.script = { text: 'yes', delayMs: 200 };
  await run(18, suite());
  expect([fake.mostAtOnce, isRight(fake.mostAtOnce)]).toEqual([expect.any(Number), true]);
});

test("a server that breaks under the run's own growth is given less, and no case errors", async () => {
  const host = limitedHost({ atOnce: 4 });
  const limited = behind(host, 100);
  fake.script = async (request) => {
    const reply = await limited(request);
    return reply.status ? { status: 503, headers: { 'retry-after': '0' } } : reply;
  };
  const { report } = await run(30);
  expect([new Set(statuses(report)), host.refused > 0]).toEqual([new Set(['passed']), true]);
});

test('a call that times out at a load that the run was trying out is sent again, and both count against the budget', async () => {
  fake.script = ({ index }) =>
    index === 12 ? { fault: 'hang' } : { text: 'yes', delayMs: 100, usage: { input: 1, output: 10 } };
  const models = [vendor({ timeout_ms: 3000, max_tokens: 10, input_price_per_1m: 0, output_price_per_1m: 1000 })];
  expect(statuses((await run(16, { models })).report)).toEqual(times(16, () => 'passed'));
  fake.requests.length = 0;
  const { code } = await run(16, { models }, ['--budget', '0.165']);
  expect([code, fake.requests.length]).toEqual([2, 16]);
});

describe('an observed application', () => {
  const appThat = (onRefusal) => `export default async ({ prompt }) => {
    const ask = () => fetch(URL, { method: 'POST', body: JSON.stringify({ model: 'gpt-4.1-nano', messages: [{ role: 'user', content: prompt }] }) });
    let reply = await ask();
    while (reply.status === 429) { ${onRefusal} }
    return (await reply.json()).choices[0].message.content;
  }; const URL = '${fake.url}/chat/completions';`;
  const runApp = (onRefusal, count, concurrency) =>
    run(count, { concurrency, models: [{ id: 'app', provider: 'module', module: 'app.mjs' }] }, [], {
      'app.mjs': appThat(onRefusal),
    });

  test.each([
    ['throws', 'throw new Error("busy");'],
    ['apologises', 'return "Try again later.";'],
  ])('that %s at a rate limit is asked again', async (_, onRefusal) => {
    const host = limitedHost({ atOnce: 2 });
    fake.script = behind(host, 300);
    const { code, report } = await runApp(onRefusal, 6);
    expect([code, new Set(statuses(report)), host.refused > 0]).toEqual([0, new Set(['passed']), true]);
  });

  const ASK = `const ask = async (content) => {
    const reply = await fetch(URL, { method: 'POST', body: JSON.stringify({ model: 'gpt-4.1-nano', messages: [{ role: 'user', content }] }) });
    return (await reply.json()).choices[0].message.content;
  };`;
  const runCode = (code, suite, settings) =>
    run(0, { models: [{ id: 'app', provider: 'module', module: 'app.mjs', ...settings }], ...suite }, [], {
      'app.mjs': `const URL = '${fake.url}/chat/completions'; ${ASK} export default async (input) => { ${code} };`,
    });
  const refusingOnce = (text) => {
    let isFirst = true;
    return ({ prompt }) => {
      if (!prompt.includes(text) || !isFirst) return 'yes';
      isFirst = false;
      return { status: 429 };
    };
  };

  test('is asked again if the refused call was one of several at once', async () => {
    fake.script = refusingOnce('first');
    const code = "return (await Promise.allSettled([ask('first'), ask('second')]))[0].value ?? 'Sorry.';";
    expect(statuses((await runCode(code, { cases: casesOf(1) })).report)).toEqual(['passed']);
  });

  test('is not asked again if a fallback answered', async () => {
    fake.script = refusingOnce('first');
    const { report } = await runCode("return ask('first').catch(() => ask('second'));", { cases: casesOf(1) });
    expect([statuses(report), fake.requests.length]).toEqual([['passed'], 2]);
  });

  test('whose runs would share the limit so that none ends runs alone', async () => {
    fake.script = behind(limitedHost({ meter: 'fixed window', limit: 4, periodMs: 1500, hint: 'retry-after-ms' }), 50);
    const { report } = await runCode("await ask('a'); await ask('b'); return ask('c');", { cases: casesOf(4) });
    expect([statuses(report), fake.requests.length < 40]).toEqual([times(4, () => 'passed'), true]);
  });

  describe('in a conversation', () => {
    const cases = [{ id: 'talk', turns: [{ user: 'Hello.' }, { user: 'Goodbye.' }], expected_keywords: ['yes'] }];
    const code = "return ask(input.conversation_id + ' ' + input.messages.at(-1).content);";

    test('starts over under a new id', async () => {
      fake.script = refusingOnce('Goodbye.');
      const { report } = await runCode(code, { cases });
      const [ids, said] = [0, 1].map((part) => fake.requests.map(({ prompt }) => prompt.split(' ')[part]));
      expect([statuses(report), said]).toEqual([['passed'], ['Hello.', 'Goodbye.', 'Hello.', 'Goodbye.']]);
      expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 2]);
    });

    test('that never gets to its end is exit code 2', async () => {
      fake.script = ({ prompt }) => (prompt.includes('Goodbye.') ? { status: 429 } : 'yes');
      const ran = await runCode(code, { cases: [...casesOf(1), ...cases], concurrency: 1 });
      expect([ran.code, ran.stderr]).toEqual([2, expect.stringContaining('keeps breaking off the conversation talk')]);
    });
  });

  test.each([
    ['may not be retried', {}, { max_retries: 0 }, 2, ['passed']],
    ['has an empty account', { code: 'insufficient_quota' }, {}, 2, ['passed']],
    ['sends more than the limit itself', { message: 'Request too large for gpt-4o.' }, {}, 1, ['passed', 'errored']],
  ])('that %s is run only once', async (_, error, settings, exit, results) => {
    fake.script = ['yes', { status: 429, body: { error } }];
    const { code, report } = await runCode(
      'return ask(input.prompt);',
      { cases: casesOf(2), concurrency: 1 },
      settings,
    );
    expect([code, statuses(report), fake.requests.length]).toEqual([exit, results, 2]);
  });

  (process.env.TEST_PYTHON ? test : test.skip).each([
    ['httpx', 'def answer(_):\n    return httpx.post(URL, json=BODY).raise_for_status().text'],
    ['requests', 'def answer(_):\n    return requests.post(URL, json=BODY).json()["choices"]'],
    [
      'aiohttp',
      'async def answer(_):\n    async with aiohttp.request("POST", URL, json=BODY) as reply:\n        return (await reply.json())["choices"]',
    ],
  ])('that meets an empty account through %s is run only once', async (client, answer) => {
    fake.script = { status: 429, body: { error: { code: 'insufficient_quota' } } };
    const models = [{ id: 'app', provider: 'python', module: 'app.py:answer' }];
    const folder = workspace({
      'suite.json': JSON.stringify({ models, cases: casesOf(1) }),
      'app.py': `import ${client}\nURL = "${fake.url}/chat/completions"\nBODY = {"model": "gpt-4.1-nano", "messages": []}\n${answer}\n`,
    });
    const { code, stderr } = await folder.cli(['run', '--config', 'suite.json'], { env: OFFLINE });
    expect([code, stderr, fake.requests.length]).toEqual([2, expect.stringContaining('quota is exhausted'), 1]);
  });

  test('that waits by itself is not timed meanwhile, and its next case waits as long as the host asked', async () => {
    fake.script = [{ status: 429, headers: { 'retry-after': '4' } }, 'yes'];
    const { report } = await runApp('await new Promise((done) => setTimeout(done, 2500)); reply = await ask();', 2, 1);
    const [refused, , next] = fake.requests;
    expect([report.cases[0].latency_ms < 2500, next.at - refused.at > 3990]).toEqual([true, true]);
  });
});
