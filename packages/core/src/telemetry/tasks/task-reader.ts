import { GateError, isGateError } from '../../base/errors.ts';
import type { Fields } from '../../base/fields.ts';
import type { Source } from '../../base/source.ts';
import { listSome, plural, truncate } from '../../base/text/words.ts';
import { AmbiguousValue, MalformedRecord } from '../../base/values/values.ts';
import type { Notice } from '../../report/report.ts';
import type { PriceCall, Task } from '../../trace/task.ts';
import { CallReader } from '../call-reader.ts';
import { holdsSpans } from '../otel/containers.ts';
import { forEachSpan } from '../otel/faults.ts';
import { spanReader } from '../otel/read-span.ts';
import type { OtelSpan } from '../otel/span.ts';
import { readStep } from '../otel/step.ts';
import { SpanStore } from '../otel/store.ts';
import { describeUnfamiliar } from '../status.ts';
import { type EventOptions, isEventTask, taskOfEvents } from './event-task.ts';
import { outcomeOf } from './recorded.ts';
import { taskOfTrace } from './span-task.ts';
import { isTracerRecord, spanOfRecord } from './tracer-span.ts';

export interface TaskReader {
  /** Returns the name of the record's format. */
  add(record: Fields, source: Source): string;
  finish(): Generator<Task>;
  /** Asked after `finish`. */
  notices(): Notice[];
  /** How many tasks had not ended, and were left out. */
  unfinished(): number;
}

export type TaskReaderOptions = Partial<Pick<EventOptions, 'withContent' | 'statuses'>>;

const MAX_WARNINGS = 10;

/**
 * Reads tasks from event lists, OpenTelemetry spans and the tracer's records, across all the files of a run. A record
 * that cannot be read stops it, since a task that lacks a step would look cheaper and sounder than it was.
 */
export function createTaskReader(
  fields: readonly string[],
  price: PriceCall,
  { withContent = false, statuses }: TaskReaderOptions = {},
): TaskReader {
  const store = new SpanStore();
  const readSpan = spanReader({ fields });
  const native = new CallReader({ fields, timestamps: 'optional', mapping: statuses && { status: statuses } });
  const listed: Task[] = [];
  const warnings = new Map<string, Notice>();
  let order = 0;
  let unfinished = 0;
  let rootless = 0;
  let hasRoots = false;
  const keep = (span: OtelSpan): void => {
    hasRoots ||= span.parent === undefined && (span.role === 'agent' || span.role === 'other');
    store.add(span);
  };

  const add = (record: Fields, source: Source): string => {
    if (holdsSpans(record)) {
      const [fault] = forEachSpan(record, (raw) => {
        const { span, attributes } = readSpan(raw);
        span.step = readStep(span, attributes, order++, withContent);
        // A span that failed has said what its word means.
        if (span.step.outcome !== undefined && !span.failed)
          span.step.outcome = outcomeOf(span.step.outcome, "a task's outcome", statuses);
        keep(span);
      });
      if (fault) throw fault;
      return 'otel';
    }
    if (isEventTask(record)) {
      const warn = (message: string): void => {
        if (warnings.has(message) || warnings.size === MAX_WARNINGS) return;
        warnings.set(message, { level: 'warning', message, source });
      };
      listed.push(taskOfEvents(record, order++, { fields, price, warn, withContent, statuses }));
      return 'trace-events';
    }
    if (!isTracerRecord(record)) throw unrecognised(record, source);
    // The tracer has no parent in another service, and leaves no root out.
    hasRoots = true;
    const call = native.read(record, source);
    if (call.unfamiliar_status !== undefined)
      throw new GateError(describeUnfamiliar('the status', call.unfamiliar_status));
    keep(spanOfRecord(record, call, order++, withContent));
    return 'native';
  };

  return {
    add(record, { file, line }) {
      try {
        return add(record, { file, line });
      } catch (error) {
        if (isGateError(error) && !error.source) throw new GateError(error.message, { file, line });
        if (!(error instanceof MalformedRecord || error instanceof AmbiguousValue)) throw error;
        throw new GateError(`${error.message.replace(/\.$/, '')}. Fix it, or remove the task.`, { file, line });
      }
    },
    *finish() {
      yield* listed.splice(0);
      for (const spans of store.traces()) {
        const task = taskOfTrace(spans, price, hasRoots);
        if (task === 'unfinished') unfinished += 1;
        else if (task) {
          if (spans.every(({ parent, role }) => parent !== undefined && role !== 'agent')) rootless += 1;
          yield task;
        }
      }
    },
    notices: () => [...warnings.values(), ...unfinishedNotices(unfinished), ...rootlessNotices(rootless)],
    unfinished: () => unfinished,
  };
}

function rootlessNotices(count: number): Notice[] {
  const message =
    `The root span is missing for ${plural(count, 'task')}, so only the steps tell the outcome. ` +
    'If the agent never ended, that outcome is wrong. Export root spans too.';
  return count === 0 ? [] : [{ level: 'warning', message }];
}

function unrecognised(record: Fields, source: Source): GateError {
  if (String(record.schema_version).startsWith('llm-gate.report.')) {
    return new GateError('this is a report. Give it as --baseline, or show it with "llm-gate report".', source);
  }
  const found =
    listSome(
      Object.keys(record).map((key) => truncate(key, 40)),
      8,
    ) || 'no fields';
  return new GateError(
    `not an agent trace: this record has ${found}. Give tasks with task_id, outcome and events, OpenTelemetry spans, ` +
      'or records with a trace_id. To gate single calls, use "llm-gate evaluate".',
    source,
  );
}

function unfinishedNotices(count: number): Notice[] {
  if (count === 0) return [];
  return [
    { level: 'warning', message: `Left out ${plural(count, 'task')} that had not ended when the spans were saved.` },
  ];
}
