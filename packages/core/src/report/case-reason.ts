import type { CaseResult } from './case-result.ts';

const FINISHES = {
  truncated: 'the answer was cut off',
  refused: 'the model refused',
  'tool-call': 'a tool was called',
};

/** Why a case did not pass, in a line. */
export function mainReasonOf(result: Partial<CaseResult>): string | undefined {
  const { repeats, finish, error } = result;
  const parts = [
    repeats && `passed ${repeats.passed} of ${repeats.total}`,
    finish && !error && FINISHES[finish],
    error ?? decidingReasonOf(result),
  ];
  return parts.filter(Boolean).join('; ') || undefined;
}

/** That of a required evaluator, or else of one that failed: among them, the one with no score or the lowest. */
function decidingReasonOf({ unmet, failed, reasons = {}, scores = {} }: Partial<CaseResult>): string | undefined {
  const [lowest] = (unmet ?? failed ?? Object.keys(reasons)).toSorted((a, b) => (scores[a] ?? -1) - (scores[b] ?? -1));
  return lowest !== undefined && Object.hasOwn(reasons, lowest) ? `${lowest}: ${reasons[lowest]}` : undefined;
}
