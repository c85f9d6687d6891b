import { build } from 'esbuild';

export const REPORT_STYLE = `${import.meta.dirname}/page/styles/index.css`;

/**
 * Bundles a page's script, or its style sheets in order, for the browser.
 * Call it only from a `<name>.compiled.ts`, which the bundle replaces with its result.
 */
export async function compileForBrowser(...entryPoints: string[]): Promise<string> {
  const { outputFiles } = await build({
    entryPoints,
    // Required with several entries, though nothing is written.
    outdir: '.',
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
