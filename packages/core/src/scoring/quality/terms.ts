import { readsAs, type TextStyle } from '../../base/text/fold.ts';
import { plural } from '../../base/text/words.ts';
import type { Verdict } from '../evaluator.ts';
import { quoteSome } from './quote.ts';
import { UNSPACED } from './tokens.ts';

export interface TermRule extends TextStyle {
  term: string;
  /** Required if true, forbidden if false. */
  wanted: boolean;
}

/** The share of the rules that hold. */
export function checkTerms(response: string, rules: readonly TermRule[]): Verdict {
  if (rules.length === 0) return { score: 1, reason: 'There is no term rule to break.', vacuous: true };
  const broken = rules.filter((rule) => hasTerm(response, rule) !== rule.wanted);
  const listed = (wanted: boolean, label: string): string[] => {
    const terms = broken.filter((rule) => rule.wanted === wanted).map(({ term }) => term);
    return terms.length > 0 ? [`${label}: ${quoteSome(terms)}.`] : [];
  };
  return {
    score: (rules.length - broken.length) / rules.length,
    reason: `The answer breaks ${broken.length || 'none'} of ${plural(rules.length, 'term rule')}.`,
    detail: [...listed(true, 'Missing'), ...listed(false, 'Forbidden')].join(' '),
  };
}

/** Whole words only: "30 days" is in neither "130 days" nor "1.30 days". */
function hasTerm(response: string, rule: TermRule): boolean {
  return readsAs(response, rule.term, rule, (answer, term) => {
    const [text, sought] = [answer.replace(/[ \t\n]+/g, ' '), term.replace(/[ \t\n]+/g, ' ').trim()];
    for (let at = text.indexOf(sought); at !== -1 && sought !== ''; at = text.indexOf(sought, at + 1)) {
      if (isWordEdge(text, at) && isWordEdge(text, at + sought.length)) return true;
    }
    return false;
  });
}

const INSIDE_WORD = /(?<=[\p{L}\p{M}\p{N}])[\p{L}\p{M}\p{N}]|(?<=\d)[.,]\d|(?<=\d[.,])\d/uy;

/** Korean joins its particles to the word, and other scripts mark no edges at all, so there any place will do. */
function isWordEdge(text: string, at: number): boolean {
  const around = text.slice(Math.max(0, at - 1), at + 1);
  INSIDE_WORD.lastIndex = at;
  return !INSIDE_WORD.test(text) || UNSPACED.test(around) || /\p{sc=Hangul}/u.test(around);
}
