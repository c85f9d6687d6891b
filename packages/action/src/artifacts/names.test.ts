import * as fc from 'fast-check';
import { artifactName, gateName, latestOf } from './names.ts';

test('a plain key gives a plain name', () => {
  expect([artifactName('', 1), artifactName('gpt-4.1', 2, { index: 3, count: 4 })]).toEqual([
    'llm-gate',
    'llm-gate-gpt-4.1--shard-3-of-4--attempt-2',
  ]);
});

test('keys that differ only in what a name cannot hold stay apart', () => {
  const keys = [
    '',
    '-',
    'a/b',
    'a:b',
    'a-b',
    'a--b',
    'a',
    'a--attempt-2',
    '日本',
    '中国',
    'x'.repeat(300),
    'x'.repeat(301),
  ];
  expect(new Set(keys.map(gateName)).size).toBe(keys.length);
});

test('any key gives a name that GitHub accepts, and that is found again', () => {
  return fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.integer({ min: 1, max: 20 }), (key, attempt) => {
      const [whole, shard] = [undefined, { index: 1, count: 2 }].map((part) => ({
        name: artifactName(key, attempt, part),
      }));
      expect(shard.name).toMatch(/^[\w.-]{1,200}$/);
      expect(latestOf([whole, shard, { name: artifactName(`${key}x`, 21) }], key)).toEqual({ whole, shards: [shard] });
    }),
  );
});

test('each shard comes from its own latest attempt', () => {
  const names = ['llm-gate--shard-1-of-2', 'llm-gate--shard-2-of-2--attempt-2', 'llm-gate--shard-2-of-2'];
  expect(
    latestOf(
      names.map((name) => ({ name })),
      '',
    ).shards.map(({ name }) => name),
  ).toEqual(names.slice(0, 2));
});
