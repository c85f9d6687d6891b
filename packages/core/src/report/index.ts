// The evidence of a run, and the report made from it. Other packages may use only what is listed here.

export { asBaseline, type Baseline, type MissingBaseline } from './baseline.ts';
export { type Calibration, SHEET } from './calibration.ts';
export type { CaseResult } from './case-result.ts';
export { resultKey } from './case-result.ts';
export { type Cause, type Explanation, explanationOf, withoutPassages } from './cause.ts';
export type { Check, CheckStatus } from './check.ts';
export { blocksAny } from './check.ts';
export { describeNotice } from './describe-notice.ts';
export type { BaselineInput, Evidence, FreshBaseline } from './evidence.ts';
export { casesOf } from './evidence.ts';
export type { Traffic } from './forecast.ts';
export { whyUnhealthy } from './health.ts';
export type { JudgeSpend } from './judge-spend.ts';
export { describeSkipped, totalSpend } from './judge-spend.ts';
export { NoVerdictError, reportOfError } from './no-verdict.ts';
export { ORIGINS } from './origins.ts';
export { parseReport } from './parse.ts';
export { acceptanceLine, isAcceptable, proposeAcceptances } from './proposal.ts';
export {
  MAX_RECORDING_MEGABYTES,
  RECORDING_FILE,
  type RecordedAttempt,
  type RecordedCall,
  type RecordedReply,
  type Recording,
  type RecordingSource,
  recordingOf,
  withRecording,
} from './recording.ts';
export { type InputFile, type Notice, type Provenance, REPORT_MARK, type Report } from './report.ts';
export { type ModelUse, retirementNotices, useOfModel } from './retirements.ts';
export { describeWhere, parseWhere } from './selection.ts';
export * from './settling.ts';
export { byCase, isDealtTo, parseShard, type Shard, takeShard } from './shard.ts';
export type { NamedReport, ShardReport } from './shard-set.ts';
export { shardsInOrder } from './shard-set.ts';
