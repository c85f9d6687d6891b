import type { UnsupportedSpan } from '../../../report/case-result.ts';
import type { Piece } from '../../view/blocks.ts';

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
