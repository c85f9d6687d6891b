import type { VNode } from 'preact';
import uPlot from 'uplot';
import { plural } from '../../../../base/text/words.ts';
import { formatAgainst, formatValue } from '../../../../measure/metrics/format.ts';
import { isReplayed } from '../../../../report/case-result.ts';
import type { Report } from '../../../../report/report.ts';
import { breachedLimits } from '../../../view/tables.ts';
import { describeScope } from '../../../view/verdict.ts';
import { commonBins, latencyPanels, type Sides } from '../../figures/distribution.ts';
import { logTicks } from '../../figures/ticks.ts';
import { Breakable } from '../parts/breakable.tsx';
import { axis, Chart, type ChartSpec, Legend, type Theme } from '../parts/chart.tsx';
import { useFirstFew } from '../parts/first-few.tsx';
import type { Content } from './content.ts';

export function latency(report: Report): Content {
  const panels = latencyPanels(report);
  if (panels.length === 0) return undefined;
  const noun = report.subject === 'tasks' ? 'task' : 'call';
  const untimed = report.cases?.some(isReplayed) ? ' Replayed answers were not timed, and are left out.' : '';
  return {
    title: 'Latency',
    lead: `The share of ${noun}s at each latency, on a logarithmic axis.${untimed}`,
    body: <Panels panels={panels} noun={noun} report={report} limitOf={breachedLimits(report)} />,
  };
}

interface PanelProps {
  report: Report;
  noun: string;
  limitOf: ReturnType<typeof breachedLimits>;
}

function Panels({ panels, ...common }: PanelProps & { panels: Sides[] }): VNode {
  const [shown, more] = useFirstFew(panels, 6, 24);
  return (
    <>
      {panels.some((sides) => sides.length > 1) && <Legend items={{ area: 'Candidate', dashed: 'Baseline' }} />}
      <div class="panels">
        {shown.map((sides) => (
          <Panel sides={sides} {...common} />
        ))}
      </div>
      {more}
    </>
  );
}

function Panel({ sides, report, noun, limitOf }: PanelProps & { sides: Sides }): VNode {
  const [now] = sides;
  const name = describeScope(now.labels, report);
  const percentile = (p: string): string =>
    sides
      .map(({ metrics }) => formatAgainst(metrics[`${p}_latency_ms`], limitOf(now.labels, `${p}_latency_ms`), 'ms'))
      .reverse()
      .join(' → ');
  return (
    <figure class="card panel">
      <figcaption>
        <h3>
          <Breakable>{name}</Breakable>
        </h3>
        <span class="muted">{plural(now.measures.latency_ms?.count ?? 0, noun)}</span>
      </figcaption>
      <Chart label={`Distribution of latency on ${name}`} height={150} spec={(theme) => specOf(sides, theme)} />
      <dl class="percentiles">
        {['p50', 'p95'].map((p) => (
          <div key={p}>
            <dt>{p}</dt>
            <dd>{percentile(p)}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

function specOf(sides: Sides, theme: Theme): ChartSpec {
  const { edges, shares } = commonBins(sides.flatMap(({ measures }) => measures.latency_ms?.histogram ?? []));
  const steps = { paths: uPlot.paths.stepped?.({ align: 1 }), points: { show: false }, width: 1.5 };
  const styles = [
    { ...steps, stroke: theme.accent, fill: theme.wash },
    { ...steps, stroke: theme.text, dash: [4 * uPlot.pxRatio, 3 * uPlot.pxRatio], width: 1 },
  ];
  return {
    data: [edges, ...shares.map((bins) => [...bins, 0])],
    series: [{}, ...styles.slice(0, shares.length)],
    scales: {
      x: { time: false, distr: 3, range: (_, min, max) => [min, max] },
      y: { range: (_, __, max) => [0, max * 1.05] },
    },
    axes: [
      axis(theme, (ms) => formatValue(ms, 'ms', 1), {
        size: 24,
        grid: { show: false },
        splits: (plot, _, min, max) => logTicks(min, max, Math.floor(plot.width / 75)),
      }),
      axis(theme, (share) => formatValue(share, 'share'), { size: 42, space: 36 }),
    ],
  };
}
