import { codeAt } from '../../code/code.ts';
import { sourceDigestIn } from './worker/config.ts';

/** The user's code: a function in a file, or else text from the config. */
export interface Script {
  language: 'javascript' | 'python';
  /** From the config's folder. */
  file?: string;
  name?: string;
  source?: string;
  /** The names that inline code knows its arguments by. */
  parameters?: string[];
  /** An `expression` may span lines, or be a function. Otherwise several lines are a function's body. */
  form?: 'expression';
}

const FILE = 'file://';

export function isFileReference(value: unknown): value is `file://${string}` {
  return typeof value === 'string' && value.startsWith(FILE);
}

export function withoutScheme(reference: string): string {
  return reference.startsWith(FILE) ? reference.slice(FILE.length) : reference;
}

/** `undefined` unless it names JavaScript, TypeScript or Python. `usualName` is for Python, which has no default export. */
export function scriptAt(reference: string, usualName?: string): Script | undefined {
  const code = codeAt(withoutScheme(reference), usualName);
  return /\.([cm]?[jt]s|py)$/.test(code.file) ? code : undefined;
}

export function nameOfScript({ file, name }: Script): string {
  if (sourceDigestIn(name)) return `a function in ${file}`;
  return file === undefined ? 'the inline code' : `${file}${name ? `:${name}` : ''}`;
}
