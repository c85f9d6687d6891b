import fc from 'fast-check';
import { stepPairs } from './step-pairs.ts';

const call = (name, input = {}, more = {}) => ({ kind: 'tool', name, arguments: input, ...more });
const said = (text) => ({ kind: 'model', text });
const answer = (text) => ({ kind: 'agent', type: 'answer', text });
const changesIn = (pairs) => pairs.map(({ before, after }) => [before?.change, after?.change].join('/'));

test('another order of keys is no difference', () => {
  const [pair] = stepPairs([call('find', { a: 1, b: 2 })], [call('find', { b: 2, a: 1 })]);
  expect([pair.isSame, pair.after.unlike, pair.after.change]).toEqual([true, undefined, undefined]);
});

test('a call that took the place of another stands beside it, and their words are not compared', () => {
  const pairs = stepPairs([call('a'), call('b'), call('d')], [call('a'), call('c'), call('d')]);
  expect(changesIn(pairs)).toEqual(['/', 'missing/added', '/']);
  expect([pairs[1].isSame, pairs[1].after.unlike]).toEqual([false, undefined]);
});

test('a call that may have gone unseen is not called missing', () => {
  expect(changesIn(stepPairs([call('a'), call('b')], [call('b', { id: 1 })], true))).toEqual(['/', '/input']);
});

test('a changed answer is marked once, where its text is', () => {
  const pairs = stepPairs([said('Yes.'), answer('Yes.')], [said('No.'), answer('No.')]);
  expect(pairs.map(({ after }) => [after.text, after.isFirstDifference])).toEqual([
    ['', false],
    ['No.', true],
  ]);
});

test('an answer stands beside the answer of the baseline, though a call before it is gone', () => {
  const pairs = stepPairs([said(''), call('refund'), said('It was refunded.')], [said('It was not refunded.')]);
  expect(pairs.map(({ after }) => after?.unlike?.text)).toEqual([undefined, undefined, 'It was refunded.']);
});

test('every step of each side appears once and in order, and no line is empty', () => {
  const step = fc.constantFrom(
    call('a'),
    call('a', { id: 1 }),
    call('b', {}, { parallel: true }),
    said('Hi'),
    said(''),
  );
  const steps = fc.array(step, { maxLength: 8 });
  const property = fc.property(steps, steps, (before, after) => {
    const pairs = [...stepPairs(before, after)];
    expect(pairs.filter((pair) => !pair?.before && !pair?.after)).toEqual([]);
    for (const [side, all] of Object.entries({ before, after }))
      expect(pairs.flatMap((pair) => pair[side]?.number ?? [])).toEqual(all.map((_, index) => index + 1));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
