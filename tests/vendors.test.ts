// Whole runs against the vendors' strict fakes, and what the vendors' packages announce.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { retirementOf } from '../packages/core/src/models/retirement.ts';
import { VENDOR_DATA } from '../packages/core/src/models/vendor-data.ts';
import { ANNOUNCERS } from '../scripts/vendor-data/announcements.ts';
import { CLOUD_APIS, startStrictProvider } from './fakes/strict/server.ts';
import { jsonl, ROOT, times, workspace } from './support/workspace.ts';

const env = { LLM_GATE_KEY: 'sk-0123456789' };
const fakes = [];
afterEach(() => Promise.all(fakes.splice(0).map((fake) => fake.close())));

/** `suiteOf` is given the settings that point a model at the fake. */
async function project(model, suiteOf) {
  const fake = await startStrictProvider(model);
  fakes.push(fake);
  const space = workspace({
    'suite.json': JSON.stringify(suiteOf({ base_url: fake.url, api_key_env: 'LLM_GATE_KEY' })),
  });
  const run = (...flags) => space.report(['run', '--config', 'suite.json', ...flags], { env });
  return { ...space, fake, run };
}

const REFUND = { id: 'refund', question: 'How long?', required_terms: ['30 days'] };
const messagesOf = ({ notices }, pattern) => notices.map(({ message }) => message).filter((text) => pattern.test(text));
const retirementsIn = (report) => messagesOf(report, /--swap-model/);

test('a wrong answer does not pass on the words of its commentary', async () => {
  const { run } = await project(
    () => ({ commentary: 'I will check whether it is 30 days.', text: 'A week.' }),
    (at) => ({ models: [{ id: 'm', provider: 'openai', api: 'responses', ...at }], cases: [REFUND] }),
  );
  expect(await run()).toMatchObject({ decision: 'no-go', cases: [{ status: 'failed', response: 'A week.' }] });
});

test('nor does a logged one', async () => {
  const message = (phase, text) => ({ type: 'message', phase, content: [{ type: 'output_text', text }] });
  const output = [message('commentary', 'Is it 30 days?'), message('final_answer', 'A week.')];
  const usage = { input_tokens: 10, output_tokens: 5 };
  const { report } = workspace({
    'calls.jsonl': jsonl([{ id: 'r', object: 'response', status: 'completed', model: 'm', output, usage }]),
    'gate.yaml': 'scoring: { evaluators: [{ type: contains, value: 30 days }] }\nglobal: { min_pass_rate: 1 }',
  });
  const { scopes } = await report(['evaluate', '--telemetry', 'calls.jsonl', '--policy', 'gate.yaml']);
  expect(scopes[0].metrics.pass_rate).toBe(0);
});

test('an unknown model is exit 2, and the other cases are not sent', async () => {
  const { cli, fake } = await project(
    () => ({ status: 404, body: { error: { code: 'model_not_found' } } }),
    (at) => ({
      models: [{ id: 'gtp-6', provider: 'openai', ...at }],
      concurrency: 1,
      cases: times(9, (id) => ({ ...REFUND, id: `case-${id}` })),
    }),
  );
  const stderr = expect.stringContaining('does not serve the model gtp-6');
  expect(await cli(['run', '--config', 'suite.json'], { env })).toMatchObject({ code: 2, stderr });
  expect(fake.requests).toHaveLength(1);
});

