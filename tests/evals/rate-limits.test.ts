// A rate limit never fails a change, and neither does the load that the run itself makes.
import { startFakeProvider } from '../fakes/provider.ts';
import { behind, limitedHost } from '../fakes/rate-limits.ts';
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
  const folder = workspace({ ...files, 'suite.json': JSON.stringify({ models: [vendor()], cases: casesOf(count), ...suite }) });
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
    index === 0 ? { status: 429, headers: { 'retry-after': '3' } } : { text: body.model === 'm' ? 'yes' : verdict, delayMs: 300 };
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

test('a request that is larger than the limit itself fails alone', async () => {
  const error = { code: 'rate_limit_exceeded', message: 'Request too large for gpt-4o on tokens per min (TPM).' };
  fake.script = [{ status: 429, body: { error } }, 'yes'];
  expect(statuses((await run(2, { concurrency: 1 })).report)).toEqual(['errored', 'passed']);
});

test.each([
  ['a vendor', () => ({}), (most) => most > 4],
  ['a vendor under a written concurrency', () => ({ concurrency: 6 }), (most) => most === 6],
  ['Ollama', () => ({ models: [vendor({ provider: 'ollama' })] }), (most) => most === 4],
  ['an application', () => ({ models: [{ id: 'app', provider: 'http', url: `${fake.origin}/ask` }] }), (most) => most === 4],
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

describe('an observed application', () => {
  const appThat = (onRefusal) => `export default async ({ prompt }) => {
    const ask = () => fetch(URL, { method: 'POST', body: JSON.stringify({ model: 'gpt-4.1-nano', messages: [{ role: 'user', content: prompt }] }) });
    let reply = await ask();
    while (reply.status === 429) { ${onRefusal} }
    return (await reply.json()).choices[0].message.content;
  }; const URL = '${fake.url}/chat/completions';`;
  const runApp = (onRefusal, count, concurrency) =>
    run(count, { concurrency, models: [{ id: 'app', provider: 'module', module: 'app.mjs' }] }, [], { 'app.mjs': appThat(onRefusal) });

  test.each([
    ['throws', 'throw new Error("busy");'],
    ['apologises', 'return "Try again later.";'],
  ])('that %s at a rate limit is asked again', async (_, onRefusal) => {
    const host = limitedHost({ atOnce: 2 });
    fake.script = behind(host, 300);
    const { code, report } = await runApp(onRefusal, 6);
    expect([code, new Set(statuses(report)), host.refused > 0]).toEqual([0, new Set(['passed']), true]);
  });

  test('that waits by itself is not timed meanwhile, and its next case waits as long as the host asked', async () => {
    fake.script = [{ status: 429, headers: { 'retry-after': '4' } }, 'yes'];
    const { report } = await runApp('await new Promise((done) => setTimeout(done, 2500)); reply = await ask();', 2, 1);
    const [refused, , next] = fake.requests;
    expect([report.cases[0].latency_ms < 2500, next.at - refused.at > 3990]).toEqual([true, true]);
  });
});
