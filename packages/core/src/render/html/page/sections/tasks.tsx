import type { VNode } from 'preact';
import { groupDigits, plural } from '../../../../base/text/words.ts';
import { findScope } from '../../../../measure/summary/scope.ts';
import type { Report } from '../../../../report/report.ts';
import { isUnpriced } from '../../../../trace/task.ts';
import type { TraceCard } from '../../../../trace/trace-card.ts';
import { TASK_STATES } from '../../figures/task-rows.ts';
import { RowTable } from '../parts/row-table.tsx';
import { Note } from '../parts/status.tsx';
import { Timeline } from '../parts/timeline.tsx';
import type { Content, Shown } from './content.ts';

export function tasks(report: Report, { tasks: rows }: Shown): Content {
  if (rows.length === 0) return undefined;
  const all = report.subject === 'tasks' ? (findScope(report, {})?.metrics.requests ?? 0) : 0;
  const cut =
    all > rows.length ? ` The report keeps the first ${groupDigits(rows.length)} of ${groupDigits(all)}.` : '';
  return {
    title: 'Tasks',
    lead: `Failed tasks come first, then those that may be looping, then the most expensive.${cut}`,
    body: (
      <RowTable
        id="tasks"
        noun="task"
        rows={rows}
        states={TASK_STATES}
        checks={report.checks}
        placeholder="Task, step, model or error"
        renderEvidence={(card) => <TaskEvidence card={card} />}
      />
    ),
  };
}

function TaskEvidence({ card }: { card: TraceCard }): VNode {
  const counted = (count: number, one: string, many?: string): string[] =>
    count > 0 ? [plural(count, one, many)] : [];
  const totals = [
    counted((card.input_tokens ?? 0) + (card.output_tokens ?? 0), 'token'),
    counted(card.retry_count, 'retry', 'retries'),
    counted(card.failed_tool_call_count, 'failed tool call'),
    counted(card.repeated_step_count, 'repeated step'),
    counted(card.cache_hit_count, 'cache hit'),
  ].flat();
  const unpriced = card.events.filter(isUnpriced);
  const tokens = unpriced.reduce(
    (sum, { input_tokens = 0, output_tokens = 0 }) => sum + input_tokens + output_tokens,
    0,
  );
  return (
    <div class="stack">
      {card.outcome === 'success' && !card.success && (
        <Note tone="info">The task reported success. It counts as failed because a step failed.</Note>
      )}
      {Object.entries(card.failed_evaluators ?? {}).map(([name, reason]) => (
        <Note key={name} tone="fail">
          {name}: {reason}
        </Note>
      ))}
      {unpriced.length > 0 && (
        <Note tone="warn">
          The cost leaves out {plural(unpriced.length, 'call')} with no known price
          {tokens > 0 && ` (${plural(tokens, 'token')})`}.
        </Note>
      )}
      <div class="card">
        <Timeline events={card.events} />
      </div>
      {totals.length > 0 && <p class="muted">{totals.join(' · ')}</p>}
    </div>
  );
}
