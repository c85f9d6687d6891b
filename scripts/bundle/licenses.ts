import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

export const REPORT_PAGE = 'packages/core/src/render/html/page/main.tsx';

interface Manifest {
  name: string;
  version: string;
  license?: string;
}

/** Writes the licence and notice files of every package in a bundle and in its page. Equal texts are given once. */
export async function writeLicenses(dir: string, sources: string[], page: string): Promise<void> {
  const files = [...sources.filter((id) => !id.startsWith('\0')), ...(await sourcesOfPage(page))];
  const folders = new Set(files.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const byText = new Map<string, string[]>();
  for (const folder of [...folders].sort()) {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
    const text = textsIn(folder) || (license && `Licensed under ${license}. The package carries no licence file.`);
    if (!text) throw new Error(`${name} has no licence, so it cannot be bundled.`);
    byText.set(text, [...(byText.get(text) ?? []), `${name} ${version}`]);
  }
  const sections = [...byText].map(([text, names]) => `${names.join('\n')}\n\n${text}\n`);
  writeFileSync(join(dir, 'licenses.txt'), sections.join(`\n${'-'.repeat(80)}\n\n`));
}

/** A page's script is compiled apart, so the bundle that inlines it cannot tell what it is made of. */
async function sourcesOfPage(entry: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    conditions: ['llm-gate-source'],
    jsx: 'automatic',
    jsxImportSource: 'preact',
  });
  return Object.keys(metafile.inputs).map((path) => resolve(path));
}

function textsIn(folder: string): string {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|notice|copying)/i.test(entry.name))
    .map(({ name }) => name)
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n').trim())
    .join('\n\n');
}
