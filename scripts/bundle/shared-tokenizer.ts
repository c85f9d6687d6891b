import { resolve } from 'node:path';
import type { Plugin } from 'rolldown';

export const TOKENIZER = resolve('packages/core/src/measure/usage/tokenizer.ts');

/** The tokenizer is a third of the package, so the ES and the CommonJS build share one copy of it. */
export const sharedTokenizer: Plugin = {
  name: 'shared-tokenizer',
  load: (id) =>
    id === TOKENIZER
      ? `import { createRequire } from 'node:module';
export const { countWithTokenizer } = createRequire(import.meta.url)('./tokenizer.cjs');`
      : undefined,
};
