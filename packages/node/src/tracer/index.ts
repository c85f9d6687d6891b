export type { Span, SpanOptions, Tracer, TracerOptions } from './api.ts';
export { createTracer } from './tracer.ts';
