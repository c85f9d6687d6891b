// Not every provider enforces a reply's schema, so whatever a score rests on is checked here.
import { isRecord } from '../../base/fields.ts';
import { plural } from '../../base/text/words.ts';
import { NoVerdict } from './judges.ts';
import { GUESSED_QUESTIONS } from './tasks.ts';

type Reply = Record<string, unknown>;

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

const lacks = (what: string): NoVerdict => new NoVerdict(`The judge's reply lacks ${what}.`);

export function readStatements({ statements }: Reply): string[] {
  if (!Array.isArray(statements) || !statements.every(isText)) throw lacks('a list of statements');
  return statements;
}

/** A judge that skips the hard items would otherwise raise the score. */
export function readVerdicts({ verdicts }: Reply, expected: number, item: string): boolean[] {
  if (!Array.isArray(verdicts)) throw lacks('a list of verdicts');
  if (verdicts.length !== expected) {
    throw new NoVerdict(`The judge gave ${plural(verdicts.length, 'verdict')} for ${plural(expected, item)}.`);
  }
  return verdicts.map((entry, index) => {
    if (isRecord(entry) && typeof entry.verdict === 'boolean') return entry.verdict;
    throw lacks(`a verdict of true or false for ${item} ${index + 1}`);
  });
}

export function readQuestions({ questions }: Reply): { question: string; noncommittal: boolean }[] {
  if (!Array.isArray(questions)) throw lacks('a list of questions');
  if (questions.length !== GUESSED_QUESTIONS) {
    throw new NoVerdict(`The judge gave ${plural(questions.length, 'question')} instead of ${GUESSED_QUESTIONS}.`);
  }
  return questions.map((entry) => {
    const { question, noncommittal }: Reply = isRecord(entry) ? entry : {};
    if (isText(question) && typeof noncommittal === 'boolean') return { question, noncommittal };
    throw lacks('a question or its "noncommittal" flag');
  });
}

/** Whether the score passes is for the threshold to say, whatever else the judge volunteers. */
export function readGrade({ score, reason }: Reply): { score: number; reason?: string } {
  if (typeof score !== 'number' || score < 0 || score > 1) throw lacks('a score from 0 to 1');
  return { score, reason: isText(reason) ? reason : undefined };
}

export interface Choice {
  better: 'A' | 'B' | 'neither';
  isLarge: boolean;
  reason?: string;
}

export function readChoice({ better, difference, reason }: Reply): Choice {
  if (better !== 'A' && better !== 'B' && better !== 'neither') throw lacks('a choice of "A", "B" or "neither"');
  return { better, isLarge: difference === 'large', reason: isText(reason) ? reason : undefined };
}
