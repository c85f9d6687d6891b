import { type Fields, isRecord } from '../../base/fields.ts';
import { recordsIn } from './attributes.ts';
import type { OtelSpan } from './span.ts';

const BASE64_ID = /^(?:[\w+/-]{11}=|[\w+/-]{22}==)$/;

/** In lower-case hex, however the container spells them, so that a trace can span several kinds of file. */
export function readIds(span: Fields): Pick<OtelSpan, 'trace' | 'id' | 'parent'> {
  const own = contextOf(span.context ?? span.spanContext ?? span._spanContext);
  const above = contextOf(span.parent ?? span.parentSpanContext ?? jaegerParent(span));
  const parent = span.parentSpanId ?? span.parent_span_id ?? span.parentSpanID ?? span.parent_id ?? span.parentId;
  return {
    trace: hexId(traceIdOf(span) ?? traceIdOf(own) ?? span['context.trace_id'], 32),
    id: hexId(spanIdOf(span) ?? spanIdOf(own) ?? span['context.span_id'] ?? span.id, 16),
    parent: hexId(parent ?? spanIdOf(above), 16),
  };
}

const NO_CONTEXT: Fields = {};
const contextOf = (value: unknown): Fields => (isRecord(value) ? value : NO_CONTEXT);
const traceIdOf = (fields: Fields): unknown => fields.traceId ?? fields.trace_id ?? fields.traceID;
const spanIdOf = (fields: Fields): unknown => fields.spanId ?? fields.span_id ?? fields.spanID;

/** A `FOLLOWS_FROM` reference is a link, and what follows a call is not part of it. */
function jaegerParent({ references }: Fields): Fields | undefined {
  if (references === undefined) return undefined;
  return recordsIn(references).find(({ refType }) => refType !== 'FOLLOWS_FROM');
}

function hexId(id: unknown, digits: number): string | undefined {
  // The usual spelling. One that starts with 0 may be `0x…`, or all zeros.
  if (typeof id === 'string' && id.length === digits && id[0] !== '0') return id.toLowerCase();
  if (id === undefined || id === '') return undefined;
  const hex = toHex(id, digits);
  if (hex === undefined || /^0*$/.test(hex)) return undefined;
  return hex.length < digits && /^[\da-f]+$/.test(hex) ? hex.padStart(digits, '0') : hex;
}

function toHex(id: unknown, digits: number): string | undefined {
  if (Number.isInteger(id)) return BigInt(id as number).toString(16);
  if (typeof id !== 'string') return undefined;
  if (id.length > digits && /^\d{1,39}$/.test(id)) return BigInt(id).toString(16);
  if (!id.endsWith('=') || !BASE64_ID.test(id)) return id.toLowerCase().replace(/^0x/, '');
  const bytes = atob(id.replaceAll('-', '+').replaceAll('_', '/'));
  return Array.from(bytes, (byte) => byte.charCodeAt(0).toString(16).padStart(2, '0')).join('');
}
