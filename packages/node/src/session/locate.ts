// Finds the line of the repository in which an edit of a request was made.

import { readFile, stat } from 'node:fs/promises';
import { relative, resolve, sep } from 'node:path';
import type { Source } from '@llm-gate/core/base';
import { coreOf, type Edit } from '@llm-gate/core/replay';
import pMap from 'p-map';
import { glob } from 'tinyglobby';
import { askGit, changedSince, gitPaths } from '../system/git.ts';
import { MEGABYTE } from '../system/limits.ts';

const MOST_FILES = 5000;
/** Our own outputs quote every prompt. */
const NOT_SOURCE = /(^|\/)(node_modules|site-packages|\.llm-gate)\/|(^|\/)(report\.(json|md|html)|recording\.json)$/;
/** Shorter text says too little of where it is, unless the name of its setting stands beside it. */
const SHORTEST_CLUE = 8;

interface TextFile {
  path: string;
  lines: string[];
}

/** Looks in the files that changed since `commit`. Where those are not known, it looks in all. */
export async function openLocator(
  folder: string,
  commit: string | undefined,
): Promise<(edit: Edit) => Source | undefined> {
  const tiers = await Promise.all((await pathsOf(folder, commit)).map(readAll));
  return (edit) => {
    for (const files of tiers) {
      for (const matches of cluesTo(edit)) {
        const hits = files.flatMap(({ path, lines }) =>
          lines.flatMap((text, at) => (matches(text) ? { file: path, line: at + 1 } : [])),
        );
        // One of several lines would be a guess.
        if (hits.length === 1) return hits[0];
      }
    }
    return undefined;
  };
}

/** The surest first. A template may have put other text around the edit, and a string in code may have escapes. */
function cluesTo(edit: Edit): ((line: string) => boolean)[] {
  const { added, beside = '', place } = edit;
  const texts = (added === '' ? [beside] : [added, coreOf(edit).added]).map(
    (text) => text.split('\n')[0]?.trim() ?? '',
  );
  const setting = place?.split('.').at(-1)?.toLowerCase();
  const long = texts.filter(({ length }) => length >= SHORTEST_CLUE);
  return [
    (line) => line.trim() !== '' && line.trim() === texts[0],
    ...long
      .flatMap((text) => [text, JSON.stringify(text).slice(1, -1)])
      .map((text) => (line: string) => line.includes(text)),
    (line) => setting !== undefined && added !== '' && line.toLowerCase().includes(setting) && line.includes(added),
  ];
}

async function pathsOf(folder: string, commit = ''): Promise<string[][]> {
  const root = await askGit(folder, 'rev-parse', '--show-toplevel');
  if (root === undefined)
    return [
      await glob('**', { cwd: folder, absolute: true, deep: 6, ignore: ['**/node_modules', '**/site-packages'] }),
    ];
  const found = (listing: Promise<string[]>): Promise<string[] | undefined> =>
    listing.then(
      (names) => names.map((name) => resolve(root, name)),
      () => undefined,
    );
  const since = (ref: string): Promise<string[] | undefined> => found(changedSince(root, ref));
  const untracked = (await found(gitPaths(root, 'ls-files', '--others', '--exclude-standard'))) ?? [];
  const changed = /^[\da-f]{7,64}$/.test(commit) ? await since(commit) : undefined;
  if (changed) return [[...changed, ...untracked]];
  return [[...((await since('HEAD')) ?? []), ...untracked], (await found(gitPaths(root, 'ls-files'))) ?? []];
}

async function readAll(paths: string[]): Promise<TextFile[]> {
  const named = paths.map((path) => relative('.', path).split(sep).join('/')).filter((path) => !NOT_SOURCE.test(path));
  const read = async (path: string): Promise<TextFile[]> => {
    const stats = await stat(path);
    return stats.isFile() && stats.size <= MEGABYTE
      ? [{ path, lines: (await readFile(path, 'utf8')).split('\n') }]
      : [];
  };
  return (await pMap(named.slice(0, MOST_FILES), (path) => read(path).catch(() => []), { concurrency: 16 })).flat();
}
