// The public API of `llm-gate/core`. docs/library.md shows each name.

export { evaluateObservations } from './api/evaluate-observations.ts';
export { GateError, isGateError } from './base/errors.ts';
export type { TelemetryRecord } from './measure/fields/native-fields.ts';
export { parsePolicy } from './policy/parse.ts';
export type { Policy } from './policy/policy.ts';
export { renderHtml } from './render/html/html.ts';
export { renderJson } from './render/json.ts';
export { renderJunit } from './render/junit.ts';
export { renderMarkdown } from './render/markdown.ts';
export { renderText } from './render/text.ts';
export type { CaseResult } from './report/case-result.ts';
export type { Check } from './report/check.ts';
export { parseReport } from './report/parse.ts';
export type { Report } from './report/report.ts';
export type { EvaluatorFunction } from './scoring/evaluators/definition.ts';
