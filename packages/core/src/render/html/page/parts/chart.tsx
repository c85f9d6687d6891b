import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';

/** A canvas cannot read the style sheet, so its colours are handed over. */
export type Theme = Record<
  'text' | 'muted' | 'line' | 'surface' | 'accent' | 'wash' | 'pass' | 'fail' | 'fontFamily',
  string
>;

export interface ChartSpec extends Omit<uPlot.Options, 'width' | 'height'> {
  data: uPlot.AlignedData;
}

interface ChartProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  height: number;
  spec: (theme: Theme) => ChartSpec;
}

/** Follows the width of its place and the colour scheme. */
export function Chart({ label, height, spec }: ChartProps): VNode {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = place.current;
    if (!element) return;
    const draw = (): uPlot => {
      const { data, ...options } = spec(themeOf(element));
      const quiet = { legend: { show: false }, cursor: { show: false } };
      return new uPlot({ ...quiet, ...options, width: element.clientWidth, height }, data, element);
    };
    let plot = draw();
    const redraw = (): void => {
      plot.destroy();
      plot = draw();
    };
    const resizes = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height }));
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    resizes.observe(element);
    scheme.addEventListener('change', redraw);
    return () => {
      resizes.disconnect();
      scheme.removeEventListener('change', redraw);
      plot.destroy();
    };
  }, [spec, height]);
  return <div ref={place} class="chart" style={{ height: `${height}px` }} role="img" aria-label={label} />;
}

export function axis(theme: Theme, format: (value: number) => string, options: uPlot.Axis = {}): uPlot.Axis {
  return {
    stroke: theme.muted,
    font: `12px ${theme.fontFamily}`,
    labelFont: `12px ${theme.fontFamily}`,
    grid: { stroke: theme.line, width: 1 },
    ticks: { show: false },
    // A logarithmic axis would label only some of its ticks.
    filter: (_, ticks) => ticks,
    values: (_, ticks) => ticks.map(format),
    ...options,
  };
}

/** Each key is the class of a swatch. */
export function Legend({ items }: { items: Record<string, string | false | undefined> }): VNode {
  return (
    <ul class="legend">
      {Object.entries(items).map(
        ([swatch, text]) =>
          text && (
            <li key={swatch}>
              <span class={`swatch ${swatch}`} />
              {text}
            </li>
          ),
      )}
    </ul>
  );
}

function themeOf(element: Element): Theme {
  const style = getComputedStyle(element);
  const color = (name: string): string => style.getPropertyValue(`--${name}`);
  return {
    text: color('text'),
    muted: color('muted'),
    line: color('line'),
    surface: color('surface'),
    accent: color('accent'),
    wash: color('wash'),
    pass: color('pass'),
    fail: color('fail'),
    fontFamily: style.fontFamily,
  };
}
