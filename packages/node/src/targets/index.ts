// Other packages may use only what is listed here.
export { configuredTarget, type TargetSpec } from './spec.ts';
