import { pathToFileURL } from 'node:url';
import type { Plugin } from 'rolldown';

/** Runs each `<name>.compiled.ts` now and keeps only its result, so that no bundle needs esbuild or a page's source. */
export const inlinedPage: Plugin = {
  name: 'inlined-page',
  async load(path) {
    if (!path.endsWith('.compiled.ts')) return undefined;
    const compiled = await import(pathToFileURL(path).href);
    return { code: `export default ${JSON.stringify(compiled.default)};`, moduleType: 'js' };
  },
};
