export * from '@llm-gate/core';
export { loadPolicy } from './files/policy.ts';
export { loadReport, writeReport } from './files/report.ts';
export type { GateOptions } from './gate-options.ts';
export { evaluateTelemetry, type TelemetryOptions } from './telemetry/evaluate.ts';
