import { existsSync } from 'node:fs';
import { parsePolicy } from '@llm-gate/core/contract';
import { harvest } from '@llm-gate/node/use-cases/harvest';
import { jsonl, times, workspace } from './support/workspace.ts';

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

test('a failing call becomes a case, once, which fails until the answer is fixed', async () => {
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

test('selects by time, by field and by a pattern of routes', async () => {
  const failing = { quality: 0, route: '/help/refunds', version: 'v2', timestamp: '2026-01-06T10:00:00Z' };
  const calls = [
    { ...failing, prompt: 'wanted' },
    { ...failing, prompt: 'early', timestamp: '2026-01-01T10:00:00Z' },
    { ...failing, prompt: 'old', version: 'v1' },
    { ...failing, prompt: 'elsewhere', route: '/search' },
  ];
  const options = { since: '2026-01-05T00:00:00Z', where: 'version=v2', route: '/help/*' };

  expect((await questionsFrom(calls, options)).questions).toEqual(['wanted']);
});

test('keeps a few of each group of near-duplicates, however often it is run', async () => {
  const calls = [...times(183, (at) => `Where is my order ${1000 + at}? I paid for it last week.`), 'Do you sell tea?'];
  const project = workspace({ 'calls.jsonl': jsonl(calls.map((prompt) => ({ prompt, quality: 0 }))) });
  const args = ['harvest', '--telemetry', 'calls.jsonl', '--dataset', 'cases.jsonl'];

  expect((await project.cli(args)).stdout).toMatch(/Added 4 cases.*180 left out as near-duplicates/s);
  expect((await project.cli(args)).stdout).toContain('Added 0 cases');
});

test.each([
  ['Write to ada.l+shop@example.co.uk.', 'Write to [EMAIL].'],
  ['Card 4111 1111 1111 1111 12/27 failed', 'Card [CARD] 12/27 failed'],
  ['Card 3782-822463-10005', 'Card [CARD]'],
  ['Call (415) 555-0132 or +44 20 7946 0958', 'Call [PHONE] or [PHONE]'],
  ['Order 48213 of 2026-01-05 cost 1,299.00', 'Order 48213 of 2026-01-05 cost 1,299.00'],
])('--redact turns %j into %j, in every field', async (text, masked) => {
  const project = workspace({ 'calls.jsonl': jsonl([{ prompt: text, response: text, contexts: [text], quality: 0 }]) });
  await project.cli(['harvest', '--telemetry', 'calls.jsonl', '--dataset', 'cases.jsonl', '--redact']);

  expect(JSON.parse(project.read('cases.jsonl'))).toMatchObject({
    question: masked,
    failed_answer: masked,
    contexts: [masked],
  });
});

test.each([
  ['{{ question }}', true],
  ['{{ context }} {{ question }}', false],
])('with the prompt %j, it warns that contexts are not sent: %s', async (prompt, warns) => {
  const suite = `models: [{ id: m, provider: mock }]\nprompt: "${prompt}"\ndataset: cases.jsonl\n`;
  const { notices } = await questionsFrom([bad], { files: { 'suite.yaml': suite } });

  expect(notices.some(({ message }) => message.includes('does not send them'))).toBe(warns);
});
