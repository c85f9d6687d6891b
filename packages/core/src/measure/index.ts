// Observations, metrics, summaries and statistics. Other packages may use only what is listed here.

export { type FieldMapping, statusListsOf } from './fields/field-mapping.ts';
export { nativeKeyOf } from './fields/native-fields.ts';
export { formatPair, formatValue } from './metrics/format.ts';
export { measureOf, SCORE_PREFIX, type Unit } from './metrics/measures.ts';
export { LIMIT_KEYS, METRIC_NAMES, metricOf, metricsOfMeasure, SCORE_METRIC_PATTERN } from './metrics/metrics.ts';
export type { ContentMode, Labels, Observation } from './observation.ts';
export { classesOf } from './summary/confusion.ts';
export { addToGroup, createGroup } from './summary/group.ts';
export { valueOfBucket } from './summary/histogram.ts';
export { describeLabels, findScope, requestsOf, scopeOf, statisticOf, tidy } from './summary/scope.ts';
export { summarize, summarizeObservations } from './summary/summarize.ts';
export type { Distribution, Histogram, Summary } from './summary/summary.ts';
export { addObservation, createTally, groupsIn, mergeTally, type Tally } from './summary/tally.ts';
export type { PriceFactors } from './usage/price-factors.ts';
export { loadTokenCounter, type TokenCounter } from './usage/token-counters.ts';
export { readUsage, statedCostOf, totalUsage, type Usage, usageOfReply } from './usage/usage.ts';
