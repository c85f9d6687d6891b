// Messages that once sent people the wrong way.
import { parsePolicy } from '@llm-gate/core/policy';
import { run } from './evals/suites.ts';

test.each(['not-contains', 'not_contains', 'does_not_contain'])(
  '%s is never answered with its opposite',
  async (type) => {
    const cases = [{ question: 'q', evaluators: [{ type, value: 'x' }] }];
    const { message } = await run({ cases }).catch((error) => error);

    expect(message).toContain('{ type: contains, negate: true }');
    expect(message).not.toContain('Did you mean');
  },
);

test.each(['max_retries_per_task', 'max_max_retries', 'max_retries'])('%s limits the retries of one task', (key) => {
  expect(parsePolicy({ global: { [key]: 3 } }).global.limits).toMatchObject([{ metric: 'max_retries', bound: 'max' }]);
});

test.each([
  ['- id: a\n  question: q\n  expected_keywords: [yes]\n', 1],
  ['# Our cases\ncases:\n  - { id: a, question: q, expected_keywords: [yes] }\n', 3],
])('a YAML dataset is read, with its lines: %j', async (text, line) => {
  const { cases } = await run({ cases: undefined, dataset: 'cases.yaml' }, {}, { 'cases.yaml': text });

  expect(cases).toMatchObject([{ id: 'a', status: 'passed', source: { line } }]);
});

test('a YAML dataset with no list says so', async () => {
  await expect(run({ dataset: 'cases.yaml' }, {}, { 'cases.yaml': 'question: q' })).rejects.toThrow('no list of rows');
});

test('braces that were meant as text are pointed to raw, which literal does not replace', async () => {
  const check = (value) => ({
    cases: [{ question: 'q', evaluators: [{ type: 'contains', negate: true, literal: true, value }] }],
  });
  await expect(run(check('{{ name }}'))).rejects.toThrow(/needs the variable "name".*\{% raw %\}/);
  expect((await run(check('{% raw %}{{ name }}{% endraw %}'))).decision).toBe('go');
});

test('an eval with no cost says how to give it one', async () => {
  const { checks } = await run({
    models: [{ id: 'app', provider: 'mock', mock_response: 'yes' }],
    cases: [{ question: 'q', expected_keywords: ['yes'] }],
    gates: { max_avg_cost_usd: 1 },
  });
  expect(checks).toContainEqual(
    expect.objectContaining({ status: 'fail', message: expect.stringMatching(/known cost.*input_price_per_1m/) }),
  );
});

test('an empty prompt file is named, and not the case that it leaves with nothing to ask', async () => {
  await expect(run({ prompt_file: 'prompt.txt' }, {}, { 'prompt.txt': '\n' })).rejects.toThrow(
    /prompt\.txt.*the prompt file is empty/,
  );
});
