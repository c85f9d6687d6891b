export type { Span, SpanFields, SpanOptions, Tracer, TracerOptions, TracerStats } from './api.ts';
export { createTracer } from './tracer.ts';
