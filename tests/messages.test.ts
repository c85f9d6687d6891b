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
