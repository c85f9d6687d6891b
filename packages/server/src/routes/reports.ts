import { isGateError, messageOf } from '@llm-gate/core/base';
import { parseReport, type Report } from '@llm-gate/core/report';
import { listing } from '../http/listing.ts';
import { Refusal } from '../http/refusal.ts';
import { route } from '../http/route.ts';
import { readHistory } from '../store/history.ts';
import { countRuns, findRuns, getReportJson, insertReport } from '../store/reports.ts';

const REPORT = { mediaType: 'application/json', description: 'A report.json, as in schemas/report.schema.json' };

export const REPORT_ROUTES = [
  route({
    method: 'post',
    path: '/reports',
    summary: 'Add a gate run to the history',
    query: 'ReportOrigin',
    body: REPORT,
    reply: 'GateRun',
    status: 201,
    handle: ({ services, query, body }) => insertReport(services.database, readReport(body), query, Date.now()),
  }),
  route({
    method: 'get',
    path: '/reports',
    summary: 'Gate runs, newest first',
    query: 'ReportQuery',
    reply: { arrayOf: 'GateRun' },
    handle: async ({ services: { database }, query }) =>
      listing(await findRuns(database, query), query, () => countRuns(database, query)),
  }),
  route({
    method: 'get',
    path: '/reports/{id}',
    summary: 'The report of one run, which can serve as a baseline',
    reply: REPORT,
    async handle({ services, id }) {
      const json = await getReportJson(services.database, id);
      if (json === undefined) throw new Refusal(404, 'no report has this id.', ['path', 'id']);
      return new Response(json, { headers: { 'Content-Type': 'application/json' } });
    },
  }),
  route({
    method: 'get',
    path: '/history',
    summary: "Each gate's figures over the commits of one branch",
    query: 'HistoryQuery',
    reply: { arrayOf: 'GateHistory' },
    handle: ({ services, query }) => readHistory(services.database, query),
  }),
];

function readReport(body: unknown): Report {
  try {
    return parseReport(JSON.stringify(body ?? null), 'the body');
  } catch (error) {
    throw isGateError(error) ? new Refusal(422, messageOf(error), ['body']) : error;
  }
}
