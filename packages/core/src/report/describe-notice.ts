import { formatSource } from '../base/errors.ts';
import { capitalize } from '../base/text/words.ts';
import type { Notice } from './report.ts';

/** One line, for a command that makes no report. */
export function describeNotice({ level, source, message }: Notice): string {
  return `${capitalize(level)}: ${source ? `${formatSource(source)}: ` : ''}${message}`;
}
