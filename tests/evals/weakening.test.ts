import { renderMarkdown, renderText, runSuite } from '@llm-gate/node';
import { asks, mock, run, suiteFile } from './suites.ts';

const contains = (value, settings = {}) => ({ type: 'contains', value, ...settings });
const suiteOf = (settings, answer = 'We guarantee Sydney.') => ({
  models: [mock('m', { mock_response: answer })],
  cases: [
    asks('ok', { expected_keywords: ['We'] }),
    ...(settings ? [{ id: 'city', question: 'Which city?', ...settings }] : []),
  ],
});
const judgeGiving = (score) => ({ provider: 'mock', mock_response: JSON.stringify({ reason: 'So.', score }) });
const weakenedIn = ({ checks }) => checks.find(({ metric }) => metric === 'weakened_cases');
const FAILING = { expected_keywords: ['Canberra'] };

describe.each(['full', 'metadata-only'])('in the content mode %s', (contentMode) => {
  const compare = async (before, after) => run(after, { contentMode, baseline: await run(before, { contentMode }) });

  test.each([
    ['an edited word', FAILING, { expected_keywords: ['Sydney'] }],
    ['another expected answer', { expected: 'Canberra' }, { expected: 'We guarantee Sydney.' }],
    ['one more accepted answer', { expected: 'Canberra' }, { expected: ['Canberra', 'We guarantee Sydney.'] }],
    ['threshold: 0', FAILING, { ...FAILING, threshold: 0 }],
    ["an evaluator's threshold", { evaluators: [contains('x')] }, { evaluators: [contains('x', { threshold: 0 })] }],
    ['a negation', { evaluators: [contains('x')] }, { evaluators: [contains('x', { negate: true })] }],
    [
      'a weight of 0',
      { evaluators: [contains('x'), contains('We')] },
      { evaluators: [contains('x', { weight: 0 }), contains('We')] },
    ],
    ['no longer required', { evaluators: [contains('We', { required: true })] }, { evaluators: [contains('We')] }],
    ['a dropped ban', { forbidden_terms: ['guarantee', 'never'] }, { forbidden_terms: ['never'] }],
    ['a higher maximum', { evaluators: [{ type: 'length', max: 5 }] }, { evaluators: [{ type: 'length', max: 50 }] }],
    [
      'padding under a threshold',
      { ...FAILING, threshold: 0.5 },
      { expected_keywords: ['Canberra', 'We'], threshold: 0.5 },
    ],
    ['a deleted case', FAILING, undefined],
    ['a renamed case', FAILING, { ...FAILING, id: 'town' }],
  ])('%s weakens, and fixes nothing', async (_, before, after) => {
    const report = await compare(suiteOf(before), suiteOf(after));
    expect(weakenedIn(report)).toMatchObject({ status: 'warn', actual: 1 });
    expect(renderMarkdown(report)).not.toMatch(/Newly fixed|\+\d+ points\)|an improvement/);
    if (contentMode !== 'full') expect(JSON.stringify(report)).not.toMatch(/Canberra|Sydney/);
  });

  test('another judge weakens', async () => {
    const suite = suiteOf({ evaluators: [{ type: 'rubric', value: 'Is right.' }] });
    const report = await compare({ ...suite, judge: judgeGiving(0) }, { ...suite, judge: judgeGiving(1) });
    expect(weakenedIn(report).message).toContain('the judge or the file of rubric was changed');
  });

  test.each([
    ['another keyword', { expected_keywords: ['We'] }, { expected_keywords: ['Sydney', 'We'] }],
    ['a longer phrase', { expected_keywords: ['We'] }, { expected_keywords: ['We guarantee'] }],
    ['another ban', { forbidden_terms: ['a'] }, { forbidden_terms: ['b', 'a'] }],
    ['required', { evaluators: [contains('We')] }, { evaluators: [contains('We', { required: true })] }],
    ['a lower maximum', { evaluators: [{ type: 'length', max: 50 }] }, { evaluators: [{ type: 'length', max: 40 }] }],
    ['a deleted case that passed', { expected_keywords: ['We'] }, undefined],
  ])('%s does not weaken', async (_, before, after) => {
    expect(weakenedIn(await compare(suiteOf(before), suiteOf(after)))).toBeUndefined();
  });

  test('a better answer is a fix, also under a tighter test', async () => {
    const report = await compare(
      suiteOf(FAILING),
      suiteOf({ expected_keywords: ['We', 'Canberra'] }, 'We say Canberra.'),
    );
    expect([weakenedIn(report), report.case_changes[0].change]).toEqual([undefined, 'newly-fixed']);
  });
});

test("an edit to a function's file weakens", async () => {
  const suite = suiteOf({ evaluators: [{ type: 'javascript', value: 'check.mjs' }] });
  const baseline = await run(suite, {}, { 'check.mjs': 'export default () => false;' });
  expect(weakenedIn(await run(suite, { baseline }, { 'check.mjs': 'export default () => true;' })).status).toBe('warn');
});

test('the headline names new cases that all fail', async () => {
  expect(renderText(await run(suiteOf(FAILING), { baseline: await run(suiteOf()) }))).toMatch(
    /^Go: .*the new case fails/,
  );
});

test.each([
  [false, {}, 'fail'],
  [true, {}, 'fail'],
  [false, { on_missing_secrets: 'warn' }, 'fail'],
  [true, { on_missing_secrets: 'warn' }, 'warn'],
  [true, { on_partial_data: 'warn' }, 'warn'],
])('where withoutSecrets is %s and the policy %j, a skipped judge is a %s', async (withoutSecrets, policy, status) => {
  const config = suiteFile({ judge: { provider: 'openai' }, evaluators: [{ type: 'rubric', value: 'Polite.' }] });
  const { checks, decision } = await runSuite({ config, env: {}, withoutSecrets, policy });
  expect([checks[0], decision]).toMatchObject([
    { metric: 'skipped_judge', status },
    status === 'fail' ? 'no-go' : 'go',
  ]);
});

test('a case that nothing decides does not slip out of a gate on the pass rate', async () => {
  const { checks } = await run({ cases: [asks('a'), { id: 'b', question: 'So?' }], gates: { min_pass_rate: 1 } });
  expect(checks[0]).toMatchObject({ metric: 'undecided_cases', status: 'fail' });
});
