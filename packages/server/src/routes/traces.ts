import { ReadableStream } from 'node:stream/web';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { TraceDetail } from '../api/traces.ts';
import type { Database } from '../database/database.ts';
import { listing } from '../http/listing.ts';
import { periodOf } from '../http/period-query.ts';
import { Refusal } from '../http/refusal.ts';
import { route } from '../http/route.ts';
import { readOverview } from '../overview/overview.ts';
import { DAY_MS } from '../period.ts';
import { countTraces, findTraces, getSpans, getTraces, streamTraces } from '../store/find-traces.ts';
import type { StoredTrace } from '../store/stored-trace.ts';
import { nativeRecord } from '../views/record.ts';
import { traceView } from '../views/trace.ts';

const DEFAULT_DAYS_BACK = 7;
/** Counting the matches of a text search means reading their text. */
const MOST_MATCHES_COUNTED = 10_000;
const JSONL = 'application/x-ndjson';

export const TRACE_ROUTES = [
  route({
    method: 'get',
    path: '/traces',
    summary: 'Traces, by default the newest of the last 7 days',
    query: 'TraceQuery',
    reply: { arrayOf: 'Trace' },
    async handle({ services: { database }, query }) {
      const search = { ...query, ...periodOf({ days_back: DEFAULT_DAYS_BACK, ...query }, Date.now()) };
      return listing((await findTraces(database, search)).map(traceView), query, async () => {
        const most = query.search === undefined ? undefined : MOST_MATCHES_COUNTED;
        const count = await countTraces(database, search, most);
        return count === most ? `${count}+` : count;
      });
    },
  }),
  route({
    method: 'get',
    path: '/traces/{id}',
    summary: 'One trace, with the reasons for its scores',
    reply: 'TraceDetail',
    async handle({ services: { database, scorer }, id }): Promise<TraceDetail> {
      const trace = await requireTrace(database, id);
      const { reasons = {}, unsupported = [] } = trace.scoring ?? {};
      const case_warning = (await scorer.caseFor(trace))?.warning ?? null;
      return { ...traceView(trace), reasons, unsupported, spans: await getSpans(database, trace), case_warning };
    },
  }),
  route({
    method: 'get',
    path: '/traces/{id}/case',
    summary: 'One trace as a regression case',
    reply: { mediaType: JSONL, description: 'One row, to append to a JSONL dataset' },
    async handle({ services, id }) {
      const row = (await services.scorer.caseFor(await requireTrace(services.database, id)))?.row;
      if (!row) throw new Refusal(409, 'this trace has no prompt, so it cannot be asked again.', ['path', 'id']);
      return download(lineOf(row), `${row.id}.jsonl`);
    },
  }),
  route({
    method: 'get',
    path: '/export',
    summary: 'Traces as telemetry for the gate, oldest first',
    query: 'TraceFilter',
    reply: { mediaType: JSONL, description: 'One native telemetry record a line' },
    async handle({ services, query, breakOff }) {
      const pages = streamTraces(services.database, { ...query, ...periodOf(query, Date.now()) });
      // Read now, so that a database that is away gives an error status.
      const first = await pages.next();
      async function* lines(): AsyncIterable<Uint8Array> {
        try {
          for (let page = first; !page.done; page = await pages.next()) {
            yield Buffer.from(page.value.map(nativeRecord).map(lineOf).join(''));
            // PGlite runs on this thread, so other requests get a turn between pages.
            await nextTurn();
          }
        } catch (error) {
          breakOff(error);
        }
      }
      return download(ReadableStream.from(lines()), 'traces.jsonl');
    },
  }),
  route({
    method: 'get',
    path: '/overview',
    summary: 'Volume, latency, errors, cost and quality over time',
    query: 'OverviewQuery',
    reply: 'Overview',
    handle({ services, query }) {
      const now = Date.now();
      const { until = now, since = until - DEFAULT_DAYS_BACK * DAY_MS } = periodOf(query, now);
      return readOverview(services.database, {
        ...query,
        since,
        until: Math.max(until, since + 1),
        isOngoing: query.until === undefined,
      });
    },
  }),
];

async function requireTrace(database: Database, id: string): Promise<StoredTrace> {
  const [trace] = await getTraces(database, [id]);
  if (!trace) throw new Refusal(404, 'no trace has this id.', ['path', 'id']);
  return trace;
}

function lineOf(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

function download(body: string | ReadableStream<Uint8Array>, name: string): Response {
  return new Response(body, {
    headers: { 'Content-Type': JSONL, 'Content-Disposition': `attachment; filename="${name}"` },
  });
}
