// What a team asks of a change. Other packages may use only what is listed here.

export { DEFAULT_TELEMETRY_POLICY, EMPTY_POLICY } from './defaults.ts';
export type { EvaluatorType, WrittenEvaluator } from './evaluator-file.ts';
export { type EvaluatorFile, runsUserCode } from './evaluator-file.ts';
export { acceptanceKey, asOf } from './exceptions.ts';
export { JUDGE_ROLES, type JudgesFile, judgesOf } from './judge-config.ts';
export { asPolicy, parsePolicy } from './parse.ts';
export type { Policy, Scoring } from './policy.ts';
export type { AcceptFile, PolicyFile } from './policy-file.ts';
export { withoutRawTags } from './raw-text.ts';
export { cohortFields, matchesPattern, measuresChecked } from './resolve.ts';
export { DEFAULT_SCORING, policyForReport } from './scoring.ts';
export { writtenTerms } from './subjects.ts';
export { blocksOnTime, narrowPolicy, type Terms } from './terms.ts';
