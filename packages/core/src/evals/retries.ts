import { listSome, plural } from '../base/text/words.ts';
import type { CaseResult } from '../report/case-result.ts';
import type { Notice } from '../report/report.ts';

/** A vendor's failed attempt is not the change's doing. An application's is, and its users may get no retry. */
export function retryNotices(results: CaseResult[]): Notice[] {
  const retried = results.filter(({ retries, observations }) => retries && observations[0]?.labels.provider === 'http');
  if (retried.length === 0) return [];
  const attempts = retried.reduce((sum, { retries = 0 }) => sum + retries, 0);
  const applications = listSome([...new Set(retried.map(({ model }) => model))]);
  const ids = [...new Set(retried.map(({ id }) => id))];
  const message =
    `${plural(attempts, 'attempt')} to call ${applications} failed and ${attempts === 1 ? 'was' : 'were'} retried, ` +
    `in ${plural(ids.length, 'case')}: ${listSome(ids)}. To count each as an error, allow the application no retries.`;
  return [{ level: 'warning', message, source: retried[0]?.source }];
}
