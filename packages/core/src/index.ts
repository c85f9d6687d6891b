// The public API of `llm-gate/core`. Whatever is here must keep working in every later release.

export { evaluateObservations } from './api/evaluate-observations.ts';
export { GateError, isGateError } from './base/errors.ts';
export { parsePolicy } from './contract/policy/parse.ts';
export type { Policy } from './contract/policy/policy.ts';
export type { CaseResult } from './contract/report/case-result.ts';
export type { Check } from './contract/report/check.ts';
export { parseReport } from './contract/report/parse.ts';
export type { Report } from './contract/report/report.ts';
export type { TelemetryRecord } from './contract/telemetry/native-fields.ts';
export { renderHtml } from './render/html/html.ts';
export { renderJson } from './render/report/json.ts';
export { renderJunit } from './render/report/junit.ts';
export { renderMarkdown } from './render/report/markdown.ts';
export { renderText } from './render/report/text.ts';
export type { EvaluatorFunction } from './scoring/evaluators/definition.ts';
