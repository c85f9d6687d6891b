import { randomUUID } from 'node:crypto';
import { fieldsOf, textOf } from '@llm-gate/core/base';
import { totalUsage, type Usage } from '@llm-gate/core/measure';
import { isPause, type ReplyReader } from '@llm-gate/core/models';
import type { Span, SpanFields, SpanLabels, SpanOptions } from './api.ts';
import type { Problems } from './problems.ts';
import { checkedFields, type Finished, type TraceRecord } from './record.ts';
import { Replies } from './replies.ts';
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
  finish(finished: Finished | undefined): void;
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
  readonly #replies = new Replies();
  readonly #inherited: Shared;
  #fields: SpanFields;
  #request: ReturnType<typeof readRequest> | undefined;
  #firstTokenMs: number | undefined;
  #holdsCall = false;
  #holdsLoop = false;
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

  read(reply: unknown, reader?: ReplyReader): void {
    if (!this.#ended) this.#recorder.problems.guard(() => this.#replies.read(reply, reader));
  }

  readEvent(event: unknown, reader?: ReplyReader): void {
    this.read(event, reader);
    if (this.#firstTokenMs === undefined && this.#replies.hasStarted) this.#firstTokenMs = this.#elapsed();
  }

  /** Closes one request of a tool loop. `whole` is its reply, which is read unless its stream was. */
  endRequest(whole?: unknown): void {
    if (whole !== undefined && !this.#replies.isReading) this.read(whole);
    this.#replies.endRequest();
  }

  /** Ends with what the function returned, unless its reply was read already. */
  succeed(result?: unknown): void {
    const replies = this.#replies;
    if (!replies.last) {
      this.read(result);
      // Such as a reply that is still queued.
      replies.sawUnknown ||= replies.isEmpty && typeof result === 'object' && result !== null;
    }
    this.#end(() => undefined);
  }

  /** Ends with a result that cannot be looked into. */
  endUnread(): void {
    this.#replies.sawUnknown = true;
    this.#end(() => undefined);
  }

  /** Ends with a stream that its reader left, which is no failure unless the request was aborted first. */
  leaveStream(isAborted = false): void {
    if (isAborted || this.#isAborted()) this.endStream(true);
    else this.succeed();
  }

  /** Ends with a stream that has nothing more. If its reply is not complete, it was cut off or aborted. */
  endStream(isAborted = this.#isAborted()): void {
    const { isUnfinished, isEmpty, errorType, sawUnknown } = this.#replies;
    const isBroken = isUnfinished || (isEmpty && (isAborted || (!sawUnknown && this.#request?.model !== undefined)));
    this.#end(() => errorType ?? (isBroken ? (isAborted ? 'cancelled' : 'invalid_reply') : undefined));
  }

  failAs(errorType: string): void {
    this.#end(() => errorType);
  }

  /** Only the error's class is kept, since its message may quote a prompt or a key. */
  fail(error: unknown): void {
    this.#end(() => {
      const { name, code } = fieldsOf(error);
      const names = [textOf(name), textOf(error?.constructor?.name), textOf(code)];
      const type = names.find((one) => one && !/^(Error|Object|String)$/.test(one)) ?? 'Error';
      return isPause(type) ? undefined : type;
    });
  }

  #end(failure: () => string | undefined): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#recorder.finish(this.#recorder.problems.guard(() => this.#finished(failure())));
  }

  #isAborted(): boolean {
    return fieldsOf(this.#request?.signal).aborted === true;
  }

  #shared(): Shared {
    const { route = this.#inherited.route, case_id = this.#inherited.case_id, labels } = this.#fields;
    return { route, case_id, labels: labels ? { ...this.#inherited.labels, ...labels } : this.#inherited.labels };
  }

  #finished(failure: string | undefined): Finished {
    const latency_ms = this.#elapsed();
    const { route, case_id, labels } = this.#shared();
    const [fields, replies, { project, run, keepsText }] = [this.#fields, this.#replies, this.#recorder];
    const reply = replies.last;
    // A task that passes on the reply of a call inside it must not be charged for that again.
    const isOwnLoop = replies.isLoop && this.#request?.model !== undefined && !this.#holdsLoop;
    const kind = this.#kind ?? (this.#holdsCall && !isOwnLoop ? 'task' : 'call');
    const isCall = kind === 'call';
    if (replies.isLoop && this.#parent) this.#parent.#holdsLoop = true;
    const usages = isCall ? replies.usages(this.#request?.tier) : [];
    const usage = totalUsage(usages);
    const model = isCall ? (fields.model ?? this.#request?.model ?? reply?.model) : undefined;
    const error_type = fields.error_type ?? failure ?? replies.errorType;
    if (model !== undefined || usage || fields.input_tokens !== undefined) this.#markAncestors();
    const record: TraceRecord = {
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
      served_by: isCall && reply?.model !== model ? reply?.model : undefined,
      provider: fields.provider,
      status: error_type === undefined ? this.#statusWithoutError(model) : 'error',
      error_type,
      latency_ms,
      ttft_ms: this.#firstTokenMs,
      input_tokens: fields.input_tokens ?? usage?.input_tokens,
      output_tokens: fields.output_tokens ?? usage?.output_tokens,
      cached_tokens: fields.cached_tokens ?? usage?.cached_tokens,
      cache_write_tokens: fields.cache_write_tokens ?? usage?.cache_write_tokens,
      price_factors: usage?.price_factors,
      cost_usd: fields.cost_usd ?? (isCall ? replies.statedCost : undefined),
      cost_estimated: undefined,
      quality: fields.quality,
      prompt: keepsText ? (fields.prompt ?? this.#request?.prompt) : undefined,
      response: keepsText ? (fields.response ?? (reply?.text || undefined)) : undefined,
      contexts: keepsText ? (isCall ? this.#contexts() : fields.contexts) : undefined,
    };
    const isCounted = usage && (fields.input_tokens ?? fields.output_tokens) === undefined;
    return { record, labels, requests: isCounted && usages.length > 1 ? (usages as Usage[]) : undefined };
  }

  /** A model's result that could not be read may hold a failure, so it has no status unless the caller vouches for it. */
  #statusWithoutError(model: string | undefined): 'success' | undefined {
    const { response, input_tokens, output_tokens, cost_usd } = this.#fields;
    const isUnread = this.#replies.isEmpty && this.#replies.sawUnknown;
    if (model === undefined || !isUnread || (response ?? input_tokens ?? output_tokens ?? cost_usd) !== undefined) {
      return 'success';
    }
    this.#recorder.problems.report(
      `the result of a call to ${model} is no reply that the tracer knows, so its record has no status, answer or tokens. ` +
        "Pass the SDK's reply to span.read(), or set the response or tokens with span.set().",
    );
    return undefined;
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
