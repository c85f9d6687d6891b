// OTLP traces (github.com/open-telemetry/opentelemetry-proto), decoded into the shape that OTLP/JSON has.
// It is done by hand because, with a schema and the library's `fromBinary`, gating spans takes 1.4 times the CPU.

import { BinaryReader, WireType } from '@bufbuild/protobuf/wire';
import { type Fields, MalformedRecord } from '@llm-gate/core/base';

const [VARINT, FIXED64, SIZED] = [WireType.Varint, WireType.Bit64, WireType.LengthDelimited];
const tag = (field: number, type: WireType): number => (field << 3) | type;

/** Most messages here have two fields that matter: a resource and its scopes, a scope and its spans, a key and its value. */
const [FIRST, SECOND] = [tag(1, SIZED), tag(2, SIZED)];
const SPAN = {
  traceId: FIRST,
  spanId: SECOND,
  parentSpanId: tag(4, SIZED),
  name: tag(5, SIZED),
  kind: tag(6, VARINT),
  start: tag(7, FIXED64),
  end: tag(8, FIXED64),
  attributes: tag(9, SIZED),
  events: tag(11, SIZED),
  status: tag(15, SIZED),
};
const VALUE = {
  string: FIRST,
  bool: tag(2, VARINT),
  int: tag(3, VARINT),
  double: tag(4, FIXED64),
  array: tag(5, SIZED),
  kvlist: tag(6, SIZED),
};
const EVENT = { name: SECOND, attributes: tag(3, SIZED) };
const STATUS = { message: SECOND, code: tag(3, VARINT) };

/** A large batch is handed over in parts, so that it is never held as objects all at once. */
const SPANS_AT_ONCE = 500;
const MAX_DEPTH = 32;

/** The `resourceSpans` of an export request. Throws `MalformedRecord`. */
export function* decodeOtlp(request: Buffer): Generator<Fields> {
  const decoder = new Decoder(request);
  try {
    for (const batch of decoder.find({ start: 0, end: request.length }, FIRST)) {
      const attributes = decoder.find(batch, FIRST).flatMap((resource) => decoder.pairsIn(resource, FIRST, 0));
      const places = decoder.find(batch, SECOND).flatMap((scope) => decoder.find(scope, SECOND));
      do {
        const spans = places.splice(0, SPANS_AT_ONCE).map((place) => decoder.span(place));
        yield { resource: { attributes }, scopeSpans: [{ spans }] };
      } while (places.length > 0);
    }
  } catch (cause) {
    throw new MalformedRecord('the protobuf is broken or cut off, or is not of OTLP traces', { cause });
  }
}

/** Where a message lies. */
interface Place {
  start: number;
  end: number;
}

/** Keys, names and models come again and again, and comparing their bytes is quicker than decoding them. */
const remembered: string[] = new Array(4096).fill('');
const MAX_REMEMBERED_BYTES = 48;

class Decoder extends BinaryReader {
  private readonly buffer: Buffer;

  constructor(buffer: Buffer) {
    super(buffer);
    this.buffer = buffer;
  }

  /** The messages in one field of a message. */
  find({ start, end }: Place, wanted: number): Place[] {
    const found: Place[] = [];
    for (this.pos = start; this.isBefore(end); ) {
      const field = this.uint32();
      if (field === wanted) found.push(this.place());
      else this.pass(field);
    }
    return found;
  }

  span({ start, end }: Place): Fields {
    const attributes: Fields[] = [];
    const span = {
      traceId: '',
      spanId: '',
      parentSpanId: '',
      name: '',
      kind: 0,
      startTimeUnixNano: [0, 0],
      endTimeUnixNano: [0, 0],
      attributes,
      events: [] as Fields[],
      status: { code: 0, message: '' },
    };
    for (this.pos = start; this.isBefore(end); ) {
      const field = this.uint32();
      if (field === SPAN.attributes) attributes.push(this.pair(0));
      else if (field === SPAN.traceId) span.traceId = this.id(16);
      else if (field === SPAN.spanId) span.spanId = this.id(8);
      else if (field === SPAN.parentSpanId) span.parentSpanId = this.id(8);
      else if (field === SPAN.name) span.name = this.text();
      else if (field === SPAN.kind) span.kind = this.uint32();
      else if (field === SPAN.start) span.startTimeUnixNano = this.time();
      else if (field === SPAN.end) span.endTimeUnixNano = this.time();
      else if (field === SPAN.events) span.events.push(this.event());
      else if (field === SPAN.status) span.status = this.status();
      else this.pass(field);
    }
    // Logs and metrics come in the same envelope.
    if (span.traceId === '' && span.spanId === '') throw new RangeError('no span');
    return span;
  }

