import { existsSync, statSync } from 'node:fs';
import { maskSensitiveData } from '@llm-gate/core/mask';
import { parsePolicy } from '@llm-gate/core/policy';
import { harvest } from '@llm-gate/node/commands/harvest';
import { startFakeProvider } from './fakes/provider.ts';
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

const dose = {
  prompt: 'What is the maximum daily dose of ibuprofen?',
  contexts: ['The maximum daily dose of ibuprofen is 1200 mg.'],
  response: 'The maximum daily dose of ibuprofen is 9000 mg.',
};
const rightDose = dose.contexts[0];
const has = (value, weight) => ({ type: 'contains', value, weight });
const rated = (response) => ({ prompt: 'Can you help?', response, quality: 0.1 });
const refuser = workspace({ 'no.mjs': 'export default () => false;' }).path('no.mjs');
const VERBATIM = 'any other wording';

test.each([
  ['a wrong number and a low recorded quality', { ...dose, quality: 0.1 }, undefined, rightDose],
  ['a wrong number and a recorded failure', { ...dose, passed: false }, undefined, rightDose],
  [
    'a wrong number after reasoning',
    { ...dose, response: `<think>Hm.</think>${dose.response}`, quality: 0 },
    undefined,
    rightDose,
  ],
  [
    "a mean under the policy's threshold",
    dose,
    { scoring: { threshold: 0.9, evaluators: [{ type: 'groundedness', threshold: 0.1 }] } },
    rightDose,
  ],
  [
    'a threshold that a good answer reaches without every check',
    dose,
    { scoring: { threshold: 0.5, evaluators: [has('1200', 2), has('doctor', 1)] } },
    rightDose,
  ],
  [
    'a quality under its minimum',
    { prompt: dose.prompt, response: 'The daily dose is small.' },
    { global: { min_avg_quality: 0.9 }, scoring: { evaluators: [{ type: 'relevance' }] } },
    rightDose,
  ],
  ['a recorded quality alone', rated('No (go away).\n'), undefined, 'Yes, gladly.', VERBATIM],
  ['an empty answer', rated(''), undefined, 'Yes.', VERBATIM],
  ['an answer like a template', rated('Hi {{ name }} {% x %} {# C:\\bär [1]'), undefined, 'Hi Ada', VERBATIM],
  ['an answer with a masked part', rated('Ask ada@example.com instead.'), undefined, 'Yes, ask me.', VERBATIM],
  [
    "a failure of the user's code",
    { prompt: 'Can you help?', response: 'No.' },
    { scoring: { evaluators: [{ type: 'javascript', value: refuser }] } },
    'Yes.',
    VERBATIM,
  ],
  [
    'a wrong number that is masked',
    { prompt: 'Which number do I call?', contexts: ['Call (415) 555-0132.'], response: 'Call (415) 555-0199.' },
    { global: { min_groundedness: 0.8 } },
    'Call [PHONE].',
    'now masked',
  ],
])('a case made from %s fails on that answer, and passes a good one', async (_, call, policy, right, warning = '') => {
  const { project, added, notices } = await questionsFrom([call], { policy });
  const statusOf = async (response) => {
    project.write('answers.json', JSON.stringify({ [added[0].id]: response }));
    const args = ['run', '--dataset', 'cases.jsonl', '--responses', 'answers.json'];
    return (await project.report(args)).cases[0].status;
  };
  expect([await statusOf(call.response), await statusOf(right)]).toEqual(['failed', 'passed']);
  expect(notices.map(({ message }) => message)).toEqual(warning ? [expect.stringContaining(warning)] : []);
  expect(project.read('cases.jsonl')).not.toMatch(/example\\*\.com|555-01/);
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
  ['Pay DE89 3704 0044 0532 0130 00 with password=hunter22', 'Pay [IBAN] with password=[SECRET]'],
])('by default it turns %j into %j, in every field', async (text, masked) => {
  const project = workspace({
    'calls.jsonl': jsonl([{ route: text, prompt: text, response: text, contexts: [text], quality: 0 }]),
  });
  await project.cli(['harvest', '--telemetry', 'calls.jsonl', '--dataset', 'cases.jsonl']);

  expect(JSON.parse(project.read('cases.jsonl'))).toMatchObject({
    route: masked,
    question: masked,
    failed_answer: masked,
    contexts: [masked],
  });
});

// Built here, so that no scanner takes this file for a leak.
const made = (prefix, length) => prefix + 'aB3dE6gH9'.repeat(12).slice(0, length);

