// From a report to text. Other packages may use only what is listed here.
export { renderCalibration } from './calibration.ts';
export { renderCsv } from './csv.ts';
export { renderCalibrationJson, renderJson } from './json.ts';
export { renderJunit } from './junit.ts';
export { type MarkdownOptions, renderErrorMarkdown, renderMarkdown } from './markdown.ts';
export { type Exportable, toOtlp } from './otlp/export.ts';
export { renderText } from './text.ts';
export { type CaseFinding, joinLine } from './view/blocks.ts';
export { caseFindingsOf } from './view/cases.ts';
export { evidenceOf, needsNoScope, noticesOf } from './view/findings.ts';
export { causeFindingsOf } from './view/replay.ts';
export { describeSince } from './view/since.ts';
export { countWarnings, describeScope, groupChecks, verdictOf } from './view/verdict.ts';
