// The public API of `llm-gate`. Whatever is here must keep working in every later release.
export * from '@llm-gate/core';
export { loadPolicy } from './system/files/policy.ts';
export { loadReport, writeReport } from './system/files/report.ts';
export { assertPasses } from './use-cases/assert-passes.ts';
export { evaluateTelemetry } from './use-cases/evaluate-telemetry.ts';
export { evaluateTraces } from './use-cases/evaluate-traces.ts';
export type { GateOptions } from './use-cases/gate-options.ts';
export { mergeReports } from './use-cases/merge-reports.ts';
export { runEval } from './use-cases/run-eval.ts';
export { runSuite } from './use-cases/run-suite.ts';
export { scoreAnswer } from './use-cases/score-answer.ts';
export { scoreDataset } from './use-cases/score-dataset.ts';
