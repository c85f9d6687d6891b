import { plural } from '@llm-gate/core/base';
import { DataTable, Section, Tiles } from '@llm-gate/core/page';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Breakdown, Overview, Point } from '../../../api/overview.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../period.ts';
import { pick, type Query, queryString } from '../address.ts';
import { useAnswer } from '../answers.ts';
import { Empty, Loaded } from '../parts/loaded.tsx';
import { basisOf, columnOf, type Figures, formatMetric, measured, titleOf } from '../parts/metrics.ts';
import { Choice, SELECTION, Selection } from '../parts/selection.tsx';
import { type Course, type Line, LineLegend, Trend } from '../parts/trend.tsx';
import { formatTime } from '../time.ts';
import type { PageProps } from './page.ts';

const METRICS = ['requests', 'p95_latency_ms', 'error_rate', 'total_cost_usd', 'avg_cost_usd', 'avg_quality'];

const FIELDS = [
  { field: 'project', title: 'Project', filter: 'project_name' },
  { field: 'route', title: 'Route', filter: 'route' },
  { field: 'model', title: 'Model', filter: 'model' },
] as const;

export function OverviewPage({ query, info }: PageProps): VNode {
  const answer = useAnswer<Overview>(`overview${queryString(pick(query, [...SELECTION, 'group_by']))}`, { live: true });
  const splits = FIELDS.map(({ field, title }): [string, string] => [field, title]);
  return (
    <>
      <h1>Overview</h1>
      <div class="controls">
        <Selection query={query} info={info} />
        <Choice query={query} name="group_by" label="Split charts by" options={[['', 'Nothing'], ...splits]} />
      </div>
      <Loaded answer={answer}>
        {(overview) =>
          overview.totals.requests ? (
            <Results overview={overview} query={query} />
          ) : (
            <Empty title="No calls here">
              {info.projects.length > 0
                ? 'Choose a longer period, or fewer filters.'
                : 'Point the tracer at this server, or send traces to POST /traces.'}
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function Results({ overview, query }: { overview: Overview; query: Query }): VNode {
  const { series, step_ms, since, until } = overview;
  const totals = { metrics: overview.totals, samples: overview.samples };
  const metrics = measured(METRICS, [totals]);
  const { course, lines } = useMemo(() => ({ course: courseOf(overview), lines: linesOf(overview) }), [overview]);
  const cellOf = (row: Figures, metric: string): VNode => (
    <>
      {formatMetric(row, metric)}
      <small class="muted basis">{basisOf(row, metric)}</small>
    </>
  );
  const tableOf = (title: string, rows: (Figures & { name: VNode | string })[]) => ({
    columns: [{ title }, ...metrics.map(columnOf)],
    rows: rows.map((row) => ({ cells: [row.name, ...metrics.map((metric) => cellOf(row, metric))] })),
  });
  const linkTo = (filter: string, { value }: Breakdown): VNode | string =>
    value === null ? '(none)' : <a href={queryString({ ...query, [filter]: value })}>{value}</a>;
  const steps = series.map((point) => ({ ...point, name: formatTime(point.time, 'minute') })).reverse();

  return (
    <>
      <p class="muted period">
        Model calls from {formatTime(since, 'date')} to {formatTime(until, 'date')}
      </p>
      <Tiles
        tiles={metrics.map((metric) => ({
          label: titleOf(metric),
          value: formatMetric(totals, metric),
          note: basisOf(totals, metric),
        }))}
      />
      <Section
        id="trends"
        title="Over time"
        lead={`Each point covers ${describeStep(step_ms)}. The first and the last may cover less.`}
      >
        {lines[0]?.name && <LineLegend lines={lines} />}
        <div class="panels roomy">
          {metrics.map((metric) => (
            <Trend key={metric} metric={metric} course={course} lines={lines} />
          ))}
        </div>
        <details class="aside">
          <summary>Totals over time, as a table</summary>
          <DataTable label="Totals over time" table={tableOf('From', steps)} />
        </details>
      </Section>
      {FIELDS.map(({ field, title, filter }) => (
        <Section key={field} id={`by-${field}`} title={`By ${field}`}>
          <DataTable
            label={`By ${field}`}
            few={8}
            table={tableOf(
              title,
              overview[`by_${field}`].map((row) => ({ ...row, name: linkTo(filter, row) })),
            )}
          />
        </Section>
      ))}
    </>
  );
}

function courseOf({ series, since, until }: Overview): Course {
  const isShort = Date.parse(until) - Date.parse(since) < 5 * DAY_MS;
  return {
    positions: series.map(({ time }) => Date.parse(time) / 1000),
    isTime: true,
    describeTick: (seconds) => formatTime(seconds * 1000, isShort ? 'hour' : 'day'),
    describePoint: (index) => formatTime(series[index]?.time ?? since, 'minute'),
  };
}

function linesOf(overview: Overview): Line[] {
  const lineOf = (name: string, series: Point[]): Line => ({ name, points: series });
  const split = FIELDS.flatMap(({ field }) => overview[`by_${field}`]).flatMap(({ value, series }) =>
    series ? [lineOf(value ?? '(none)', series)] : [],
  );
  return split.length > 0 ? split : [lineOf('', overview.series)];
}

function describeStep(ms: number): string {
  if (ms % DAY_MS === 0) return plural(ms / DAY_MS, 'day');
  return ms % HOUR_MS === 0 ? plural(ms / HOUR_MS, 'hour') : plural(ms / MINUTE_MS, 'minute');
}
