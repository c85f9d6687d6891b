// Seeded inputs for growth.ts, which the first release can read too.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomLcg } from 'd3-random';

const random = randomLcg(1);
const COMMON_WORDS = 'the of is and to a in for how what my can'.split(' ');
const SYLLABLES = [...'bdfgklmnprstv'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));

/** A few are common and most are rare, as words are in real text. */
const rank = (size: number): number => Math.floor(size ** random());

function word(vocabulary: number): string {
  if (random() < 0.4) return COMMON_WORDS[rank(COMMON_WORDS.length)] ?? '';
  let text = '';
  for (let rest = rank(vocabulary) + SYLLABLES.length; rest > 0; rest = Math.floor(rest / SYLLABLES.length))
    text += SYLLABLES[rest % SYLLABLES.length];
  return text;
}

const words = (count: number, vocabulary = 20_000): string =>
  Array.from({ length: count }, () => word(vocabulary)).join(' ');

const sentence = (): string => `The ${words(14)} ${rank(1000)}.`;

function writeRows(file: string, count: number, rowAt: (index: number) => object): string {
  writeFileSync(file, Array.from({ length: count }, (_, index) => `${JSON.stringify(rowAt(index))}\n`).join(''));
  return file;
}

/** Failing calls about one product, so with few different words. Every tenth is an earlier one with a word added. */
export function writeFailingCalls(folder: string, count: number): string {
  const asked: string[] = [];
  return writeRows(join(folder, `calls-${count}.jsonl`), count, (index) => {
    const prompt = index % 10 === 9 ? `${asked[rank(index) - 1]} ${words(1)}` : words(8 + rank(16), 2000);
    asked.push(prompt);
    return { prompt: `${prompt}?`, response: `${words(20)}.`, quality: 0.2 };
  });
}

/** A suite whose mock answers at once, and passes every case. */
export function writeSuite(folder: string, count: number): string {
  const dataset = writeRows(join(folder, 'cases.jsonl'), count, (index) => ({
    id: `case-${index}`,
    route: `/route-${index % 5}`,
    question: `${words(12)}?`,
    evaluators: [{ type: 'contains', value: 'refund' }],
  }));
  const models = [{ id: 'mock', provider: 'mock', mock_response: 'Your refund arrives within five working days.' }];
  const file = join(folder, 'suite.json');
  writeFileSync(file, JSON.stringify({ models, dataset }));
  return file;
}

/** Saved answers, each with 2 KB of context. */
export function writeAnswers(folder: string, count: number, isExpected: boolean): string {
  return writeRows(join(folder, 'answers.jsonl'), count, (index) => {
    const context = Array.from({ length: 24 }, sentence);
    const [expected] = context;
    return {
      id: `answer-${index}`,
      question: `${expected?.split(' ').slice(1, 9).join(' ')}?`,
      contexts: [context.join(' ')],
      answer: [expected, context.at(-1), index % 10 === 0 ? sentence() : context[1]].join(' '),
      expected: isExpected ? expected : undefined,
    };
  });
}
