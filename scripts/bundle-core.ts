// Builds packages/core/dist, for core's own package. It needs nothing of Node, so it also runs in a browser or a worker.
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { writeDeclarations } from './bundle/declarations.ts';
import { licensesOf, partsOfPage } from './bundle/licenses.ts';
import { NODE_BUNDLE, REPORT_PAGE } from './bundle/options.ts';

const outdir = 'packages/core/dist';
const entryPoints = { index: 'packages/core/src/index.ts' };
rmSync(outdir, { recursive: true, force: true });

const { metafile } = await build({
  ...NODE_BUNDLE,
  platform: 'browser',
  target: 'es2023',
  banner: {},
  entryPoints,
  outdir,
});

copyFileSync('LICENSE', `${outdir}/LICENSE`);
writeFileSync(`${outdir}/licenses.txt`, licensesOf([metafile, await partsOfPage(REPORT_PAGE)]));
writeDeclarations(outdir, entryPoints);
