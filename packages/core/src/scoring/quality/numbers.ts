import { foldText, withoutEmphasis } from '../../base/text/fold.ts';
import { isLongInteger } from '../../base/values/exact-json.ts';

// Reads the numbers in an answer as a person would: 3/4, \frac{3}{4} and ¾ are each one number.

export interface WrittenNumber {
  value: number;
  /** It has a percent sign. `value` is the figure before the sign. */
  isPercent: boolean;
  /** The sign or code before it. */
  currency?: string;
  /** Of an integer that is too long for `value` to hold. */
  digits?: string;
}

const SUPERSCRIPTS = /[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g;
const VULGAR_FRACTIONS = /[¼-¾⅐-⅞]/g;

/** In order. Each turns one way of writing into the plain one that `NUMBER` reads. */
const REWRITES: [RegExp, string][] = [
  [/\{([,.])\}/g, '$1'],
  [/(?<=\d),?(?:\\[,;:! ]|[\u00a0\u2009\u202f'’])(?=\d{3}(?!\d))/g, ','],
  [/\\(?:text|textbf|mathrm|mathbf)\{([^{}]{0,200})\}/g, '$1'],
  [/\\[dt]?frac\s?(?:\{\s*(-?[\d.,]+)\s*\}|(\d))\s?(?:\{\s*([\d.,]+)\s*\}|(\d))/g, ' $1$2/$3$4'],
  [/- (?=[\d.,]+\/)(?<=(?:^|[=$({[]\s?)- )/g, '-'],
  [/\\(?:times|cdot)/g, '×'],
  [/\\([%$])/g, '$1'],
  [/\\[,;:! ]/g, ' '],
  [/\^\s?[{(]\s*([+-]?\d+)\s*[})]/g, '^$1'],
  [/\b(?:negative|minus) (?=\d)(?<!\d (?:negative|minus) )/gi, '-'],
  // The exponent of a unit, as in m^2 or s^-1.
  [/(?<=\p{L})\^[+-]?\d+/gu, ''],
];

const GROUPED = String.raw`\d{1,3}(?:,\d{2})*(?:,\d{3})+(?!\d)(?:\.\d+)?`;
const WITH_DECIMAL_COMMA = String.raw`(?<!\d,)(?:\d{1,3}(?:\.\d{3})+,\d+|\d+,\d{1,2})(?!,?\d)`;
const PLAIN = String.raw`\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+`;
const SCALES: Record<string, number> = { thousand: 3, k: 3, million: 6, m: 6, billion: 9, b: 9, bn: 9, trillion: 12 };

const NUMBER = new RegExp(
  [
    // A hyphen after a letter or a digit joins, as in 3-5 or GPT-4.
    String.raw`(?<sign>(?<![\p{sc=Latin}\d%])-)?(?<currency>\p{Sc}|\b(?:USD|EUR|GBP|CHF|INR|Rs))?`,
    // The digits of CO2 or m3 belong to the word.
    String.raw`(?<!(?<!USD|EUR|GBP|CHF|INR|Rs)\p{sc=Latin}|\d)`,
    // Three numbers between slashes are a date.
    String.raw`(?:(?:(?<whole>\d+) (?=\d+\/))?(?<!\/)(?<over>${GROUPED}|${PLAIN})(?: \/ |\/)(?<under>${GROUPED}|${PLAIN})(?!\/?\d)`,
    `|(?<grouped>${GROUPED})|(?<comma>${WITH_DECIMAL_COMMA})|(?<plain>${PLAIN}))`,
    String.raw`(?:(?:[eE]|\s?[×x*·⋅]\s?10\^)(?<exponent>[+-]?\d+)|\^(?<power>[+-]?\d+))?`,
    String.raw`(?:(?: (?<word>[Tt]housand|[MmBb]illion|[Tt]rillion)|(?<letter>k|bn|(?<=\p{Sc}[\d.,]{1,12})[KMBm]))(?!\p{L}))?`,
    String.raw`(?<percent>\s?%| per ?cent\b)?`,
  ].join(''),
  'gu',
);

/** The numbers in the order in which they are written, and the text that is left without them. */
export function readNumbers(text: string): { numbers: WrittenNumber[]; rest: string } {
  const parts = splitAtNumbers(text);
  const numbers = parts.filter((part) => typeof part !== 'string').filter(({ value }) => Number.isFinite(value));
  return { numbers, rest: parts.filter((part) => typeof part === 'string').join(' ') };
}

/** The numbers and the texts around them, in order. */
export function splitAtNumbers(text: string): (string | WrittenNumber)[] {
  const plain = plainly(text);
  const parts: (string | WrittenNumber)[] = [];
  let end = 0;
  // `matchAll` would copy this long pattern for each text.
  for (let found = NUMBER.exec(plain); found; found = NUMBER.exec(plain)) {
    const { 0: written, index, groups = {} } = found;
    parts.push(plain.slice(end, index), numberOf(groups));
    end = index + written.length;
  }
  return [...parts, plain.slice(end)];
}

/** The number that an answer arrives at: the one in its last box, or else its last that is no citation. */
export function finalNumberOf(text: string): WrittenNumber | undefined {
  const boxed = [...text.matchAll(/\\boxed\{((?:[^{}]|\{[^{}]{0,200}\}){1,200})\}/g)].at(-1)?.[1];
  const lastIn = (part = ''): WrittenNumber | undefined => readNumbers(part).numbers.at(-1);
  return lastIn(boxed) ?? lastIn(text.replace(/\[\^?\d{1,2}\]/g, ' ')) ?? lastIn(text);
}

function plainly(text: string): string {
  const flat = text
    .replace(SUPERSCRIPTS, (raised) => `^${raised.normalize('NFKC')}`)
    .replace(VULGAR_FRACTIONS, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replaceAll('⁄', '/')
    .replace(/[−–]/g, '-');
  const rewritten = REWRITES.reduce((rest, [written, plain]) => rest.replace(written, plain), flat);
  return withoutEmphasis(foldText(rewritten, { case_sensitive: true }));
}

function numberOf(parts: Record<string, string | undefined>): WrittenNumber {
  const { sign, whole, over, under, grouped, comma, plain, exponent = 0, power = 1, word, letter, percent } = parts;
  const amount = (digits = '0'): number => Number(digits.replaceAll(',', ''));
  const base =
    over === undefined
      ? amount(grouped ?? plain ?? comma?.replaceAll('.', '').replace(',', '.'))
      : amount(whole) + amount(over) / amount(under);
  const tens = Number(exponent) + (SCALES[(word ?? letter ?? '').toLowerCase()] ?? 0);
  const raised = base ** Number(power);
  const size = tens === 0 ? raised : Number((raised * 10 ** tens).toPrecision(15));
  const digits = (grouped ?? plain ?? '').replaceAll(',', '');
  return {
    value: sign ? -size : size,
    isPercent: percent !== undefined,
    currency: parts.currency,
    digits: isLongInteger(digits) ? digits : undefined,
  };
}
