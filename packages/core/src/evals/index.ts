// From a suite to its results. Other packages may use only what is listed here.
export { type Around, type Attempt, attemptCase } from './attempt.ts';
export { filesOf, openParts } from './case-files.ts';
export { compareAnswers, rivalsIn } from './compare.ts';
export { hasEvaluator } from './conclude.ts';
export type { ArgumentChecks } from './episodes/argument-checks.ts';
export { environmentOf, isSelfContained, type McpServer, nameOfServer, requestTo } from './episodes/mcp-server.ts';
export { Interruption } from './episodes/play.ts';
export type { EpisodeOptions } from './episodes/play-case.ts';
export {
  awaitsAnswer,
  refuseUnknownTools,
  runsTools,
  type Script,
  withUserMessage,
  writtenMessagesOf,
} from './episodes/script.ts';
export { createSimulator, type Simulator } from './episodes/simulator.ts';
export { joinSessions, loadArgumentChecks, type ToolSession } from './episodes/toolbox.ts';
export { replyOfEpisode } from './episodes/totals.ts';
export { type EvalCase, resolveCases, runsOn } from './eval-case.ts';
export { compileEvaluator } from './evaluator-template.ts';
export { withGroups } from './groups.ts';
export { compileHttpRequest } from './http-request.ts';
export { mergeShards } from './merge.ts';
export { sharePlaces } from './places.ts';
export { appliedInSuite, refuseUnscoredByShards, runsInSuite } from './policy-scoring.ts';
export { templateOf } from './prompts.ts';
export { hasPreference, prepareCases, type ReadyCase, requestOf } from './ready.ts';
export { rerunCases } from './rerun.ts';
export { costCapOf, overheadOf } from './rerun-cost.ts';
export { retryNotices } from './retries.ts';
export { type Row, readCase, readRow } from './rows/row.ts';
export { countCalls, faultOf, type RunSettings, runCases } from './run.ts';
export {
  asSaved,
  isAnswered,
  type SavedAnswers,
  savedTarget,
  unexpectedAnswers,
  withLastMessageAsAnswer,
} from './saved-answers.ts';
export { select } from './select.ts';
export { describeEstimate, estimateRun, type RunEstimate, withEarlierTurns } from './spend-estimate.ts';
export { type NativeSuite, readSuite } from './suite.ts';
export type { CaseFile, SuiteFile } from './suite-file.ts';
export type { Target } from './target.ts';
export type { MessagesTemplate, Template } from './template.ts';
