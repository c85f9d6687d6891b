import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import uPlot from 'uplot';
import { formatValue } from '../../../../measure/metrics/format.ts';
import { nameShortener } from '../../../view/short-names.ts';
import { type CostAxis, costAxis } from '../../figures/cost-axis.ts';
import { type PlacedLabel, placeLabels } from '../../figures/labels.ts';
import { Breakable } from '../parts/breakable.tsx';
import { axis, Chart, type ChartSpec, type Theme } from '../parts/chart.tsx';

export interface ChartedModel {
  name: string;
  cost: number;
  quality: number;
  /** The one to choose, one that would do, or one that would not. */
  mark: 'best' | 'good' | 'failing' | 'beaten';
}

/** What lies over the canvas. */
interface Overlay {
  labels: (PlacedLabel & { text: string; name: string })[];
  /** Some name found no room, so the dots have numbers, which a key explains. */
  isNumbered: boolean;
  axisBreak?: { x: number; top: number; bottom: number };
}

const LONGEST_NAME = 32;
const TOP_PADDING = 30;

/** Those that come first in `points` get the places nearest to their dots. */
export function ModelChart({ label, points }: { label: string; points: ChartedModel[] }): VNode {
  const [{ labels, isNumbered, axisBreak }, setOverlay] = useState<Overlay>({ labels: [], isNumbered: false });
  const spec = useCallback((theme: Theme) => specOf(points, theme, setOverlay), [points]);
  return (
    <div class="card panel">
      <div class="labelled">
        <Chart label={`Quality against cost. ${label}`} height={300} spec={spec} />
        <svg aria-hidden="true">
          {axisBreak && <path class="axis-break" d={`M${axisBreak.x} ${axisBreak.top}V${axisBreak.bottom}`} />}
          {labels.map(({ dot, joint, left, top, width, height, text, name }) => (
            <g>
              <title>{name}</title>
              <line x1={dot.x} y1={dot.y} x2={joint.x} y2={joint.y} />
              <text x={left + width / 2} y={top + height / 2}>
                {text}
              </text>
            </g>
          ))}
        </svg>
      </div>
      {isNumbered && (
        <ol class="chart-key">
          {points.map(({ name }) => (
            <li>
              <Breakable>{name}</Breakable>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

function specOf(points: ChartedModel[], theme: Theme, onDraw: (overlay: Overlay) => void): ChartSpec {
  const scale = costAxis(points.map(({ cost }) => cost));
  const { isLogarithmic, range, free, ticks } = scale;
  const drawn = points.map((point) => ({ ...point, cost: point.cost || (free?.at ?? 0) }));
  const byCost = drawn.toSorted((a, b) => a.cost - b.cost);
  const ring = { size: 11, width: 2, fill: theme.surface };
  const styles = Object.entries({
    beaten: { ...ring, stroke: theme.muted },
    failing: { ...ring, stroke: theme.fail },
    good: { size: 11, fill: theme.accent, stroke: theme.accent },
    best: { size: 17, fill: theme.pass, stroke: theme.pass },
  });
  return {
    data: [
      byCost.map(({ cost }) => cost),
      ...styles.map(([wanted]) => byCost.map(({ quality, mark }) => (mark === wanted ? quality : null))),
    ],
    series: [{}, ...styles.map(([, style]) => ({ paths: () => null, points: { show: true, ...style } }))],
    scales: {
      x: { time: false, distr: isLogarithmic ? 3 : 1, range: () => range },
      y: { range: (_, min, max) => [Math.max(0, min - 0.08), Math.min(1, max + 0.05)] },
    },
    padding: [TOP_PADDING, 16, 0, 0],
    axes: [
      axis(theme, (usd) => formatValue(usd === free?.at ? 0 : usd, 'usd'), {
        label: `Cost per call${isLogarithmic ? ' (logarithmic)' : ''}`,
        size: 28,
        labelSize: 18,
        space: 90,
        grid: { show: false },
        ...(ticks && { splits: (plot) => ticks(Math.floor(plot.width / 120)) }),
      }),
      axis(theme, (score) => formatValue(score, 'score'), { label: 'Quality', size: 42, labelSize: 18, space: 44 }),
    ],
    hooks: { draw: [(plot) => onDraw(overlayOf(plot, drawn, scale, theme))] },
  };
}

function overlayOf(plot: uPlot, points: ChartedModel[], { free }: CostAxis, { fontFamily }: Theme): Overlay {
  const { ctx, bbox } = plot;
  const inCss = (pixels: number): number => pixels / uPlot.pxRatio;
  const at = (value: number, scale: 'x' | 'y'): number => inCss(plot.valToPos(value, scale, true));
  const area = { left: inCss(bbox.left), top: 0, width: inCss(bbox.width), height: inCss(bbox.top + bbox.height) };
  const labelsWith = (textOf: (name: string, index: number) => string): Overlay['labels'] => {
    const texts = points.map(({ name }, index) => ({ name, text: textOf(name, index) }));
    ctx.save();
    ctx.font = `12px ${fontFamily}`;
    const dots = points.map(({ cost, quality, name }, index) => ({
      x: at(cost, 'x'),
      y: at(quality, 'y'),
      width: ctx.measureText(textOf(name, index)).width + 6,
    }));
    ctx.restore();
    const places = placeLabels(dots, area);
    return texts.flatMap((one, index) => (places[index] ? { ...places[index], ...one } : []));
  };
  const named = labelsWith(
    nameShortener(
      points.map(({ name }) => name),
      LONGEST_NAME,
    ),
  );
  const isNumbered = named.length < points.length;
  return {
    labels: isNumbered ? labelsWith((_, index) => String(index + 1)) : named,
    isNumbered,
    axisBreak: free && { x: at(free.breakAt, 'x'), top: TOP_PADDING, bottom: area.height },
  };
}
