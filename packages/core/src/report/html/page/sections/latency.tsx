import type { VNode } from 'preact';
import uPlot from 'uplot';
import { formatValue } from '../../../../metrics/format.ts';
import { describeLabels, isAllTraffic, labelsKey } from '../../../../summary/scope.ts';
import type { Scope } from '../../../../summary/summary.ts';
import { plural } from '../../../../text/words.ts';
import type { Report } from '../../../report.ts';
import { commonBins } from '../../figures/distribution.ts';
import { logTicks } from '../../figures/ticks.ts';
import { axis, Chart, type ChartSpec, Legend, type Theme } from '../parts/chart.tsx';
import { useFirstFew } from '../parts/first-few.tsx';
import type { Content } from './content.ts';

/** The candidate's scope, then the baseline's if it has latencies too. */
type Sides = [Scope, ...Scope[]];

const hasLatency = (scope: Scope | undefined): scope is Scope =>
  Boolean(scope?.measures.latency_ms?.histogram?.buckets.length);

export function latency({ scopes, baseline, checks }: Report): Content {
  const timed = scopes.filter(hasLatency);
  const routes = timed.filter(({ labels }) => labels.route !== undefined);
  const before = new Map(baseline?.scopes.map((scope) => [labelsKey(scope.labels), scope]));
  const troubled = new Set(
    checks
      .filter(({ metric, status }) => status !== 'pass' && metric.includes('latency'))
      .map(({ labels }) => labels.route),
  );
  const isTroubled = ({ labels }: Scope): number => Number(troubled.has(labels.route));
  const panels = (routes.length > 0 ? routes : timed.filter(({ labels }) => isAllTraffic(labels)))
    .toSorted((a, b) => isTroubled(b) - isTroubled(a))
    .map((scope): Sides => [scope, ...[before.get(labelsKey(scope.labels))].filter(hasLatency)]);
  if (panels.length === 0) return undefined;
  return {
    title: 'Latency',
    lead: 'The share of calls at each latency, on a logarithmic axis.',
    body: <Panels panels={panels} />,
  };
}

function Panels({ panels }: { panels: Sides[] }): VNode {
  const [shown, more] = useFirstFew(panels, 6, 24);
  return (
    <>
      <Legend items={{ area: 'Candidate', dashed: panels.some((sides) => sides.length > 1) && 'Baseline' }} />
      <div class="panels">
        {shown.map((sides) => (
          <Panel sides={sides} />
        ))}
      </div>
      {more}
    </>
  );
}

function Panel({ sides }: { sides: Sides }): VNode {
  const [now] = sides;
  const name = describeLabels(now.labels);
  const percentile = (p: string): string =>
    sides
      .map(({ metrics }) => formatValue(metrics[`${p}_latency_ms`], 'ms'))
      .reverse()
      .join(' → ');
  return (
    <figure class="card panel">
      <figcaption>
        <h3>{name}</h3>
        <span class="muted">{plural(now.measures.latency_ms?.count ?? 0, 'call')}</span>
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
