// Other packages may use only what is listed here.
export { type ConfiguredTarget, configuredTarget, type TargetSpec } from './spec.ts';
