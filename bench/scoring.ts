// The time that the default metrics take, and how it grows with the length of the context.
//   npm run -s bench bench/scoring.ts [ANSWERS]
import type { Answer } from '@llm-gate/core/scoring';
import { createScorer, withDefaultEvaluators } from '@llm-gate/core/scoring';
import { randomLcg } from 'd3-random';

const ANSWERS = Number(process.argv[2] ?? 10_000);
const TARGET_SECONDS_PER_ANSWER = 10 / 10_000;
/** Time for each KB of the longest context, over that for the shortest. Quadratic growth would make it 64. */
const TARGET_GROWTH = 2;

const random = randomLcg(1);
/** A few words are common and most are rare, as in real text. */
const rank = (size: number): number => Math.floor(size ** random());

const SCRIPTS = {
  Latin: () => {
    const word = (): string =>
      random() < 0.4 ? (['the', 'of', 'is', 'and'][rank(4)] ?? '') : `w${(rank(100_000) * 7919).toString(26)}s`;
    return `${Array.from({ length: 15 }, word).join(' ')} ${rank(1000)}. `;
  },
  Chinese: () => `${Array.from({ length: 30 }, () => String.fromCodePoint(0x4e00 + rank(3000))).join('')}。`,
};

function makeAnswer(sentence: () => string, kilobytes: number): Answer {
  const context: string[] = [];
  for (let bytes = 0; bytes < kilobytes * 1024; bytes += Buffer.byteLength(context.at(-1) ?? '')) {
    context.push(sentence());
  }
  const response = [context[0], context.at(-1), sentence()].join('');
  return { question: sentence(), response, contexts: [context.join('')], reference: context[0] };
}

/** CPU seconds, which a busy machine disturbs less than the clock. */
async function secondsToScore(count: number, sentence: () => string, kilobytes: number): Promise<number> {
  const answers = Array.from({ length: count }, () => makeAnswer(sentence, kilobytes));
  const scorer = createScorer();
  const before = process.cpuUsage();
  // Taken off the list one at a time, so that each is forgotten once scored, as in a run.
  for (let answer = answers.pop(); answer; answer = answers.pop()) {
    const { status } = await scorer.score(answer, await scorer.prepare(withDefaultEvaluators([], answer)));
    if (status === 'unscored') throw new Error('An answer was not scored.');
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function judge(line: string, met: boolean): void {
  console.log(`${line}: target ${met ? 'met' : 'MISSED'}`);
  if (!met) process.exitCode = 1;
}

const seconds = await secondsToScore(ANSWERS, SCRIPTS.Latin, 2);
judge(
  `${ANSWERS} answers with 2 KB contexts in ${seconds.toFixed(2)} s`,
  seconds < ANSWERS * TARGET_SECONDS_PER_ANSWER,
);

for (const [script, sentence] of Object.entries(SCRIPTS)) {
  const perKilobyte: number[] = [];
  for (const kilobytes of [2, 8, 32, 128]) {
    const count = Math.ceil(ANSWERS / 8 / kilobytes);
    const milliseconds = (1000 * (await secondsToScore(count, sentence, kilobytes))) / count;
    perKilobyte.push(milliseconds / kilobytes);
    console.log(`  ${script}, ${kilobytes} KB: ${milliseconds.toFixed(2)} ms an answer`);
  }
  const growth = (perKilobyte.at(-1) ?? 0) / (perKilobyte[0] ?? 1);
  judge(`${script}: a KB costs ${growth.toFixed(2)} times as much at 128 KB as at 2 KB`, growth < TARGET_GROWTH);
}
