import { randomUUID } from 'node:crypto';
import { mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileError } from './read-text.ts';

/** Writes drafts, and renames them only once all are whole, so that a failed write leaves every file as it was. */
export async function writeWhole(
  files: Iterable<readonly [path: string, content: string]>,
  modeIfNew?: number,
): Promise<void> {
  const drafts = new Map<string, string>();
  let current = '';
  try {
    for (const [path, content] of files) {
      current = path;
      const stats = await stat(path).catch(() => undefined);
      // A device or a pipe, such as /dev/stdout, cannot be replaced.
      if (stats && !stats.isFile()) {
        await writeFile(path, content);
        continue;
      }
      const target = stats ? await realpath(path) : path;
      const draft = `${target}.${randomUUID()}.tmp`;
      drafts.set(draft, target);
      await mkdir(dirname(target), { recursive: true });
      await writeFile(draft, content, { mode: stats?.mode ?? modeIfNew });
    }
    for (const [draft, target] of drafts) await rename(draft, target);
  } catch (error) {
    await Promise.allSettled([...drafts.keys()].map((draft) => rm(draft)));
    throw fileError(error, current);
  }
}
