// With `tracing`, an application's provider gets a traceparent, and the spans that continue it become steps.
import { type Fields, fieldsOf, itemsOf } from '@llm-gate/core/base';
import type { ModelConfig } from '@llm-gate/core/models';
import type { WorkStep } from '@llm-gate/core/trace';
import type { Backend } from '../../../targets/backend.ts';
import { withSpans } from '../../../targets/spans/backend.ts';
import type { QuestionRequest } from './provider.ts';

/** A provider's response has it as `receivedTrace`. */
export interface ReceivedTrace {
  spans: Span[];
  /** Why the spans are known not to be all. */
  gap?: string;
}

export interface Span {
  name: string;
  ms?: number;
  hasFailed: boolean;
  isTool: boolean;
}

const TOOL_NAME = /^((agent\.)?tool|function)([._]name)$|^(agent\.)?tool$/;
const TOOL_ARGUMENTS = /^((agent\.)?tool|function)[._](args|arguments|input)$|^(args|arguments|input)$/;
const ERROR_FLAG = /^(error|exception|failed|failure)$/;
const ERROR_WORDS = /error|failed|failure|exception|timeout|abort/i;
const ERROR_STATUS = 2;

export function traced(config: ModelConfig, backend: Backend<QuestionRequest>): Promise<Backend<QuestionRequest>> {
  const continuing: Backend<QuestionRequest> = {
    ...backend,
    complete({ question, ...request }, watcher) {
      const context = { ...question.context, traceparent: request.traceparent };
      return backend.complete({ ...request, question: { ...question, context } }, watcher);
    },
  };
  return withSpans(config, {}, async () => continuing, {
    translate: inConventions,
    annotate({ raw, ...completion }, { steps, gap }) {
      // A call that a model asked for is a step without a span, and so without an id.
      const receivedTrace: ReceivedTrace = { spans: steps.filter(({ id }) => id !== undefined).map(spanOf), gap };
      return { ...completion, raw: raw && { ...raw, context: { ...raw.context, receivedTrace } } };
    },
  });
}

function spanOf({ kind, name = '', span_name = name, latency_ms, error }: WorkStep): Span {
  return { name: span_name, ms: latency_ms, hasFailed: error !== undefined, isTool: kind === 'tool' };
}

/** promptfoo knows a tool or an error by more attributes than OpenTelemetry's conventions have. */
function inConventions(batch: Fields): Fields {
  const within = (outer: Fields, key: string, change: (inner: Fields) => Fields): Fields =>
    Array.isArray(outer[key]) ? { ...outer, [key]: itemsOf(outer[key]).map(change) } : outer;
  return within(batch, 'resourceSpans', (resource) =>
    within(resource, 'scopeSpans', (scope) => within(scope, 'spans', conventionalSpan)),
  );
}

function conventionalSpan(span: Fields): Fields {
  const attributes = itemsOf(span.attributes);
  const valuesOf = (keys: RegExp): unknown[] =>
    attributes.filter(({ key }) => keys.test(String(key))).map(({ value }) => value);
  const plain = (keys: RegExp): string[] => valuesOf(keys).map((value) => String(Object.values(fieldsOf(value))[0]));
  const [[name], [input]] = [valuesOf(TOOL_NAME), valuesOf(TOOL_ARGUMENTS)];
  const isDeclared = valuesOf(/^gen_ai\.operation\.name$/).length > 0;
  const tool = { 'gen_ai.operation.name': { stringValue: 'execute_tool' }, 'tool.name': name, 'tool.arguments': input };
  const added = Object.entries(name && !isDeclared ? tool : {})
    .filter(([key, value]) => value && !attributes.some((one) => one.key === key))
    .map(([key, value]) => ({ key, value }));
  const status = fieldsOf(span.status);
  const hasFailed =
    plain(ERROR_FLAG).includes('true') ||
    plain(/^http\.status_code$/).some((code) => Number(code) >= 400) ||
    plain(/^(otel\.status_code|status\.code)$/).includes('ERROR') ||
    ERROR_WORDS.test(String(status.message ?? ''));
  return {
    ...span,
    attributes: [...attributes, ...added],
    ...(hasFailed && { status: { ...status, code: ERROR_STATUS } }),
  };
}
