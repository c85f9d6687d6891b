import { realpath, stat } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { compareText, GateError } from '@llm-gate/core/base';
import { findFiles } from '../system/files/glob.ts';
import { fileError } from '../system/files/read-text.ts';
import { withSlashes } from '../system/platform.ts';
import { STANDARD_INPUT } from './bytes.ts';

const EXTENSIONS = ['jsonl', 'ndjson', 'json', 'csv', 'tsv', 'parquet', 'pb', 'binpb'];
/** Spark's unfinished output, and the lists of files that Spark and Delta keep beside the data. */
const BOOKKEEPING = ['_temporary', '_spark_metadata', '_delta_log'];

/** The files that these paths, folders and globs name, each once however often it is named. */
export async function expandPaths(patterns: readonly string[]): Promise<string[]> {
  const files = new Map<string, string>();
  for (const pattern of patterns) {
    for (const path of await expand(pattern)) {
      // A pipe, such as /dev/stdin, may have no real path.
      const identity = await realpath(path).catch(() => path);
      if (!files.has(identity)) files.set(identity, withSlashes(path));
    }
  }
  return [...files.values()];
}

async function expand(pattern: string): Promise<string[]> {
  if (pattern === STANDARD_INPUT) return [pattern];
  const stats = await stat(pattern).catch((error: unknown) => {
    if (!/[*?[{]/.test(pattern)) throw fileError(error, pattern);
  });
  if (stats && !stats.isDirectory()) return [pattern];

  const matches = stats
    ? await findFiles(`**/*.{${EXTENSIONS}}{,.gz,.zst}`, { cwd: pattern, caseSensitiveMatch: false })
    : await findFiles(pattern, { absolute: isAbsolute(pattern), expandDirectories: false });
  if (stats) refuseDeltaTable(matches, pattern);
  const skipped = BOOKKEEPING.filter((folder) => !pattern.includes(folder));
  const found = matches.filter((path) => !skipped.some((folder) => isUnder(folder, path)));
  if (found.length > 0) return found.map((path) => (stats ? withSlashes(join(pattern, path)) : path)).sort(compareText);
  const problem = stats
    ? `this folder has no .${EXTENSIONS.join(', .')} or compressed file`
    : 'this pattern matches no file';
  throw new GateError(`${problem}. Check the path, and that the step which writes the files has run.`, {
    file: pattern,
  });
}

/** Only its log says which files are current, so reading them all would count an updated row twice. */
function refuseDeltaTable(paths: string[], folder: string): void {
  if (!paths.some((path) => isUnder('_delta_log', path))) return;
  throw new GateError(
    'this folder holds a Delta table, whose files may include deleted and replaced rows. Export its current rows as Parquet. If it was only ever appended to, and never compacted, name its files with a pattern that ends in **/*.parquet.',
    { file: folder },
  );
}

function isUnder(folder: string, path: string): boolean {
  return path.split('/').slice(0, -1).includes(folder);
}
