import * as fc from 'fast-check';
import { Draft, Packer, unpack } from './packing.ts';

function roundTrip(objects, drafts = 1) {
  const packer = new Packer();
  const all = Array.from({ length: drafts }, () => new Draft());
  for (const [at, object] of objects.entries()) packer.write(object, all[at % drafts]);
  const unpacked = all.map((draft) => unpack(draft.seal(), packer.meanings));
  return objects.map((_, at) => unpacked[at % drafts][Math.floor(at / drafts)]);
}

test('any JSON objects come back as they were', () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.string({ unit: 'grapheme', maxLength: 120 }));
  const object = fc.dictionary(fc.constantFrom('id', 'name', 'usage'), value);
  void fc.assert(
    fc.property(fc.array(object), fc.integer({ min: 1, max: 3 }), (objects, drafts) => {
      const plain = JSON.parse(JSON.stringify(objects, (key, inner) => (key === '__proto__' ? undefined : inner)));
      expect(roundTrip(plain, drafts)).toEqual(plain);
    }),
  );
});

test('so do ids past the dictionary, repeated ids, and texts of any length', () => {
  const objects = Array.from({ length: 900 }, (_, at) => ({ id: `\uFEFFZoë 🙂 ${at >> 2}`, count: at * 100 }));
  for (const length of [0xfffe, 0xffff, 200_000]) objects.push({ id: 'x'.repeat(length) }, { id: 'after' });
  expect(roundTrip(objects, 2)).toEqual(objects);
});

test('half a character does not shift the texts after it', () => {
  const [, next] = roundTrip([{ text: `${'a'.repeat(200)}\uD83D` }, { text: 'b'.repeat(200) }]);
  expect(next.text).toBe('b'.repeat(200));
});