describe.each([false, true])("Claude's endings, with stream %s", (stream) => {
  const suite =
    (one, model = { provider: 'anthropic' }) =>
    (at) => ({
      models: [{ id: 'm', ...model, ...at, stream, tools: [{ name: 'refund' }] }],
      cases: [one],
    });
  const silent = (said) => (said.length === 1 ? { toolCalls: [{ name: 'refund' }] } : '');
  const CALLS = {
    id: 'a',
    question: 'Refund it.',
    tool_results: { refund: 'Done.' },
    evaluators: [{ type: 'tool_call', value: 'refund' }],
  };

  test.each([{ provider: 'anthropic' }, CLOUD_APIS.bedrock])(
    '%j may say nothing after a result, and go on',
    async (model) => {
      expect((await (await project(silent, suite(CALLS, model))).run()).cases[0].status).toBe('passed');
      const talks = (said) => (said.at(-1).text === 'Well?' ? 'It is done.' : silent(said));
      const { run, fake } = await project(talks, suite({ ...CALLS, turns: ['Well?'] }, model));
      expect([(await run()).cases[0].response, fake.refusals]).toEqual(['It is done.', []]);
    },
  );

  test('silence is no answer to a question, nor to a check on the text', async () => {
    expect((await (await project(() => '', suite(REFUND))).run()).cases[0].status).toBe('errored');
    const { run } = await project(silent, suite({ ...CALLS, required_terms: ['refunded'] }));
    expect((await run()).cases[0].status).toBe('failed');
  });

  test('a paused turn is sent back, and is one answer, also from the cache', async () => {
    const turns = [{ text: 'It is 30 days', pause: true }, { pause: true }, ', says the site.'];
    const { run, fake } = await project((said) => turns[said.length - 1], suite(REFUND));
    for (const _ of ['live', 'cached']) {
      expect((await run('--cache', 'cache')).cases).toMatchObject([
        { status: 'passed', response: 'It is 30 days, says the site.', observations: [{ input_tokens: 30 }] },
      ]);
    }
    expect([fake.requests.length, fake.refusals]).toEqual([3, []]);
  });

  test('a turn that never ends fails at max_steps', async () => {
    const { run, fake } = await project(() => ({ text: '30 days. ', pause: true }), suite({ ...REFUND, max_steps: 3 }));
    expect((await run()).cases).toMatchObject([{ status: 'failed', failed: ['max_steps'] }]);
    expect(fake.requests).toHaveLength(3);
  });
});

test("a judge's paused turn is no verdict", async () => {
  const { run } = await project(
    () => ({ text: '{"reason":"Fine.","score":1}', pause: true }),
    (at) => ({
      models: [{ id: 'm', provider: 'mock', mock_response: '30 days' }],
      judge: { provider: 'anthropic', api_model: 'j', ...at },
      cases: [{ id: 'a', question: 'How long?', evaluators: [{ type: 'rubric', value: 'Gives a time.' }] }],
    }),
  );
  expect((await run()).cases[0].status).toBe('unscored');
});

test.each(Object.keys(CLOUD_APIS))('%s answers and judges', async (api) => {
  const { run, fake } = await project(
    (said) => (said.at(-1).text === 'How long?' ? '30 days.' : '{"reason":"It does.","score":1}'),
    (at) => ({
      models: [{ id: 'm', ...CLOUD_APIS[api], ...at }],
      judge: { ...CLOUD_APIS[api], ...at },
      cases: [{ ...REFUND, evaluators: [{ type: 'rubric', value: 'Gives a time.' }] }],
    }),
  );
  const { decision, judge, cases, provenance } = await run();
  expect([decision, judge.calls, fake.refusals]).toEqual(['go', 1, []]);
  expect(Math.min(judge.cost_usd, cases[0].cost_usd)).toBeGreaterThan(0);
  expect(provenance.prices).toMatchObject([{ updated_at: VENDOR_DATA.prices.published }]);
});

describe("a suite's models", () => {
  const suite = (at) => ({
    models: [
      { id: 'small', provider: 'openai', api_model: 'gpt-4o-mini', ...at },
      { id: 'unlisted', provider: 'openai', ...at },
      { id: 'gpt-4', provider: 'mock', mock_response: '30 days' },
    ],
    judge: { provider: 'anthropic', api_model: 'claude-opus-4-5', ...at },
    cases: [REFUND, { ...REFUND, id: 'again' }],
  });
  const WARNINGS = [
    expect.stringMatching(
      /down gpt-4o-mini on 2027-01-14.* The suite runs on it\. To .*run --config suite.json --swap-model gpt-4o-mini=NEW$/,
    ),
    expect.stringMatching(/down claude-opus-4-5 on 2027-01-22.* It is the judge\./),
  ];
  const UNPRICED = `There is no price for unlisted in the bundled price table of ${VENDOR_DATA.prices.published}`;

  test('are named where they retire or have no price, and do not block', async () => {
    const report = await (await project(() => '30 days', suite)).run();
    expect([report.decision, retirementsIn(report)]).toEqual(['go', WARNINGS]);
    expect(messagesOf(report, /no price/)).toEqual([expect.stringContaining(UNPRICED)]);
  });

  test.each([['validate'], ['run', '--dry-run']])('are named by %s too', async (...command) => {
    const { code, stdout } = await (await project(() => '', suite)).cli([...command, '--config', 'suite.json']);
    expect([code, stdout.split('\n').filter((line) => line.startsWith('Warning'))]).toEqual([0, WARNINGS]);
    expect(stdout).toContain(UNPRICED);
  });

  test('are named once after a merge', async () => {
    const { run, report } = await project(() => '30 days', suite);
    for (const shard of [1, 2]) await run('--shard', `${shard}/2`, '--out', `part-${shard}`);
    expect(retirementsIn(await report(['merge', 'part-1/report.json', 'part-2/report.json']))).toEqual(WARNINGS);
  });
});

