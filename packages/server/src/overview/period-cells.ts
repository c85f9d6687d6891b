import { getOrCreate } from '@llm-gate/core/base';
import type { Observation } from '@llm-gate/core/measure';
import type { Selection } from '../api.ts';
import type { Database } from '../database/database.ts';
import { ceilTo, DAY_MS, floorTo, HOUR_MS, type Period } from '../period.ts';
import { countTraces, findFigures, type TraceSearch } from '../store/find-traces.ts';
import { rollUp } from '../store/rollup.ts';
import { type Cell, readCells } from '../store/rollups.ts';
import { scoredObservation } from '../store/stored-trace.ts';
export type Cover = Omit<Selection, keyof Period> & { since: number; until: number };

/** Past this many, reading the traces themselves would make the overview slow. */
export const MOST_TRACES_READ = 10_000;

/**
 * The calls of exactly this period, in cells that each lie within one step: whole days and hours from the rollups, and
 * the ends from the traces. `undefined` where the ends hold too many traces.
 */
export async function cellsOfPeriod(database: Database, cover: Cover, step: number): Promise<Cell[] | undefined> {
  const parts = partsOf(
    cover,
    [DAY_MS, HOUR_MS].filter((grain) => grain <= step),
  );
  const cells: Cell[][] = [];
  let room = MOST_TRACES_READ;
  for (const { grain, ...part } of parts) {
    const calls = { ...part, kind: 'call' } as const;
    if (grain === undefined) room -= await countTraces(database, calls, room + 1);
    if (room < 0) return undefined;
    cells.push(await (grain === undefined ? cellsOfTraces(database, calls, step) : readCells(database, grain, part)));
  }
  return cells.flat();
}

/** Cuts a period into whole grains, the longest first, and the ends that no grain fits. */
function partsOf(cover: Cover, [grain, ...finer]: number[]): (Cover & { grain?: number })[] {
  if (cover.since >= cover.until) return [];
  if (grain === undefined) return [cover];
  const [since, until] = [ceilTo(cover.since, grain), floorTo(cover.until, grain)];
  if (since >= until) return partsOf(cover, finer);
  return [
    ...partsOf({ ...cover, until: since }, finer),
    { ...cover, since, until, grain },
    ...partsOf({ ...cover, since: until }, finer),
  ];
}

async function cellsOfTraces(database: Database, search: TraceSearch, step: number): Promise<Cell[]> {
  const groups = new Map<string, Omit<Cell, 'rollup'> & { calls: Observation[] }>();
  for (const trace of await findFigures(database, search)) {
    const call = scoredObservation(trace);
    const { route = '', model = '' } = call.labels;
    const key = { period: floorTo(call.timestamp, step), project_name: trace.project_name, route, model };
    getOrCreate(groups, JSON.stringify(key), () => ({ ...key, calls: [] })).calls.push(call);
  }
  return [...groups.values()].map(({ calls, ...key }) => ({ ...key, rollup: rollUp(calls) }));
}
