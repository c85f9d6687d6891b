// Builds dist/, which is committed so that the Action and the CLI run with no install.
import { chmodSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { inlinedPage } from './bundle/page.ts';
import { precompiledValidators } from './bundle/validators.ts';

// Chunk names are hashed, so old ones would pile up.
rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: {
    action: 'packages/action/src/main.ts',
    cli: 'packages/cli/src/main.ts',
    index: 'packages/node/src/index.ts',
    core: 'packages/core/src/index.ts',
    tracer: 'packages/node/src/tracer/index.ts',
    'chunks/telemetry-worker': 'packages/node/src/telemetry/worker.ts',
  },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  conditions: ['llm-gate-source'],
  // The UMD build of jsonc-parser loads its parts in a way that cannot be bundled.
  alias: { 'jsonc-parser': './packages/core/node_modules/jsonc-parser/lib/esm/main.js' },
  legalComments: 'none',
  // Bundled CommonJS dependencies call require for Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  plugins: [precompiledValidators, inlinedPage],
  logLevel: 'warning',
});

chmodSync('dist/cli.js', 0o755);
