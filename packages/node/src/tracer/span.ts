import { randomUUID } from 'node:crypto';
import { amountOf, fieldsOf, textOf } from '@llm-gate/core/base';
import { readUsage } from '@llm-gate/core/measure';
import { addText, emptyDraft, type ReplyReader, readerOf } from '@llm-gate/core/models';
import type { Span, SpanFields, SpanLabels, SpanOptions } from './api.ts';
import type { Problems } from './problems.ts';
import { checkedFields, type TraceRecord } from './record.ts';
import { readRequest } from './request.ts';

/** What a span passes on to those inside it. */
type Shared = Pick<SpanFields, 'route' | 'case_id'> & { labels: SpanLabels };

/** What the spans of one tracer share. */
export interface Recorder {
  project?: string;
  run?: string;
  labels: SpanLabels;
  keepsText: boolean;
  problems: Problems;
  /** `undefined` for a span whose record could not be made. */
  finish(record: TraceRecord | undefined, labels: SpanLabels): void;
}

/** A span from its start until its record is made. None of its methods throws. */
export class OpenSpan implements Span {
  readonly id = randomUUID();
  readonly traceId: string;
  readonly #recorder: Recorder;
  readonly #parent: OpenSpan | undefined;
  readonly #name: string | undefined;
  readonly #kind: SpanOptions['kind'];
  readonly #startedAt = Date.now();
  readonly #start = performance.now();
  readonly #draft = emptyDraft();
  readonly #inherited: Shared;
  #fields: SpanFields;
  #request: ReturnType<typeof readRequest> | undefined;
  #reader: ReplyReader | undefined;
  #firstTokenMs: number | undefined;
  #holdsCall = false;
  #ended = false;

  /** `options` are already checked. */
  constructor(recorder: Recorder, options: SpanOptions, parent: OpenSpan | undefined) {
    this.#recorder = recorder;
    this.#parent = parent;
    this.#name = options.name;
    this.#kind = options.kind;
    this.traceId = parent?.traceId ?? this.id;
    this.#fields = options;
    this.#inherited = parent ? parent.#shared() : { labels: recorder.labels };
    if (options.model !== undefined) this.#markAncestors();
  }

  /** Read before the call, as an application goes on to change its list of messages. */
  readRequest(argument: unknown): void {
    this.#request = this.#recorder.problems.guard(() => readRequest(argument));
    if (this.#request?.model !== undefined) this.#markAncestors();
  }

  set(fields: SpanFields): void {
    const { problems } = this.#recorder;
    problems.guard(() => {
      const checked = checkedFields(fields, problems.report);
      this.#fields = { ...this.#fields, ...checked, labels: { ...this.#fields.labels, ...checked.labels } };
    });
  }

  read(reply: unknown): void {
    if (this.#ended) return;
    this.#recorder.problems.guard(() => {
      if (typeof reply === 'string') return addText(this.#draft, reply);
      this.#reader ??= readerOf(fieldsOf(reply));
      this.#reader?.(this.#draft, fieldsOf(reply));
    });
  }

  readEvent(event: unknown): void {
    this.read(event);
    if (this.#draft.started) this.#firstTokenMs ??= this.#elapsed();
  }

  /** Ends with what the function returned, unless its reply was read already. */
  succeed(result?: unknown): void {
    if (!this.#reader && !this.#draft.started) this.read(result);
    this.#end(() => undefined);
  }

  /** Only the error's class is kept, since its message may quote a prompt or a key. */
  fail(error: unknown): void {
    this.#end(() => {
      const { name, code } = fieldsOf(error);
      const names = [textOf(name), textOf(error?.constructor?.name), textOf(code)];
      return names.find((one) => one && !/^(Error|Object|String)$/.test(one)) ?? 'Error';
    });
  }

  #end(thrown: () => string | undefined): void {
    if (this.#ended) return;
    this.#ended = true;
    const shared = this.#shared();
    const record = this.#recorder.problems.guard(() => this.#record(shared, thrown()));
    this.#recorder.finish(record, shared.labels);
  }

  #shared(): Shared {
    const { route = this.#inherited.route, case_id = this.#inherited.case_id, labels } = this.#fields;
    return { route, case_id, labels: labels ? { ...this.#inherited.labels, ...labels } : this.#inherited.labels };
  }

  #record({ route, case_id }: Shared, thrown: string | undefined): TraceRecord {
    const latency_ms = this.#elapsed();
    const [fields, draft, { project, run, keepsText }] = [this.#fields, this.#draft, this.#recorder];
    const kind = this.#kind ?? (this.#holdsCall ? 'task' : 'call');
    // A task that passes on the reply of a call inside it must not be charged for that again.
    const isCall = kind === 'call';
    const usage = isCall ? readUsage(draft.usage) : undefined;
    const model = isCall ? (fields.model ?? this.#request?.model ?? draft.model) : undefined;
    const inReply = draft.error ? 'provider_error' : draft.refusal === undefined ? undefined : 'refused';
    const error_type = fields.error_type ?? thrown ?? inReply;
    if (model !== undefined || usage || fields.input_tokens !== undefined) this.#markAncestors();
    return {
      id: this.id,
      trace_id: this.traceId,
      parent_id: this.#parent?.id,
      name: this.#name,
      kind: isCall ? undefined : kind,
      project_name: project,
      run_name: run,
      timestamp: new Date(this.#startedAt).toISOString(),
      route,
      case_id,
      model,
      served_by: isCall && draft.model !== model ? draft.model : undefined,
      provider: fields.provider,
      status: error_type === undefined ? 'success' : 'error',
      error_type,
      latency_ms,
      ttft_ms: this.#firstTokenMs,
      input_tokens: fields.input_tokens ?? usage?.input_tokens,
      output_tokens: fields.output_tokens ?? usage?.output_tokens,
      cached_tokens: fields.cached_tokens ?? usage?.cached_tokens,
      cache_write_tokens: fields.cache_write_tokens ?? usage?.cache_write_tokens,
      cost_usd: fields.cost_usd ?? (isCall ? amountOf(draft.usage?.cost) : undefined),
      cost_estimated: undefined,
      quality: fields.quality,
      prompt: keepsText ? (fields.prompt ?? this.#request?.prompt) : undefined,
      response: keepsText ? (fields.response ?? (draft.text || undefined)) : undefined,
      contexts: keepsText ? (isCall ? this.#contexts() : fields.contexts) : undefined,
    };
  }

  /** What a request retrieved is what the calls inside it must rest on. */
  #contexts(): string[] | undefined {
    const parent = this.#parent;
    return this.#fields.contexts ?? (parent ? parent.#contexts() : undefined);
  }

  #markAncestors(): void {
    if (this.#kind === 'task' || this.#kind === 'tool') return;
    for (let span = this.#parent; span && !span.#holdsCall; span = span.#parent) span.#holdsCall = true;
  }

  #elapsed(): number {
    return Math.round((performance.now() - this.#start) * 1000) / 1000;
  }
}
