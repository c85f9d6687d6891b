import type { UnsupportedSpan } from '../../../report/case-result.ts';

export interface Piece {
  text: string;
  marked: boolean;
}

/** Cuts a text at its spans. They may overlap, be out of order or run past the end, and no character is lost. */
export function piecesOf(text: string, spans: UnsupportedSpan[]): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  const takeUpTo = (end: number, marked: boolean): void => {
    if (end <= at || at >= text.length) return;
    pieces.push({ text: text.slice(at, end), marked });
    at = end;
  };
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    takeUpTo(start, false);
    takeUpTo(end, true);
  }
  takeUpTo(text.length, false);
  return pieces;
}

/** The part of `text` between the start and the end that it shares with `other`. */
export function changedPart(text: string, other: string): UnsupportedSpan {
  const [own, others] = [text, other].map((one) => one.split(/(?<=\s)/)) as [string[], string[]];
  let start = 0;
  while (start < own.length && own[start] === others[start]) start++;
  let shared = 0;
  while (start + shared < Math.min(own.length, others.length) && own.at(-1 - shared) === others.at(-1 - shared))
    shared++;
  return { start: own.slice(0, start).join('').length, end: own.slice(0, own.length - shared).join('').length };
}
