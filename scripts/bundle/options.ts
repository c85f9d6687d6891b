import type { BuildOptions } from 'esbuild';
import { inlinedPage } from './page.ts';
import { precompiledValidators } from './validators.ts';

export const REPORT_PAGE = 'packages/core/src/report/html/page/main.tsx';

/** What every bundle for Node shares. Paths start at the root of the repository. */
export const NODE_BUNDLE = {
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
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
} satisfies BuildOptions;
