// The public API of `llm-gate/core`. Whatever is here must keep working in every later release.
export type { Check } from './checks/check.ts';
export { GateError, isGateError } from './errors.ts';
export type { CaseResult } from './evals/case-result.ts';
export type { EvaluatorFunction } from './evaluators/definition.ts';
export { parsePolicy } from './policy/parse.ts';
export type { Policy } from './policy/policy.ts';
export { renderHtml } from './report/html/html.ts';
export { renderJson } from './report/json.ts';
export { renderJunit } from './report/junit.ts';
export { renderMarkdown } from './report/markdown.ts';
export { parseReport } from './report/parse.ts';
export type { Report } from './report/report.ts';
export { renderText } from './report/text.ts';
export { evaluateObservations } from './telemetry/evaluate.ts';
export type { TelemetryRecord } from './telemetry/native-fields.ts';
