import { plural, shortCommit, truncate } from '@llm-gate/core/base';
import { describeLabels } from '@llm-gate/core/measure';
import { DataTable, Facts, Legend, Link, PAGE_SIZE, ReportView, Section, Status, type Tone } from '@llm-gate/core/page';
import type { Report } from '@llm-gate/core/report';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GateHistory, GateRun } from '../../../api/reports.ts';
import { pick, type Query, queryString } from '../address.ts';
import { useAnswer } from '../answers.ts';
import { Listing, pagingOf } from '../parts/listing.tsx';
import { Empty, Failure, Loaded } from '../parts/loaded.tsx';
import { columnOf, formatMetric, measured } from '../parts/metrics.ts';
import { anyOf, Choice } from '../parts/selection.tsx';
import { type Course, Trend } from '../parts/trend.tsx';
import { formatTime } from '../time.ts';
import type { PageProps } from './page.ts';

const METRICS = ['pass_rate', 'avg_quality', 'p95_latency_ms', 'error_rate', 'avg_cost_usd'];

export function HistoryPage({ query, info }: PageProps): VNode {
  const filter = pick(query, ['project_name', 'branch']);
  const answer = useAnswer<GateRun[]>(`reports${queryString({ ...filter, ...pagingOf(query) })}`, { live: true });
  const history = useAnswer<GateHistory[]>(`history${queryString(filter)}`, { live: true });
  return (
    <>
      <h1>Gate history</h1>
      <div class="controls few">
        <Choice query={query} name="project_name" label="Project" options={anyOf(info.projects)} />
        <Choice query={query} name="branch" label="Branch" options={anyOf(info.branches)} />
      </div>
      {/* They are shown together, so that the charts do not push down a list that is being read. */}
      <Loaded answer={history.data || history.error ? answer : { isLoading: true }}>
        {(runs) => (
          <>
            {history.error && !answer.error && <Failure message={history.error} />}
            {history.data && <Trends histories={history.data} />}
            <Listing query={query} answer={answer}>
              {runs.length === 0 ? (
                <Empty title="No gate runs here">After each gate, send its report.json to POST /reports.</Empty>
              ) : (
                <Runs runs={runs} query={query} />
              )}
            </Listing>
          </>
        )}
      </Loaded>
    </>
  );
}

export function ReportPage({ query }: PageProps): VNode {
  const answer = useAnswer<Report>(`reports/${encodeURIComponent(query.id ?? '')}`);
  const [run] = useAnswer<GateRun[]>(`reports${queryString({ id: query.id })}`).data ?? [];
  return (
    <>
      <p class="back">
        <a href={queryString({ ...query, id: '' })}>← Gate history</a>
      </p>
      {run && <Origin run={run} />}
      <Loaded answer={answer}>{(report) => <ReportView report={report} />}</Loaded>
    </>
  );
}

function Origin({ run: { project_name, branch, commit, created_at, url } }: { run: GateRun }): VNode {
  return (
    <div class="card origin">
      <Facts
        facts={[
          ['Project', project_name],
          ['Branch', branch],
          ['Commit', commit && shortCommit(commit)],
          ['Received', formatTime(created_at, 'date')],
          ['CI run', url && <Link url={url}>Open</Link>],
        ]}
      />
    </div>
  );
}

const gateOf = ({ project_name, name, subject }: GateRun): string => `${project_name} (${name ?? subject})`;
const commitOf = ({ commit }: Pick<GateRun, 'commit'>): string => (commit ? shortCommit(commit) : 'no commit');

function Trends({ histories }: { histories: GateHistory[] }): VNode[] {
  const gates = useMemo(
    () =>
      histories
        .filter(({ runs }) => runs.length > 1)
        .map((history) => ({
          gate: `${history.project_name} (${history.gate})`,
          lead: leadOf(history),
          metrics: measured(METRICS, history.runs),
          course: courseOf(history.runs),
          lines: [{ name: '', points: history.runs }],
        })),
    [histories],
  );
  return gates.map(({ gate, lead, metrics, course, lines }, index) => (
    <Section key={gate} id={`gate-${index}`} title={gate} lead={lead}>
      <Legend items={{ dot: 'Go', 'ring fail': 'No-go' }} />
      <div class="panels across">
        {metrics.map((metric) => (
          <Trend key={metric} metric={metric} course={course} lines={lines} />
        ))}
      </div>
    </Section>
  ));
}

function leadOf({ runs, total, branch, has_other_branches }: GateHistory): string {
  const count = `${runs.length < total ? `The last ${runs.length} of ` : ''}${plural(total, 'run')}`;
  const others = has_other_branches ? ' Choose a branch above to chart another.' : '';
  return `${count} ${branch === null ? 'with no branch' : `on ${branch}`}.${others}`;
}

function courseOf(runs: GateHistory['runs']): Course {
  const isRerun = (index: number): boolean =>
    Boolean(runs[index]?.commit) && runs[index]?.commit === runs[index - 1]?.commit;
  const commits = runs.map(commitOf);
  return {
    positions: runs.map((_, index) => index),
    isTime: false,
    describeTick: (index) => commits[index] ?? '',
    tickWidth: 26 + 7 * Math.max(...commits.map(({ length }) => length)),
    describePoint: (index) => `${commits[index]}${isRerun(index) ? ', run again' : ''}: ${runs[index]?.decision}`,
    marked: runs.flatMap(({ decision }, index) => (decision === 'no-go' ? [index] : [])),
  };
}

function Runs({ runs, query }: { runs: GateRun[]; query: Query }): VNode {
  const metrics = measured(METRICS, runs);
  const namesGate = runs.length === 1 || new Set(runs.map(gateOf)).size > 1;
  const columns = [{ title: 'Verdict' }, { title: 'Commit' }, { title: 'Findings' }, ...metrics.map(columnOf)];
  const rows = runs.map((run) => ({
    key: run.id,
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
      ...metrics.map((metric) => formatMetric(run, metric)),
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
