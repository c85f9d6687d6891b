import { truncate } from '@llm-gate/core/base';
import { formatValue } from '@llm-gate/core/measure';
import { DataTable, PAGE_SIZE, Status } from '@llm-gate/core/page';
import type { VNode } from 'preact';
import type { Trace } from '../../../api/traces.ts';
import { pick, type Query, queryString } from '../address.ts';
import { useAnswer } from '../answers.ts';
import { Download } from '../parts/download.tsx';
import { Listing, pagingOf } from '../parts/listing.tsx';
import { Empty, Loaded } from '../parts/loaded.tsx';
import { formatDuration } from '../parts/metrics.ts';
import { Choice, Field, queryAsTyped, SELECTION, Selection } from '../parts/selection.tsx';
import { formatTime } from '../time.ts';
import type { PageProps } from './page.ts';

const FILTERS = [...SELECTION, 'search', 'run_name', 'kind', 'status', 'min_latency_ms', 'max_quality'];

const STATUSES: [string, string][] = [
  ['', 'All'],
  ['success', 'Success'],
  ['error', 'Error'],
];

const KINDS: [string, string][] = [
  ['', 'Model calls'],
  ['task', 'Tasks'],
  ['tool', 'Tools'],
];

const ORDERS: [string, string][] = [
  ['', 'Newest'],
  ['slowest', 'Slowest'],
  ['costliest', 'Most expensive'],
  ['lowest-quality', 'Lowest quality'],
];

/** The trace's own page has the rest. */
const LONGEST_NAME = 60;

const COLUMNS = [
  ...['Trace', 'Status', 'Route', 'Model'].map((title) => ({ title })),
  ...['Latency', 'Cost', 'Quality'].map((title) => ({ title, numeric: true })),
];

/** The period is spelt out, since an export would otherwise hold all time. */
function filterOf(query: Query): Query {
  return { ...pick(query, FILTERS), days_back: query.days_back || '7', kind: query.kind || 'call' };
}

export function TracesPage({ query, info }: PageProps): VNode {
  const filter = filterOf(query);
  const answer = useAnswer<Trace[]>(`traces${queryString({ ...filter, sort: query.sort, ...pagingOf(query) })}`, {
    // A text search may read every trace.
    live: !query.search,
  });
  return (
    <>
      <div class="title">
        <h1>Traces</h1>
        <Download path={() => `export${queryString(filterOf(queryAsTyped()))}`} name="traces.jsonl">
          Export as JSONL
        </Download>
      </div>
      <div class="controls">
        <Selection query={query} info={info} />
        <Choice query={query} name="status" label="Status" options={STATUSES} />
        <Choice query={query} name="sort" label="Order" options={ORDERS} />
      </div>
      <div class="controls">
        <Field query={query} name="search" label="Search by id, name, text or error" />
        <Choice query={query} name="kind" label="Kind" options={KINDS} />
        <Field query={query} name="run_name" label="Run" />
        <Field query={query} name="min_latency_ms" label="Min latency (ms)" isNumber />
        <Field query={query} name="max_quality" label="Max quality" isNumber />
      </div>
      <Loaded answer={answer}>
        {(traces) => (
          <Listing query={query} answer={answer}>
            {traces.length === 0 ? (
              <Empty title="No traces here">Choose a longer period, another kind, or fewer filters.</Empty>
            ) : (
              <DataTable
                label="Traces"
                few={PAGE_SIZE}
                table={{
                  columns: COLUMNS,
                  rows: traces.map((trace) => ({ key: trace.id, cells: cellsOf(trace, query) })),
                }}
              />
            )}
          </Listing>
        )}
      </Loaded>
    </>
  );
}

export function TraceStatus({
  trace: { status, error_type },
  longest = 200,
}: {
  trace: Trace;
  longest?: number;
}): VNode {
  if (status === null) return <span class="muted">no status</span>;
  return status === 'error' ? (
    <Status tone="fail">{truncate(error_type ?? 'error', longest)}</Status>
  ) : (
    <Status tone="pass">ok</Status>
  );
}

function cellsOf(trace: Trace, query: Query): (VNode | string)[] {
  const { id, created_at, project_name, kind, name, prompt, route, model, quality } = trace;
  const notes = [formatTime(created_at, 'minute'), project_name, kind !== 'call' && kind];
  return [
    <span key="trace" class="gist">
      <a href={queryString({ ...query, id })}>{truncate(prompt?.trim() || name || route || id, 120)}</a>
      <small class="muted">{notes.filter(Boolean).join(' · ')}</small>
    </span>,
    <TraceStatus key="status" trace={trace} longest={20} />,
    truncate(route ?? '–', LONGEST_NAME),
    truncate(model ?? '–', LONGEST_NAME),
    formatDuration(trace.latency_ms),
    formatValue(trace.cost_usd, 'usd'),
    quality === null && trace.eval_status === 'pending' ? 'pending' : formatValue(quality, 'score'),
  ];
}
