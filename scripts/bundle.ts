// Builds dist/, which is committed so that the Action and the CLI run with no install.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { writeDeclarations } from './bundle/declarations.ts';
import { licensesOf, partsOfPage } from './bundle/licenses.ts';
import { NODE_BUNDLE, REPORT_PAGE } from './bundle/options.ts';

const LIBRARIES = {
  index: 'packages/node/src/index.ts',
  core: 'packages/core/src/index.ts',
  tracer: 'packages/node/src/tracer/index.ts',
};

// Chunk names are hashed, so old ones would pile up.
rmSync('dist', { recursive: true, force: true });

const { metafile } = await build({
  ...NODE_BUNDLE,
  entryPoints: {
    ...LIBRARIES,
    action: 'packages/action/src/main.ts',
    cli: 'packages/cli/src/main.ts',
    'chunks/telemetry-worker': 'packages/node/src/telemetry/worker.ts',
  },
  alias: { ...NODE_BUNDLE.alias, 'unzip-stream': './scripts/bundle/no-unzip.js' },
  outdir: 'dist',
});

chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/licenses.txt', licensesOf([metafile, await partsOfPage(REPORT_PAGE)]));
writeDeclarations('dist', LIBRARIES);
