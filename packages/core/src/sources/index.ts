// From records, tasks and suites to evidence. Other packages may use only what is listed here.
export { type CardOptions, summarizeTasks } from './agents/cards.ts';
export { scoreTask } from './agents/score-task.ts';
export { createTaskReader } from './agents/task-reader.ts';
export { type Attempt, attemptCase } from './evals/attempt.ts';
export { hasEvaluator } from './evals/conclude.ts';
export { Interruption } from './evals/episodes/play.ts';
export { createSimulator } from './evals/episodes/simulator.ts';
export type { Stage } from './evals/episodes/stage.ts';
export { type ArgumentChecks, loadArgumentChecks, type ToolSession } from './evals/episodes/toolbox.ts';
export { nameCards } from './evals/episodes/totals.ts';
export { type EvalCase, resolveCases, runsOn } from './evals/eval-case.ts';
export { compileEvaluator } from './evals/evaluator-template.ts';
export { withGroups } from './evals/labels.ts';
export { mergeShards } from './evals/merge.ts';
export { appliedInSuite, refuseUnscoredByShards } from './evals/policy-scoring.ts';
export { templateOf } from './evals/prompts.ts';
export { type Contestant, prepareCases, type ReadyCase, requestOf } from './evals/ready.ts';
export { rerunCases } from './evals/rerun.ts';
export { costCapOf, overheadOf } from './evals/rerun-cost.ts';
export { retryNotices } from './evals/retries.ts';
export { type Row, readCase, readRow } from './evals/rows/row.ts';
export { countCalls, type RunSettings, runCases } from './evals/run.ts';
export {
  asSaved,
  isAnswered,
  replay,
  type SavedAnswers,
  unexpectedAnswers,
  withLastMessageAsAnswer,
} from './evals/saved-answers.ts';
export { select } from './evals/select.ts';
export { describeEstimate, estimateRun, type RunEstimate } from './evals/spend-estimate.ts';
export { readSuite, type Suite, type SuiteModel } from './evals/suite.ts';
export type { CaseFile, SuiteFile } from './evals/suite-file.ts';
export type { Template } from './evals/template.ts';
export { refuseUnknownFields } from './telemetry/call-filter.ts';
export { CallReader } from './telemetry/call-reader.ts';
export { columnsNeeded } from './telemetry/columns.ts';
export { estimateCost, needsPrice } from './telemetry/estimate-cost.ts';
export type { Findings, TelemetryEvidence } from './telemetry/findings.ts';
export { evidenceOfFindings, mergeFindings } from './telemetry/findings.ts';
export type { Origin, TelemetryFormat } from './telemetry/format.ts';
export { isIndivisible } from './telemetry/format.ts';
export { isDivisibleTelemetry, telemetryUnwrapper } from './telemetry/formats/wrapping.ts';
export { Intake, type IntakeSettings } from './telemetry/intake.ts';
export { observationOf, type SourcedObservation } from './telemetry/observations.ts';
export { holdsSpans } from './telemetry/otel/containers.ts';
export { readOtlpRequest } from './telemetry/otel/request.ts';
export type { SpanParcel } from './telemetry/otel/store.ts';
export { buffersOf } from './telemetry/otel/store.ts';
export { createReadLog, fileLogOf, mergeReadLog, type ReadLog } from './telemetry/read-log.ts';
export { type CallFilter, type Reading, startReading } from './telemetry/reading.ts';
export { pricesUsed, reviewReading } from './telemetry/review.ts';
export { readOptionsOf, scoresText } from './telemetry/settings.ts';
export { type Unwrap, under } from './telemetry/wrappers.ts';
