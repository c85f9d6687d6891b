import { getOrCreate } from '@llm-gate/core/base';
import type { Observation } from '@llm-gate/core/measure';
import type { Selection } from '../api/query.ts';
import type { Info } from '../api/status.ts';
import { allOf } from '../database/conditions.ts';
import { type Database, type Query, storableJson } from '../database/database.ts';
import { DAY_MS, dateOf, floorTo, HOUR_MS, isoOf, type Period } from '../period.ts';
import { type Rollup, rollUp, sumRollups } from './rollup.ts';
import type { StoredTrace } from './stored-trace.ts';

/** The calls of one model on one route of one project, in one hour or one day. The overview reads only these. */
export interface Cell {
  period: number;
  project_name: string;
  route: string;
  model: string;
  rollup: Rollup;
}

type CellRow = Omit<Cell, 'period' | 'rollup'> & { grain_ms: number; period: Date; rollup: string };

type Counted = Pick<StoredTrace, 'project_name' | 'kind' | 'observation'>;

const KEY = 'grain_ms, period, project_name, route, model';
const FROM_JSON = 'SELECT * FROM jsonb_populate_recordset(null::rollups, $1::text::jsonb)';
const MAX_FILTER_VALUES = 1000;

/** Call it in the transaction that stores the traces, and last, since it locks rows that every writer wants. */
export function countCalls(query: Query, traces: readonly Counted[]): Promise<void> {
  return addToCells(query, traces, rollUp);
}

/** For values that calls gained after they were counted. Each observation holds only those. */
export function countScores(query: Query, traces: readonly Counted[]): Promise<void> {
  return addToCells(query, traces, (observations) => ({ ...rollUp(observations), requests: 0 }));
}

async function addToCells(
  query: Query,
  traces: readonly Counted[],
  summarize: (observations: Observation[]) => Rollup,
): Promise<void> {
  const additions = new Map<string, Observation[]>();
  for (const { observation, project_name } of traces.filter(({ kind }) => kind === 'call')) {
    const { route = '', model = '' } = observation.labels;
    for (const grain_ms of [HOUR_MS, DAY_MS]) {
      const period = new Date(floorTo(observation.timestamp, grain_ms));
      getOrCreate(additions, keyOf({ grain_ms, period, project_name, route, model }), () => []).push(observation);
    }
  }
  if (additions.size === 0) return;

  const empty = JSON.stringify(rollUp([]));
  // This creates, locks and reads the cells. Every writer takes them in one order, so that none deadlocks.
  const rows = await query<CellRow>(
    `INSERT INTO rollups ${FROM_JSON} ORDER BY ${KEY}
     ON CONFLICT (${KEY}) DO UPDATE SET rollup = rollups.rollup RETURNING *`,
    [[...additions.keys()].map((key) => ({ ...JSON.parse(key), rollup: empty }))],
  );
  const updated = rows.map((row) => {
    const total = sumRollups([JSON.parse(row.rollup), summarize(additions.get(keyOf(row)) ?? [])]);
    return { ...row, rollup: JSON.stringify(total) };
  });
  await query(`INSERT INTO rollups ${FROM_JSON} ON CONFLICT (${KEY}) DO UPDATE SET rollup = excluded.rollup`, [
    updated,
  ]);
}

function keyOf({ grain_ms, period, project_name, route, model }: Omit<CellRow, 'rollup'>): string {
  return storableJson({ grain_ms, period: isoOf(period.getTime()), project_name, route, model });
}

export async function readCells(
  { query }: Database,
  grain: number,
  selection: Omit<Selection, keyof Period> & Period,
): Promise<Cell[]> {
  const where = allOf({
    'grain_ms = ?': grain,
    'period >= ?': dateOf(selection.since),
    'period < ?': dateOf(selection.until),
    'project_name = ?': selection.project_name,
    'route = ?': selection.route,
    'model = ?': selection.model,
  });
  const rows = await query<CellRow>(`SELECT * FROM rollups WHERE ${where.sql}`, where.parameters);
  return rows.map((row) => ({ ...row, period: row.period.getTime(), rollup: JSON.parse(row.rollup) }));
}

export async function readFilterValues({
  query,
}: Database): Promise<Pick<Info, 'projects' | 'routes' | 'models' | 'branches'>> {
  const valuesOf = async (select: string): Promise<string[]> => {
    const sql = `SELECT DISTINCT value FROM (${select}) AS found (value) WHERE value <> '' ORDER BY value LIMIT $1`;
    return (await query<{ value: string }>(sql, [MAX_FILTER_VALUES])).map(({ value }) => value);
  };
  const ofDays = (column: string): string => `SELECT ${column} FROM rollups WHERE grain_ms = ${DAY_MS}`;
  return {
    projects: await valuesOf(`${ofDays('project_name')} UNION SELECT project_name FROM reports`),
    routes: await valuesOf(ofDays('route')),
    models: await valuesOf(ofDays('model')),
    // Branches come and go, so where there are too many, the latest are offered.
    branches: await valuesOf('SELECT branch FROM reports GROUP BY branch ORDER BY max(seq) DESC LIMIT $1'),
  };
}
