const [QUOTE, BACKSLASH, POINT, ZERO, NINE, COMMA, SPACE] = [0x22, 0x5c, 0x2e, 0x30, 0x39, 0x2c, 0x20];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** With no more digits than this, a whole number and its power of ten are exact, so their quotient is rounded right. */
const EXACT_DIGITS = 15;
const MAX_VALUE_BYTES = 500;

/** Bytes that are expected, packed so that they can be compared eight at a time. */
export interface Literal {
  length: number;
  /** Counted from the end, where values differ, so the first may overlap the next. Under eight, one for each byte. */
  words: Float64Array;
}

export function literalOf(bytes: Buffer): Literal {
  const { length } = bytes;
  const wordAt = (_: unknown, index: number): number => bytes.readDoubleLE(Math.max(0, length - 8 - index * 8));
  const words = length < 8 ? Float64Array.from(bytes) : Float64Array.from({ length: Math.ceil(length / 8) }, wordAt);
  return { length, words };
}

/** Steps through the bytes of JSON. A step that does not find what it expects stays where it was. */
export class ByteCursor {
  readonly bytes: Buffer;
  at = 0;
  private readonly view: DataView;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  skip({ length, words }: Literal): boolean {
    const { at, bytes, view } = this;
    if (at + length > bytes.length) return false;
    if (length < 8) {
      for (let index = 0; index < length; index += 1) if (bytes[at + index] !== words[index]) return false;
    } else {
      for (let index = 0, offset = length - 8; offset > -8; index += 1, offset -= 8) {
        // Inside the call, this branch would keep V8 from inlining it.
        const place = offset > 0 ? at + offset : at;
        if (view.getFloat64(place, true) !== words[index]) return false;
      }
    }
    this.at = at + length;
    return true;
  }

  /** A number such as `12` or `0.25`, and NaN for anything else, be it a sign, an exponent or many digits. */
  plainNumber(): number {
    const { at: start, bytes } = this;
    let at = start;
    let whole = 0;
    let scale = 0;
    for (; ; at += 1) {
      const byte = bytes[at] ?? 0;
      if (byte >= ZERO && byte <= NINE) {
        whole = whole * 10 + (byte - ZERO);
        scale *= 10;
      } else if (byte === POINT && scale === 0 && at > start) scale = 1;
      else if (byte === COMMA || byte === CLOSE_OBJECT) break;
      else return Number.NaN;
    }
    const hasLeadingZero = bytes[start] === ZERO && at > start + 1 && bytes[start + 1] !== POINT;
    if (at === start || at - start > EXACT_DIGITS || scale === 1 || hasLeadingZero) return Number.NaN;
    this.at = at;
    return scale === 0 ? whole : whole / scale;
  }

  /** Steps over a string that has no escapes. */
  skipPlainText(): boolean {
    const { bytes } = this;
    if (bytes[this.at] !== QUOTE) return false;
    for (let at = this.at + 1; ; at += 1) {
      const byte = bytes[at] ?? 0;
      if (byte < SPACE || byte === BACKSLASH) return false;
      if (byte !== QUOTE) continue;
      this.at = at + 1;
      return true;
    }
  }

  /** Any short value of a member, or `undefined`. This only finds its end, and leaves the rest to `JSON.parse`. */
  value(): unknown {
    const { at: start, bytes } = this;
    let depth = 0;
    let inText = false;
    for (let at = start; at < start + MAX_VALUE_BYTES; at += 1) {
      const byte = bytes[at] ?? 0;
      if (byte < SPACE) break;
      if (byte === BACKSLASH) at += 1;
      else if (byte === QUOTE) inText = !inText;
      else if (inText) continue;
      else if (depth === 0 && (byte === COMMA || byte === CLOSE_OBJECT)) return this.parseTo(at);
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth += 1;
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth -= 1;
    }
    return undefined;
  }

  private parseTo(end: number): unknown {
    try {
      const value: unknown = JSON.parse(this.bytes.toString('utf8', this.at, end));
      this.at = end;
      return value;
    } catch {
      return undefined;
    }
  }
}
