export { GateError } from './errors.ts';
export { parsePolicy } from './policy/parse.ts';
export type { Report } from './report/report.ts';
