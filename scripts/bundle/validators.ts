import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { AJV_OPTIONS } from '@llm-gate/core/documents/compile-schema';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';

/** Replaces each `<name>.validator.ts` with ajv's output, since compiling a schema would double the start-up time. */
export const precompiledValidators: Plugin = {
  name: 'precompiled-validators',
  setup(build) {
    build.onLoad({ filter: /\.validator\.ts$/ }, ({ path }) => {
      const schema = readFileSync(`schemas/${basename(path, '.validator.ts')}.schema.json`, 'utf8');
      const ajv = new Ajv({ ...AJV_OPTIONS, code: { source: true, esm: true } });
      const code = standalone.default(ajv, ajv.compile(JSON.parse(schema)));
      const withSchema = `validate.schema = JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(schema)))});`;
      return { contents: `${code}${withSchema}`, loader: 'js' };
    });
  },
};
