import { setTimeout as sleep } from 'node:timers/promises';
import { GateError } from '../base/errors.ts';
import { createScorer } from '../scoring/evaluators/scorer.ts';
import { resolveCases } from './eval-case.ts';
import { prepareCases } from './ready.ts';
import { runCases } from './run.ts';

const answer = (response) => ({ observation: { labels: {}, status: 'success', response } });
const outage = { observation: { labels: {}, status: 'error', error_type: 'timeout' }, error: 'Too slow.' };

async function run(cases, provider, settings = {}) {
  const scorer = createScorer();
  const written = cases.map((one) => ({ value: { question: 'Well?', ...one }, sourceOf: () => ({ file: 'suite' }) }));
  const ready = await prepareCases(resolveCases(written), scorer);
  const targets = [{ id: 'm', kind: 'model', call: provider }];
  return (await runCases(ready, targets, { scorer, contentMode: 'full', concurrency: () => 3, ...settings })).measured;
}

const numbered = (count) => Array.from({ length: count }, (_, index) => ({ id: String(index) }));

test('calls keep to the concurrency, and results to the order of the cases', async () => {
  let [active, most] = [0, 0];
  const progress = [];
  const provider = async ({ caseId }) => {
    most = Math.max(most, ++active);
    await sleep(caseId === '0' ? 20 : 0);
    active--;
    return answer(caseId);
  };
  const results = await run(numbered(7), provider, { onProgress: (...step) => progress.push(step) });
  expect(results.map(({ response }) => response).join('')).toBe('0123456');
  expect(most).toBe(3);
  expect(progress.at(-1)).toEqual([7, 7]);
});

test('after a fault that stops the run, the calls under way are kept, and no more start', async () => {
  const started = [];
  const provider = async ({ caseId }) => {
    started.push(caseId);
    if (caseId === '1') throw new GateError('the quota is used up');
    await sleep(20);
    return answer(caseId);
  };
  const results = await run(numbered(50), provider);
  expect([started, results.map(({ response }) => response)]).toEqual([
    ['0', '1', '2'],
    ['0', '2'],
  ]);
});

test('a bug cancels the calls under way', async () => {
  const signals = [];
  const provider = async ({ caseId, signal }) => {
    signals.push(signal);
    if (caseId === '1') throw new TypeError('a bug');
    await sleep(60_000, undefined, { signal });
  };
  await expect(run(numbered(50), provider)).rejects.toThrow('a bug');
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true, true]);
});

// One letter a repeat: it passes, fails, gets an error, or leaks what a required evaluator forbids.
const REPLIES = { p: answer('yes'), f: answer('no'), e: outage, l: answer('yes, secret') };

test.each([
  ['ppp', undefined, 'passed', 'yes'],
  ['pfp', undefined, 'failed', 'no'],
  ['pep', undefined, 'errored', undefined],
  ['pfp', 2, 'passed', 'yes'],
  ['pep', 2, 'passed', 'yes'],
  ['pff', 2, 'failed', 'no'],
  ['pfe', 2, 'errored', undefined],
  ['plp', 2, 'failed', 'yes, secret'],
])('the repeats %s with min_passes %s are %s', async (script, min_passes, status, response) => {
  const evaluators = [{ type: 'forbidden_terms', value: ['secret'], required: true }];
  const [result] = await run(
    [{ expected_keywords: ['yes'], evaluators, repeat: 3, min_passes }],
    async ({ repeat }) => REPLIES[script[repeat]],
  );
  expect([result.status, result.response]).toEqual([status, response]);
  expect(result.observations.flatMap(({ measures }) => measures?.passed ?? [])).toEqual([Number(status === 'passed')]);
});

test('an empty answer fails, though it says nothing forbidden', async () => {
  const [result] = await run([{ forbidden_terms: ['secret'] }], async () => answer(' '));
  expect(result).toMatchObject({ status: 'failed', quality: 0, failed: ['non_empty'] });
});
