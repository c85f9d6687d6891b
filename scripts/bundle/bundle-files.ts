import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type CodeSplittingGroup, type InputOptions } from 'rolldown';
import { flatStatistics } from './flat-statistics.ts';
import { inlinedPage } from './page.ts';
import { sharedShapes } from './shared-shapes.ts';
import { precompiledValidators } from './validators.ts';

export interface Bundle extends Pick<InputOptions, 'input' | 'external' | 'platform'> {
  /** Paths start at the root of the repository. */
  dir: string;
  /** By name, the modules that are to share a chunk, such as `core/render/text`. */
  chunks?: Record<string, string[]>;
}

const ALIASES = {
  // The UMD build of jsonc-parser loads its parts in a way that cannot be bundled.
  'jsonc-parser': resolve('packages/core/node_modules/jsonc-parser/lib/esm/main.js'),
  // The same code as its build for Node, as ES modules, which are smaller and start sooner.
  yaml: resolve('packages/core/node_modules/yaml/browser/index.js'),
  'unzip-stream': resolve('scripts/bundle/no-unzip.js'),
};

/** Writes the bundle into `dir`, and returns the source files that it holds. */
export async function bundleFiles({ dir, chunks = {}, platform = 'node', ...options }: Bundle): Promise<string[]> {
  // Chunk names are hashed, so old ones would pile up.
  rmSync(dir, { recursive: true, force: true });
  const { output } = await build({
    ...options,
    platform,
    checks: { ineffectiveDynamicImport: false, ineffectiveChunkOptimization: false },
    transform: { target: 'node20' },
    resolve: { alias: ALIASES, conditionNames: ['llm-gate-source', platform, 'default'] },
    plugins: [precompiledValidators, inlinedPage, flatStatistics, sharedShapes],
    output: {
      dir,
      chunkFileNames: 'chunks/[name]-[hash].js',
      // Node reads and compiles ASCII sooner.
      minify: { codegen: { asciiOnly: true } },
      comments: false,
      codeSplitting: { groups: Object.entries(chunks).map(groupOf) },
    },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

function groupOf([name, modules]: [string, string[]], index: number, all: unknown[]): CodeSplittingGroup {
  const files = modules.map((module) => resolve('packages', `${module.replace('/', '/src/')}.ts`));
  return { name, priority: all.length - index, test: (id) => files.includes(id) };
}
