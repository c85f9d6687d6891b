import { Facts, Note, Passage, Scores, Section, Timeline } from '@llm-gate/core/page';
import type { TraceEvent } from '@llm-gate/core/trace';
import type { VNode } from 'preact';
import type { EvalStatus, Span, TraceDetail } from '../../../api/traces.ts';
import { type Query, queryString } from '../address.ts';
import { useAnswer } from '../answers.ts';
import { Download } from '../parts/download.tsx';
import { Contexts, UsageTiles } from '../parts/exchange.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { formatTime } from '../time.ts';
import type { PageProps } from './page.ts';
import { TraceStatus } from './traces.tsx';

const SCORING: Record<EvalStatus, string | undefined> = {
  pending: 'It is waiting to be scored. The scores appear here when they are ready.',
  completed: undefined,
  failed: 'A judge gave no verdict. POST /evaluate tries again.',
  skipped: 'Only a model call with an answer, and a prompt or contexts to compare it with, is scored.',
};

export function TracePage({ query }: PageProps): VNode {
  const answer = useAnswer<TraceDetail>(`traces/${encodeURIComponent(query.id ?? '')}`, { live: true });
  return (
    <>
      <p class="back">
        <a href={queryString({ ...query, id: '' })}>← Traces</a>
      </p>
      <Loaded answer={answer}>{(trace) => <Detail trace={trace} query={query} />}</Loaded>
    </>
  );
}

function Detail({ trace, query }: { trace: TraceDetail; query: Query }): VNode {
  const { id, prompt, response, contexts, unsupported, scores, reasons, spans } = trace;
  const linkToSpan = (event: TraceEvent): VNode =>
    event.id === id ? (
      <strong>{event.name}</strong>
    ) : (
      <a href={queryString({ ...query, id: event.id })}>{event.name}</a>
    );
  return (
    <>
      <div class="title">
        <div>
          <h1>{trace.name ?? trace.route ?? 'Trace'}</h1>
          <p class="muted">
            <TraceStatus trace={trace} /> · {formatTime(trace.created_at, 'second')}
          </p>
        </div>
        {prompt !== null && (
          <Download path={`traces/${encodeURIComponent(id)}/case`} name="case.jsonl">
            Download as a regression case
          </Download>
        )}
      </div>
      {trace.case_warning && <Note tone="info">{trace.case_warning}</Note>}
      <UsageTiles usage={trace} />
      {trace.error !== null && (
        <Section id="error" title="Error">
          <Passage title={trace.error_type ?? 'As it was reported'} text={trace.error} />
        </Section>
      )}
      {(prompt ?? response ?? contexts) !== null && (
        <Section id="exchange" title="Prompt and response">
          <div class="side-by-side">
            <div class="stack">
              {prompt !== null && <Passage title="Prompt" text={prompt} />}
              <Contexts contexts={contexts ?? []} />
            </div>
            {response !== null && <Passage title="Response" text={response} unsupported={unsupported} />}
          </div>
        </Section>
      )}
      <Section id="scores" title="Scores" lead={SCORING[trace.eval_status]}>
        {Object.keys(scores).length > 0 && <Scores scores={scores} reasons={reasons} />}
      </Section>
      {spans.length > 1 && (
        <Section id="spans" title="Spans of this request">
          <div class="card">
            <Timeline events={eventsOf(spans)} renderName={linkToSpan} />
          </div>
        </Section>
      )}
      <Section id="details" title="Details">
        <div class="card">
          <Facts
            facts={[
              ['Project', trace.project_name],
              ['Run', trace.run_name],
              ['Route', trace.route],
              ['Model', trace.model],
              ...Object.entries(trace.labels),
              ['Id', id],
              ['Trace id', trace.trace_id],
            ]}
          />
        </div>
      </Section>
    </>
  );
}

function eventsOf(spans: Span[]): TraceEvent[] {
  const start = Date.parse(spans[0]?.created_at ?? '');
  return spans.map((span) => ({
    id: span.id,
    parent_id: span.parent_id ?? undefined,
    event_type: span.kind,
    name: span.name ?? span.kind,
    model: span.model ?? undefined,
    success: span.status !== 'error',
    offset_ms: Date.parse(span.created_at) - start,
    latency_ms: span.latency_ms ?? undefined,
  }));
}
