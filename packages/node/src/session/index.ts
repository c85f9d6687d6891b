// Other packages may use only what is listed here.
export type { LoadedSuite } from '../loaders/load.ts';
export { type Plan, planRun } from './plan.ts';
