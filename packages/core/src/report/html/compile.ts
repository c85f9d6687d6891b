import { build } from 'esbuild';

/**
 * Bundles a page's script or style sheet for the browser.
 * Call it only from a `<name>.compiled.ts`, which the bundle replaces with its result.
 */
export async function compileForBrowser(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ['chrome111', 'firefox115', 'safari16.4'],
    conditions: ['llm-gate-source'],
    jsx: 'automatic',
    jsxImportSource: 'preact',
    legalComments: 'none',
  });
  return outputFiles.map(({ text }) => text).join('');
}
