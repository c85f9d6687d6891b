import type { VNode } from 'preact';
import uPlot from 'uplot';
import { truncate } from '../../../../base/text/words.ts';
import type { Report } from '../../../../contract/report/report.ts';
import { formatValue } from '../../../../measure/metrics/format.ts';
import { modelTable, type Table } from '../../../report/tables.ts';
import { type ModelPoint, modelPoints } from '../../figures/costs.ts';
import { logTicks } from '../../figures/ticks.ts';
import { axis, Chart, type ChartSpec, Legend, type Theme } from '../parts/chart.tsx';
import { DataTable } from '../parts/data-table.tsx';
import type { Content } from './content.ts';

export function models(report: Report): Content {
  const points = modelPoints(report.segments);
  const ranking = modelTable(report);
  if (points.length < 2) return ranking && { title: 'Models', body: <DataTable label="Models" table={ranking} /> };
  const caveat = report.subject === 'eval' ? '' : ' In recorded traffic, the models may have had different work.';
  return {
    title: 'Quality against cost',
    lead: `A model is on the frontier unless another is as good for less, or better for the same.${caveat}`,
    body: (
      <>
        <Frontier points={points} />
        <DataTable label="Models" table={ranking ?? tableOf(points)} />
      </>
    ),
  };
}

function Frontier({ points }: { points: ModelPoint[] }): VNode {
  const best = points.filter(({ onFrontier }) => onFrontier).map(({ model }) => model);
  return (
    <>
      <Legend items={{ dot: 'On the frontier', ring: best.length < points.length && 'Beaten by another' }} />
      <div class="card panel">
        <Chart
          label={`Quality against cost. On the frontier: ${best.join(', ')}`}
          height={280}
          spec={(theme) => specOf(points, theme)}
        />
      </div>
    </>
  );
}

function tableOf(points: ModelPoint[]): Table {
  return {
    columns: [
      { title: 'Model' },
      { title: 'Quality', numeric: true },
      { title: 'Cost per call', numeric: true },
      { title: 'On the frontier' },
    ],
    rows: points.map(({ model, quality, cost, onFrontier }) => ({
      cells: [model, formatValue(quality, 'score'), formatValue(cost, 'usd'), onFrontier ? 'yes' : 'no'],
    })),
  };
}

function specOf(points: ModelPoint[], theme: Theme): ChartSpec {
  const costs = points.map(({ cost }) => cost);
  const [cheapest, dearest] = [Math.min(...costs), Math.max(...costs)];
  const isLogarithmic = cheapest > 0 && dearest / cheapest > 20;
  const qualities = (wanted: boolean) =>
    points.map(({ quality, onFrontier }) => (onFrontier === wanted ? quality : null));
  return {
    data: [costs, qualities(true), qualities(false)],
    series: [
      {},
      { stroke: theme.accent, width: 1.5, spanGaps: true, points: { show: true, size: 11, fill: theme.accent } },
      { stroke: theme.muted, paths: () => null, points: { show: true, size: 11, width: 2, fill: theme.surface } },
    ],
    scales: {
      x: isLogarithmic
        ? { time: false, distr: 3, range: () => [cheapest / 1.6, dearest * 1.6] }
        : { time: false, range: () => [0, dearest * 1.12 || 1] },
      y: { range: (_, min, max) => [Math.max(0, min - 0.08), Math.min(1, max + 0.05)] },
    },
    padding: [24, 16, 0, 0],
    axes: [
      axis(theme, (usd) => formatValue(usd, 'usd'), {
        label: `Cost per call${isLogarithmic ? ' (logarithmic)' : ''}`,
        size: 28,
        labelSize: 18,
        space: 90,
        grid: { show: false },
        ...(isLogarithmic && { splits: (plot, _, min, max) => logTicks(min, max, Math.floor(plot.width / 120)) }),
      }),
      axis(theme, (score) => formatValue(score, 'score'), { label: 'Quality', size: 42, labelSize: 18, space: 44 }),
    ],
    hooks: { draw: [(plot) => drawNames(plot, points, theme)] },
  };
}

/** Above each point or, where another name is already there, on the next free line below it. */
function drawNames(plot: uPlot, points: ModelPoint[], theme: Theme): void {
  const { ctx, bbox } = plot;
  const lineHeight = 15 * uPlot.pxRatio;
  const taken: { left: number; right: number; y: number }[] = [];
  ctx.save();
  ctx.font = theme.font.replace('12px', `${12 * uPlot.pxRatio}px`);
  Object.assign(ctx, { textAlign: 'left', textBaseline: 'middle', lineJoin: 'round', lineWidth: 4 * uPlot.pxRatio });
  Object.assign(ctx, { fillStyle: theme.text, strokeStyle: theme.surface });
  for (const { model, cost, quality } of points) {
    const name = truncate(model, 32);
    const { width } = ctx.measureText(name);
    const centred = plot.valToPos(cost, 'x', true) - width / 2;
    const left = Math.max(bbox.left, Math.min(centred, bbox.left + bbox.width - width));
    const pointY = plot.valToPos(quality, 'y', true);
    const isFree = (y: number): boolean =>
      taken.every(
        (other) => Math.abs(other.y - y) >= lineHeight - 1 || other.right < left || other.left > left + width,
      );
    const y = [-1, 1, 2, 3, 4].map((lines) => pointY + lines * lineHeight).find(isFree);
    if (y === undefined) continue;
    taken.push({ left, right: left + width, y });
    ctx.strokeText(name, left, y);
    ctx.fillText(name, left, y);
  }
  ctx.restore();
}
