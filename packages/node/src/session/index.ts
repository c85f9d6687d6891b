// Other packages may use only what is listed here.
export { loadNative } from '../loaders/native.ts';
export type { Suite } from '../loaders/suite.ts';
export { type Plan, planRun } from './plan.ts';
export { openSession } from './session.ts';
