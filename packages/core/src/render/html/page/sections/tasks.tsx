import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../../../base/text/words.ts';
import type { Report } from '../../../../contract/report/report.ts';
import type { TraceCard } from '../../../../contract/tasks/trace-card.ts';
import { formatValue } from '../../../../measure/metrics/format.ts';
import { useFirstFew } from '../parts/first-few.tsx';
import { Status } from '../parts/status.tsx';
import { Timeline } from '../parts/timeline.tsx';
import type { Content } from './content.ts';

const OPEN_AT_FIRST = 3;

export function tasks({ trace_cards = [] }: Report): Content {
  if (trace_cards.length === 0) return undefined;
  const concern = ({ success, loop_risk }: TraceCard): number => Number(!success) * 2 + Number(loop_risk);
  const cards = trace_cards.toSorted(
    (a, b) => concern(b) - concern(a) || (b.wasted_cost_usd ?? 0) - (a.wasted_cost_usd ?? 0),
  );
  return {
    title: 'Tasks',
    lead: 'One TraceCard a task, with the failed and the wasteful first.',
    body: <Cards cards={cards} />,
  };
}

function Cards({ cards }: { cards: TraceCard[] }): VNode {
  const [shown, more] = useFirstFew(cards, 10, 50);
  return (
    <>
      <div class="stack">
        {shown.map((card, index) => (
          <Card card={card} startsOpen={index < OPEN_AT_FIRST} />
        ))}
      </div>
      {more}
    </>
  );
}

function Card({ card, startsOpen }: { card: TraceCard; startsOpen: boolean }): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const counted = (count: number, one: string, many?: string): string | false => count > 0 && plural(count, one, many);
  const totals = [
    card.total_latency_ms !== null && formatValue(card.total_latency_ms, 'ms'),
    card.total_cost_usd !== null && formatValue(card.total_cost_usd, 'usd'),
    card.wasted_cost_usd && `${formatValue(card.wasted_cost_usd, 'usd')} wasted`,
    counted((card.input_tokens ?? 0) + (card.output_tokens ?? 0), 'token'),
    counted(card.retry_count, 'retry', 'retries'),
    counted(card.failed_tool_call_count, 'failed tool call'),
    counted(card.repeated_step_count, 'repeated step'),
    counted(card.cache_hit_count, 'cache hit'),
  ];
  return (
    <details class="card task" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <strong>{card.task_id}</strong>
        <Status tone={card.success ? 'pass' : 'fail'}>{card.outcome}</Status>
        {card.loop_risk && <Status tone="warn">loop risk</Status>}
        <small class="muted">{totals.filter(Boolean).join(' · ')}</small>
      </summary>
      {isOpen && <Timeline events={card.events} />}
    </details>
  );
}
