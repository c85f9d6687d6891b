// The shape of every request and response. The dashboard is written against these types, and both the validation
// of requests and the OpenAPI document come from them. Times are ISO 8601, and what was not measured is `null`.

export type * from './api/ingest.ts';
export type * from './api/overview.ts';
export type * from './api/playground.ts';
export type * from './api/problem.ts';
export type * from './api/query.ts';
export type * from './api/reports.ts';
export type * from './api/status.ts';
export type * from './api/traces.ts';
