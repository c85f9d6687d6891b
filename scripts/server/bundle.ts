// Builds packages/server/dist, which is what the server's package and its image hold.
import { chmodSync, copyFileSync } from 'node:fs';
import { bundleFiles } from '../bundle/bundle-files.ts';
import { writeLicenses } from '../bundle/licenses.ts';

const dir = 'packages/server/dist';

const sources = await bundleFiles({
  dir,
  input: { server: 'packages/server/src/main.ts' },
  // PGlite finds its WebAssembly beside its own files, so it is installed and not bundled.
  external: ['@electric-sql/pglite', 'pg-native'],
});

chmodSync(`${dir}/server.js`, 0o755);
copyFileSync('LICENSE', `${dir}/LICENSE`);
await writeLicenses(dir, sources, 'packages/server/src/dashboard/app/main.tsx');
