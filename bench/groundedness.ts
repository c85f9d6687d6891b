// How well groundedness separates labelled answers, per data set, beside plain word overlap.
//   npm run -s bench bench/groundedness.ts FILE.jsonl
// Each line has `context` (or `contexts`), `answer` and `grounded`, and may have `question` and `dataset`.
import { formatSource, GateError, isGateError } from '@llm-gate/core/base';
import type { Answer } from '@llm-gate/core/contract';
import { GROUNDED, groundedness, isStopWord, wordsOf } from '@llm-gate/core/scoring';
import { readRecords } from '../packages/node/src/records/read.ts';

interface Row {
  grounded: boolean;
  score: number;
  overlap: number;
}

const LABELS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

/** PromptPulse's formula, with our stop words. */
function wordOverlap({ response, contexts = [] }: Answer): number {
  const setOf = (text: string): Set<string> => new Set(wordsOf(text.toLowerCase()).filter((word) => !isStopWord(word)));
  const [known, used] = [setOf(contexts.join('\n')), [...setOf(response)]];
  return Math.min(1, (1.35 * used.filter((word) => known.has(word)).length) / (used.length || 1));
}

/** The chance that a grounded answer outscores an ungrounded one, a tie counting half. */
function auroc(rows: Row[], key: 'score' | 'overlap'): number {
  const tallies = new Map<number, { good: number; bad: number }>();
  for (const row of rows) {
    const tally = tallies.get(row[key]) ?? { good: 0, bad: 0 };
    tally[row.grounded ? 'good' : 'bad']++;
    tallies.set(row[key], tally);
  }
  let [wins, worse] = [0, 0];
  for (const [, { good, bad }] of [...tallies].sort(([a], [b]) => a - b)) {
    wins += good * (worse + bad / 2);
    worse += bad;
  }
  return wins / (worse * (rows.length - worse));
}

function sharePassing(rows: Row[], grounded: boolean): number {
  const scores = rows.filter((row) => row.grounded === grounded).map(({ score }) => score);
  return scores.filter((score) => score >= GROUNDED).length / scores.length;
}

async function readDataSets(path: string): Promise<Map<string, Row[]>> {
  const sets = new Map<string, Row[]>();
  for await (const { record, source } of readRecords(path)) {
    const { dataset = 'all', question, context, contexts = context, answer, grounded: label } = record;
    const grounded = LABELS.get(String(label).toLowerCase());
    if (grounded === undefined || typeof answer !== 'string' || contexts === undefined) {
      throw new GateError(`${formatSource(source)}: a row needs context, answer and grounded (true or false).`);
    }
    const scored = { question: String(question ?? ''), response: answer, contexts: [contexts].flat().map(String) };
    const rows = sets.get(String(dataset)) ?? [];
    rows.push({ grounded, score: groundedness(scored).score ?? 0, overlap: wordOverlap(scored) });
    sets.set(String(dataset), rows);
  }
  return sets;
}

function print(name: string, size: number, figures: number[]): void {
  const cells = figures.map((figure) => (Number.isNaN(figure) ? 'n/a' : figure.toFixed(3)));
  console.log(`| ${name} | ${size} | ${cells.join(' | ')} |`);
}

try {
  const [path] = process.argv.slice(2);
  if (!path) throw new GateError('Name a JSONL file of labelled answers.');
  const results = [...(await readDataSets(path))].map(([name, rows]) => ({
    name,
    size: rows.length,
    figures: [auroc(rows, 'score'), auroc(rows, 'overlap'), sharePassing(rows, true), 1 - sharePassing(rows, false)],
  }));
  console.log('| Data set | Rows | AUROC | Word overlap | Grounded that pass | Ungrounded that fail |');
  console.log('| --- | --- | --- | --- | --- | --- |');
  for (const { name, size, figures } of results) print(name, size, figures);

  // A data set with one class has no AUROC.
  const usable = results.filter(({ figures }) => !figures.some(Number.isNaN));
  const meanOf = (at: number): number => usable.reduce((sum, set) => sum + (set.figures[at] ?? 0), 0) / usable.length;
  const size = usable.reduce((sum, set) => sum + set.size, 0);
  print('macro mean', size, [0, 1, 2, 3].map(meanOf));
} catch (error) {
  if (!isGateError(error)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
