import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../testing/server.ts';
import { lockDirectory } from './directory-lock.ts';

test('holds a directory, however long its path, until it is released', async () => {
  const directory = join(temporaryFolder(), 'deep'.repeat(50));
  mkdirSync(directory);
  const unlock = await lockDirectory(directory);
  for (const _ of [1, 2]) await expect(lockDirectory(directory)).rejects.toThrow('in use by another llm-gate server');
  await unlock();
  await (await lockDirectory(directory))();
  expect(readdirSync(directory)).toEqual([]);
});

test('of contenders that start together, no two win', async () => {
  const directory = temporaryFolder();
  const results = await Promise.allSettled([1, 2, 3, 4].map(() => lockDirectory(directory)));
  const winners = results.filter(({ status }) => status === 'fulfilled');
  expect(winners.length).toBeLessThanOrEqual(1);
  await winners[0]?.value();
});
