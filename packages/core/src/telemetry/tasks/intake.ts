import { GateError, isGateError } from '../../base/errors.ts';
import type { Fields } from '../../base/fields.ts';
import type { Source } from '../../base/source.ts';
import { withoutQuery } from '../../base/text/query.ts';
import { listSome, plural, truncate } from '../../base/text/words.ts';
import { lookUp } from '../../base/values/lookup.ts';
import { AmbiguousValue, MalformedRecord, readLabel } from '../../base/values/values.ts';
import type { Pricer } from '../../models/pricing/pricer.ts';
import type { Notice } from '../../report/report.ts';
import { isUnknownCall, workIn } from '../../trace/step.ts';
import type { PriceCall, Task } from '../../trace/task.ts';
import { CallReader } from '../call-reader.ts';
import { estimateCost, needsPrice } from '../estimate-cost.ts';
import type { Unwrap } from '../formats/wrapping.ts';
import { forEachSpan, holdsLogsOrMetrics, holdsSpans } from '../otel/containers.ts';
import { spanReader } from '../otel/read-span.ts';
import { readStep } from '../otel/step.ts';
import { SpanStore } from '../otel/store.ts';
import { createReadLog, fileLogOf, type ReadLog } from '../read-log.ts';
import { describeUnfamiliar } from '../status.ts';
import { isEventTask, taskOfEvents } from './event-task.ts';
import { outcomeOf, type TaskSettings } from './recorded.ts';
import { taskOfTrace } from './span-task.ts';
import { isTracerRecord, spanOfRecord } from './tracer-span.ts';

const TASK_LISTS = ['traces', 'tracecards'];
const MAX_WARNINGS = 10;

/**
 * Turns event lists, OpenTelemetry spans and the tracer's records into tasks, across all the files of a run. Where
 * `Intake` counts a record that cannot be read, this stops, since a task that lacks a step would look cheaper and
 * sounder than it was.
 */
export class TaskIntake {
  readonly log: ReadLog = createReadLog();
  readonly settings: TaskSettings;
  /** The name that a list of tasks gives its run. */
  name: string | undefined;
  private readonly price: PriceCall;
  private readonly readSpan: ReturnType<typeof spanReader>;
  private readonly native: CallReader;
  private readonly store = new SpanStore();
  private readonly listed: Task[] = [];
  private readonly warnings = new Map<string, Notice>();
  private readonly unknownCalls = new Set<string>();
  private order = 0;
  private rootless = 0;
  private hasRoots = false;

  constructor(settings: TaskSettings, pricer: Pricer) {
    const { fields, statuses } = settings;
    this.settings = settings;
    this.readSpan = spanReader({ fields, steps: true });
    this.native = new CallReader({ fields, timestamps: 'optional', mapping: statuses && { status: statuses } });
    this.price = (call) => {
      if (needsPrice(call)) estimateCost(call, pricer, this.log);
      return call;
    };
  }

  readonly unwrap: Unwrap = (value) => {
    const tasks = TASK_LISTS.map((key) => lookUp(value, key)).find(Array.isArray);
    if (tasks) this.name ??= readLabel(lookUp(value, 'run_name'));
    return tasks;
  };

  add(record: Fields, { file, line }: Source): void {
    const [source, log] = [{ file, line }, fileLogOf(this.log, file)];
    if (holdsLogsOrMetrics(record)) return;
    try {
      log.formats.add(this.read(record, source));
      log.records += 1;
    } catch (error) {
      if (isGateError(error) && !error.source) throw new GateError(error.message, source);
      if (!(error instanceof MalformedRecord || error instanceof AmbiguousValue)) throw error;
      throw new GateError(`${error.message.replace(/\.$/, '')}. Fix it, or remove the task.`, source);
    }
  }

  /** The tasks that had ended. The log counts the others. */
  *finish(): Generator<Task> {
    yield* this.listed.splice(0);
    for (const spans of this.store.traces()) {
      const task = taskOfTrace(spans, this.price, this.hasRoots);
      if (task === 'unfinished') this.log.unfinished += 1;
      else if (task) {
        if (spans.every(({ parent, role }) => parent !== undefined && role !== 'agent')) this.rootless += 1;
        for (const { name = '' } of workIn(task.steps.filter(isUnknownCall))) this.unknownCalls.add(withoutQuery(name));
        yield task;
      }
    }
  }

  /** Asked after `finish`. */
  notices(): Notice[] {
    const notices = [...this.warnings.values()];
    if (this.log.unfinished > 0) {
      const message = `Left out ${plural(this.log.unfinished, 'task')} that had not ended when the spans were saved.`;
      notices.push({ level: 'warning', message });
    }
    if (this.rootless > 0) {
      const message =
        `The root span is missing for ${plural(this.rootless, 'task')}, so only the steps tell the outcome. ` +
        'If the agent never ended, that outcome is wrong. Export root spans too.';
      notices.push({ level: 'warning', message });
    }
    if (this.unknownCalls.size > 0) {
      const message =
        `The spans named ${listSome([...this.unknownCalls].sort().map((name) => `"${truncate(name, 60)}"`))} show a tool's call, but not which tool, ` +
        'so the tools of their tasks are unknown. Give each call a span with gen_ai.tool.name.';
      notices.push({ level: 'warning', message });
    }
    return notices;
  }

  /** Returns the name of the record's format. */
  private read(record: Fields, source: Source): string {
    if (holdsSpans(record)) {
      this.readSpans(record);
      return 'otel';
    }
    if (isEventTask(record)) {
      const warn = (message: string): void => this.warn(message, source);
      this.listed.push(taskOfEvents(record, this.order++, { ...this.settings, price: this.price, warn }));
      return 'trace-events';
    }
    if (!isTracerRecord(record)) throw unrecognised(record, source);
    this.readTracerRecord(record, source);
    return 'native';
  }

  private readSpans(record: Fields): void {
    const { withContent, statuses } = this.settings;
    const [fault] = forEachSpan(record, (raw) => {
      const { span, attributes } = this.readSpan(raw);
      span.step = readStep(span, attributes, this.order++, withContent);
      // A span that failed has said what its word means.
      if (span.step.outcome !== undefined && !span.failed)
        span.step.outcome = outcomeOf(span.step.outcome, "a task's outcome", statuses);
      this.hasRoots ||= span.parent === undefined && (span.role === 'agent' || span.role === 'other');
      this.store.add(span);
    });
    if (fault) throw fault;
  }

  private readTracerRecord(record: Fields, source: Source): void {
    const call = this.native.read(record, source);
    if (call.unfamiliar_status !== undefined)
      throw new GateError(describeUnfamiliar('the status', call.unfamiliar_status));
    // The tracer has no parent in another service, and leaves no root out.
    this.hasRoots = true;
    this.store.add(spanOfRecord(record, call, this.order++, this.settings.withContent));
  }

  private warn(message: string, source: Source): void {
    if (!this.warnings.has(message) && this.warnings.size < MAX_WARNINGS)
      this.warnings.set(message, { level: 'warning', message, source });
  }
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
