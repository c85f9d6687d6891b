import { foldText, withoutEmphasis } from '../../base/text/fold.ts';

const YES = 'yes|yeah|yep|true|correct|ja|oui|sí|sì|sim|да|はい|是的|是|네';
const NO = 'no|nope|false|incorrect|nein|non|não|нет|いいえ|不是|否|不|아니요';
const LEADING = new RegExp(
  `^[\\s"'(]*(?:(${YES}|sure|of course|absolutely|certainly)|(?:${NO}))(?=\\s*(?:$|[,.!:;)"'。、\\n]|-\\s)| (?:i|it|you|we|they|there)\\b)`,
);
const CONCLUDED = new RegExp(
  `(?:\\b(?:is|so|therefore|say)|[:,.])\\s+["']?(?:(${YES})|(?:${NO}))["']?\\s*(?:$|[,.!;\\n])`,
);

const plainly = (text: string): string => withoutEmphasis(foldText(text));

/** The yes or no that a text opens with, and what follows it. */
export function leadingYesOrNo(text: string): { isYes: boolean; isAll: boolean } | undefined {
  const plain = plainly(text);
  const match = LEADING.exec(plain);
  return match ? { isYes: Boolean(match[1]), isAll: !/[\p{L}\p{N}]/u.test(plain.slice(match[0].length)) } : undefined;
}

/** Whether an answer says yes or no in so many words. */
export function yesOrNoIn(text: string): boolean | undefined {
  const concluded = CONCLUDED.exec(plainly(text));
  return leadingYesOrNo(text)?.isYes ?? (concluded ? Boolean(concluded[1]) : undefined);
}

/** The letter of a multiple-choice question, where the text is nothing else. */
export function loneLetterIn(text: string): string | undefined {
  return /^\W*([a-j])[\s).*]*$/i.exec(text)?.[1]?.toUpperCase();
}

/** The letter that an answer settles on: the one it calls the answer, or else the first that it does not reject. */
export function letterIn(text: string): string | undefined {
  const plain = withoutEmphasis(text).replace(
    /\b(?:[Nn]ot|n't) \(?[A-J]\b|\b[A-J]\)? is(?: not|n't| wrong| incorrect)/g,
    '',
  );
  // "A" and "I" are words too.
  const letter = String.raw`(?<![\p{L}\d'’-])([B-HJ]|[AI](?! (?!is\b|because\b|or\b)\p{Ll}))(?![\p{L}\d'’+#])`;
  const named = [...plain.matchAll(new RegExp(`(?:[Aa]nswer|ANSWER)(?: is)?:? \\(?${letter}`, 'gu'))].at(-1);
  if (!named && /\b[A-J]\)?(?: or|,) \(?[A-J]\b/.test(plain)) return undefined;
  const opening = /^\s*\(?([a-j])\) /.exec(plain)?.[1];
  return loneLetterIn(opening ?? plain) ?? (named ?? new RegExp(letter, 'u').exec(plain))?.[1];
}
