import { isRecord, plural, readLabel } from '@llm-gate/core/base';
import type { EvaluateReply, OtlpReply } from '../api/ingest.ts';
import type { Trace } from '../api/traces.ts';
import { otlpResponse } from '../http/protobuf.ts';
import { Refusal } from '../http/refusal.ts';
import { route } from '../http/route.ts';
import { validateBody } from '../http/validate.ts';
import { readSpans } from '../ingest/otlp.ts';
import { readTraces } from '../ingest/records.ts';
import type { Services } from '../services.ts';
import { getTraces } from '../store/find-traces.ts';
import { insertTraces } from '../store/insert-traces.ts';
import { requeueProject } from '../store/jobs.ts';
import type { StoredTrace } from '../store/stored-trace.ts';
import { traceView } from '../views/trace.ts';

export const INGEST_ROUTES = [
  route({
    method: 'post',
    path: '/traces',
    summary: 'Store one trace, or an array of them',
    body: { either: ['NewTrace', 'NewRecord', { arrayOf: 'NewTrace' }, { arrayOf: 'NewRecord' }] },
    reply: { either: ['Trace', { arrayOf: 'Trace' }] },
    status: 201,
    async handle({ services, body }) {
      const stored = await store(services, await readTraces(body, services.readOptions, Date.now()));
      const sent = [body].flat();
      const views = stored.map((trace, index) => replyTo(sent[index], traceView(trace)));
      return Array.isArray(body) ? views : (views[0] ?? {});
    },
  }),
  route({
    method: 'post',
    path: '/v1/traces',
    summary: 'Store the model calls among OpenTelemetry spans',
    query: 'OtlpQuery',
    body: { mediaType: 'application/json', description: 'An OTLP ExportTraceServiceRequest' },
    reply: 'OtlpReply',
    toProtobuf: otlpResponse,
    async handle({ services, query, body }): Promise<OtlpReply> {
      const { traces, rejected } = await readSpans(services, body, query, Date.now());
      await store(services, traces);
      const [errorMessage] = rejected;
      return errorMessage === undefined ? {} : { partialSuccess: { rejectedSpans: rejected.length, errorMessage } };
    },
  }),
  route({
    method: 'post',
    path: '/evaluate',
    summary: "Score a project's pending traces, and try its failed ones again",
    query: 'EvaluateRequest',
    body: 'EvaluateRequest',
    reply: 'EvaluateReply',
    async handle({ services, query, body }): Promise<EvaluateReply> {
      const project = validateBody('EvaluateRequest', body ?? {}).project_name ?? query.project_name;
      if (project === undefined) throw new Refusal(422, '"project_name" is missing. Add it.', ['body', 'project_name']);
      const trace_count = await requeueProject(services.database, project);
      services.wakeWorker();
      return {
        message: `${plural(trace_count, 'trace')} of ${project} will be scored in the background.`,
        trace_count,
      };
    },
  }),
];

/** EvalOps, whose traces have no id, answers with the cost that it was sent or with none. */
function replyTo(sent: unknown, view: Trace): Trace {
  const hasId = isRecord(sent) && readLabel(sent.id) !== undefined;
  return view.cost_estimated && !hasId ? { ...view, cost_usd: null, cost_estimated: false } : view;
}

/** Resolves, once they are committed, to each trace as the store has it: for a known id, that is the earlier one. */
async function store({ database, wakeWorker }: Services, traces: StoredTrace[]): Promise<StoredTrace[]> {
  const added = new Set(await insertTraces(database, traces));
  wakeWorker();
  const repeated = traces.filter((trace) => !added.has(trace)).map(({ id }) => id);
  const earlier = new Map((repeated.length > 0 ? await getTraces(database, repeated) : []).map((one) => [one.id, one]));
  return traces.map((trace) => earlier.get(trace.id) ?? trace);
}
