import { contentStems, type Sentence } from '../quality/reading.ts';
import { sentencesOf } from '../quality/tokens.ts';

/** NLI models were trained on short premises, and their time grows with the length. */
const PASSAGE_LENGTH = 600;
/** Up to this length, a passage also takes sentences that bring no further word of the claim. */
const ROOM_FOR_BACKGROUND = 300;

interface Line {
  text: string;
  at: number;
  stems: Set<string>;
}

/**
 * Gives the passages that may support a claim. A short context is one passage. Of a longer one, they are the sentences
 * that bear on the claim, and then the closest alone. If no sentence shares a word with it, all are read, in windows.
 */
export function passageFinder(contexts: readonly string[]): (claim: Sentence) => string[] {
  const lines = contexts
    .flatMap(sentencesOf)
    .map(({ text }, at): Line => ({ text, at, stems: new Set(contentStems(text)) }));
  if (lengthOf(lines) <= PASSAGE_LENGTH) return () => [textOf(lines)];

  const counts = new Map<string, number>();
  for (const { stems } of lines) for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);

  return ({ words }) => {
    const shared = words.flatMap(({ stem }): [string, number][] => {
      const count = counts.get(stem);
      return count ? [[stem, Math.log(1 + lines.length / count)]] : [];
    });
    if (shared.length === 0) return windowsOf(lines).map(textOf);
    const bearing = gather(lines, new Map(shared));
    // Unrelated sentences can mislead a model even about a quotation.
    const closest = bearing
      .slice(0, 1)
      .filter(({ stems }) => words.filter(({ stem }) => stems.has(stem)).length >= words.length / 2);
    return [...new Set([bearing.toSorted((one, other) => one.at - other.at), closest].map(textOf))].filter(Boolean);
  };
}

/** A claim often joins facts from several sentences, so each next one is that with most of its words yet to be found. */
function gather(lines: Line[], weights: Map<string, number>): Line[] {
  const unfound = new Map(weights);
  const chosen: Line[] = [];
  const fits = (line: Line, length: number): boolean =>
    !chosen.includes(line) && (chosen.length === 0 || lengthOf([...chosen, line]) <= length);
  const takeBest = (wanted: Map<string, number>, length: number): Line | undefined => {
    const bearing = ({ stems }: Line): number =>
      [...wanted].reduce((sum, [stem, weight]) => sum + (stems.has(stem) ? weight : 0), 0);
    const candidates = lines.filter((line) => bearing(line) > 0 && fits(line, length));
    const best = candidates.reduce(
      (one, other) => (one && bearing(one) >= bearing(other) ? one : other),
      candidates[0],
    );
    if (best) chosen.push(best);
    for (const stem of best?.stems ?? []) unfound.delete(stem);
    return best;
  };

  const main = takeBest(unfound, PASSAGE_LENGTH)?.at ?? 0;
  while (takeBest(unfound, PASSAGE_LENGTH));
  // The sentence before says what "it" is, and the one after may take the claim back.
  for (const near of [lines[main - 1], lines[main + 1]]) if (near && fits(near, ROOM_FOR_BACKGROUND)) chosen.push(near);
  while (takeBest(weights, ROOM_FOR_BACKGROUND));
  return chosen;
}

function windowsOf(lines: Line[]): Line[][] {
  const windows: Line[][] = [];
  for (const line of lines) {
    const last = windows.at(-1);
    if (last && lengthOf([...last, line]) <= PASSAGE_LENGTH) last.push(line);
    else windows.push([line]);
  }
  return windows;
}

const lengthOf = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);

const textOf = (lines: Line[]): string => lines.map(({ text }) => text).join(' ');
