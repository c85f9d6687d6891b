// From evidence to a report. Other packages may use only what is listed here.

export { monthlySpend } from './bill/spend.ts';
export { decide } from './decide.ts';
export { newlyFailingIn } from './prepare-run.ts';
