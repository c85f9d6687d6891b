import type { Plugin } from 'esbuild';

export const inlinedPage: Plugin = { name: 'inlined-page', setup() {} };
