import { gzipSync } from 'node:zlib';
import { parsePolicy } from '@llm-gate/core/policy';
import { scoreDataset } from '@llm-gate/node/commands/score-dataset';
import { validateDataset } from '@llm-gate/node/commands/validate';
import { jsonl, workspace } from '../support/workspace.ts';
import { metricsOf, statuses, withStatus } from './suites.ts';

const file = (name, content) =>
  workspace({
    [name]: typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
  }).path(name);
const score = (name, content, options = {}) => scoreDataset({ dataset: file(name, content), env: {}, ...options });

const [QUESTION, CONTEXT] = ['When does the café open?', 'The café opens at nine, and closes at five.'];
const ROWS = [
  {
    id: 'a',
    question: QUESTION,
    context: CONTEXT,
    answer: CONTEXT,
    required_terms: ['nine', 'five'],
    latency_ms: 1250.5,
  },
  {
    id: 'b',
    question: QUESTION,
    context: CONTEXT,
    answer: 'Ask Maria on Sunday.',
    required_terms: ['nine'],
    latency_ms: 80,
  },
];
const table = (delimiter, decimal = '.') =>
  [Object.keys(ROWS[0]), ...ROWS.map((row) => Object.values(row))]
    .map((cells) =>
      cells
        .map((cell) => (typeof cell === 'number' ? String(cell).replace('.', decimal) : `"${cell}"`))
        .join(delimiter),
    )
    .join('\n');
const CSV = table(',');
const renamed = (names) =>
  ROWS.map((row) => Object.fromEntries(Object.entries(row).map(([key, cell]) => [names[key] ?? key, cell])));
const meaningOf = (report) => [
  metricsOf(report),
  report.cases.map(({ id, status, scores }) => ({ id, status, scores })),
];

test('a row with a context gets the default metrics, and a failed row is a no-go', async () => {
  const report = await score('rows.jsonl', jsonl(ROWS));
  expect([statuses(report), withStatus(report, 'fail')]).toEqual([['passed', 'failed'], ['failed_cases']]);
  expect(report.cases[0].scores).toMatchObject({
    groundedness: 1,
    coverage: 1,
    policy_compliance: 1,
    overall: expect.any(Number),
  });
  expect(report.cases[1].source.line).toBe(2);
  expect(metricsOf(report)).toMatchObject({ max_latency_ms: 1250.5, total_cost_usd: null });
});

test.each([
  ['a JSON array', 'd.json', ROWS],
  ['a wrapper object', 'd.json', { version: 1, cases: ROWS }],
  ["PromptPulse's names", 'd.json', renamed({ question: 'user_query', context: 'reference_context' })],
  ['gzip', 'd.jsonl.gz', gzipSync(jsonl(ROWS))],
  [
    'JSONL with a byte-order mark, CRLF and blank lines',
    'd.jsonl',
    `\ufeff${jsonl(ROWS).replaceAll('\n', '\r\n\r\n')}`,
  ],
  ['numbers as text', 'd.jsonl', jsonl(ROWS.map((row) => ({ ...row, latency_ms: `${row.latency_ms}` })))],
  ['CSV', 'd.csv', CSV],
  ['TSV', 'd.tsv', table('\t')],
  ['CSV with a byte-order mark, CRLF and blank rows', 'd.csv', `\ufeff${CSV.replaceAll('\n', '\r\n,,,,,\r\n')}`],
  ['semicolons and decimal commas', 'd.csv', table(';', ',')],
  ['a title above the header', 'd.csv', `Golden answers\n\n${CSV}`],
  [
    'another letter case',
    'd.csv',
    CSV.replace('"id","question"', 'ID,Question').replace('required_terms', 'Required Terms'),
  ],
  ['a list as JSON in a cell', 'd.csv', CSV.replace('"nine,five"', '"[""nine"", ""five""]"')],
  [
    'a list as Python prints it',
    'd.csv',
    CSV.replace('"nine,five"', `"['nine', 'five']"`).replace(`"${CONTEXT}"`, `"['${CONTEXT}']"`),
  ],
  ['a list with bars', 'd.csv', CSV.replace('nine,five', 'nine | five')],
])('%s gives the same result', async (_, name, content) => {
  expect(meaningOf(await score(name, content))).toEqual(meaningOf(await score('d.jsonl', jsonl(ROWS))));
});

