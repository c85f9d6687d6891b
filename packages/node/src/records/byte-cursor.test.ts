import * as fc from 'fast-check';
import { ByteCursor, literalOf } from './byte-cursor.ts';

const cursorAt = (text) => new ByteCursor(Buffer.from(text));

test('a plain number is the one that JSON.parse reads, and nothing that it refuses is one', async () => {
  const digits = fc.string({ unit: fc.constantFrom(...'00123456789.'), maxLength: 18, size: 'max' });
  await fc.assert(
    fc.property(digits, (text) => {
      const isPlain = /^(0|[1-9]\d*)(\.\d+)?$/.test(text) && text.length <= 15;
      expect(cursorAt(`${text},`).plainNumber()).toBe(isPlain ? JSON.parse(text) : Number.NaN);
    }),
    { numRuns: 3000 },
  );
});

test('a literal of any length fits itself, and not once a byte is changed or missing', () => {
  for (let length = 1; length <= 25; length += 1) {
    const text = 'abcdefghijklmnopqrstuvwxy'.slice(0, length);
    const others = [text.slice(0, -1), ...[...text].map((letter) => text.replace(letter, '_'))];
    const literal = literalOf(Buffer.from(text));
    expect([text, ...others].filter((other) => cursorAt(other).skip(literal))).toEqual([text]);
  }
});
