import { randomLcg } from 'd3-random';
import { NearDuplicates } from './near-duplicates.ts';

test.each([8, 14, 26])('groups as a comparison of all pairs does, among %i words', (vocabulary) => {
  const random = randomLcg(vocabulary);
  const word = () => String.fromCharCode(97 + Math.floor(random() * vocabulary));
  const questions = Array.from({ length: 400 }, () => Array.from({ length: Math.floor(random() * 20) }, word));

  const groups = [];
  const expected = questions.map((question) => {
    const words = new Set(question);
    const isLike = (group) =>
      [...words].filter((one) => group.words.has(one)).length >= 0.7 * new Set([...words, ...group.words]).size;
    if (!groups.some(isLike)) groups.push({ words, size: 0 });
    return ++groups.find(isLike).size;
  });

  const found = new NearDuplicates();
  expect(questions.map((question) => found.add(`${question.join(' ')}?`))).toEqual(expected);
});
