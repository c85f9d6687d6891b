import { type Fields, isRecord } from '../../base/fields.ts';
import { MalformedRecord, readLabel } from '../../base/values/values.ts';
import { OWN } from '../../measure/fields/own-attributes.ts';
import { classifyStatus } from '../status.ts';
import { type Attributes, readAttributes, recordsIn, textAt } from './attributes.ts';
import type { RawSpan } from './containers.ts';
import { KEYS } from './conventions.ts';
import { applyEnding, keptReply } from './endings.ts';
import { translateEvents, translateLangfuse } from './frameworks.ts';
import { readIds } from './ids.ts';
import { fieldReader, labelReader } from './labels.ts';
import { translateMlflow } from './mlflow.ts';
import { roleOf } from './roles.ts';
import { isModelCall, type OtelSpan } from './span.ts';
import { readDocuments, readPrompt, readResponse } from './text.ts';
import { readTimes } from './times.ts';
import { readUsage } from './usage.ts';

export interface SpanOptions {
  /** The labels to read besides the route, model and provider. */
  fields: readonly string[];
  /** Whether to keep prompts, responses and retrieved documents. */
  text?: boolean;
  /** Whether the caller reads steps from the attributes. */
  steps?: boolean;
  /** The field that gives a call's cluster, if that is wanted. */
  clusterBy?: string;
}

/** Returns the attributes too, for a caller that wants more of them. Throws `MalformedRecord`. */
export function spanReader(options: SpanOptions): (raw: RawSpan) => { span: OtelSpan; attributes: Attributes } {
  const readLabels = labelReader(options.fields);
  const { clusterBy } = options;
  const readCluster = clusterBy === undefined ? undefined : fieldReader(clusterBy);
  return ({ fields, resource }) => {
    const attributes = readAttributes(fields.attributes ?? fields.tags);
    const name = readLabel(fields.name ?? fields.operationName) ?? 'unnamed';
    const failed = hasFailed(fields, attributes);
    const { trace, id, parent } = readIds(fields);
    translateMlflow(attributes, name, parent === undefined);
    translateLangfuse(attributes);
    const role = roleOf(name, attributes, failed);
    if (role !== 'other' && (options.text || options.steps)) translateEvents(fields, attributes, role === 'tool');
    const { start, duration, open } = readTimes(fields, role !== 'other');
    const span: OtelSpan = {
      trace,
      id,
      parent,
      name,
      role,
      start,
      duration: attributes.has(OWN.untimed) ? undefined : duration,
      open,
      failed: failed || undefined,
      error_type: failed ? errorTypeOf(fields, attributes) : undefined,
      labels: readLabels(attributes, resource),
      http_route: httpRouteOf(attributes),
      agent: textAt(attributes, KEYS.agent),
      case_id: textAt(attributes, [OWN.case_id]),
      cluster: readCluster?.(attributes, resource),
    };
    // These spans can give a call or a task its route.
    if (span.role !== 'other' || parent === undefined) {
      span.fallback_route = attributes.has('openinference.span.kind') ? name : serviceOf(resource);
    }
    if (isModelCall(span) || attributes.has(OWN.event_type)) {
      span.usage = readUsage(attributes);
      span.response_id = textAt(attributes, KEYS.response_id) ?? idOfReply(attributes);
    } else if (role === 'agent' && attributes.hasAny(TOTALS)) addTotals(span, attributes, options.text);
    applyEnding(span, fields, attributes);
    if (options.text && span.role === 'model') {
      span.usage = { ...span.usage, prompt: readPrompt(attributes), response: readResponse(attributes) };
    }
    if (options.text && span.role === 'retrieval') span.documents = readDocuments(attributes);
    return { span, attributes };
  };
}

const TOTALS = [...KEYS.input_tokens, ...KEYS.output_tokens, ...KEYS.cost];

function addTotals(span: OtelSpan, attributes: Attributes, withText = false): void {
  // The AI SDK always traces its calls too, even where they end up in another trace.
  if (span.name.startsWith('ai.') || attributes.has('ai.operationId')) return;
  const usage = readUsage(attributes);
  if (!usage.input_tokens && !usage.output_tokens && !usage.cost_usd) return;
  span.totals = withText ? { ...usage, prompt: readPrompt(attributes), response: readResponse(attributes) } : usage;
  // Pydantic AI's name for it.
  const model = textAt(attributes, ['model_name']);
  if (model !== undefined) span.labels.model ??= model;
}

function idOfReply(attributes: Attributes): string | undefined {
  const { id, responseId, response_id } = keptReply(attributes) ?? {};
  return readLabel(id ?? responseId ?? response_id);
}

/** An unset status is a success: that is how instrumentation leaves a call that went well. */
function hasFailed({ status, status_code }: Fields, attributes: Attributes): boolean {
  // A framework that hands a tool's error to the model may call the span a success.
  if (attributes.hasAny(KEYS.tool_status) && /^(error|false)$/i.test(textAt(attributes, KEYS.tool_status) ?? ''))
    return true;
  const stated = isRecord(status) ? (status.code ?? status.status_code) : status;
  const code = readLabel(stated ?? status_code ?? attributes.get('otel.status_code')) ?? '';
  if (code !== '' && /^2$|error$/i.test(code)) return true;
  if (code !== '' && /^1$|ok$/i.test(code)) return false;
  if (!/^0?$|unset$/i.test(code)) {
    const status = classifyStatus(code);
    if (status === 'unfamiliar') throw new MalformedRecord("a span's status must be OK, ERROR or UNSET");
    if (status) return status === 'error';
  }
  return textAt(attributes, ['error.type']) !== undefined || (textAt(attributes, ['error']) ?? 'false') !== 'false';
}

/** Never the status message, which may quote the prompt. */
function errorTypeOf({ events, logs }: Fields, attributes: Attributes): string | undefined {
  const exceptions = recordsIn(events ?? logs).map((event) =>
    textAt(readAttributes(event.attributes ?? event.fields), ['exception.type']),
  );
  return [textAt(attributes, ['error.type']), ...exceptions.reverse()].find((type) => type && type !== '_OTHER');
}

/** An agent mounted at the root has the route `/` for everything, and its own name says more. */
function httpRouteOf(attributes: Attributes): string | undefined {
  const route = textAt(attributes, ['http.route']);
  return route === '/' ? undefined : route;
}

function serviceOf(resource: Attributes): string | undefined {
  const service = textAt(resource, ['service.name']);
  return service?.startsWith('unknown_service') ? undefined : service;
}
