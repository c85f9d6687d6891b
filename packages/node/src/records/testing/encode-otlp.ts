import { BinaryWriter, WireType } from '@bufbuild/protobuf/wire';

// The parts of OTLP/JSON that tests and benchmarks write.
interface Value {
  stringValue?: string;
  boolValue?: boolean;
  intValue?: string;
  doubleValue?: number;
  arrayValue?: { values: Value[] };
  kvlistValue?: { values: Pair[] };
}

export interface Pair {
  key: string;
  value: Value;
}

export interface Span {
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
  kind?: number;
  startTimeUnixNano: string;
  endTimeUnixNano: string;
  attributes: Pair[];
  events?: { name: string; attributes: Pair[] }[];
  status?: { code?: number };
}

export interface Request {
  resourceSpans: { resource: { attributes: Pair[] }; scopeSpans: { spans: Span[] }[] }[];
}

/** The same request in protobuf. */
export function encodeOtlp({ resourceSpans }: Request): Buffer {
  const writer = new BinaryWriter();
  const sized = (field: number): BinaryWriter => writer.tag(field, WireType.LengthDelimited);
  const each = <T>(field: number, items: T[], write: (item: T) => void): void => {
    for (const item of items) {
      sized(field).fork();
      write(item);
      writer.join();
    }
  };
  const writeValue = ({ stringValue, boolValue, intValue, doubleValue, arrayValue, kvlistValue }: Value): void => {
    if (stringValue !== undefined) sized(1).string(stringValue);
    if (boolValue !== undefined) writer.tag(2, WireType.Varint).bool(boolValue);
    if (intValue !== undefined) writer.tag(3, WireType.Varint).int64(intValue);
    if (doubleValue !== undefined) writer.tag(4, WireType.Bit64).double(doubleValue);
    if (arrayValue) each(5, [arrayValue], ({ values }) => each(1, values, writeValue));
    if (kvlistValue) each(6, [kvlistValue], ({ values }) => each(1, values, writePair));
  };
  const writePair = ({ key, value }: Pair): void => {
    sized(1).string(key);
    each(2, [value], writeValue);
  };
  const writeSpan = (span: Span): void => {
    sized(1).bytes(Buffer.from(span.traceId, 'hex'));
    sized(2).bytes(Buffer.from(span.spanId, 'hex'));
    if (span.parentSpanId) sized(4).bytes(Buffer.from(span.parentSpanId, 'hex'));
    sized(5).string(span.name);
    if (span.kind) writer.tag(6, WireType.Varint).uint32(span.kind);
    writer.tag(7, WireType.Bit64).fixed64(span.startTimeUnixNano);
    writer.tag(8, WireType.Bit64).fixed64(span.endTimeUnixNano);
    each(9, span.attributes, writePair);
    each(11, span.events ?? [], ({ name, attributes }) => {
      sized(2).string(name);
      each(3, attributes, writePair);
    });
    each(15, [span.status ?? {}], ({ code }) => code && writer.tag(3, WireType.Varint).uint32(code));
  };
  each(1, resourceSpans, ({ resource, scopeSpans }) => {
    each(1, [resource], ({ attributes }) => each(1, attributes, writePair));
    each(2, scopeSpans, ({ spans }) => each(2, spans, writeSpan));
  });
  return Buffer.from(writer.finish());
}

/** A message as the collector's file exporter writes it. */
export function framed(message: Buffer): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(message.length);
  return Buffer.concat([length, message]);
}