test('the model that an application names is warned of', async () => {
  const { report } = workspace({
    'app.mjs': "export default () => ({ response: '30 days', model: 'gpt-4o' });",
    'suite.json': JSON.stringify({
      models: [{ id: 'gpt-4o', provider: 'module', module: 'app.mjs' }],
      cases: [REFUND],
    }),
  });
  expect(retirementsIn(await report(['run', '--config', 'suite.json']))).toEqual([
    expect.stringMatching(/down gpt-4o on .* It was called in 1 of 1 case\./),
  ]);
});

test('so is one that an observed application calls', async () => {
  const suite = () => ({ models: [{ id: 'app', provider: 'module', module: 'app.mjs' }], cases: [REFUND] });
  const { run, write, fake } = await project(() => '30 days', suite);
  const ask = (model) => JSON.stringify({ model, messages: [{ role: 'user', content: 'How long?' }] });
  const call = (model) =>
    `await (await fetch('${fake.url}/chat/completions', { method: 'POST', body: '${ask(model)}' })).text();`;
  write('app.mjs', `export default async () => { ${call('gpt-5')} ${call('house')} return '30 days'; };`);
  expect(retirementsIn(await run())).toEqual([
    expect.stringMatching(/down gpt-5 on .* It was called in 1 of 1 case\./),
  ]);
});

test('telemetry gives the share of its calls, and names the judge of its policy', async () => {
  const call = (index) => ({
    route: `/${index % 2}`,
    model: index < 10 ? 'gpt-5' : 'house',
    status: 'ok',
    latency_ms: 9,
  });
  const { report, cli } = workspace({
    'calls.jsonl': jsonl(times(40, call)),
    'gate.yaml': 'scoring: { judge: { provider: openai, api_model: gpt-4o } }\nglobal: { max_error_rate: 0 }',
  });
  expect(retirementsIn(await report(['evaluate', '--telemetry', 'calls.jsonl', '--policy', 'gate.yaml']))).toEqual([
    expect.stringMatching(/down gpt-5 on 2026-12-11.* It takes 25% of the calls \(10 of 40\)/),
    expect.stringMatching(/down gpt-4o on .* It is the judge/),
  ]);
  expect((await cli(['validate', '--policy', 'gate.yaml'])).stdout).toMatch(/^Warning: gate.yaml:1: OpenAI/);
});

test("an agent's tasks give the share of their model calls", async () => {
  const events = ['gpt-5', 'house'].map((model_id) => ({ event_type: 'llm_call', name: 'plan', model_id }));
  const { report } = workspace({ 'tasks.json': JSON.stringify({ task_id: 't', outcome: 'success', events }) });
  expect(retirementsIn(await report(['trace', '--input', 'tasks.json']))).toEqual([
    expect.stringContaining('It takes 50% of the model calls (1 of 2).'),
  ]);
});

describe('the data, which "npm run vendor-data" refreshes,', () => {
  const versionOf = (name, folder = '.') =>
    JSON.parse(readFileSync(join(ROOT, folder, 'node_modules', name, 'package.json'))).version;

  test('is of the installed price table', () => {
    expect(VENDOR_DATA.prices.version).toBe(versionOf(VENDOR_DATA.prices.package, 'packages/core'));
  });

  test.each(ANNOUNCERS)('has each date that $package announces', ({ read }) => {
    const announced = read().flatMap(({ date, names }) => names.map((name) => [name, date]));
    expect(announced.length).toBeGreaterThan(0);
    expect(announced.map(([name]) => [name, retirementOf(name)?.date])).toEqual(announced);
  });

  test('has no date for a model that the docs, the examples or init name', () => {
    const within = (folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name));
    const files = ['README.md', ...['docs', 'examples', 'packages/core/src/api/init'].flatMap(within)];
    const named = files
      .filter((file) => /(?<!\.test)\.(md|ya?ml|jsonl?|m?[jt]s|py)$/.test(file))
      .flatMap((file) =>
        [...new Set(readFileSync(join(ROOT, file), 'utf8').match(/\b(gpt|claude)-[\w.-]*\w/g))].map((name) => [
          file,
          name,
        ]),
      );
    expect(named.length).toBeGreaterThan(10);
    expect(named.filter(([, name]) => retirementOf(name))).toEqual([]);
  });
});
