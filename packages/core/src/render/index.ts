// From a report to text. Other packages may use only what is listed here.

export { renderCalibration } from './calibration.ts';
export { renderCalibrationJson, renderJson } from './json.ts';
export { renderJunit } from './junit.ts';
export { type MarkdownOptions, renderErrorMarkdown, renderMarkdown } from './markdown.ts';
export { type Exportable, toOtlp } from './otlp/export.ts';
export { renderText } from './text.ts';
export { describeScope, groupChecks, hasWarnings, headlineOf, verdictOf } from './view/findings.ts';
export { type CaseLine, caseLines, evidenceLines, isInView } from './view/lines.ts';
