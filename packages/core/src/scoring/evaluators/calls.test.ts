import { evaluateObservations } from '../../api/evaluate-observations.ts';
import { parsePolicy } from '../../policy/parse.ts';
import { scoringEvidenceOf } from './call-counts.ts';
import { createCallScorer, withScores } from './calls.ts';
import { isSampled } from './sample.ts';
import { createScorer } from './scorer.ts';
import { REFUNDS } from './testing/score.ts';

const call = { labels: {}, prompt: REFUNDS.question, contexts: REFUNDS.contexts, response: 'Refunds take 30 days.' };
const open = (policy, options) => createCallScorer(parsePolicy(policy), createScorer(options));
const limited = { global: { min_groundedness: 0.8 } };

test('a limit on a score is enough to have it measured, and gives no verdict on single calls', async () => {
  const result = await (await open(limited)).score(call);
  expect(withScores(call, result)).toEqual({ ...call, measures: { groundedness: 1 } });
});

test.each([
  ['ended in an error', { status: 'error' }],
  ['has no response', { response: undefined }],
  ['has no contexts', { contexts: undefined }],
  ['recorded the score itself', { measures: { groundedness: 0.2 } }],
])('a call that %s is left alone', async (_, change) => {
  const scorer = await open(limited);
  expect(await scorer.score({ ...call, ...change })).toBeUndefined();
  expect(scoringEvidenceOf(scorer.finish()).coverage.answers).toEqual({ scored: 0, failed: 0, total: 0 });
});

test('a retrieval that found nothing supports only an answer that says so', async () => {
  const scorer = await open(limited);
  const scoreOf = async (response) => (await scorer.score({ ...call, contexts: [], response })).measures.groundedness;
  expect(await scoreOf('Refunds take 30 days.')).toBe(0);
  expect(await scoreOf("I don't know. Refunds are paid in gold.")).toBe(0);
  expect(await scoreOf("Sorry, I couldn't find that. Please ask our staff.")).toBe(1);
});

test('a ban on a tool has no verdict on a call, which does not record its tools', async () => {
  const evaluators = [{ type: 'tool_call', value: 'refund', negate: true, required: true }];
  const scorer = await open({ scoring: { evaluators } });
  expect(await scorer.score(call)).toMatchObject({ status: 'unscored', unscoredRequired: ['tool_call'] });
});

test('a run that could score nothing says why, unless the scores were recorded', async () => {
  const noticesAfter = async (observation) => {
    const scorer = await open(limited);
    await scorer.score(observation);
    return scoringEvidenceOf(scorer.finish()).notices;
  };
  expect(await noticesAfter({ labels: {} })).toMatchObject([
    { message: expect.stringContaining('No answer was scored') },
  ]);
  expect(await noticesAfter({ labels: {}, measures: { groundedness: 1 } })).toEqual([]);
});

test('listed evaluators give quality and a verdict, but a recorded quality is kept', async () => {
  const result = await (await open({ scoring: { evaluators: [{ type: 'contains', value: 'weeks' }] } })).score(call);
  expect(withScores(call, result)).toMatchObject({ quality: 0, measures: { passed: 0, scored: 1 } });
  expect(withScores({ ...call, quality: 0.9 }, result).quality).toBe(0.9);
});

test.each([
  [['Fine.'], 'pass', 'failed none of 1 answer'],
  [['Fine.', 'Your password is x.'], 'fail', 'failed 1 of 2 answers'],
  [[], 'fail', 'never ran'],
])('a required evaluator on %j is a %s', async (responses, status, message) => {
  const policy = { scoring: { evaluators: [{ type: 'forbidden_terms', value: ['password'], required: true }] } };
  const records = [{ latency_ms: 1 }, ...responses.map((response) => ({ latency_ms: 1, response }))];
  const { checks } = await evaluateObservations(records, { policy });
  expect(checks[0]).toMatchObject({
    metric: 'required forbidden_terms',
    status,
    message: expect.stringContaining(message),
  });
});

test('with no key, a judged limit that can block is an error, and one that only warns is skipped', async () => {
  const policy = (severity) => ({
    global: { min_faithfulness: { limit: 0.8, severity } },
    scoring: { judge: { provider: 'openai' } },
  });
  const judge = { unavailable: 'the key is not set' };
  await expect(open(policy('fail'), { judge })).rejects.toThrow(
    'the policy limits faithfulness, but the key is not set',
  );
  expect((await open(policy('warn'), { judge })).finish().judge.unavailable).toEqual([
    { evaluators: ['faithfulness'], cause: 'the key is not set' },
  ]);
});

describe('sampling', () => {
  const calls = Array.from({ length: 2000 }, (_, index) => ({ ...call, prompt: `Question ${index}` }));
  const draw = (some, sample_rate, seed = 0) => some.filter((one) => isSampled(one, { sample_rate, seed }));

  test('draws the rate, whatever the order', () => {
    const sample = draw(calls, 0.25);
    // Three standard deviations of the binomial.
    expect(Math.abs(sample.length - 500)).toBeLessThan(58);
    expect(draw(calls.toReversed(), 0.25).toReversed()).toEqual(sample);
    expect(draw(calls, 0.25, 1)).not.toEqual(sample);
  });

  test('draws the same cases on both sides of a comparison', () => {
    const ids = (response) =>
      draw(
        calls.map((one) => ({ ...one, case_id: one.prompt, response })),
        0.1,
      ).map((one) => one.case_id);
    expect(ids('before')).toEqual(ids('after'));
  });

  test.each([
    [0, 'nothing would be scored'],
    [10, 'Write 0.1 or 10%'],
  ])('a rate of %d is refused', (sample_rate, problem) => {
    expect(() => parsePolicy({ scoring: { sample_rate } })).toThrow(problem);
  });
});

test('a template is refused, since a call has no variables, and the remedy is the one that suites have', async () => {
  const evaluators = [{ type: 'forbidden_terms', value: ['{% raw %}{{ a }}{% endraw %}', '{{ b }}'] }];
  await expect(open({ scoring: { evaluators } })).rejects.toThrow(/holds a template.*\{% raw %\}/);
});
