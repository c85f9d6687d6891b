import { compareText, getOrCreate } from '@llm-gate/core/base';
import type { Breakdown, Overview, OverviewQuery, Point } from '../api/overview.ts';
import type { Database } from '../database/database.ts';
import { ceilTo, DAY_MS, END_OF_TIME, floorTo, HOUR_MS, isoOf, MINUTE_MS } from '../period.ts';
import { metricsOf, type Rollup, sumRollups } from '../store/rollup.ts';
import type { Cell } from '../store/rollups.ts';
import { type Cover, cellsOfPeriod } from './period-cells.ts';

const MAX_POINTS = 64;
/** Each divides a day. A period too long for these is drawn in days. */
const SHORT_STEPS = [5, 15, 60, 120, 180].map((minutes) => minutes * MINUTE_MS);
const MAX_ROWS = 100;
const MAX_SERIES = 8;

const FIELDS = { project: 'project_name', route: 'route', model: 'model' } as const;

export interface OverviewRequest extends Cover, Pick<OverviewQuery, 'group_by'> {
  /** No end was asked for. As in the list and the export, calls stamped ahead of the clock count: in the last step. */
  isOngoing?: boolean;
}

export async function readOverview(
  database: Database,
  request: OverviewRequest,
  shortestStep = MINUTE_MS,
): Promise<Overview> {
  const { since, until, isOngoing } = request;
  const shortest = Math.max(shortestStep, (until - since) / MAX_POINTS);
  const step = SHORT_STEPS.find((short) => short >= shortest) ?? ceilTo(shortest, DAY_MS);
  const [first, end] = [floorTo(since, step), ceilTo(until, step)];
  const cells = await cellsOfPeriod(database, { ...request, until: isOngoing ? END_OF_TIME : until }, step);
  if (!cells) {
    const hours = { since: floorTo(since, HOUR_MS), until: isOngoing ? until : ceilTo(until, HOUR_MS) };
    return readOverview(database, { ...request, ...hours }, HOUR_MS);
  }

  const seriesOf = (part: Cell[]): Point[] => {
    const byStep = groupCells(part, ({ period }) => Math.min(floorTo(period, step), end - step));
    const times = Array.from({ length: (end - first) / step }, (_, index) => first + index * step);
    return times.map((time) => ({ time: isoOf(time), ...figuresOf(sumCells(byStep.get(time) ?? [])) }));
  };
  // Summed over time once, since the totals and all three breakdowns need that.
  const bySegment = groupCells(cells, ({ project_name, route, model }) => `${project_name}\0${route}\0${model}`);
  const segments = [...bySegment.values()].flatMap((part) => (part[0] ? { ...part[0], rollup: sumCells(part) } : []));
  const breakdownBy = (field: keyof typeof FIELDS): Breakdown[] =>
    [...groupCells(segments, (cell) => cell[FIELDS[field]])]
      .map(([value, part]) => ({ value, total: sumCells(part) }))
      .sort((a, b) => b.total.requests - a.total.requests || compareText(a.value, b.value))
      .slice(0, MAX_ROWS)
      .map(({ value, total }, rank) => ({
        value: value || null,
        ...figuresOf(total),
        ...(field === request.group_by &&
          rank < MAX_SERIES && { series: seriesOf(cells.filter((cell) => cell[FIELDS[field]] === value)) }),
      }));

  const { metrics: totals, samples } = figuresOf(sumCells(segments));
  return {
    since: isoOf(since),
    until: isoOf(until),
    step_ms: step,
    totals,
    samples,
    series: seriesOf(cells),
    by_project: breakdownBy('project'),
    by_route: breakdownBy('route'),
    by_model: breakdownBy('model'),
  };
}

function figuresOf(rollup: Rollup): Pick<Point, 'metrics' | 'samples'> {
  const counts = Object.entries(rollup.measures).map(([measure, { count }]) => [measure, count]);
  return { metrics: metricsOf(rollup), samples: Object.fromEntries(counts) };
}

function groupCells<Key>(cells: Cell[], keyOf: (cell: Cell) => Key): Map<Key, Cell[]> {
  const groups = new Map<Key, Cell[]>();
  for (const cell of cells) getOrCreate(groups, keyOf(cell), () => []).push(cell);
  return groups;
}

function sumCells(cells: Cell[]): Rollup {
  return sumRollups(cells.map(({ rollup }) => rollup));
}
