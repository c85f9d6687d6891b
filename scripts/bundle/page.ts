import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';

/** Runs each `<name>.compiled.ts` now and keeps only its result, so that no bundle needs esbuild or a page's source. */
export const inlinedPage: Plugin = {
  name: 'inlined-page',
  setup(build) {
    build.onLoad({ filter: /\.compiled\.ts$/ }, async ({ path }) => {
      const compiled = await import(pathToFileURL(path).href);
      return { contents: `export default ${JSON.stringify(compiled.default)};`, loader: 'js' };
    });
  },
};
