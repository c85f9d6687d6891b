import type { ComponentChildren, VNode } from 'preact';
import { plural } from '../../../../base/text/words.ts';
import { formatValue } from '../../../../measure/metrics/format.ts';
import { isUnpriced } from '../../../../trace/task.ts';
import type { TraceEvent } from '../../../../trace/trace-card.ts';
import { timelineOf } from '../../figures/timeline.ts';
import { useFirstFew } from './first-few.tsx';
import { Status } from './status.tsx';

const FIRST_STEPS = 25;
const DEEPEST_INDENT = 6;

interface TimelineProps {
  events: TraceEvent[];
  renderName?: (event: TraceEvent) => ComponentChildren;
}

export function Timeline({ events, renderName = ({ name }) => name }: TimelineProps): VNode {
  const { steps, length, isInferred } = timelineOf(events);
  const numbered = steps.map((step, index) => ({ ...step, index }));
  // A failed step is what the reader came for, however late it is.
  const failed = numbered.filter(({ event }) => !event.success).slice(0, FIRST_STEPS);
  const atFirst = new Set([...numbered.slice(0, FIRST_STEPS), ...failed]);
  const [some, more] = useFirstFew([...new Set([...atFirst, ...numbered])], atFirst.size);
  const shown = some.toSorted((a, b) => a.index - b.index);
  const percent = (ms: number): string => `${(ms / (length || 1)) * 100}%`;
  return (
    <div class="timeline">
      <ol>
        {shown.map(({ event, start, depth, index }) => (
          <li key={index} class={event.success ? undefined : 'failed'}>
            <span style={{ paddingLeft: `${Math.min(depth, DEEPEST_INDENT) * 0.9}rem` }}>
              {renderName(event)} {!event.success && <Status tone="fail">failed</Status>}
              <small class="muted">{`step ${index + 1} · ${describeEvent(event)}`}</small>
            </span>
            <span class="lane" role="img" aria-label={`Starts at ${formatValue(start, 'ms')}`}>
              {event.latency_ms !== undefined && (
                <span style={{ left: percent(start), width: percent(event.latency_ms) }} />
              )}
            </span>
            <span class="numeric">{formatValue(event.latency_ms, 'ms')}</span>
            <span class="numeric muted">
              {event.cost_usd === undefined ? isUnpriced(event) && 'no price' : formatValue(event.cost_usd, 'usd')}
            </span>
          </li>
        ))}
      </ol>
      {more}
      {isInferred && <p class="muted">Steps without a start time are drawn one after another.</p>}
    </div>
  );
}

function describeEvent({ event_type, model, retry_count, cache_hit, repeat_of, error }: TraceEvent): string {
  const retries = retry_count && plural(retry_count, 'retry', 'retries');
  return [
    event_type.replaceAll('_', ' '),
    model,
    retries,
    cache_hit && 'cache hit',
    repeat_of !== undefined && 'a repeat',
    error,
  ]
    .filter(Boolean)
    .join(' · ');
}
