import type { VNode } from 'preact';
import uPlot from 'uplot';
import { truncate } from '../../../../base/text/words.ts';
import { formatValue } from '../../../../measure/metrics/format.ts';
import { logTicks } from '../../figures/ticks.ts';
import { axis, Chart, type ChartSpec, type Theme } from '../parts/chart.tsx';

export interface ChartedModel {
  name: string;
  cost: number;
  quality: number;
  /** The one to choose, one that would do, or one that would not. */
  mark: 'best' | 'good' | 'failing' | 'beaten';
}

/** Where names crowd each other, those that come first in `points` are drawn. */
export function ModelChart({ label, points }: { label: string; points: ChartedModel[] }): VNode {
  return (
    <div class="card panel">
      <Chart label={`Quality against cost. ${label}`} height={280} spec={(theme) => specOf(points, theme)} />
    </div>
  );
}

function specOf(points: ChartedModel[], theme: Theme): ChartSpec {
  const byCost = points.toSorted((a, b) => a.cost - b.cost);
  const costs = byCost.map(({ cost }) => cost);
  const [cheapest, highest] = [Math.min(...costs), Math.max(...costs)];
  const isLogarithmic = cheapest > 0 && highest / cheapest > 20;
  const ring = { size: 11, width: 2, fill: theme.surface };
  const styles = Object.entries({
    beaten: { ...ring, stroke: theme.muted },
    failing: { ...ring, stroke: theme.fail },
    good: { size: 11, fill: theme.accent, stroke: theme.accent },
    best: { size: 17, fill: theme.pass, stroke: theme.pass },
  });
  return {
    data: [costs, ...styles.map(([wanted]) => byCost.map(({ quality, mark }) => (mark === wanted ? quality : null)))],
    series: [{}, ...styles.map(([, style]) => ({ paths: () => null, points: { show: true, ...style } }))],
    scales: {
      x: isLogarithmic
        ? { time: false, distr: 3, range: () => [cheapest / 1.6, highest * 1.6] }
        : { time: false, range: () => [0, highest * 1.12 || 1] },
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

/** Above each point, or else below it. Any further away, a name would seem to belong to another point. */
function drawNames(plot: uPlot, points: ChartedModel[], theme: Theme): void {
  const { ctx, bbox } = plot;
  const lineHeight = 15 * uPlot.pxRatio;
  const taken: { left: number; right: number; y: number }[] = [];
  ctx.save();
  ctx.font = `${12 * uPlot.pxRatio}px ${theme.fontFamily}`;
  Object.assign(ctx, { textAlign: 'left', textBaseline: 'middle', lineJoin: 'round', lineWidth: 4 * uPlot.pxRatio });
  Object.assign(ctx, { fillStyle: theme.text, strokeStyle: theme.surface });
  for (const { name: whole, cost, quality } of points) {
    const name = truncate(whole, 32);
    const { width } = ctx.measureText(name);
    const centred = plot.valToPos(cost, 'x', true) - width / 2;
    const left = Math.max(bbox.left, Math.min(centred, bbox.left + bbox.width - width));
    const pointY = plot.valToPos(quality, 'y', true);
    const isFree = (y: number): boolean =>
      taken.every(
        (other) => Math.abs(other.y - y) >= lineHeight - 1 || other.right < left || other.left > left + width,
      );
    const y = [-1, 1].map((lines) => pointY + lines * lineHeight).find(isFree);
    if (y === undefined) continue;
    taken.push({ left, right: left + width, y });
    ctx.strokeText(name, left, y);
    ctx.fillText(name, left, y);
  }
  ctx.restore();
}
