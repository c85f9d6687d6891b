import { existsSync } from 'node:fs';
import { parsePolicy } from '@llm-gate/core/contract';
import { harvest } from '@llm-gate/node/use-cases/harvest';
import { jsonl, workspace } from './support/workspace.ts';

const contexts = ['Refunds take 30 days.'];
const good = { route: '/help', prompt: 'How many days do refunds take?', contexts, response: 'Refunds take 30 days.' };
const bad = { ...good, prompt: 'When is my refund {{ due }}?', response: 'Refunds take 90 days.' };

async function questionsFrom(calls, { files = {}, policy, ...options } = {}) {
  const project = workspace({ 'calls.jsonl': jsonl(calls), ...files });
  const outcome = await harvest({
    telemetry: project.path('calls.jsonl'),
    env: {},
    policy: policy && parsePolicy(policy),
    ...options,
    dataset: project.path(options.dataset ?? 'cases.jsonl'),
  });
  return { ...outcome, project, questions: outcome.added.map(({ question }) => question) };
}

test('a failing call becomes a case, once, which fails until the answer is mended', async () => {
  const project = workspace({
    'gate.yaml': 'global: { min_groundedness: 0.8 }',
    'calls.jsonl': jsonl([good, bad, { ...bad, prompt: ` ${bad.prompt.toUpperCase()}\n` }]),
  });
  const args = ['harvest', '--telemetry', 'calls.jsonl', '--policy', 'gate.yaml', '--dataset', 'evals/cases.jsonl'];
  const { code, stdout, stderr } = await project.cli(args);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toContain(
    '3 calls scored, 2 failing.\nAdded 1 case to evals/cases.jsonl.\n  1 left out as duplicates',
  );
  expect(stdout).not.toMatch(/refund/i);
  const written = project.read('evals/cases.jsonl');
  const row = JSON.parse(written);
  expect(row).toMatchObject({
    route: '/help',
    question: bad.prompt,
    contexts,
    evaluators: [{ type: 'groundedness', threshold: 0.8 }],
  });

  expect((await project.cli(args)).stdout).toContain('Added 0 cases');
  expect(project.read('evals/cases.jsonl')).toBe(written);

  const statusOf = async (response) => {
    project.write('answers.json', JSON.stringify({ [row.id]: response }));
    return (await project.report(['run', '--dataset', 'evals/cases.jsonl', '--responses', 'answers.json'])).cases[0]
      .status;
  };
  expect([await statusOf(bad.response), await statusOf(good.response)]).toEqual(['failed', 'passed']);
});

const recorded = [
  { prompt: 'low', route: '/a', quality: 0.2 },
  { prompt: 'edge', route: '/a', quality: 0.7 },
  { prompt: 'high', route: '/b', quality: 0.9 },
  { prompt: 'down', route: '/b', status: 'error' },
  { prompt: 'unscored', route: '/b' },
  { route: '/b', quality: 0 },
];

test.each([
  [{}, ['low']],
  [{ minQuality: 0.8 }, ['low', 'edge']],
  [{ minQuality: 0.8, limit: 1 }, ['low']],
  [{ includeErrors: true }, ['low', 'down']],
  [{ route: '/b', includeErrors: true }, ['down']],
  [{ policy: 'global: { min_avg_quality: 0.1 }\nroutes: { /b: { min_avg_quality: 0.95 } }' }, ['high']],
])('recorded scores with %j give %j', async (options, expected) => {
  expect((await questionsFrom(recorded, options)).questions).toEqual(expected);
});

test('with no policy the overall score decides', async () => {
  expect((await questionsFrom([good, bad])).questions).toEqual([bad.prompt]);
});

test('with no policy a recorded quality comes before the overall score, and needs no warning', async () => {
  expect(await questionsFrom([{ ...bad, quality: 0.9 }])).toMatchObject({ scored: 1, questions: [], notices: [] });
});

test("a case carries the policy's checks, and no secret", async () => {
  const evaluators = [{ type: 'forbidden_terms', value: ['90 days'] }];
  const env = { SERVICE_TOKEN: 'tok-0123456789abcdef' };
  const { added } = await questionsFrom([{ ...bad, prompt: `Use ${env.SERVICE_TOKEN}` }], {
    policy: { scoring: { evaluators } },
    env,
  });
  expect(added).toMatchObject([{ question: 'Use [redacted]', evaluators }]);
});

test('a question that the dataset has under another name is a duplicate, and so is one edited since', async () => {
  const { added } = await questionsFrom([{ prompt: 'I am Ada', quality: 0 }]);
  const rows = [
    { id: 'x', user_query: 'LOW' },
    { id: added[0].id, question: 'I am someone' },
  ];
  const calls = ['low', 'I am Ada', 'new'].map((prompt) => ({ prompt, quality: 0 }));
  const { project, skipped } = await questionsFrom(calls, {
    dataset: 'd.json',
    files: { 'd.json': `\ufeff${JSON.stringify(rows)}` },
  });
  expect(JSON.parse(project.read('d.json'))).toMatchObject([...rows, { question: 'new' }]);
  expect(skipped.duplicate).toBe(2);
});

test('a dry run writes nothing, and counts the calls that have no prompt', async () => {
  const { project, questions, skipped } = await questionsFrom(recorded, { dryRun: true });
  expect([questions, skipped.noPrompt, existsSync(project.path('cases.jsonl'))]).toEqual([['low'], 1, false]);
});

test.each([
  [[{ prompt: 'a', response: 'b', latency_ms: 5 }], {}, 'no call has a score'],
  [recorded, { dataset: 'cases.csv' }, 'only to a .jsonl or .json dataset'],
  [recorded, { files: { 'cases.jsonl': '{"question":"a"}\n{broken\n{"question":"b"}\n' } }, 'cases.jsonl:2'],
])('is refused (%#)', async (calls, options, problem) => {
  await expect(questionsFrom(calls, options)).rejects.toThrow(problem);
});
