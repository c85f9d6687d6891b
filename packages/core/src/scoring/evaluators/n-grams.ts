// ROUGE and BLEU: how many words, and runs of words, an answer shares with a reference.

import { nGram, treeBankTokenize } from 'js-rouge';
import { getOrCreate } from '../../base/maps.ts';
import type { WrittenEvaluator } from '../../policy/evaluator-file.ts';
import type { Evaluate } from '../evaluator.ts';
import { listValue } from './definition.ts';

const BLEU_ORDERS = [1, 2, 3, 4];
/** Stands in for a precision of 0, which would make every score of a short answer 0. */
const LEAST_PRECISION = 1e-7;

/** ROUGE-1 (Lin, 2004) as an F1, against the nearest reference. */
export function rouge(written: WrittenEvaluator): Evaluate {
  return metric('ROUGE-1', written, (text, texts) => {
    // The library's own ROUGE-N first splits the text into sentences, which gives other scores than promptfoo's.
    const [words = [], ...references] = [text, ...texts].map((one) => treeBankTokenize(one));
    return Math.max(...references.map((one) => (2 * countShared(words, one, 1)) / (words.length + one.length)));
  });
}

/** BLEU (Papineni et al., 2002) of one answer. Runs that are longer than the answer are left out. */
export function bleu(written: WrittenEvaluator): Evaluate {
  return metric('BLEU', written, (text, texts) => {
    const [words = [], ...references] = [text, ...texts].map((one) => one.split(/\s+/));
    const logs = BLEU_ORDERS.filter((order) => order <= words.length).map((order) => {
      const shared = Math.max(...references.map((reference) => countShared(words, reference, order)));
      return Math.log(shared / (words.length - order + 1) || LEAST_PRECISION);
    });
    const gap = (length: number): number => Math.abs(length - words.length);
    const [nearest = 0] = references.map(({ length }) => length).sort((a, b) => gap(a) - gap(b) || a - b);
    const brevity = Math.min(0, 1 - nearest / words.length);
    return Math.exp(brevity + logs.reduce((sum, log) => sum + log) / logs.length);
  });
}

function metric(
  name: string,
  written: WrittenEvaluator,
  compare: (text: string, references: string[]) => number,
): Evaluate {
  const listed = written.value === undefined ? undefined : listValue(written);
  return ({ response, reference = '' }) => {
    const [text = '', ...all] = [response, ...(listed ?? [reference])].map((one) => one.trim().toLowerCase());
    const references = all.filter((one) => one !== '');
    const score = text === '' || references.length === 0 ? 0 : compare(text, references);
    return { score, reason: `The ${name} score is ${score.toFixed(2)}.` };
  };
}

/** A run counts at most as often as the reference has it. */
function countShared(words: string[], reference: string[], order: number): number {
  if (Math.min(words.length, reference.length) < order) return 0;
  const unmatched = new Map<string, string[]>();
  for (const run of nGram(reference, order)) getOrCreate(unmatched, run, () => []).push(run);
  return nGram(words, order).filter((run) => unmatched.get(run)?.pop()).length;
}
