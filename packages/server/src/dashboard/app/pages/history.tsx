import { plural, truncate } from '@llm-gate/core/base';
import type { Report } from '@llm-gate/core/contract';
import { describeLabels } from '@llm-gate/core/measure';
import { DataTable, Legend, Link, ReportView, Section, Status, type Tone } from '@llm-gate/core/page';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GateRun } from '../../../api/reports.ts';
import { pick, type Query, queryString } from '../address.ts';
import { Empty, Loaded } from '../parts/loaded.tsx';
import { columnOf, formatMetric, measured } from '../parts/metrics.ts';
import { PAGE_SIZE, Pager, pagingOf } from '../parts/pager.tsx';
import { anyOf, Choice, Field } from '../parts/selection.tsx';
import { type Course, Trend } from '../parts/trend.tsx';
import { useAnswer } from '../server.ts';
import { formatTime } from '../time.ts';
import type { PageProps } from './page.ts';

const METRICS = ['p95_latency_ms', 'error_rate', 'avg_cost_usd', 'avg_quality'];

export function HistoryPage({ query, info }: PageProps): VNode {
  const filter = { ...pick(query, ['project_name', 'branch']), ...pagingOf(query) };
  const answer = useAnswer<GateRun[]>(`reports${queryString(filter)}`);
  return (
    <>
      <h1>Gate history</h1>
      <div class="controls few">
        <Choice query={query} name="project_name" label="Project" options={anyOf(info.projects)} />
        <Field query={query} name="branch" label="Branch" />
      </div>
      <Loaded answer={answer}>
        {(runs) => (
          <>
            {runs.length === 0 ? (
              <Empty title="No gate runs here">After each gate, send its report.json to POST /reports.</Empty>
            ) : (
              <>
                <Trends runs={runs} />
                <Runs runs={runs.slice(0, PAGE_SIZE)} query={query} />
              </>
            )}
            <Pager query={query} received={runs.length} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function ReportPage({ query }: PageProps): VNode {
  const answer = useAnswer<Report>(`reports/${encodeURIComponent(query.id ?? '')}`);
  return (
    <>
      <p class="back">
        <a href={queryString({ ...query, id: '' })}>← Gate history</a>
      </p>
      <Loaded answer={answer}>{(report) => <ReportView report={report} />}</Loaded>
    </>
  );
}

const gateOf = ({ project_name, name, subject }: GateRun): string => `${project_name} (${name ?? subject})`;
const commitOf = ({ commit }: GateRun): string => commit?.slice(0, 7) ?? 'no commit';

/** One line can only join runs of the same gate, so each gate has its own charts. */
function Trends({ runs }: { runs: GateRun[] }): VNode[] {
  const gates = useMemo(() => {
    const oldestFirst = runs.slice(0, PAGE_SIZE).reverse();
    return [...new Set(runs.map(gateOf))].flatMap((gate) => {
      const own = oldestFirst.filter((run) => gateOf(run) === gate);
      const lines = [{ name: '', points: own.map(({ metrics }) => metrics) }];
      return own.length > 1 ? [{ gate, metrics: measured(METRICS, own), course: courseOf(own), lines }] : [];
    });
  }, [runs]);
  return gates.map(({ gate, metrics, course, lines }, index) => (
    <Section key={gate} id={`gate-${index}`} title={gate}>
      <Legend items={{ dot: 'Go', 'ring fail': 'No-go' }} />
      <div class="panels across">
        {metrics.map((metric) => (
          <Trend key={metric} metric={metric} course={course} lines={lines} />
        ))}
      </div>
    </Section>
  ));
}

function courseOf(runs: GateRun[]): Course {
  const commits = runs.map(commitOf);
  return {
    positions: runs.map((_, index) => index),
    isTime: false,
    describeTick: (index) => commits[index] ?? '',
    describePoint: (index) => `${commits[index]}: ${runs[index]?.decision}`,
    marked: runs.flatMap(({ decision }, index) => (decision === 'no-go' ? [index] : [])),
  };
}

function Runs({ runs, query }: { runs: GateRun[]; query: Query }): VNode {
  const metrics = measured(METRICS, runs);
  const namesGate = runs.length === 1 || new Set(runs.map(gateOf)).size > 1;
  const columns = [{ title: 'Verdict' }, { title: 'Commit' }, { title: 'Findings' }, ...metrics.map(columnOf)];
  const rows = runs.map((run) => ({
    cells: [
      <Status key="verdict" tone={toneOf(run)}>
        {run.decision === 'go' ? 'Go' : 'No-go'}
      </Status>,
      <span key="commit">
        <a href={queryString({ ...query, id: run.id })}>{commitOf(run)}</a> {run.branch}
        <small class="muted">
          <Link url={run.url ?? undefined}>{formatTime(run.created_at, 'minute')}</Link>
        </small>
      </span>,
      <span key="findings" class="prose">
        {describeFindings(run)}
        {namesGate && <small class="muted">{gateOf(run)}</small>}
      </span>,
      ...metrics.map((metric) => formatMetric(run.metrics, metric)),
    ],
  }));
  return (
    <Section id="runs" title="Runs" lead="The newest first. A commit leads to its full report.">
      <DataTable label="Gate runs" table={{ columns, rows }} few={PAGE_SIZE} />
    </Section>
  );
}

function toneOf({ decision, checks }: GateRun): Tone {
  if (decision === 'no-go') return 'fail';
  return checks.warn > 0 || checks.pass === 0 ? 'warn' : 'pass';
}

function describeFindings({
  decision,
  findings: [worst],
  checks: { pass, warn, fail, inconclusive },
}: GateRun): string {
  if (!worst || (decision === 'go' && warn === 0)) {
    return `${plural(pass, 'check')} passed${inconclusive > 0 ? `, ${inconclusive} inconclusive` : ''}`;
  }
  const others = fail + warn > 1 ? ` And ${fail + warn - 1} more.` : '';
  return `${describeLabels(worst.labels)}: ${truncate(worst.message, 160)}${others}`;
}
