// Builds packages/server/dist, which is what the server's package and its image hold.
import { chmodSync, copyFileSync } from 'node:fs';
import { bundleFiles } from '../bundle/bundle-files.ts';
import { CODE_WORKERS, copyPythonWorker } from '../bundle/code-workers.ts';
import { writeLicenses } from '../bundle/licenses.ts';

const dir = 'packages/server/dist';

const sources = await bundleFiles({
  dir,
  input: { server: 'packages/server/src/main.ts', ...CODE_WORKERS },
  // PGlite finds its WebAssembly beside its own files, so it is installed and not bundled.
  // Nunjucks loads chokidar only to watch files.
  external: ['@electric-sql/pglite', 'pg-native', 'chokidar'],
});

copyPythonWorker(dir);
chmodSync(`${dir}/server.js`, 0o755);
copyFileSync('LICENSE', `${dir}/LICENSE`);
await writeLicenses(dir, sources, 'packages/server/src/dashboard/app/main.tsx');
