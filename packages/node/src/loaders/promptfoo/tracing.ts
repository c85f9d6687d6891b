import { type Document, fieldsOf } from '@llm-gate/core/base';
import type { OtlpSettings } from '@llm-gate/core/models';
import type { Assertion } from './assertions/assertion.ts';
import { assertionType } from './assertions/table.ts';
import { partOf, type Reader } from './reading/reader.ts';
import type { Test } from './reading/tests.ts';

const USUAL_PORT = 4318;

/** Spans take a port and some waiting, so they are received only if an assertion reads them. */
export function readTracing({ problems, runtime }: Reader, config: Document, tests: Test[]): OtlpSettings | undefined {
  const tracing = partOf(config, 'tracing');
  if (fieldsOf(tracing.value).enabled !== true && runtime.env.PROMPTFOO_TRACING_ENABLED !== 'true') return undefined;
  problems.checkKeys(tracing, '"tracing"', ['enabled', 'otlp']);
  const { value: port = USUAL_PORT, sourceOf } = partOf(tracing, 'otlp', 'http', 'port');
  if (typeof port !== 'number' || !Number.isInteger(port) || port < 1 || port > 65_535)
    return problems.refuse('"port" must be a whole number from 1 to 65535.', sourceOf([]));
  const leavesOf = (one: Assertion): Assertion[] => one.members?.flatMap(leavesOf) ?? [one];
  const types = [...new Set(tests.flatMap(({ assertions }) => assertions.flatMap(leavesOf).map(({ type }) => type)))];
  if (types.includes('javascript') || types.includes('python'))
    problems.warn('Your own assertions get no "context.trace". Use trace-* or trajectory:*.', tracing.sourceOf([]));
  return types.some((type) => assertionType(type).readsTrace) ? { port } : undefined;
}
