import { availableParallelism } from 'node:os';
import { buildArgv } from 'jest';

/** Tests in a browser, of the packed packages, with real models, of MCP servers, and of noise. `.ci/run` runs them. */
const SLOW = [
  'packages/server/src/dashboard/',
  'tests/html/',
  'tests/package.test.ts',
  'tests/python-package.test.ts',
  'tests/server.test.ts',
  'tests/otlp-sdk.test.ts',
  'tests/live/',
  'tests/noise.test.ts',
  'tests/evals/mcp.test.ts',
  'tests/observe/frameworks.test.ts',
].map((path) => `<rootDir>/${path}`);

const common = {
  roots: ['packages', 'tests'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', experimental: { keepImportAttributes: true } } }],
  },
  testEnvironment: './tests/support/jest/environment.js',
  testEnvironmentOptions: { customExportConditions: ['llm-gate-source', 'node', 'node-addons'] },
  setupFiles: ['./tests/support/jest/share-modules.ts', './tests/support/jest/seed-properties.ts'],
};
const quick = { ...common, displayName: 'quick', testPathIgnorePatterns: ['/node_modules/', ...SLOW] };
const slow = {
  ...common,
  displayName: 'slow',
  testMatch: SLOW.map((path) => path.replace(/\/$/, '/**/*.test.ts')),
};

const { _: paths, selectProjects } = await buildArgv();

export default {
  // The slow tests run only when asked for, by path or with --selectProjects.
  projects: paths.length > 0 || selectProjects ? [quick, slow] : [quick],
  globalSetup: './tests/support/jest/start-run.js',
  globalTeardown: './tests/support/jest/end-run.js',
  // Jest would leave one core idle, which on two cores is half of them.
  maxWorkers: Math.min(availableParallelism(), 8),
  // A worker keeps some memory from each file. Left to grow to gigabytes, it takes twice as long over the later ones.
  workerIdleMemoryLimit: '500MB',
  // Only a guard against hangs: speed is measured in bench/.
  testTimeout: 120_000,
};
