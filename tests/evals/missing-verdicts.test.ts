// What a run must conclude when a judge, a key or an answer is missing.

import { mergeReports } from '@llm-gate/node/commands/merge-reports';
import { scoreDataset } from '@llm-gate/node/commands/score-dataset';
import { startFakeProvider } from '../fakes/provider.ts';
import { jsonl, times, workspace } from '../support/workspace.ts';
import { asks, mock, run, statuses, withStatus } from './suites.ts';

const GRADE = '{"reason":"Polite.","score":1}';
const RUBRIC = { type: 'rubric', value: 'It is polite.' };
const env = { LLM_GATE_JUDGE: 'judge-key' };

let fake;
let judge;
beforeEach(async () => {
  fake = await startFakeProvider(GRADE);
  judge = { provider: 'openai_compatible', base_url: fake.url, api_key_env: 'LLM_GATE_JUDGE' };
});
afterEach(() => fake.close());

test("a judge's useless reply does not hide a forbidden term", async () => {
  fake.script = ['Well, it depends.', GRADE];
  const rows = times(20, (index) => ({
    id: index,
    answer: index ? 'Fine.' : 'Guaranteed.',
    forbidden_terms: ['guaranteed'],
  }));
  const dataset = workspace({ 'rows.jsonl': jsonl(rows) }).path('rows.jsonl');
  const report = await scoreDataset({
    dataset,
    policy: { scoring: { judge, evaluators: [RUBRIC], concurrency: 1 } },
    env,
  });
  expect([statuses(report)[0], withStatus(report, 'fail')]).toEqual(['failed', ['failed_cases']]);
});

test('a required judge that gives no verdict is a no-go, whatever share may go unscored', async () => {
  fake.script = ['Well, it depends.', GRADE];
  const evaluators = [{ ...RUBRIC, required: true }];
  const suite = { judge, evaluators, gates: { min_scored_rate: 0.5 }, cases: [asks('a'), asks('b')], concurrency: 1 };
  const report = await run(suite, { env });
  expect([statuses(report), withStatus(report, 'fail')]).toEqual([['unscored', 'passed'], ['required_evaluators']]);
});

test('a judge that has no key on one side is neither a regression nor a gain', async () => {
  const cases = times(20, (index) => asks(`c${index}`, { expected_keywords: ['yes', index ? 'absent' : 'yes'] }));
  const suite = { judge, evaluators: [RUBRIC], cases, gates: { regression: { quality: 0.02 } } };
  const [judged, skipped] = [await run(suite, { env }), await run(suite)];
  for (const options of [{ baseline: judged }, { baseline: skipped, env }]) {
    const { decision, checks } = await run(suite, { ...options, policy: { on_partial_data: 'warn' } });
    expect([decision, checks.find(({ metric }) => metric === 'avg_quality')]).toMatchObject([
      'go',
      { status: 'inconclusive', message: expect.stringContaining('only one side ran rubric') },
    ]);
  }
  const worse = await run({ ...suite, models: [mock('m', { mock_response: 'no' })] }, { baseline: skipped });
  expect(withStatus(worse, 'fail')).toEqual(['skipped_judge', 'avg_quality']);
});

test("the cache does not keep a judge's useless reply", async () => {
  fake.script = ['Well, it depends.', GRADE];
  const options = { env, cache: workspace().dir };
  const statusOf = async () => statuses(await run({ judge, evaluators: [RUBRIC] }, options))[0];
  expect([await statusOf(), await statusOf(), await statusOf()]).toEqual(['unscored', 'passed', 'passed']);
  expect(fake.requests).toHaveLength(2);
});

test('shards that different judges graded do not merge', async () => {
  const shardOf = (shard, api_model) =>
    run({ judge: { ...judge, api_model }, cases: [asks('a'), asks('b')] }, { env, shard });
  await expect(mergeReports({ reports: [await shardOf('1/2', 'x'), await shardOf('2/2', 'y')] })).rejects.toThrow(
    'same run',
  );
});

test.each([
  [{ min_quality: 0.9 }, 'no-go'],
  [{ max_error_rate: 0.5 }, 'go'],
])('a required evaluator with no answer to check, under %j, is a %s', async (gates, decision) => {
  const models = [mock('m', { mock_errors: { b: 'down' } })];
  const evaluators = [{ type: 'contains', value: 'yes', required: true }];
  expect((await run({ models, gates, evaluators, cases: [asks('a'), asks('b')] })).decision).toBe(decision);
});

test.each([
  ['openai_compatible', { messages: [{ role: 'developer' }, { role: 'user', name: 'app' }, { role: 'tool' }] }],
  ['anthropic', { system: 'Be brief.', messages: [{ role: 'user' }, { role: 'user' }] }],
])("pangolin-eval's nulls and roles reach %s", async (provider, body) => {
  const messages = [
    { role: 'developer', content: 'Be brief.' },
    { role: 'user', content: 'Why?', name: 'app' },
    { role: 'tool', content: '42' },
  ];
  const models = [{ ...judge, id: 'm', provider, api_model: null }];
  await run({ models, pricing_catalog: null, cases: [{ messages }] }, { env });
  expect(fake.requests[0].body).toMatchObject(body);
});
