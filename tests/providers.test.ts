// What only the bundle can show: that lazily loaded parts load, and that a key reaches none of a run's outputs.
import { readdirSync } from 'node:fs';
import { startFakeProvider } from './fakes/provider.ts';
import { THOUGHT } from './fakes/strict/rules.ts';
import { STRICT_APIS, startStrictProvider } from './fakes/strict/server.ts';
import { times, workspace } from './support/workspace.ts';

const KEY = 'sk-test-0123456789';
const env = { LLM_GATE_KEY: KEY, GITHUB_TOKEN: 'runner-token' };

let fake;
beforeEach(async () => {
  fake = await startFakeProvider();
});
afterEach(() => fake.close());

function suite(models, cases, files = {}) {
  const prompts = times(cases, (at) => ({
    id: `c${at}`,
    messages: [{ role: 'user', content: `Question ${at}` }],
    expected_keywords: ['yes'],
  }));
  return workspace({ 'suite.json': JSON.stringify({ models, prompts }), ...files });
}
const hosted = (provider, id, more) => ({ id, provider, base_url: fake.url, api_key_env: 'LLM_GATE_KEY', ...more });

test('every kind of provider answers, and an echoed key reaches no output', async () => {
  fake.script = ({ prompt }) =>
    prompt.endsWith('1')
      ? { status: 400, body: { error: { message: `Bad ${KEY}` } } }
      : { text: `yes ${KEY}`, usage: null };
  const models = [
    hosted('openai', 'gpt-4o-mini', { stream: true }),
    hosted('anthropic', 'claude-haiku-4-5'),
    hosted('gemini', 'gemini-2.5-pro'),
    { id: 'command', provider: 'command', command: 'echo yes $LLM_GATE_KEY $GITHUB_TOKEN' },
    { id: 'module', provider: 'module', module: 'app.mjs' },
  ];
  const app = 'export default () => { console.log("noise"); return "yes " + Object.values(process.env); }';
  const { cli, dir, read } = suite(models, 2, { 'app.mjs': app });
  const { code, stdout, stderr } = await cli(
    ['run', '--config', 'suite.json', '--format', 'json', '--out', 'out', '--html', '--cache', 'out/cache'],
    { env },
  );

  const { cases, scopes } = JSON.parse(stdout);
  expect([code, cases.filter(({ status }) => status === 'passed').length]).toEqual([1, 7]);
  expect(scopes.find(({ labels }) => labels.model === 'gpt-4o-mini').metrics.total_cost_usd).toBeGreaterThan(0);
  const written = readdirSync(`${dir}/out`, { recursive: true }).filter((name) => name.includes('.'));
  // The reports, and a cached reply of each of the three models.
  expect(written).toHaveLength(3 + 3);
  for (const output of [stdout, stderr, ...written.map((name) => read(`out/${name}`))]) {
    expect(output).not.toMatch(/sk-test|runner-token/);
  }
});

test("each API's thinking is cached, and reaches no report", async () => {
  await fake.close();
  fake = await startStrictProvider(() => 'yes', { dialect: 'deepseek' });
  const models = Object.entries(STRICT_APIS).map(([id, { provider, api }]) => hosted(provider, id, { api }));
  const { cli, dir, read } = suite(models, 1);
  const { code, stdout, stderr } = await cli(
    ['run', '--config', 'suite.json', '--format', 'json', '--out', 'out', '--html', '--cache', 'cache'],
    { env },
  );

  expect([code, JSON.parse(stdout).cases.map(({ status }) => status)]).toEqual([0, times(4, () => 'passed')]);
  const textsIn = (folder) => readdirSync(`${dir}/${folder}`).map((name) => read(`${folder}/${name}`));
  const thinking = new RegExp(`${THOUGHT}|encrypted_content`);
  expect(textsIn('cache/v1')).toEqual(times(4, () => expect.stringMatching(thinking)));
  expect([stdout, stderr, ...textsIn('out')].filter((output) => thinking.test(output))).toEqual([]);
});

test('a run that its budget stopped resumes from the cache, and pays for each case once', async () => {
  fake.script = { text: 'yes', usage: { input: 10, output: 10 } };
  const { cli, report } = suite(
    [hosted('openai', 'm', { max_tokens: 10, input_price_per_1m: 0, output_price_per_1m: 1e4 })],
    6,
  );
  const run = ['run', '--config', 'suite.json', '--cache', '--budget', '0.45'];
  expect(await cli(run, { env })).toMatchObject({ code: 2, stderr: expect.stringContaining('budget of $0.45') });
  expect(fake.requests).toHaveLength(4);
  const { decision, scopes } = await report(run, { env });
  expect([decision, fake.requests.length]).toEqual(['go', 6]);
  expect(scopes[0].metrics.total_cost_usd).toBeCloseTo(0.6);
});

test('a rejected key ends the run with exit code 2, though other calls hang', async () => {
  fake.script = [{ fault: 'hang' }, { status: 401 }, { fault: 'hang' }];
  const { cli } = suite([hosted('openai', 'm')], 50);
  const { code, stdout, stderr } = await cli(['run', '--config', 'suite.json', '--concurrency', '2'], { env });
  expect([code, stdout, fake.requests.length]).toEqual([2, '', 2]);
  expect(stderr).toContain('rejected the key in LLM_GATE_KEY');
});
