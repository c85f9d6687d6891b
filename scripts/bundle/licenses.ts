import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Metafile } from 'esbuild';

interface Manifest {
  name: string;
  version: string;
  license?: string;
}

/** The licence and notice files of every package that contributed code to the builds. Equal texts are given once. */
export function licensesOf(builds: Metafile[]): string {
  const bundled = builds.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path]?.bytesInOutput)),
  );
  const folders = new Set(bundled.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const byText = new Map<string, string[]>();
  for (const folder of [...folders].sort()) {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
    const text = textsIn(folder) || (license && `Licensed under ${license}. The package carries no licence file.`);
    if (!text) throw new Error(`${name} has no licence, so it cannot be bundled.`);
    byText.set(text, [...(byText.get(text) ?? []), `${name} ${version}`]);
  }
  return [...byText].map(([text, names]) => `${names.join('\n')}\n\n${text}\n`).join(`\n${'-'.repeat(80)}\n\n`);
}

/** What a page's script is made of. The page is compiled apart, so the bundle that inlines it cannot tell. */
export async function partsOfPage(entry: string): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    conditions: ['llm-gate-source'],
    jsx: 'automatic',
    jsxImportSource: 'preact',
  });
  return metafile;
}

function textsIn(folder: string): string {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|notice|copying)/i.test(entry.name))
    .map(({ name }) => name)
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n').trim())
    .join('\n\n');
}
