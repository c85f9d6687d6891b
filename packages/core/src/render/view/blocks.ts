// What a report says, apart from how it is written. Every string here is plain text, which each format escapes.
import type { Source } from '../../base/source.ts';
import type { CaseResult } from '../../report/case-result.ts';
import type { Check, CheckStatus } from '../../report/check.ts';

export type Tone = CheckStatus | 'info';

/**
 * `few` is how many items or rows have earned a place on the first screen. A format with little room folds the rest
 * away, and one with none to fold into prints them in place.
 */
export type Block =
  | { kind: 'findings' | 'notices'; items: Finding[]; few: number }
  | { kind: 'cases'; items: CaseFinding[]; few: number }
  | { kind: 'table'; label: string; table: Table; few: number }
  | { kind: 'note'; items: string[]; style?: 'money' | 'minor'; see?: { section: string; label: string } }
  | { kind: 'tips'; items: Tip[] }
  | { kind: 'advice'; text: string; offer?: Offer };

/** Only the page has room for `title` and `lead`, so each block must make sense without them. */
export interface Section {
  /** An anchor of the page, which people may have linked to. */
  id: string;
  title: string;
  lead?: string;
  blocks: Block[];
  /** It repeats what is said elsewhere, so a terminal, which cannot fold it away, leaves it out. */
  isRepetition?: boolean;
}

export interface Finding {
  tone: Tone;
  subject?: string;
  message: string;
  source?: Source;
  evidence?: Line[];
  /** The cases or tasks that got worse. The page has a link to them in its place. */
  moves?: string;
  /** The same finding in other scopes. */
  alike?: { summary: string; items: Finding[] };
  check?: Check;
  /** The ids of the cases that it explains, and the whole text of an edit, for a format that can link and draw. */
  cases?: string[];
  edit?: { removed?: string; added?: string };
}

/** Such as "Why: the traffic mix changed." One with no label is small print. */
export interface Line {
  label?: string;
  text: string;
}

export interface CaseFinding {
  /** `fail` where it has a part in a no-go. */
  tone: 'pass' | 'warn' | 'fail';
  /** Such as "newly failing" or "errored". */
  state: string;
  /** It belongs beside the verdict. */
  isInView: boolean;
  name: string;
  reason?: string;
  source?: Source;
  /** A failure that the reader did not know of, or asked to see. A format with nothing to fold quotes only these. */
  isWorthQuoting?: boolean;
  /** What was asked, answered and done, with each text cut to about this many characters. */
  exchange?: (longest: number) => Quote[];
  /** The command that runs it again. */
  rerun?: string;
  /** Absent for a task, and for a case in telemetry. */
  result?: CaseResult;
}

/** A line of a case's exchange. `change` says what became of its marked pieces. */
export interface Quote {
  label: string;
  pieces: Piece[];
  change?: 'removed' | 'added';
}

export interface Piece {
  text: string;
  marked: boolean;
}

export interface Table {
  columns: { title: string; numeric?: boolean }[];
  /** `notes` are small print under the cells, for a format that has room. */
  rows: { status?: CheckStatus; cells: string[]; notes?: string[] }[];
  /** Names and values, which may be set in several columns. */
  isList?: boolean;
}

export interface Tip {
  title: string;
  evidence: string;
  outlook: string;
}

/** YAML for the reader to paste. */
export interface Offer {
  title: string;
  instruction: string;
  lines: string[];
}

export const text = (title: string): Table['columns'][number] => ({ title });
export const numeric = (title: string): Table['columns'][number] => ({ title, numeric: true });

export const joinLine = ({ label, text }: Line): string => (label ? `${label}: ${text}` : text);
