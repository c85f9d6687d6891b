import { deflateSync, inflateSync } from 'fflate/browser';
import { type Fields, isRecord } from '../../base/fields.ts';

// Holds millions of small objects in a few dozen bytes each, outside the heap. With deflated JSON instead, gating spans
// takes 1.7 to 1.9 times the CPU, and with plain JSON it passes the 500 MB that `bench/otlp-memory.ts` allows.
// Each property is one code, which stands for its key and either its very value or the way in which the value follows.

const END = 0;
const [WORD, SMALL, NUMBER, TEXT, SAME_TEXT, OBJECT, JSON_TEXT] = [0, 1, 2, 3, 4, 5, 6];

/** What a code stands for. */
export interface Meaning {
  key: string;
  form: number;
  word?: unknown;
}

/** Packed objects. It is plain data, and its buffers are its own, so that another thread can take it over. */
export interface Pack {
  codes: Uint16Array<ArrayBuffer>;
  text: Uint8Array<ArrayBuffer>;
  isDeflated: boolean;
}

/** The codes of one key. */
interface Column {
  /** Adding a form to it gives that form's code. */
  base: number;
  /** Dropped once the values have proved to be ids, or the like. */
  words: Map<unknown, number> | undefined;
  lastText: string;
  lastPack: number;
}

const MOST = { wordsOfKey: 200, wordLength: 100, words: 20_000, keys: 5000, idleBytes: 65_536 };
/** With more than this for each code, the text is prompts and answers, which compress, and not ids, which do not. */
const PROSE_BYTES = 16;

const float = new Float64Array(1);
const floatParts = new Uint16Array(float.buffer);
const encoder = new TextEncoder();

let packsBegun = 0;

/** A pack that is being written. */
export class Draft {
  codes = new Uint16Array(256);
  text = new Uint8Array(256);
  /** Tells the pack that it holds now from any other. */
  serial = ++packsBegun;
  codesUsed = 0;
  textUsed = 0;

  get bytes(): number {
    return 2 * this.codesUsed + this.textUsed;
  }

  /** Makes room for the longest property. */
  reserve(): void {
    if (this.codesUsed + 8 <= this.codes.length) return;
    const grown = new Uint16Array(2 * this.codes.length);
    grown.set(this.codes);
    this.codes = grown;
  }

  put(code: number): void {
    this.codes[this.codesUsed++] = code;
  }

  putNumber(value: number): void {
    float[0] = value;
    const { codes, codesUsed } = this;
    for (let part = 0; part < 4; part += 1) codes[codesUsed + part] = floatParts[part] as number;
    this.codesUsed += 4;
  }

  putText(value: string): void {
    const { length } = value;
    this.put(Math.min(length, 0xffff));
    if (length >= 0xffff) this.putNumber(length);
    if (this.textUsed + 3 * length > this.text.length) {
      const grown = new Uint8Array(2 * this.textUsed + 3 * length);
      grown.set(this.text.subarray(0, this.textUsed));
      this.text = grown;
    }
    // For an id, the call to the encoder would take longer than the copying.
    const { text, textUsed } = this;
    let at = 0;
    for (; length <= 64 && at < length; at += 1) {
      const char = value.charCodeAt(at);
      if (char >= 0x80) break;
      text[textUsed + at] = char;
    }
    this.textUsed += at === length ? length : encoder.encodeInto(value, text.subarray(textUsed)).written;
  }

  /** Gives the pack, and starts the next. */
  seal(): Pack {
    const isDeflated = this.textUsed > PROSE_BYTES * this.codesUsed;
    const text = this.text.subarray(0, this.textUsed);
    const codes = this.codes.slice(0, this.codesUsed);
    [this.codesUsed, this.textUsed, this.serial] = [0, 0, ++packsBegun];
    // One long prompt must not hold its room for good.
    if (this.text.length > MOST.idleBytes) this.text = new Uint8Array(256);
    return { codes, text: (isDeflated ? deflateSync(text, { level: 1, mem: 0 }) : text).slice(), isDeflated };
  }
}

