import { win32 } from 'node:path';
import type { GlobOptions } from 'tinyglobby';
import { IS_WINDOWS, withSlashes } from '../platform.ts';

/** The files that a user's pattern matches, with forward slashes on every system. */
export async function findFiles(written: string, options: GlobOptions = {}): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  // The library takes a backslash for an escape, and cannot get from one drive to another.
  const pattern = withSlashes(written);
  const root = IS_WINDOWS ? win32.parse(pattern).root : '';
  return root ? glob(pattern.slice(root.length), { ...options, cwd: root, absolute: true }) : glob(pattern, options);
}
