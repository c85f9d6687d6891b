// Builds packages/server/dist, which is what the server's package and its image hold.
import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licensesOf, partsOfPage } from '../bundle/licenses.ts';
import { NODE_BUNDLE } from '../bundle/options.ts';

const outdir = 'packages/server/dist';
rmSync(outdir, { recursive: true, force: true });

const { metafile } = await build({
  ...NODE_BUNDLE,
  entryPoints: { server: 'packages/server/src/main.ts' },
  outdir,
  // PGlite finds its WebAssembly beside its own files, so it is installed and not bundled.
  external: ['@electric-sql/pglite', 'pg-native'],
});

chmodSync(`${outdir}/server.js`, 0o755);
copyFileSync('LICENSE', `${outdir}/LICENSE`);
const dashboard = await partsOfPage('packages/server/src/dashboard/app/main.tsx');
writeFileSync(`${outdir}/licenses.txt`, licensesOf([metafile, dashboard]));
