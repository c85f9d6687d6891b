// `require('llm-gate')`. Jest's own loader reads no ES module, so this asks Node's, which can from 20.19 and 22.12 on.
const host = require('node:vm').runInThisContext('process');

if (!host.features.require_module) {
  throw new Error(
    `require('llm-gate') needs Node 20.19, 22.12 or later, and this is ${host.version}. Upgrade, or use import.`,
  );
}
const library = host.getBuiltinModule('node:module').createRequire(__filename)('./index.js');

// Jest gives each test file a copy of `process.env`, and the keys that its setup loads are only in that copy.
const withEnv = (options = {}) =>
  typeof options === 'object' ? { ...options, env: options?.env ?? process.env } : options;

module.exports = {
  ...library,
  evaluateTelemetry: (options) => library.evaluateTelemetry(withEnv(options)),
  evaluateTraces: (options) => library.evaluateTraces(withEnv(options)),
  mergeReports: (options) => library.mergeReports(withEnv(options)),
  runEval: (options) => library.runEval(withEnv(options)),
  runSuite: (options) => library.runSuite(withEnv(options)),
  scoreAnswer: (answer, evaluators, options) => library.scoreAnswer(answer, evaluators, withEnv(options)),
  scoreDataset: (options) => library.scoreDataset(withEnv(options)),
};
