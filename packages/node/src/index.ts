// The public API of `llm-gate`. Whatever is here must keep working in every later release.
export * from '@llm-gate/core';
export { evaluateTraces } from './agents/evaluate.ts';
export { scoreDataset } from './evals/dataset.ts';
export { mergeReports } from './evals/merge.ts';
export { runSuite } from './evals/run.ts';
export { loadPolicy } from './files/policy.ts';
export { loadReport, writeReport } from './files/report.ts';
export type { GateOptions } from './gate-options.ts';
export { evaluateTelemetry } from './telemetry/evaluate.ts';
