// Real names share long starts, such as a vendor's path, so cutting them all at the end would make them the same.
import { truncate } from '../../base/text/words.ts';

type Cut = (name: string, longest: number, all: string[]) => string;

const SEPARATOR = /[\s/_.:-]/;

/** Gives each of `names` in at most `longest` characters. One that no cut tells from the others stays whole. */
export function nameShortener(names: string[], longest: number): (name: string) => string {
  const all = [...new Set(names)];
  const versionsBy = (cut: Cut): string[] =>
    all.map((name) => (name.length > longest ? cut(name, longest, all) : name));
  const [starts, ends] = [versionsBy(truncate), versionsBy(endOf)];
  const others = [versionsBy(bothEndsOf), versionsBy(aroundDifference)];
  const short = new Map<string, string>();
  for (const [index, name] of all.entries()) {
    // A sentence is known by its start, and an id by its end.
    const inOrder = [...(/\s/.test(name.slice(0, longest)) ? [starts, ends] : [ends, starts]), ...others];
    const telling = inOrder.find((versions) => versions.filter((one) => one === versions[index]).length === 1);
    short.set(name, telling?.[index] ?? name);
  }
  return (name) => short.get(name) ?? name;
}

/** From the start of a word, if one starts soon enough. */
function endOf(name: string, longest: number): string {
  const end = name.slice(name.length - longest);
  const slash = end.indexOf('/');
  const gap = slash >= 0 && slash < longest / 2 ? slash : end.search(SEPARATOR);
  return `…${withWholeStart(end.slice(gap >= 0 && gap < longest / 2 ? gap + 1 : 1))}`;
}

function bothEndsOf(name: string, longest: number): string {
  const half = Math.floor(longest / 2);
  return truncate(name, longest - half) + withWholeStart(name.slice(-half));
}

/** Where it parts from the name that is most like it. */
function aroundDifference(name: string, longest: number, all: string[]): string {
  const shared = Math.max(0, ...all.map((other) => (other === name ? 0 : sharedLength(name, other))));
  const start = Math.max(0, shared - Math.floor(longest / 2));
  return `…${withWholeStart(name.slice(start, start + longest - 2)).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length += 1;
  return length;
}

function withWholeStart(text: string): string {
  return text.replace(/^[\uDC00-\uDFFF]/, '');
}