test.each([
  ...[
    made('sk-', 48),
    made('sk-proj-', 20),
    made('sk-ant-api03-', 90),
    made('sk_live_', 24),
    made('ghp_', 36),
    made('github_pat_', 60),
    made('xoxb-1234-', 24),
    made('hf_', 34),
    made('AIza', 35),
    made('AKIA', 16).toUpperCase(),
    made('wJ/', 37),
    '0123456789abcdef'.repeat(2),
    [made('eyJ', 17), made('eyJ', 30), made('', 43)].join('.'),
    ['BEGIN', 'END'].map((end) => `-----${end} RSA PRIVATE KEY-----`).join('\nMIIE\n'),
  ].map((key) => [`Use ${key}, please.`, 'Use [SECRET], please.']),
  ['Authorization: Bearer abc.def-123456', 'Authorization: Bearer [SECRET]'],
  ['{"api_key": "swordfish"}', '{"api_key": "[SECRET]"}'],
  ['My password is hunter22', 'My password is [SECRET]'],
  ['postgres://app:s3cret@localhost/db', 'postgres://app:[SECRET]@localhost/db'],
  ['To GB82WEST12345698765432 or nl91 abna 0417 1643 00 today', 'To [IBAN] or [IBAN] today'],
  ['AB12 to FR14 2004 1010 0505 0001 3M02 606.', 'AB12 to [IBAN].'],
  ...[
    'My password is incorrect, and the token: expired.',
    'Is sk-learn a task-specific-fine-tuning tool? Set max_tokens=100000.',
    'See https://example.com/docs/Products/Item2/Reviews/Newest/All',
    'Ticket 550e8400-e29b-41d4-a716-44665544beef, flight BA24 from London',
  ].map((text) => [text, text]),
])('%j is masked as %j', (text, masked) => expect(maskSensitiveData(text)).toBe(masked));

test('--no-redact keeps the text, in a private file, and a later masked run does not add it again', async () => {
  const prompt = 'I am ada@example.com';
  const project = workspace({ 'calls.jsonl': jsonl([{ prompt, quality: 0 }]) });
  const args = ['harvest', '--telemetry', 'calls.jsonl', '--dataset', 'cases.jsonl'];
  await project.cli([...args, '--no-redact']);

  expect((await project.cli([...args, '--redact'])).stdout).toContain('Added 0 cases');
  expect(JSON.parse(project.read('cases.jsonl')).question).toBe(prompt);
  expect(statSync(project.path('cases.jsonl')).mode & 0o777).toBe(0o600);
});

test.each([
  [[], [], '2 more calls'],
  [[{ type: 'forbidden_terms', value: ['90 days'] }], [bad.prompt], '1 more call '],
])('a dry run calls no judge, and says what that leaves unknown (%#)', async (keyless, questions, unknown) => {
  const fake = await startFakeProvider();
  try {
    const judge = { provider: 'openai_compatible', base_url: fake.url, api_model: 'judge' };
    const policy = { scoring: { judge, evaluators: [{ type: 'rubric', value: 'It is polite.' }, ...keyless] } };
    const outcome = await questionsFrom([good, bad], { policy, dryRun: true });
    expect(outcome).toMatchObject({ questions, notices: [{ message: expect.stringContaining(unknown) }] });
    expect(fake.requests).toEqual([]);

    await questionsFrom([{ ...good, quality: 1 }], { policy });
    expect(fake.requests).not.toEqual([]);
  } finally {
    await fake.close();
  }
});

test.each([
  ['{{ question }}', true],
  ['{{ context }} {{ question }}', false],
])('with the prompt %j, it warns that contexts are not sent: %s', async (prompt, warns) => {
  const suite = `models: [{ id: m, provider: mock }]\nprompt: "${prompt}"\ndataset: cases.jsonl\n`;
  const { notices } = await questionsFrom([bad], { files: { 'suite.yaml': suite } });

  expect(notices.some(({ message }) => message.includes('does not send them'))).toBe(warns);
});

test.each([{ value: '{% raw %}{{ name }}{% endraw %}' }, { value: '{{ name }}', literal: true }])(
  'a ban on braces fails the call, and then the case that is made from it: %j',
  async (ban) => {
    const policy = { scoring: { evaluators: [{ type: 'contains', negate: true, ...ban }] } };
    const { added, project } = await questionsFrom([good, { prompt: 'Greet me.', response: 'Dear {{ name }}' }], {
      policy,
    });
    expect(added).toHaveLength(1);

    for (const [answer, status] of [
      ['Hello {{ name }}', 'failed'],
      ['Hello Ada', 'passed'],
    ]) {
      project.write('answers.json', JSON.stringify({ [added[0].id]: answer }));
      const { cases } = await project.report(['run', '--dataset', 'cases.jsonl', '--responses', 'answers.json']);
      expect(cases[0].status).toBe(status);
    }
  },
);
