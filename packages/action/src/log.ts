import { error, group, info, notice, warning } from '@actions/core';
import { escapeLogLines, truncate } from '@llm-gate/core/base';

const LEVELS = { error, warning, notice };

export type Level = keyof typeof LEVELS;

export interface Annotation {
  level: Level;
  message: string;
  title?: string;
  /** From the root of the repository. */
  file?: string;
  line?: number;
}

/** The runner drops the annotations of a step beyond this many of a level, and cuts each message at this length. */
const MOST_OF_A_LEVEL = 10;
const LONGEST_MESSAGE = 4096;
const LONGEST_TITLE = 255;

/** The step's log. Whatever passes through it stays text, and cannot become a workflow command. */
export class Log {
  // One error is held back, for the reason that the step fails.
  readonly #room: Record<Level, number> = {
    error: MOST_OF_A_LEVEL - 1,
    warning: MOST_OF_A_LEVEL,
    notice: MOST_OF_A_LEVEL,
  };

  info(message: string): void {
    info(escapeLogLines(message));
  }

  warn(message: string): void {
    if (!this.annotate({ level: 'warning', message })) this.info(`Warning: ${message}`);
  }

  /** Folds away what the toolkit logs during `work`. */
  fold<T>(title: string, work: () => Promise<T>): Promise<T> {
    return group(title, work);
  }

  /** False when the level has no room left. */
  annotate(annotation: Annotation): boolean {
    if (this.#room[annotation.level] === 0) return false;
    this.#room[annotation.level] -= 1;
    issue(annotation);
    return true;
  }

  /** Says why the step fails. */
  fail(annotation: Omit<Annotation, 'level'>): void {
    issue({ ...annotation, level: 'error' });
  }
}

function issue({ level, message, title = 'llm-gate', file, line }: Annotation): void {
  LEVELS[level](truncate(escapeLogLines(message), LONGEST_MESSAGE), {
    title: truncate(escapeLogLines(title), LONGEST_TITLE),
    file: file && escapeLogLines(file),
    startLine: file ? line : undefined,
  });
}
