import { type Fields, isRecord } from '../../base/fields.ts';
import { getOrCreate, groupBy } from '../../base/maps.ts';
import { millisecondsBetween } from '../../base/values/timestamps.ts';
import { at, decoded, firstOf, isBlank, MalformedRecord, readLabel } from '../../base/values/values.ts';
import { isPause } from '../../models/providers/replies/endings.ts';
import { CallReader } from '../call-reader.ts';
import type { FormatReader, LoggedCall, Origin, ReadOptions, TelemetryFormat } from '../format.ts';
import { promptOf, textOf } from '../messages.ts';
import { sessionIn } from '../session.ts';
import { withKeptReply } from './kept-reply.ts';
import { callsOfRuns, spanOfRun } from './nested-runs.ts';
import { timeIn, unlessZero } from './translated.ts';

const RUN_TYPE = /^(llm|chain|tool|retriever|embedding|prompt|parser)$/i;

/** LangSmith's runs. One may be split into a `post` and a `patch` line, and its route is the name of its root. */
export const langSmithFormat: TelemetryFormat = {
  name: 'langsmith',
  detect: (record) =>
    record.dotted_order !== undefined ||
    (typeof record.run_type === 'string' && RUN_TYPE.test(record.run_type) && record.start_time !== undefined) ||
    (record.operation === 'patch' && record.id !== undefined && (record.end_time ?? record.outputs) !== undefined),
  stateful: true,
  createReader,
};

/** What is kept of a run until all its lines are in. */
interface Run {
  call?: LoggedCall;
  type?: string;
  name?: string;
  trace?: string;
  parent?: string;
  start?: number;
  end?: number;
  firstToken?: number;
}

function createReader(options: ReadOptions): FormatReader {
  const reader = new CallReader(options);
  const runs = new Map<unknown, Run>();
  const rootNames = new Map<string | undefined, string | undefined>();
  let unfinished = 0;

  function add(record: Fields, origin: Origin): LoggedCall[] {
    const id = readLabel(record.id ?? record.run_id);
    const type = readLabel(record.run_type)?.toLowerCase();
    const [name, trace] = [readLabel(firstOf(record.name)), readLabel(firstOf(record.trace_id))];
    const parent = readLabel(firstOf(record.parent_run_id));
    if (type === undefined || type === 'llm') {
      const line: Run = { type, name, trace, parent, ...timesOf(record, options) };
      const call = reader.read(translate(record, options), origin, record);
      // A run with no id has only this line.
      const run = getOrCreate(runs, id ?? line, (): Run => ({}));
      overlay(run, line);
      run.call = run.call ? mergeCalls(run.call, call) : call;
    } else if (id !== undefined) runs.set(id, { type, trace, parent });
    if (name && isBlank(record.parent_run_id) && (trace === id || type !== undefined)) rootNames.set(trace ?? id, name);
    for (const child of Array.isArray(record.child_runs) ? record.child_runs.filter(isRecord) : []) {
      add({ parent_run_id: id, trace_id: trace ?? id, ...child }, origin);
    }
    return [];
  }

  function callOf({ call, type, name, trace, start, end, firstToken }: Run): LoggedCall | undefined {
    if (!call || type !== 'llm') return undefined;
    if (end === undefined && call.status === undefined) {
      unfinished += 1;
      return undefined;
    }
    const since = (time: number | undefined): number | undefined =>
      Number(time) >= Number(start) ? millisecondsBetween(start, time) : undefined;
    return {
      ...call,
      labels: { route: (trace && rootNames.get(trace)) ?? name ?? 'llm', ...call.labels },
      status: call.status ?? 'success',
      latency_ms: call.latency_ms ?? since(end),
      ttft_ms: call.ttft_ms ?? since(firstToken),
    };
  }

  function* finish(): Iterable<LoggedCall> {
    for (const trace of groupBy([...runs], ([, run]) => run.trace).values()) {
      const spans = trace.map(([id, run]) => {
        const role = run.type === 'llm' ? 'model' : run.type === 'tool' ? 'tool' : 'other';
        return spanOfRun({ id: readLabel(id), parent: run.parent, role }, callOf(run));
      });
      yield* callsOfRuns(spans);
    }
  }

  return { add, finish, counts: () => ({ unfinished }) };
}

function timesOf(record: Fields, options: ReadOptions): Run {
  const [start, end] = [timeIn(record, 'start_time', options), timeIn(record, 'end_time', options)];
  if (Number(end) < Number(start)) throw new MalformedRecord('end_time is before start_time');
  return { start, end, firstToken: timeIn(record, 'first_token_time', options) };
}

function translate(run: Fields, { text }: ReadOptions): Fields {
  const [metadata, outputs] = [decoded(at(run.extra, 'metadata') ?? run.metadata), decoded(run.outputs)];
  const generation = at(outputs, 'generations', 0, 0) ?? at(outputs, 'generations', 0);
  const message = at(generation, 'message', 'kwargs') ?? at(generation, 'message');
  const usage = at(message, 'usage_metadata') ?? at(outputs, 'usage_metadata') ?? at(metadata, 'usage_metadata');
  const legacy = at(outputs, 'llm_output', 'token_usage') ?? at(outputs, 'usage');
  // The totals of a run are zero, not absent, until LangSmith has worked them out.
  const totals = Number(run.prompt_tokens) > 0 || Number(run.completion_tokens) > 0 ? run : undefined;
  const error = readLabel(firstOf(run.error));
  const outcome = error || isRecord(run.error) ? 'error' : run.status === 'pending' ? undefined : run.status;
  const native = {
    timestamp: run.start_time,
    model: at(metadata, 'ls_model_name') ?? at(run.extra, 'invocation_params', 'model'),
    provider: at(metadata, 'ls_provider'),
    tenant: at(metadata, 'tenant') ?? at(metadata, 'tenant_id') ?? at(metadata, 'user_id'),
    // A run's own session_id is its project.
    session_id: sessionIn(metadata) ?? run.thread_id,
    status: isPause(error) ? 'success' : outcome,
    // The rest of the text is a message and a traceback.
    error_type: error && !isPause(error) ? /^\w+(Error|Exception)\b/.exec(error)?.[0] : undefined,
    input_tokens: totals?.prompt_tokens ?? at(usage, 'input_tokens') ?? at(legacy, 'prompt_tokens'),
    output_tokens: totals?.completion_tokens ?? at(usage, 'output_tokens') ?? at(legacy, 'completion_tokens'),
    cached_tokens: at(run.prompt_token_details, 'cache_read') ?? at(usage, 'input_token_details', 'cache_read'),
    cache_write_tokens:
      at(run.prompt_token_details, 'cache_creation') ?? at(usage, 'input_token_details', 'cache_creation'),
    cost_usd: unlessZero(run.total_cost),
    ...(text && {
      prompt: promptOf(at(run.inputs, 'prompts') ?? decoded(run.inputs)),
      response: textOf(generation ?? outputs),
    }),
  };
  return withKeptReply(native, usage, outputs, at(generation, 'generation_info'), at(message, 'response_metadata'));
}

/** Either line may come first, and a failure on either stands. */
function mergeCalls(earlier: LoggedCall, later: LoggedCall): LoggedCall {
  const status = earlier.status === 'error' ? 'error' : later.status;
  return overlay(earlier, { ...later, status, labels: { ...earlier.labels, ...later.labels } });
}

function overlay<T extends object>(target: T, source: T): T {
  return Object.assign(target, Object.fromEntries(Object.entries(source).filter(([, value]) => value !== undefined)));
}