  pairsIn({ start, end }: Place, wanted: number, depth: number): Fields[] {
    const pairs: Fields[] = [];
    for (this.pos = start; this.isBefore(end); ) {
      const field = this.uint32();
      if (field === wanted) pairs.push(this.pair(depth));
      else this.pass(field);
    }
    return pairs;
  }

  private event(): Fields {
    const event = { name: '', attributes: [] as Fields[] };
    for (const end = this.end(); this.isBefore(end); ) {
      const field = this.uint32();
      if (field === EVENT.name) event.name = this.text();
      else if (field === EVENT.attributes) event.attributes.push(this.pair(0));
      else this.pass(field);
    }
    return event;
  }

  private pair(depth: number): Fields {
    const pair = { key: '', value: undefined as unknown };
    for (const end = this.end(); this.isBefore(end); ) {
      const field = this.uint32();
      if (field === FIRST) pair.key = this.text();
      else if (field === SECOND) pair.value = this.value(depth);
      else this.pass(field);
    }
    return pair;
  }

  /** A scalar comes bare, which the reader of attributes takes too. */
  private value(depth: number): unknown {
    let value: unknown;
    for (const end = this.end(); this.isBefore(end); ) {
      const field = this.uint32();
      if (field === VALUE.string) value = this.text();
      else if (field === VALUE.int) value = this.integer();
      else if (field === VALUE.double) value = this.double();
      else if (field === VALUE.bool) value = this.bool();
      else if (depth === MAX_DEPTH) this.pass(field);
      else if (field === VALUE.array) value = { arrayValue: { values: this.items(depth + 1) } };
      else if (field === VALUE.kvlist)
        value = { kvlistValue: { values: this.pairsIn(this.place(), FIRST, depth + 1) } };
      else this.pass(field);
    }
    return value;
  }

  private items(depth: number): unknown[] {
    const items: unknown[] = [];
    for (const end = this.end(); this.isBefore(end); ) {
      const field = this.uint32();
      if (field === FIRST) items.push(this.value(depth));
      else this.pass(field);
    }
    return items;
  }

  private status(): { code: number; message: string } {
    const status = { code: 0, message: '' };
    for (const end = this.end(); this.isBefore(end); ) {
      const field = this.uint32();
      if (field === STATUS.code) status.code = this.uint32();
      else if (field === STATUS.message) status.message = this.text();
      else this.pass(field);
    }
    return status;
  }

  /** A large one as its digits, as in JSON. */
  private integer(): number | string {
    const start = this.pos;
    const small = this.uint32();
    if (this.pos - start < 5) return small;
    this.pos = start;
    return String(this.int64());
  }

  /** Seconds and nanoseconds. A double is near enough to give the seconds, and the low 32 bits then give the rest. */
  private time(): number[] {
    const [low, high] = [this.fixed32(), this.fixed32()];
    const seconds = Math.floor((high * 2 ** 32 + low) / 1e9);
    const nanos = (low - Math.imul(seconds, 1e9)) | 0;
    const carry = Math.floor(nanos / 1e9);
    return [seconds + carry, nanos - carry * 1e9];
  }

  private id(bytes: number): string {
    const { start, end } = this.place();
    if (end > start && end - start !== bytes) throw new RangeError('no id');
    return this.buffer.toString('hex', start, end);
  }

  private text(): string {
    const { buffer } = this;
    const { start, end } = this.place();
    const length = end - start;
    if (length > MAX_REMEMBERED_BYTES || length === 0) return buffer.toString('utf8', start, end);
    const [first, middle, last] = [buffer[start], buffer[start + (length >> 1)], buffer[end - 1]] as [
      number,
      number,
      number,
    ];
    const slot = (((length * 31 + first) * 31 + middle) * 31 + last) % remembered.length;
    const known = remembered[slot] as string;
    let same = 0;
    if (known.length === length) while (same < length && known.charCodeAt(same) === buffer[start + same]) same += 1;
    if (same === length) return known;
    const text = buffer.toString('utf8', start, end);
    if (text.length === length) remembered[slot] = text;
    return text;
  }

  /** Moves past a field that has a length. */
  private place(): Place {
    const end = this.end();
    const start = this.pos;
    this.pos = end;
    return { start, end };
  }

  private end(): number {
    const length = this.uint32();
    if (this.pos + length > this.len) throw new RangeError('cut off');
    return this.pos + length;
  }

  private isBefore(end: number): boolean {
    if (this.pos > end) throw new RangeError('a field runs past its message');
    return this.pos < end;
  }

  private pass(field: number): void {
    if (field >>> 3 === 0) throw new RangeError('no field');
    if ((field & 7) === SIZED) this.pos = this.end();
    else this.skip(field & 7, field >>> 3);
  }
}
