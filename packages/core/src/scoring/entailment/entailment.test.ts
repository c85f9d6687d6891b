import { score } from '../evaluators/testing/score.ts';

const CONTEXT = 'Refunds take 30 days. Shipping is free. Support answers by mail. Gifts are wrapped.';
const [YES, NO, NEITHER] = [
  [0.98, 0],
  [0, 0.98],
  [0.01, 0.01],
].map(([supported, contradicted]) => ({ supported, contradicted }));

/** `verdictOn` stands in for the model, which tests/live runs. */
async function check(response, verdictOn, contexts = [CONTEXT], options = {}) {
  const asked = [];
  const checker = async (passage, claim) => {
    asked.push({ passage, claim });
    return verdictOn(claim, passage);
  };
  return { ...(await score({ type: 'entailment' }, { response, contexts }, { checker, ...options })), asked };
}

test('one contradicted claim fails the answer however many are true, and is named and marked', async () => {
  const response = 'Shipping is free. Refunds do not take 30 days. Support answers by mail. Gifts are wrapped.';
  const verdictOn = (claim) => (claim.includes('not') ? NO : YES);
  expect(await check(response, verdictOn)).toMatchObject({
    status: 'failed',
    reasons: { entailment: 'Of 4 claims, 1 is contradicted. Contradicted: "Refunds do not take 30 days.".' },
    unsupported: [{ start: 18, end: 46 }],
  });
  const { reasons } = await check(response, verdictOn, [CONTEXT], { contentMode: 'metadata-only' });
  expect(reasons.entailment).toBe('Of 4 claims, 1 is contradicted.');
});

test.each([
  ['a paraphrase with no shared word', 'Your money is back within a month.', () => YES, 'passed'],
  [
    'an invention among true claims',
    `${CONTEXT} We own a zoo.`,
    (claim) => (claim.includes('zoo') ? NEITHER : YES),
    'failed',
  ],
  ["the context's words in a claim that it does not make", 'Gifts take 30 days.', () => NEITHER, 'failed'],
  ['an answer with no claim', 'Well, yes.', () => YES, 'failed'],
  ['a checker that fails', 'Shipping is free.', () => ({ error: 'it crashed' }), 'unscored'],
])('%s', async (_, response, verdictOn, status) => {
  expect((await check(response, verdictOn)).status).toBe(status);
});

test('the model is not asked to confirm a citation', async () => {
  const { asked } = await check('According to the given passages, shipping is free [2].', () => YES);
  expect(asked).toEqual([{ passage: CONTEXT, claim: 'shipping is free .' }]);
});

describe('a long context', () => {
  const filler = Array.from({ length: 300 }, (_, at) => `Shelf ${at + 100} holds lamps.`);

  test('is searched from end to end for the sentences that bear on a claim', async () => {
    const { asked } = await check('Refunds take 30 days by card.', () => YES, [
      'We pay by card.',
      ...filler,
      'Refunds take 30 days.',
    ]);
    expect(asked).toEqual([
      { passage: expect.stringMatching(/^We pay by card\..{0,300}Refunds take 30 days\.$/), claim: expect.any(String) },
    ]);
  });

  test('is read whole when no sentence shares a word with the claim', async () => {
    const { asked } = await check('Money returns quickly.', () => NEITHER, filler);
    expect(asked.map(({ passage }) => passage).join(' ')).toBe(filler.join(' '));
  });
});
