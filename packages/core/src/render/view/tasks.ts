import { plural } from '../../base/text/words.ts';
import type { Check } from '../../report/check.ts';
import type { Report } from '../../report/report.ts';
import { decidingFailureOf } from '../../trace/task.ts';
import type { TraceCard } from '../../trace/trace-card.ts';
import { joinAlike } from './alike.ts';
import type { CaseFinding } from './blocks.ts';
import { isOfErrors } from './subjects.ts';

/** A suite's tasks are its cases, which are listed as such. */
export function taskFindingsOf({ trace_cards = [], cases, decision }: Report, blocking: Check[]): CaseFinding[] {
  const isNoGo = decision === 'no-go';
  const findings = trace_cards
    .filter(({ success, failed_evaluators }) => failed_evaluators || (!success && !cases))
    .map(
      (card): CaseFinding => ({
        tone: isNoGo ? 'fail' : 'warn',
        state: 'failed',
        isInView: card.failed_evaluators ? isNoGo : blocking.some(isOfErrors),
        name: card.task_id,
        reason: reasonOfTask(card),
      }),
    );
  return joinAlike(
    findings,
    ({ reason }) => reason,
    (_, group) => ({ name: plural(group.length, 'task') }),
  );
}

/** Why a task failed, in a line. */
export function reasonOfTask(card: TraceCard): string | undefined {
  const { events, outcome, failed_evaluators = {} } = card;
  const at = decidingFailureOf(card);
  const step = events[at];
  const parts = [
    outcome !== 'success' && `Its outcome is "${outcome}".`,
    step && `Step ${at + 1} (${step.name}) failed${step.error ? `: ${step.error}` : '.'}`,
    ...Object.entries(failed_evaluators).map(([name, reason]) => `${name}: ${reason}`),
  ];
  return parts.filter(Boolean).join(' ') || undefined;
}
