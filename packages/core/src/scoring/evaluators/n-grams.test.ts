import { scoreOf } from './testing/score.ts';

test.each([
  ['rouge_n', 'The parcel leaves on Monday', 'the parcel leaves on tuesday', 0.8],
  ['rouge_n', "Don't!", 'do', 0.5],
  ['rouge_n', ' ', 'a', 0],
  // Precisions of 4/5, 3/4, 2/3 and 1/2.
  ['bleu', 'the parcel leaves on monday', 'the parcel leaves on tuesday', 0.2 ** 0.25],
  ['bleu', 'the parcel', 'the parcel leaves today', Math.exp(-1)],
  ['bleu', 'constructor constructor', 'constructor', Math.sqrt(0.5e-7)],
])('%s of "%s" against "%s"', async (type, response, reference, expected) => {
  expect(await scoreOf({ type }, { response, reference })).toBeCloseTo(expected, 9);
  expect(await scoreOf({ type, value: ['zzz yyy xxx www vvv uuu', reference] }, { response })).toBeCloseTo(expected, 9);
});
