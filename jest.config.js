import { availableParallelism } from 'node:os';

export default {
  roots: ['packages', 'tests'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', experimental: { keepImportAttributes: true } } }],
  },
  testEnvironmentOptions: { customExportConditions: ['llm-gate-source', 'node', 'node-addons'] },
  setupFiles: ['./tests/support/seed-properties.ts'],
  // Jest would leave one core idle, which on two cores is half of them.
  maxWorkers: Math.min(availableParallelism(), 8),
  // Only a guard against hangs: speed is measured in bench/.
  testTimeout: 120_000,
};
