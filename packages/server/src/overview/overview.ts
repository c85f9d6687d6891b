import { compareText, getOrCreate } from '@llm-gate/core/base';
import type { Breakdown, Overview, OverviewQuery, Point } from '../api/overview.ts';
import type { Database } from '../database/database.ts';
import { DAY_MS, floorTo, HOUR_MS, isoOf } from '../period.ts';
import { metricsOf, type Rollup, sumRollups } from '../store/rollup.ts';
import { type Cell, readCells } from '../store/rollups.ts';

const MAX_POINTS = 64;
/** Each divides a day. A period too long for these is drawn in days. */
const SHORT_STEPS = [1, 2, 3].map((hours) => hours * HOUR_MS);
const MAX_ROWS = 100;
const MAX_SERIES = 8;

const FIELDS = { project: 'project_name', route: 'route', model: 'model' } as const;

export type OverviewRequest = Omit<OverviewQuery, 'since' | 'until'> & { since: number; until: number };

export async function readOverview(database: Database, request: OverviewRequest): Promise<Overview> {
  const shortest = (request.until - request.since) / MAX_POINTS;
  const step = SHORT_STEPS.find((short) => short >= shortest) ?? Math.ceil(shortest / DAY_MS) * DAY_MS;
  const grain = step < DAY_MS ? HOUR_MS : DAY_MS;
  const since = floorTo(request.since, step);
  const until = Math.ceil(request.until / step) * step;
  const cells = await readCells(database, grain, { ...request, since, until });

  const seriesOf = (part: Cell[]): Point[] => {
    const byStep = groupCells(part, ({ period }) => floorTo(period, step));
    const times = Array.from({ length: (until - since) / step }, (_, index) => since + index * step);
    return times.map((time) => ({ time: isoOf(time), metrics: metricsOf(sumCells(byStep.get(time) ?? [])) }));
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
        metrics: metricsOf(total),
        ...(field === request.group_by &&
          rank < MAX_SERIES && { series: seriesOf(cells.filter((cell) => cell[FIELDS[field]] === value)) }),
      }));

  return {
    since: isoOf(since),
    until: isoOf(until),
    step_ms: step,
    totals: metricsOf(sumCells(segments)),
    series: seriesOf(cells),
    by_project: breakdownBy('project'),
    by_route: breakdownBy('route'),
    by_model: breakdownBy('model'),
  };
}

function groupCells<Key>(cells: Cell[], keyOf: (cell: Cell) => Key): Map<Key, Cell[]> {
  const groups = new Map<Key, Cell[]>();
  for (const cell of cells) getOrCreate(groups, keyOf(cell), () => []).push(cell);
  return groups;
}

function sumCells(cells: Cell[]): Rollup {
  return sumRollups(cells.map(({ rollup }) => rollup));
}
