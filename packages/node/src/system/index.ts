// Other packages may use only what is listed here.
export { policyFrom } from './files/policy.ts';
export { fileError } from './files/read-text.ts';
export { clearReport, loadReport, MAX_REPORT_MEGABYTES, writeReport } from './files/report.ts';
export { MEGABYTE } from './limits.ts';
export { type Progress, type ProgressOption, progressLines } from './progress.ts';
