// From a suite to its results. Other packages may use only what is listed here.
export { type Attempt, attemptCase } from './attempt.ts';
export { hasEvaluator } from './conclude.ts';
export { Interruption } from './episodes/play.ts';
export type { EpisodeOptions } from './episodes/play-case.ts';
export { createSimulator } from './episodes/simulator.ts';
export { type ArgumentChecks, loadArgumentChecks, type ToolSession } from './episodes/toolbox.ts';
export { nameCards } from './episodes/totals.ts';
export { type EvalCase, resolveCases, runsOn } from './eval-case.ts';
export { compileEvaluator } from './evaluator-template.ts';
export { withGroups } from './labels.ts';
export { mergeShards } from './merge.ts';
export { appliedInSuite, refuseUnscoredByShards } from './policy-scoring.ts';
export { templateOf } from './prompts.ts';
export { prepareCases, type ReadyCase, requestOf, type Target } from './ready.ts';
export { rerunCases } from './rerun.ts';
export { costCapOf, overheadOf } from './rerun-cost.ts';
export { retryNotices } from './retries.ts';
export { type Row, readCase, readRow } from './rows/row.ts';
export { countCalls, type RunSettings, runCases } from './run.ts';
export {
  asSaved,
  isAnswered,
  replay,
  type SavedAnswers,
  unexpectedAnswers,
  withLastMessageAsAnswer,
} from './saved-answers.ts';
export { select } from './select.ts';
export { describeEstimate, estimateRun, type RunEstimate } from './spend-estimate.ts';
export { readSuite, type Suite, type SuiteModel } from './suite.ts';
export type { CaseFile, SuiteFile } from './suite-file.ts';
export type { Template } from './template.ts';
