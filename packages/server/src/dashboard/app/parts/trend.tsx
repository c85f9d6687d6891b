import { formatValue, metricOf, type Unit } from '@llm-gate/core/measure';
import { axis, Chart, type ChartSpec, type Theme } from '@llm-gate/core/page';
import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { amountOf, type Figures, formatMetric, titleOf } from './metrics.ts';

export interface Line {
  name: string;
  /** One for each position. */
  points: Figures[];
}

/** What the lines run over. Keep it, and them, the same between renders, or the chart is drawn again. */
export interface Course {
  /** Ascending. Seconds since the epoch, or else 0, 1, 2 and so on. */
  positions: number[];
  isTime: boolean;
  describeTick: (position: number) => string;
  /** The room that a tick's text needs, in pixels. */
  tickWidth?: number;
  describePoint: (index: number) => string;
  /** The indices of the first line's points to draw as rings. */
  marked?: number[];
}

/** Each line has its own dashes as well as its own colour, and the colours suit both themes. */
const STYLES = [
  { color: '#3b82f6', dash: [] },
  { color: '#e8710a', dash: [7, 3] },
  { color: '#12a58a', dash: [2, 2] },
  { color: '#cc5aa6', dash: [9, 3, 2, 3] },
  { color: '#8b7be8', dash: [13, 3] },
  { color: '#b08900', dash: [4, 5] },
  { color: '#e5484d', dash: [2, 2, 2, 6] },
  { color: '#7d8794', dash: [1, 4] },
];

const WHOLE_STEPS = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((power) => [1, 2, 5].map((step) => step * 10 ** power));

/** One metric along a course. Pointing at it shows the values there. */
export function Trend({ metric, course, lines }: { metric: string; course: Course; lines: Line[] }): VNode {
  const [pointed, setPointed] = useState<number | null>(null);
  const spec = useCallback(
    (theme: Theme): ChartSpec => ({
      ...specOf(metric, course, lines, theme),
      cursor: { y: false, drag: { x: false, y: false } },
      hooks: { setCursor: [({ cursor }) => setPointed(cursor.idx ?? null)] },
    }),
    [metric, course, lines],
  );
  const { length } = course.positions;
  return (
    <figure class="card panel trend">
      <figcaption>
        <h3>{titleOf(metric)}</h3>
      </figcaption>
      <Chart label={`${titleOf(metric)} over ${course.isTime ? 'time' : 'commits'}`} height={170} spec={spec} />
      {pointed !== null && pointed < length && (
        <div class={`card readout ${pointed < length / 2 ? 'right' : 'left'}`}>
          <strong>{course.describePoint(pointed)}</strong>
          {lines.map(({ name, points }) => (
            <p>
              <span class="muted">{name}</span> {formatMetric(points[pointed] ?? { metrics: {} }, metric)}
            </p>
          ))}
        </div>
      )}
    </figure>
  );
}

export function LineLegend({ lines }: { lines: Line[] }): VNode {
  return (
    <ul class="legend">
      {lines.map(({ name }, index) => (
        <li>
          <svg width="30" height="4" aria-hidden="true">
            <path
              d="M0 2h30"
              stroke={STYLES[index]?.color}
              stroke-width="2"
              stroke-dasharray={STYLES[index]?.dash.join(' ')}
            />
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}

function specOf(metric: string, course: Course, lines: Line[], theme: Theme): ChartSpec {
  const { unit } = metricOf(metric);
  const { positions, isTime, describeTick, marked = [] } = course;
  const values = lines.map(({ points }) => points.map((figures) => amountOf(figures, metric)));
  const marks = (values[0] ?? []).map((value, index) => (marked.includes(index) ? value : null));
  const series = values.map((own, index) => {
    const { color, dash } = (lines.length > 1 && STYLES[index]) || { color: theme.accent, dash: [] };
    // A value between two gaps has no line to show it.
    const alone = own.flatMap((_, at) => ((own[at - 1] ?? own[at + 1] ?? null) === null ? [at] : []));
    return {
      stroke: color,
      width: 1.5,
      dash: dash.map((length) => length * devicePixelRatio),
      points: { show: !isTime, size: 5, fill: color, filter: isTime ? alone : null },
    };
  });
  const ring = {
    stroke: theme.fail,
    paths: () => null,
    points: { show: true, size: 11, width: 2, fill: theme.surface },
  };
  return {
    data: [positions, ...values, marks],
    series: [{}, ...series, ring],
    scales: {
      x: isTime ? { time: true } : { time: false, range: () => [-0.5, positions.length - 0.5] },
      y: { range: (_, min, max) => rangeOf(unit, min, max) },
    },
    padding: [10, 24, 0, 0],
    axes: [
      axis(theme, describeTick, {
        size: 28,
        gap: 9,
        space: course.tickWidth ?? 75,
        grid: { show: false },
        ...(!isTime && { incrs: WHOLE_STEPS }),
      }),
      axis(theme, (value) => formatValue(value, unit), {
        size: (_, labels) => Math.max(52, ...(labels ?? []).map(({ length }) => 10 + 7 * length)),
        space: 26,
        ...(unit === 'count' && { incrs: WHOLE_STEPS }),
      }),
    ],
  };
}

/** From zero, so that noise does not look like a cliff. Scores live near 1, where that would hide every change. */
function rangeOf(unit: Unit, min: number, max: number): [number, number] {
  if (unit === 'score') return [Math.max(0, Math.floor(min * 10 - 1) / 10), 1];
  return unit === 'share' ? [0, Math.min(1, max * 1.1 || 0.01)] : [0, max * 1.1 || 1];
}
