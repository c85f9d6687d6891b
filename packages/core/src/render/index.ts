// From a report to text. Other packages may use only what is listed here.
export { type Exportable, toOtlp } from './otlp/export.ts';
export { renderCalibration } from './report/calibration.ts';
export { describeScope, groupChecks, hasWarnings, headlineOf, verdictOf } from './report/findings.ts';
export { renderCalibrationJson, renderJson } from './report/json.ts';
export { renderJunit } from './report/junit.ts';
export { type CaseLine, caseLines, evidenceLines, isInView } from './report/lines.ts';
export { type MarkdownOptions, renderErrorMarkdown, renderMarkdown } from './report/markdown.ts';
export { renderText } from './report/text.ts';
