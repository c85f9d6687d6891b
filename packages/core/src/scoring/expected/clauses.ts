import { remembering } from '../../base/maps.ts';
import { foldText, withoutEmphasis } from '../../base/text/fold.ts';
import { splitAtNumbers, type WrittenNumber } from '../quality/numbers.ts';
import { readWords } from '../quality/reading.ts';
import { UNSPACED, wordsOf } from '../quality/tokens.ts';
import { type Amount, unitOf, withPlainNumbers } from './amounts.ts';

/** A word that carries meaning, or a number. */
export interface Term {
  text: string;
  /** The same for every form of a word. */
  stem: string;
  amount?: Amount;
  /** It is capitalised inside a sentence, or is a code such as A12. */
  isName: boolean;
  isDenied: boolean;
}

/** A stretch of text between two commas, full stops or conjunctions. */
export interface Clause {
  terms: Term[];
  /** The stems of all its words, function words too. */
  stems: Set<string>;
  isNegated: boolean;
}

const CLAUSE_END = /([.!?](?=\s|$)|[\n。！？:])|[,;()、]| - |\b(?:but|and|because|while|whereas|although|so)\b/;

const NEGATION =
  /^(?:not|no|never|cannot|neither|nor|none|non|\w+n't|nicht|kein(?:e[mnrs]?)?|nie|pas|jamais|nunca|não|niet|geen|не|нет|不.?|没有?)$/;
/** These look like a denial, and deny nothing. */
const IDIOMS =
  /\b(?:not (?:only|just)|no doubt|no problem|no worries|(?:no|not) (?:more|less|later|longer|fewer) than)\b/gi;
/** In "you cannot return it after 30 days", the 30 days are not denied. */
const ENDS_DENIAL = /^(?:after|before|until|unless|without|beyond|than|exceeds?|if|when|except|over|past)$/;
/** Japanese and Korean deny a clause at its end. */
const FINAL_NEGATION = /ません|ではない|じゃない|아닙니다|아니다/;

export function clausesOf(text: string): Clause[] {
  const plain = withPlainNumbers(
    withoutEmphasis(foldText(text.replace(/[\u00a0\u202f](?=\d{3})/g, ','), { case_sensitive: true })),
  )
    .replace(IDIOMS, ' ')
    .replace(/\bv(?=\d+\.\d)/g, '')
    // A code such as INV-1042 is one word.
    .replace(/\b(\p{Lu}{1,5})-(?=\d)/gu, '$1')
    .replace(/\b(?:rather than|instead of)\b/gi, ', not')
    .replace(/(?<=\p{L})(?:\+\+|#)/gu, (marks) => (marks === '#' ? 'sharp' : 'plusplus'))
    .replace(/(?<=\S )\[\^?\d{1,2}\](?=[.,]|$)|^\s*\d{1,2}[.)] (?=\p{L})/gmu, '');

  const clauses: Clause[] = [];
  let pieces: (string | WrittenNumber)[] = [];
  let startsSentence = true;
  const endClause = (endsSentence: boolean): void => {
    if (pieces.length > 0) clauses.push(clauseOf(pieces, startsSentence));
    startsSentence = endsSentence || (startsSentence && pieces.length === 0);
    pieces = [];
  };
  for (const part of splitAtNumbers(plain)) {
    if (typeof part !== 'string') {
      pieces.push(part);
      continue;
    }
    // Texts and the marks between them alternate. A mark is captured only if it ends a sentence.
    for (const [index, piece] of part.split(CLAUSE_END).entries()) {
      if (index % 2 === 1) endClause(piece !== undefined);
      else for (const side of piece.split(/(\p{Sc})/u)) pieces.push(...(unitOf(side) ? [side] : wordsOf(side)));
    }
  }
  endClause(true);
  return clauses;
}

function clauseOf(pieces: (string | WrittenNumber)[], startsSentence: boolean): Clause {
  const deniesAll = FINAL_NEGATION.test(pieces.filter((piece) => typeof piece === 'string').join(''));
  const clause: Clause = { terms: [], stems: new Set(), isNegated: deniesAll };
  let isDenied = deniesAll;
  let unitAt = -1;
  for (const [at, piece] of pieces.entries()) {
    if (typeof piece !== 'string') {
      const { amount, length } = amountOf(piece, pieces.slice(at + 1, at + 3));
      clause.terms.push({ text: String(piece.digits ?? piece.value), stem: '', amount, isName: false, isDenied });
      unitAt = at + length;
      continue;
    }
    if (at <= unitAt) continue;
    const { stem, isStop, denies, endsDenial, isCode, isCapitalised } = formOf(piece);
    if (denies) {
      clause.isNegated = isDenied = true;
      continue;
    }
    if (endsDenial) isDenied = false;
    const isName = isCode || (isCapitalised && !(at === 0 && startsSentence));
    clause.stems.add(stem);
    if (!isStop || isName || piece === 'May') clause.terms.push({ text: piece, stem, isName, isDenied });
  }
  return clause;
}

/** `length` counts the words that its unit takes up, as two in "business days". */
function amountOf(number: WrittenNumber, after: (string | WrittenNumber)[]): { amount: Amount; length: number } {
  const [next, further] = after.map((piece) => (typeof piece === 'string' ? piece : undefined));
  const marked = unitOf(number.isPercent ? '%' : number.currency);
  if (marked) return { amount: { ...number, unit: marked }, length: Number(unitOf(next)?.kind === marked.kind) };
  const isQualified = /^(?:business|working|calendar|full|more|us|degrees?)$/i.test(next ?? '');
  const unit = unitOf(isQualified ? further : next);
  if (unit) return { amount: { ...number, unit }, length: isQualified ? 2 : 1 };
  const noun = next === undefined ? undefined : formOf(next);
  return { amount: { ...number, noun: noun?.isStop ? undefined : noun?.stem }, length: 0 };
}

const formOf = remembering((word) => {
  const [{ stem = word, kind = 'content' } = {}] = readWords(word);
  const lower = word.toLowerCase();
  return {
    stem: /^[\p{sc=Latin}\d]/u.test(word) ? stem : withoutEnding(word),
    isStop: kind === 'stop',
    denies: NEGATION.test(lower),
    endsDenial: ENDS_DENIAL.test(lower),
    isCode: /\d|^\p{Lu}{2}/u.test(word),
    isCapitalised: /^\p{Lu}/u.test(word) && !/^I(?:'|$)/.test(word),
  };
});

/** The usual stem of a word in another script is its start, which would take Австрия for Австралия. */
function withoutEnding(word: string): string {
  return UNSPACED.test(word) ? word : foldText(word).replace(ENDING, '');
}

const ENDING =
  /(?<=...)(?:[аеиоуыэюяйь]{1,2}|[ое][мв]|[ая](?:х|ми?))$|(?<=..)(?:입니다|이다|에서|[은는이가을를의에])$/u;
