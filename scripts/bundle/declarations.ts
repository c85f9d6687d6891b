import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';

/** One self-contained file of types per entry, since the workspace's package names mean nothing to a consumer. */
export function writeDeclarations(outdir: string, entries: Record<string, string>): void {
  const output = { noBanner: true, exportReferencedTypes: false, sortNodes: true };
  const bundles = generateDtsBundle(
    Object.values(entries).map((filePath) => ({ filePath: resolve(filePath), output })),
    // Its paths make core count as our own code, to be inlined once.
    { preferredConfigPath: 'scripts/bundle/declarations.tsconfig.json' },
  );
  for (const [index, name] of Object.keys(entries).entries())
    writeFileSync(`${outdir}/${name}.d.ts`, bundles[index] ?? '');
}
