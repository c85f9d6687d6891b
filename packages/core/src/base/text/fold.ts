// The one place that says which differences between two texts a reader would not notice.

export interface TextStyle {
  case_sensitive?: boolean;
  /** Compares the characters as they are. */
  literal?: boolean;
  /** Leaves line breaks as they are too, and the Unicode form unless `normalForm` names one. */
  verbatim?: boolean;
  normalForm?: string;
}

/** Full-width forms, ligatures, mathematical letters and the ellipsis. NFKC on all text would make 10² into 102. */
const VARIANT_FORMS = /[\uff01-\uffee\ufb00-\ufb06\u2026\u{1d400}-\u{1d7ff}]+/gu;

/** Most text has nothing to fold but its case. */
const PLAIN_TEXT = /^[ -~\n]*$/;

const LOOKALIKES: [RegExp, string][] = [
  [/\p{Default_Ignorable_Code_Point}/gu, ''],
  [/[‘’‚‛′ʼ´‹›]/g, "'"],
  [/[“”„‟″«»]/g, '"'],
  [/[\u2010-\u2015\u2212\ufe58\ufe63]/g, '-'],
  [/[\p{Zs}\t]+/gu, ' '],
];

/** Marks between digits are arithmetic, and single marks inside a word are a part of it. */
const EMPHASIS = [
  /(?<!\d(?=\*\*\d))\*\*(?=\S)([^\n]{1,500}?)(?<=\S)\*\*/g,
  /(?<![\p{sc=Latin}\d*])\*(?=[^\s*])([^\n*]{1,500}?)(?<=\S)\*(?![\p{sc=Latin}\d])/gu,
  /(?<![\p{L}\d_])__(?=\S)([^\n]{1,500}?)(?<=\S)__(?![\p{L}\d])/gu,
  /(?<![\p{L}\d_])_(?=[^\s_])([^\n]{1,500}?)(?<=\S)_(?![\p{L}\d_])/gu,
  /(?<!`)`([^\n`]{1,500})`(?!`)/g,
];

export function foldText(text: string, { case_sensitive, literal, verbatim, normalForm }: TextStyle = {}): string {
  if (verbatim || (PLAIN_TEXT.test(text) && !text.includes('  '))) {
    const formed = normalForm ? text.normalize(normalForm) : text;
    return case_sensitive ? formed : formed.toLowerCase();
  }
  const lines = text.replaceAll('\r\n', '\n');
  if (literal) return case_sensitive ? lines.normalize() : lines.normalize().toLowerCase();
  const narrow = lines.replace(VARIANT_FORMS, (run) => run.normalize('NFKC'));
  const plain = LOOKALIKES.reduce((rest, [marks, usual]) => rest.replace(marks, usual), narrow);
  return (case_sensitive ? plain : foldCase(plain)).normalize();
}

export function withoutEmphasis(text: string): string {
  return /[*_`]/.test(text) ? EMPHASIS.reduce((rest, marks) => rest.replace(marks, '$1'), text) : text;
}

/** Whether `holds` is true of the two texts, as a reader would see them. */
export function readsAs(
  answer: string,
  sought: string,
  style: TextStyle,
  holds: (answer: string, sought: string) => boolean,
): boolean {
  // Whoever bans a dash or an invisible character means that very character.
  const isAboutMarks = !/[\p{L}\p{N}]/u.test(sought) && foldText(sought) !== sought;
  const used = { ...style, literal: style.literal || style.verbatim || isAboutMarks };
  const [text, wanted] = [foldText(answer, used), foldText(sought, used)];
  // The text that is looked for keeps its emphasis, so that a check can ask for bold.
  return holds(text, wanted) || (!used.literal && holds(withoutEmphasis(text), wanted));
}

export function includesText(answer: string, sought: string, style: TextStyle = {}): boolean {
  return readsAs(answer, sought, style, (text, wanted) => text.includes(wanted));
}

/** By way of upper case, which is what makes ß and ss one. */
function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ').replaceAll('i\u0307', 'i');
}
