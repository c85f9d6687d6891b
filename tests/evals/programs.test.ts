import { assertPasses, runEval, scoreAnswer } from '../../dist/index.js';
import { asks, statuses } from './suites.ts';

const cases = [asks('a'), asks('b')];

describe('runEval', () => {
  test('with no gates, every case must pass', async () => {
    const report = await runEval({ cases, task: async ({ case_id }) => (case_id === 'a' ? 'yes' : 'no') });

    expect([report.decision, statuses(report)]).toEqual(['no-go', ['passed', 'failed']]);
    expect(() => assertPasses(report)).toThrow(/failed: b .*yes/);
  });

  test('takes gates, and functions as evaluators', async () => {
    const evaluators = [({ question }) => question.includes(' a ')];
    const report = await runEval({ cases, task: () => 'yes', evaluators, gates: { min_pass_rate: 0.5 } });

    expect([report.decision, statuses(report)]).toEqual(['go', ['passed', 'failed']]);
  });

  test('a task that throws is errored', async () => {
    const report = await runEval({ cases, task: () => Promise.reject(new Error('Out of tea.')) });

    expect([report.decision, statuses(report)]).toEqual(['no-go', ['errored', 'errored']]);
    expect(() => assertPasses(report)).toThrow('Out of tea.');
  });

  test.each([
    [{ cases }, /task/],
    [{ cases: [], task: () => 'yes' }, /cases/],
    [{ cases, task: () => 'yes', evaluaters: [] }, /evaluators/],
  ])('refuses bad options (%#)', async (options, problem) => {
    await expect(runEval(options)).rejects.toThrow(problem);
  });
});

describe('scoreAnswer', () => {
  test.each([
    ['Refunds take 30 days.', 'passed', 1],
    ['Refunds take a while.', 'failed', 0],
  ])('%j is %s', async (response, status, contains) => {
    expect(await scoreAnswer({ response }, [{ type: 'contains', value: '30 days' }])).toMatchObject({
      status,
      scores: { contains },
      reasons: { contains: expect.any(String) },
    });
  });

  test('gives no pass when a judge has no key, or when there is nothing to check', async () => {
    const evaluators = [
      { type: 'contains', value: 'yes' },
      { type: 'rubric', value: 'It is polite.' },
    ];
    const judge = { provider: 'openai', api_model: 'gpt-4o-mini', base_url: 'http://127.0.0.1:1/v1' };

    expect((await scoreAnswer({ response: 'yes' }, evaluators, { judge, env: {} })).status).toBe('unscored');
    await expect(scoreAnswer({ response: 'yes' })).rejects.toThrow('nothing to check');
  });
});
