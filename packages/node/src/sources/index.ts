// Other packages may use only what is listed here.
export type { LoadedSuite } from './evals/load.ts';
export { type Plan, planRun } from './evals/plan.ts';
