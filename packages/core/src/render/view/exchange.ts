// What a failing case was asked, answered and did, so that it can be judged without opening anything else.
import { oneLine } from '../../base/text/escape.ts';
import { truncate } from '../../base/text/words.ts';
import type { CaseResult } from '../../report/case-result.ts';
import type { Piece, Quote } from './blocks.ts';
import { changedWords } from './changed-words.ts';
import { stepLinesOf } from './step-lines.ts';

/** How much is shown of what two long answers share before they part. */
const LEAD = 60;

/**
 * No text is much over `longest` characters. Comparing takes time, so a format asks only for the cases that it shows.
 * Under `metadata-only` the report has no text.
 */
export function exchangeOf(result: CaseResult, longest: number): Quote[] {
  const { question, prompt, response, baseline } = result;
  const quote = (label: string, text: string | undefined): Quote[] =>
    text === undefined ? [] : [{ label, pieces: cut([{ text: flat(text), marked: false }], longest) }];
  const before = baseline?.response;
  const answers =
    before === undefined || response === undefined
      ? [...quote('Before', before), ...quote('Answer', response)]
      : before === response
        ? quote('Before and now', response)
        : compareAnswers(flat(before), flat(response), longest);
  return [
    ...quote('Question', question ?? prompt),
    ...answers,
    ...stepLinesOf(result).flatMap(([label, text]) => quote(label, text)),
  ];
}

function flat(text: string): string {
  return oneLine(text).trim();
}

function compareAnswers(before: string, after: string, longest: number): Quote[] {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same += 1;
  // Where the answers would be cut before they part, their shared start gives way instead.
  const isFar = same + LEAD > longest && Math.max(before.length, after.length) > longest;
  const start = isFar ? Math.max(0, same - LEAD) : 0;
  const excerpt = (text: string): string => {
    const part = text.slice(start, start + 3 * longest);
    return start > 0 ? `…${part.replace(/^(\S{0,20} |[\uDC00-\uDFFF])/, '')}` : part;
  };
  const pieces = changedWords(excerpt(before), excerpt(after));
  return [
    { label: 'Before', pieces: cut(pieces.before, longest), change: 'removed' },
    { label: 'Now', pieces: cut(pieces.after, longest), change: 'added' },
  ];
}

function cut(pieces: Piece[], longest: number): Piece[] {
  const kept: Piece[] = [];
  let room = longest;
  for (const [index, piece] of pieces.entries()) {
    // One that fills the room would leave no sign of those after it.
    const text = piece.text.length === room && index < pieces.length - 1 ? `${piece.text} ` : piece.text;
    if (text.length > room) return [...kept, { ...piece, text: truncate(text, room) }];
    if (text) kept.push(piece);
    room -= text.length;
  }
  return kept;
}