test.each([
  [[ROWS[0], ROWS[0]], /d.jsonl:2: the id "a" is already used at .*:1/],
  [[{ ...ROWS[0], forbiden_terms: ['x'] }], /d.jsonl:1: .*Did you mean "forbidden_terms"/],
  [[{ ...ROWS[0], user_query: 'Eh?' }], /d.jsonl:1: "question" and "user_query" are two names/],
  [[{ ...ROWS[0], latency_ms: 'slow' }], /d.jsonl:1: latency_ms is "slow"/],
  [[{ ...ROWS[0], required_terms: '["nine, "five"]' }], /d.jsonl:1: "required_terms" looks like a list/],
  [[{ ...ROWS[0], evaluators: [{ type: 'contians', value: 'x' }] }], /d.jsonl:1: .*Did you mean "contains"/],
  [[{ question: QUESTION, context: CONTEXT }], /no row has an "answer"/],
  [[{ question: QUESTION, answer: CONTEXT }], /nothing to check the answers against/],
  [[], /empty/],
])('refuses %j', async (rows, message) => {
  await expect(score('d.jsonl', jsonl(rows))).rejects.toThrow(message);
});

test("EvalOps' rows have no ids, and keep theirs when they move or their answers change", async () => {
  const row = (question, answer) => ({ question, answer, contexts: [CONTEXT], ground_truth: 'nine sharp' });
  const before = await score('d.json', [row('When?', 'nine'), row('Why?', 'nine')]);
  const after = await score('d.json', [row('Why?', 'ten'), row('When?', 'ten'), row('When?', 'ten')]);
  const [when, why] = before.cases.map(({ id }) => id);
  expect(after.cases.map(({ id }) => id)).toEqual([why, when, `${when}-2`]);
  expect(before.cases[0].scores.token_f1).toBeCloseTo(2 / 3);
});

test("a policy's limit on quality replaces the rule that every row must pass, and its scoring applies", async () => {
  const decide = async (policy) => (await score('d.json', ROWS, { policy: parsePolicy(policy) })).decision;
  expect(await decide({ global: { min_pass_rate: 0.5 } })).toBe('go');
  expect(await decide({ global: { max_p95_latency_ms: 5000 } })).toBe('no-go');
  expect(await decide({ global: { min_pass_rate: 0.5 }, scoring: { evaluators: [{ type: 'valid_json' }] } })).toBe(
    'no-go',
  );
});

describe('saved responses', () => {
  const dataset = file(
    'cases.json',
    ROWS.map(({ answer: _, ...row }) => row),
  );
  const GOOD = { a: CONTEXT, b: CONTEXT };
  const compare = (responses, options = {}) =>
    scoreDataset({ dataset, responses: file('new.json', responses), baseline: file('old.json', GOOD), ...options });

  test.each([
    ['the same answers', GOOD, 'go', [], []],
    ['a missing case', { a: CONTEXT }, 'no-go', ['missing_cases'], []],
    ['a null answer', { ...GOOD, b: null }, 'no-go', ['missing_cases'], []],
    ['an unexpected case', { ...GOOD, c: 'Hello.' }, 'no-go', ['unexpected_cases'], []],
    ['an empty answer', { ...GOOD, b: '' }, 'no-go', ['failed_cases'], ['review']],
    ['a broken term rule', { ...GOOD, b: CONTEXT.replace('nine', 'nineteen') }, 'no-go', ['failed_cases'], ['review']],
    ['answers that pass, but score lower', { ...GOOD, b: 'The café opens at nine.' }, 'go', [], ['review']],
  ])('%s', async (_, responses, decision, failed, warned) => {
    const report = await compare(responses);
    expect([report.decision, withStatus(report, 'fail'), withStatus(report, 'warn').sort()]).toEqual([
      decision,
      failed,
      warned,
    ]);
  });

  test('a missing case holds the release under any policy, and a filter makes no answer unexpected', async () => {
    expect((await compare({ a: CONTEXT }, { policy: parsePolicy({ global: { min_pass_rate: 0 } }) })).decision).toBe(
      'no-go',
    );
    expect((await compare({ ...GOOD, b: '' }, { cases: ['a'] })).decision).toBe('go');
  });

  test.each([
    ['r.jsonl', jsonl(Object.entries(GOOD).map(([id, response]) => ({ id, response })))],
    ['r.json', Object.entries(GOOD).map(([case_id, answer]) => ({ case_id, answer }))],
    ['r.csv', `ID,Answer\na,"${CONTEXT}"\nb,"${CONTEXT}"`],
  ])('they may be rows in %s', async (name, content) => {
    expect(statuses(await scoreDataset({ dataset, responses: file(name, content) }))).toEqual(['passed', 'passed']);
  });

  test.each([
    ['r.json', '{"a": "x",\n"a": "y"}', /r.json:2: "a" is given twice/],
    ['r.csv', 'id,answer\na,x\na,y', /r.csv:3: "a" is already answered/],
    ['r.jsonl', jsonl([{ answer: 'x' }]), /r.jsonl:1: this answer has no "id"/],
    ['r.json', { a: 'x' }, /cases.json:\d+: .*no answer to "b"/],
    ['r.json', { ...GOOD, c: 'x' }, /r.json:4: the dataset has no case "c"/],
  ])('validation refuses %s holding %j', async (name, content, message) => {
    await expect(validateDataset({ dataset, responses: file(name, content) })).rejects.toThrow(message);
  });
});