/** Writes plain JSON objects into drafts, with one set of codes for all of them. */
export class Packer {
  readonly meanings: Meaning[] = [{ key: '', form: WORD }];
  private readonly columns = new Map<string, Column>();

  write(object: object, draft: Draft, isNested = false): void {
    for (const key in object) {
      const value = (object as Fields)[key];
      if (value === undefined) continue;
      const column = this.columns.get(key) ?? this.addColumn(key);
      draft.reserve();
      if (typeof value === 'number') this.writeNumber(value, column, draft);
      else if (typeof value === 'string') this.writeText(value, key, column, draft);
      else if (typeof value === 'boolean' && this.writeWord(value, key, column, draft)) continue;
      else if (isRecord(value) && !isNested && this.columns.size < MOST.keys) {
        draft.put(column.base + OBJECT);
        this.write(value, draft, true);
      } else {
        draft.put(column.base + JSON_TEXT);
        draft.putText(JSON.stringify(value));
      }
    }
    draft.reserve();
    draft.put(END);
  }

  private writeNumber(value: number, { base }: Column, draft: Draft): void {
    const isSmall = (value & 0xffff) === value;
    draft.put(base + (isSmall ? SMALL : NUMBER));
    if (isSmall) draft.put(value);
    else draft.putNumber(value);
  }

  private writeText(value: string, key: string, column: Column, draft: Draft): void {
    if (value.length <= MOST.wordLength && this.writeWord(value, key, column, draft)) return;
    const isSame = column.lastPack === draft.serial && column.lastText === value;
    draft.put(column.base + (isSame ? SAME_TEXT : TEXT));
    if (isSame) return;
    draft.putText(value);
    column.lastText = value;
    column.lastPack = draft.serial;
  }

  /** Whether the value has a code of its own, or could be given one. */
  private writeWord(word: unknown, key: string, column: Column, draft: Draft): boolean {
    const { words } = column;
    let code = words?.get(word);
    if (words && code === undefined) {
      if (words.size < MOST.wordsOfKey && this.meanings.length < MOST.words) {
        code = this.meanings.push({ key, form: WORD, word }) - 1;
        words.set(word, code);
      } else column.words = undefined;
    }
    if (code !== undefined) draft.put(code);
    return code !== undefined;
  }

  private addColumn(key: string): Column {
    const column: Column = { base: this.meanings.length - SMALL, words: new Map(), lastText: '', lastPack: 0 };
    for (let form = SMALL; form <= JSON_TEXT; form += 1) this.meanings.push({ key, form });
    this.columns.set(key, column);
    return column;
  }
}

/** The objects in a pack, given the meanings of the packer that wrote it. */
export function unpack({ codes, text: bytes, isDeflated }: Pack, meanings: Meaning[]): Fields[] {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(isDeflated ? inflateSync(bytes) : bytes);
  const lastTexts: string[] = new Array(meanings.length);
  let [at, textAt] = [0, 0];

  function readNumber(): number {
    for (let part = 0; part < 4; part += 1) floatParts[part] = codes[at++] as number;
    return float[0] as number;
  }

  function readText(): string {
    const short = codes[at++] as number;
    const start = textAt;
    textAt += short < 0xffff ? short : readNumber();
    return text.slice(start, textAt);
  }

  function readObject(): Fields {
    const object: Fields = {};
    for (let code = codes[at++] as number; code !== END; code = codes[at++] as number) {
      const { key, form, word } = meanings[code] as Meaning;
      if (form === WORD) object[key] = word;
      else if (form === SMALL) object[key] = codes[at++];
      else if (form === NUMBER) object[key] = readNumber();
      else if (form === TEXT) object[key] = lastTexts[code] = readText();
      else if (form === SAME_TEXT) object[key] = lastTexts[code - SAME_TEXT + TEXT];
      else object[key] = form === OBJECT ? readObject() : JSON.parse(readText());
    }
    return object;
  }

  const objects: Fields[] = [];
  while (at < codes.length) objects.push(readObject());
  return objects;
}
