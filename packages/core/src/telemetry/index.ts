// From records and spans to evidence. Other packages may use only what is listed here.

export { refuseUnknownFields } from './call-filter.ts';
export { columnsNeeded } from './columns.ts';
export type { Findings, TelemetryEvidence } from './findings.ts';
export { evidenceOfFindings, mergeFindings } from './findings.ts';
export type { LoggedCall, Origin, ReadOptions, TelemetryFormat } from './format.ts';
export { isIndivisible, observationOf, type SourcedObservation } from './format.ts';
export { isDivisibleTelemetry, telemetryUnwrapper, type Unwrap, under } from './formats/wrapping.ts';
export { type CallFilter, Intake, type IntakeSettings } from './intake.ts';
export { cohortsIn, isReadKey, readRecords, readSpanCalls, UnreadableRecord } from './one-by-one.ts';
export { holdsSpans } from './otel/containers.ts';
export type { SpanParcel } from './otel/store.ts';
export { buffersOf } from './otel/store.ts';
export { fileLogOf, mergeReadLog, type ReadLog } from './read-log.ts';
export { type Reading, startReading } from './reading.ts';
export { reviewReading } from './review.ts';
export { readOptionsOf, scoresText } from './settings.ts';
export { CallTrace, type TraceReading } from './tasks/call-trace.ts';
export { type CardOptions, evidenceOfTasks } from './tasks/evidence.ts';
export { TaskIntake } from './tasks/intake.ts';
