// Jest loads every module anew for each test file. That stays so for our source, but slow libraries and compiled
// schemas are made once for each worker. Jest's way to hand over a module is a mock, though these are the real ones.
import { fileURLToPath } from 'node:url';

const { jest } = import.meta;

/**
 * By a folder that depends on them. They run outside the sandbox, as Node's own modules do, with another `process.env`,
 * `Object` and `Error`. List none that minds that, as libphonenumber-js does, and none that a test can leave changed.
 */
const LIBRARIES = {
  '.': ['fast-check'],
  'packages/core': [
    '@pydantic/genai-prices',
    '@stdlib/math-base-special-binomcoefln',
    '@stdlib/stats-base-dists-binomial-cdf',
    '@stdlib/stats-base-dists-hypergeometric-pmf',
    '@stdlib/stats-base-dists-normal-quantile',
    '@stdlib/stats-base-dists-t-cdf',
    '@stdlib/stats-base-dists-t-quantile',
    'ajv',
    'ajv/dist/2019.js',
    'ajv/dist/2020.js',
    'ajv-formats',
    'gpt-tokenizer/encoding/o200k_base',
    'validator',
  ],
  'packages/node': ['undici'],
  'packages/server': ['@electric-sql/pglite'],
};

for (const [folder, names] of Object.entries(LIBRARIES)) {
  const manifest = new URL(`../../../${folder}/package.json`, import.meta.url).href;
  for (const name of names) {
    const url = import.meta.resolve(name, manifest);
    jest.unstable_mockModule(fileURLToPath(url), () => jestWorker.import(url));
  }
}

const COMPILER = '../../../packages/core/src/base/documents/compile-schema.ts';
const compiler = await import(COMPILER);
jest.unstable_mockModule(COMPILER, () => ({
  ...compiler,
  compileSchema: (schema) => jestWorker.once(JSON.stringify(schema), () => compiler.compileSchema(schema)),
}));
