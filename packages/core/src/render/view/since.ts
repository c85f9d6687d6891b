import { listSome, plural } from '../../base/text/words.ts';
import { type CaseResult, resultKey, resultNamer } from '../../report/case-result.ts';
import type { Report } from '../../report/report.ts';

/** How one run of a suite differs from the one just before it. */
export function describeSince(earlier: Report, { cases = [], decision }: Report): string {
  const before = new Map(earlier.cases?.map((result) => [resultKey(result), result]));
  const nameOf = resultNamer(cases);
  const part = (words: string, isOne: (now: CaseResult, was?: CaseResult) => boolean): string[] => {
    const some = cases.filter((result) => isOne(result, before.get(resultKey(result))));
    return some.length > 0 ? [`${words}: ${listSome(some.map(nameOf), 6)}.`] : [];
  };
  const gone = before.size - cases.filter((result) => before.has(resultKey(result))).length;
  const parts = [
    ...(decision === earlier.decision ? [] : [`The verdict went from ${earlier.decision} to ${decision}.`]),
    ...part('No longer passing', (now, was) => was?.status === 'passed' && now.status !== 'passed'),
    ...part('Now passing', (now, was) => was !== undefined && was.status !== 'passed' && now.status === 'passed'),
    ...part(
      'Another answer with the same result',
      (now, was) => was?.status === now.status && was.response !== now.response,
    ),
    ...part('New', (_, was) => !was),
    ...(gone > 0 ? [`${plural(gone, 'result')} ${gone === 1 ? 'is' : 'are'} gone.`] : []),
  ];
  return parts.length > 0
    ? `Since the last pass:\n${parts.map((line) => `  ${line}`).join('\n')}`
    : 'No result changed since the last pass.';
}
