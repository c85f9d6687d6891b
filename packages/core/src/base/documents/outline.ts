import { describeTooDeep, MAX_DOCUMENT_DEPTH } from '../values/nesting.ts';

/** Where a value was written. It is much smaller than a parser's tree, which can then be dropped. */
export interface Outline {
  /** Of its key, if it has one. */
  offset: number;
  /** A number as it was typed, where printing it would give something else, such as `1.10` or `007`. */
  spelling?: string;
  children?: Outline[] | Map<string, Outline>;
}

export interface Parsed {
  value: unknown;
  outline: Outline;
}

/** What a parser throws, for `parseDocument` to place in the file. */
export class SyntaxFault extends Error {
  readonly remedy: string;
  readonly offset: number;

  constructor(problem: string, remedy: string, offset: number) {
    super(problem);
    this.remedy = remedy;
    this.offset = offset;
  }
}

export function tooDeepAt(offset: number): SyntaxFault {
  return new SyntaxFault(`a value is ${describeTooDeep(MAX_DOCUMENT_DEPTH)}.`, 'Flatten or remove it.', offset);
}

export function outlineOfScalar(offset: number, value: unknown, typed: string | undefined): Outline {
  return typeof value === 'number' && typed !== String(value) ? { offset, spelling: typed } : { offset };
}

export function outlineOfMap(offset: number, entries: [string, Outline][]): Outline {
  const children = new Map<string, Outline>();
  for (const [key, child] of entries) {
    if (children.has(key)) throw new SyntaxFault(`"${key}" is given twice.`, 'Keep one.', child.offset);
    children.set(key, child);
  }
  return { offset, children };
}

/** The outline at `path`, or that of the nearest thing that holds it. */
export function follow(root: Outline, path: readonly (string | number)[]): Outline {
  let outline = root;
  for (const step of path) {
    const { children } = outline;
    const child = Array.isArray(children) ? children[Number(step)] : children?.get(String(step));
    if (!child) break;
    outline = child;
  }
  return outline;
}
