// The public API of `llm-gate`. docs/library.md shows each name.
export * from '@llm-gate/core';
export { assertPasses } from './commands/assert-passes.ts';
export { evaluateTelemetry } from './commands/evaluate-telemetry.ts';
export { evaluateTraces } from './commands/evaluate-traces.ts';
export type { GateOptions } from './commands/gate-options.ts';
export { mergeReports } from './commands/merge-reports.ts';
export { runEval } from './commands/run-eval.ts';
export { runSuite } from './commands/run-suite.ts';
export { scoreAnswer } from './commands/score-answer.ts';
export { scoreDataset } from './commands/score-dataset.ts';
export { loadPolicy } from './system/files/policy.ts';
export { loadReport, writeReport } from './system/files/report.ts';
