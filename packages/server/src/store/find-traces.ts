import type { Span, TraceQuery } from '../api/traces.ts';
import { allOf, anyOf, type Conditions, countRows, DEFAULT_LIMIT, pageOf } from '../database/conditions.ts';
import type { Database } from '../database/database.ts';
import { dateOf, type Period } from '../period.ts';
import { type StoredTrace, TRACE_COLUMNS } from './stored-trace.ts';

export type TraceSearch = Omit<TraceQuery, keyof Period | 'days_back'> & Partial<Period>;

const NEWEST = 'created_at DESC, seq DESC';
const ORDERS: Record<NonNullable<TraceQuery['sort']>, string> = {
  newest: NEWEST,
  slowest: `latency_ms DESC NULLS LAST, ${NEWEST}`,
  costliest: `cost_usd DESC NULLS LAST, ${NEWEST}`,
  'lowest-quality': `quality NULLS LAST, ${NEWEST}`,
};

const CASED_BEYOND_ASCII = /(?!\p{ASCII})\p{Cased}/u;

const SEARCHED = ['prompt', 'response', 'error', 'error_type'];
const MAX_SPANS = 1000;

/** Text has no index, and the planner reads all of it. A common word fills the page from the newest traces alone. */
export async function findTraces(database: Database, search: TraceSearch, newest = 5000): Promise<StoredTrace[]> {
  const { sort = 'newest', since = 0, limit = DEFAULT_LIMIT } = search;
  if (search.search === undefined || sort !== 'newest') return findPage(database, search);
  const sql = `SELECT created_at FROM traces ORDER BY ${NEWEST} OFFSET $1 LIMIT 1`;
  const [edge] = await database.query<{ created_at: Date }>(sql, [newest]);
  const recent = await findPage(database, { ...search, since: Math.max(since, edge?.created_at.getTime() ?? 0) });
  return recent.length === limit || !edge ? recent : findPage(database, search);
}

function findPage({ query }: Database, search: TraceSearch): Promise<StoredTrace[]> {
  const where = conditionsOf(search);
  const page = pageOf(where, search);
  const order = ORDERS[search.sort ?? 'newest'];
  // The inner query picks the page, so that text is read for that page alone.
  return query(
    `SELECT ${TRACE_COLUMNS} FROM (SELECT * FROM traces WHERE ${where.sql} ORDER BY ${order} ${page.sql}) AS t
     ORDER BY ${order}`,
    page.parameters,
  );
}

export function countTraces(database: Database, search: TraceSearch, most?: number): Promise<number> {
  return countRows(database, 'traces', conditionsOf(search), most);
}

/** The traces without their text, which is most of their size. */
export function findFigures(
  { query }: Database,
  search: TraceSearch,
): Promise<Pick<StoredTrace, 'project_name' | 'kind' | 'observation' | 'scoring'>[]> {
  const where = conditionsOf(search);
  return query(
    `SELECT project_name, kind,
       (SELECT observation - '{prompt,response,contexts,error}'::text[] FROM trace_contents WHERE seq = traces.seq) AS observation,
       (SELECT scoring - '{scores,reasons,unsupported}'::text[] FROM trace_scores WHERE seq = traces.seq) AS scoring
     FROM traces WHERE ${where.sql}`,
    where.parameters,
  );
}

/** Oldest first, a page at a time. No connection is held between pages, so a slow reader blocks nobody. */
export async function* streamTraces(
  { query }: Database,
  search: TraceSearch,
  size = 500,
): AsyncGenerator<StoredTrace[], void> {
  const where = conditionsOf(search);
  const [time, seq, limit] = [1, 2, 3].map((offset) => `$${where.parameters.length + offset}`);
  let after: unknown[] = [new Date(0), 0];
  for (;;) {
    const rows = await query<StoredTrace & { created_at: Date; seq: string }>(
      `SELECT t.created_at, t.seq::text, ${TRACE_COLUMNS} FROM (
         SELECT * FROM traces WHERE ${where.sql} AND (created_at, seq) > (${time}, ${seq})
         ORDER BY created_at, seq LIMIT ${limit}
       ) AS t ORDER BY t.created_at, t.seq`,
      [...where.parameters, ...after, size],
    );
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = [last.created_at, last.seq];
  }
}

export function getTraces({ query }: Database, ids: readonly string[]): Promise<StoredTrace[]> {
  return query(`SELECT ${TRACE_COLUMNS} FROM traces AS t WHERE id = ${anyOf('$1')}`, [ids]);
}

/** The stored spans directly below any of these. */
export function getChildren({ query }: Database, parents: readonly StoredTrace[]): Promise<StoredTrace[]> {
  return query(
    `SELECT ${TRACE_COLUMNS} FROM traces AS t WHERE trace_id = ${anyOf('$1')} AND parent_id = ${anyOf('$2')}`,
    [parents.map(({ trace_id }) => trace_id), parents.map(({ id }) => id)],
  );
}

/** Whether a stored call of the same request began while this span ran. */
export async function hasCallDuring(database: Database, { trace_id, observation }: StoredTrace): Promise<boolean> {
  const { timestamp, latency_ms = 0 } = observation;
  const where = allOf({
    'trace_id = ?': trace_id,
    'kind = ?': 'call',
    'created_at >= ?': dateOf(timestamp),
    'created_at <= ?': dateOf(Math.ceil(timestamp + latency_ms)),
  });
  return (await countRows(database, 'traces', where, 1)) > 0;
}

export async function getSpans({ query }: Database, { trace_id, project_name }: StoredTrace): Promise<Span[]> {
  const rows = await query<Omit<Span, 'created_at'> & { created_at: Date }>(
    `SELECT id, parent_id, kind, name, model, status, created_at, latency_ms FROM traces
     WHERE trace_id = $1 AND project_name = $2 ORDER BY created_at, latency_ms DESC, seq LIMIT $3`,
    [trace_id, project_name, MAX_SPANS],
  );
  return rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() }));
}

function conditionsOf(search: TraceSearch): Conditions {
  return allOf({
    'created_at >= ?': dateOf(search.since),
    'created_at < ?': dateOf(search.until),
    'project_name = ?': search.project_name,
    'run_name = ?': search.run_name,
    'route = ?': search.route,
    'model = ?': search.model,
    'kind = ?': search.kind,
    'status = ?': search.status,
    'eval_status = ?': search.eval_status,
    'latency_ms >= ?': search.min_latency_ms,
    'quality <= ?': search.max_quality,
    ...(search.search ? containsText(search.search) : {}),
  });
}

function containsText(text: string): Record<string, string> {
  // "C" folds the case of ASCII alone, in under half the time.
  const matches = `ILIKE ('%' || ? || '%') COLLATE "${CASED_BEYOND_ASCII.test(text) ? 'default' : 'C'}"`;
  const inText = SEARCHED.map((field) => `observation ->> '${field}' ${matches}`).join(' OR ');
  // An id must match whole, since most ids hold any short run of digits.
  const hasId = 'seq = ANY (ARRAY(SELECT seq FROM traces AS named WHERE named.id LIKE ? OR named.trace_id LIKE ?))';
  const sql = `EXISTS (SELECT FROM trace_contents WHERE seq = traces.seq AND (${inText} OR ${hasId}))`;
  return { [sql]: text.replace(/[\\%_]/g, '\\$&') };
}
