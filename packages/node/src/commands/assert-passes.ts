import { renderText } from '@llm-gate/core/render';
import type { Report } from '@llm-gate/core/report';
import type { AnswerScore } from './score-answer.ts';
/** Throws an error that says what went wrong, unless the report is a go or the answer passed. It suits any test runner. */
export function assertPasses(result: Report | AnswerScore): void {
  const message =
    'decision' in result
      ? result.decision !== 'go' && renderText(result)
      : result.status !== 'passed' && describeScore(result);
  if (!message) return;
  const error = new Error(message);
  // The runner then shows the line of the test.
  Error.captureStackTrace(error, assertPasses);
  throw error;
}

function describeScore({ status, scores, reasons, failed }: AnswerScore): string {
  const culprits = Object.keys(reasons).filter((name) => failed.includes(name) || scores[name] === null);
  return [
    status === 'failed' ? 'The answer failed.' : 'The answer got no verdict.',
    ...culprits.map((name) => `  ${name}: ${reasons[name]}`),
  ].join('\n');
}
