import { readdirSync } from 'node:fs';
import { runSuite } from '@llm-gate/node/commands/run-suite';
import { startFakeProvider } from '../fakes/provider.ts';
import { times, workspace } from '../support/workspace.ts';
import { asks, metricsOf, mock, priced, suiteFile } from './suites.ts';

let fake;
beforeEach(async () => {
  fake = await startFakeProvider('yes');
});
afterEach(() => fake.close());

function project(suite = {}, model = {}) {
  const models = [
    { id: 'live', provider: 'openai_compatible', base_url: fake.url, max_retries: 0, ...priced(1), ...model },
  ];
  return workspace({ 'suite.json': JSON.stringify({ models, cases: times(6, (n) => asks(`c${n}`)), ...suite }) });
}
const RUN = ['run', '--config', 'suite.json'];

test('a suite runs over HTTP, at the concurrency asked for', async () => {
  fake.script = ({ prompt }) => ({ text: 'yes', delayMs: 100, ...(prompt.includes('c5') && { status: 500 }) });
  const { code, stdout } = await project().cli([...RUN, '--concurrency', '2', '--format', 'json']);
  expect([code, fake.mostAtOnce]).toEqual([1, 2]);
  expect(metricsOf(JSON.parse(stdout), { model: 'live' })).toMatchObject({ requests: 6, errors: 1, input_tokens: 50 });
});

test('a case says what its call took: a retry, another model, and tokens that had to be estimated', async () => {
  const body = { model: 'fallback', choices: [{ message: { content: 'yes' }, finish_reason: 'stop' }] };
  fake.script = [{ status: 503, headers: { 'retry-after': '0' } }, { body }];
  const config = project({ cases: [asks('a')] }, { max_retries: 1, token_counter: 'char_4' }).path('suite.json');
  const { cases, notices } = await runSuite({ config, env: {} });
  expect(cases).toMatchObject([{ status: 'passed', retries: 1, served_by: 'fallback', tokens_estimated: true }]);
  expect(notices).toMatchObject([{ message: expect.stringContaining('No usage was reported by live') }]);
});

test('a run that a rejected key stopped resumes from the cache', async () => {
  const { cli, report } = project();
  fake.script = ['yes', 'yes', { status: 401 }];
  expect(await cli([...RUN, '--cache', '--concurrency', '1'])).toMatchObject({ code: 2, stdout: '' });
  expect(fake.requests).toHaveLength(3);

  fake.script = 'yes';
  const resumed = await report([...RUN, '--cache']);
  expect(fake.requests).toHaveLength(7);
  expect(resumed.cases.map(({ replayed = 0 }) => replayed)).toEqual([1, 1, 0, 0, 0, 0]);
});

test('a budget stops the run before it is passed', async () => {
  fake.script = { text: 'yes', usage: { input: 1, output: 100 } };
  const dear = { input_price_per_1m: 0, output_price_per_1m: 10_000, max_tokens: 100 };
  const { code, stderr } = await project({ budget_usd: 100 }, dear).cli([...RUN, '--budget', '2.50']);
  expect([code, fake.requests.length]).toEqual([2, 2]);
  expect(stderr).toContain('budget of $2.50');
});

test('a dry run estimates the spend, with no key and no call', async () => {
  const model = { api_key_env: 'LLM_GATE_KEY', token_counter: 'whitespace', max_tokens: 7 };
  const estimate = await project({ repeat: 2 }, model).report([...RUN, '--dry-run', '--case', 'c1', 'c2']);
  expect(estimate).toMatchObject({ calls: 4, input_tokens: 12, output_tokens: 28, cost_usd: 0.00004 });
  expect(fake.requests).toEqual([]);
});

test.each([
  [
    'a bad evaluator in the last case',
    { cases: [asks('a'), asks('b', { evaluators: [{ type: 'length' }] })] },
    [],
    'length evaluator',
  ],
  ['a baseline that is not there', {}, ['--baseline', 'absent.json'], 'absent.json: no such file'],
  ['a concurrency of 0', {}, ['--concurrency', '0'], '1 or more'],
])('%s is exit 2, before any call', async (_, suite, flags, message) => {
  const { code, stderr } = await project(suite).cli([...RUN, ...flags]);
  expect([code, fake.requests.length]).toEqual([2, 0]);
  expect(stderr).toContain(message);
});

test('metadata-only keeps prompts, answers, errors and quotations out of every output', async () => {
  fake.script = ({ prompt }) =>
    prompt.includes('echo') ? { status: 400, body: { error: { message: prompt } } } : 'Mr Hush owes 77.';
  const cases = [
    {
      id: 'a',
      question: 'Hush question',
      context: 'Hush context.',
      expected: 'Hush truth',
      expected_keywords: ['Hush word'],
    },
    { id: 'b', question: 'Hush echo', forbidden_terms: ['Hush'] },
    { question: 'Hush with no id', forbidden_terms: ['Hush'] },
  ];
  const { cli, read, path } = project({ cases });
  expect((await cli([...RUN, '--out', 'full'])).stdout).toContain('Hush');

  const flags = ['--content-mode', 'metadata-only', '--baseline', 'full/report.json', '--out', 'out', '--html'];
  const { code, stdout, stderr } = await cli([...RUN, ...flags]);
  const files = readdirSync(path('out')).map((name) => read(`out/${name}`));
  expect([code, files.length]).toEqual([1, 3]);
  for (const output of [stdout, stderr, ...files]) expect(output).not.toMatch(/hush/i);
});

test('shards are merged from a folder, and a missing one is exit 2', async () => {
  const { cli } = project({ models: [mock('m', { mock_responses: { c1: 'no' } })], gates: { min_pass_rate: 1 } });
  expect((await cli([...RUN, '--shard', '2/2', '--out', 'shards/2'])).code).toBe(0);
  expect(await cli(['merge', 'shards/*/report.json'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('shard 1 of 2 is missing'),
  });
  await cli([...RUN, '--shard', '1/2', '--out', 'shards/1']);
  expect(await cli(['merge', 'shards'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Pass rate is 83%'),
  });
});

test('validate needs no key, and rag needs documents', async () => {
  const { cli, write } = project({}, { api_key_env: 'LLM_GATE_KEY' });
  write('rows.csv', 'question,context\nWhy?,Because.');
  expect(await cli(['validate', '--config', 'suite.json', '--dataset', 'rows.csv'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/6 cases on 1 model.*\n.*1 case, 0 with a saved answer/),
  });
  expect(await cli(['rag', '--config', 'suite.json'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"context_ids"'),
  });
});

test('validate gives what it counted as JSON', async () => {
  const config = suiteFile({ repeat: 3 });
  const { suite } = await workspace().report(['validate', '--config', config]);
  expect(suite).toEqual({ file: config, cases: 1, models: 1, calls: 3, notices: [] });
});
