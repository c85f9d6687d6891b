import { type Fields, fieldsOf, isRecord } from '../../base/fields.ts';
import { AmbiguousValue, decoded, MalformedRecord } from '../../base/values/values.ts';
import { Attributes, readAttributes, recordsIn } from './attributes.ts';
import { mlflowResource } from './mlflow.ts';

export interface RawSpan {
  fields: Fields;
  resource: Attributes;
}

/** Only span containers use these names, so an empty one is still recognised. */
const OTLP_LISTS = [
  'resourceSpans',
  'resource_spans',
  'scopeSpans',
  'scope_spans',
  'instrumentationLibrarySpans',
  'instrumentation_library_spans',
];

const WRAPPERS = [...OTLP_LISTS, 'batches', 'data', 'spans', 'trace', 'result'];

const MAX_DEPTH = 6;

const NO_RESOURCE = new Attributes();

/** Whether a record is a span, or holds spans at any level of any known container. */
export function holdsSpans(record: Fields): boolean {
  if (Array.isArray(record.resourceSpans) || isSpan(record) || isMlflowRow(record)) return true;
  if (!WRAPPERS.some((key) => typeof record[key] === 'object')) return false;
  const isEmptyExport = (Array.isArray(record.batches) && record.batches.length === 0) || 'traceID' in record;
  return isEmptyExport || OTLP_LISTS.some((key) => Array.isArray(record[key])) || someSpan(record, () => true);
}

/** A collector may write these to the same file as spans. */
export function holdsLogsOrMetrics(record: Fields): boolean {
  return Array.isArray(
    record.resourceLogs ?? record.resource_logs ?? record.resourceMetrics ?? record.resource_metrics,
  );
}

/** Visits each span in a record, with the attributes of the service that made it, until `visit` gives true. */
export function someSpan(
  record: Fields,
  visit: (raw: RawSpan) => boolean,
  inherited = NO_RESOURCE,
  depth = 0,
): boolean {
  const resource = resourceOf(record) ?? inherited;
  if (isSpan(record)) return visit({ fields: record, resource });
  if (depth === MAX_DEPTH) return false;
  if (isMlflowRow(record)) return someSpan(fieldsOf(decoded(record.trace)), visit, resource, depth + 1);
  const processes = isRecord(record.processes) ? record.processes : undefined;
  for (const key of WRAPPERS) {
    const inner = record[key];
    if (inner === undefined) continue;
    for (const item of isRecord(inner) ? [inner] : recordsIn(inner)) {
      const owner =
        processes && typeof item.processID === 'string' ? jaegerResource(processes[item.processID]) : undefined;
      if (someSpan(item, visit, owner ?? resource, depth + 1)) return true;
    }
  }
  return false;
}

/** A row of `search_traces` has the whole trace as JSON text, beside spans that a CSV holds as Python wrote them. */
function isMlflowRow({ trace }: Fields): boolean {
  return typeof trace === 'string' && /^\{\s*"info"/.test(trace);
}

function isSpan(record: Fields): boolean {
  if ((record.startTimeUnixNano ?? record.start_time_unix_nano ?? record.spanID) !== undefined) return true;
  if (isRecord(record.localEndpoint) || (isRecord(record.context) && 'span_id' in record.context)) return true;
  const id = record.spanId ?? record.span_id ?? record.spanContext ?? record._spanContext ?? record['context.span_id'];
  return typeof record.attributes === 'object' && (id ?? (record.traceId && record.id)) !== undefined;
}

function resourceOf({ resource, process: owner, localEndpoint, info }: Fields): Attributes | undefined {
  if (isRecord(resource)) return readAttributes(resource.attributes ?? resource._attributes ?? resource);
  return isRecord(info) ? mlflowResource(info) : jaegerResource(owner ?? localEndpoint);
}

function jaegerResource(owner: unknown): Attributes | undefined {
  return isRecord(owner) ? readAttributes(owner.tags).set('service.name', owner.serviceName) : undefined;
}

/** Visits every span of a record, so that one bad span does not cost its batch. Returns what was wrong with any. */
export function forEachSpan(record: Fields, visit: (raw: RawSpan) => void): Error[] {
  const faults: Error[] = [];
  someSpan(record, (raw) => {
    try {
      visit(raw);
    } catch (error) {
      if (!(error instanceof MalformedRecord || error instanceof AmbiguousValue)) throw error;
      faults.push(error);
    }
    return false;
  });
  return faults;
}
