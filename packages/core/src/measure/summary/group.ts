import { measureOf } from '../metrics/measures.ts';
import type { Observation } from '../observation.ts';
import { type Accumulator, accumulate, createAccumulator, mergeAccumulator } from './accumulator.ts';
import { addAtTime, createTimeBlocks, type TimeBlocks } from './stretches.ts';

/** Past this many, error types are messages and not classes, and are no longer counted. */
const MAX_ERROR_TYPES = 200;

/** The running state of a set of observations. */
export interface Group {
  requests: number;
  measures: Map<string, Accumulator>;
  errorTypes: Map<string, number> | undefined;
}

export function createGroup(): Group {
  return { requests: 0, measures: new Map(), errorTypes: new Map() };
}

/** The one place that says which field of an observation is which measure. */
export function forEachMeasure<T>(
  observation: Observation,
  target: T,
  visit: (target: T, measure: string, value: number) => void,
): void {
  const { status, latency_ms, ttft_ms, cost_usd, input_tokens, output_tokens, quality, measures } = observation;
  if (status !== undefined) {
    visit(target, 'error', status === 'success' ? 0 : 1);
    visit(target, 'success', status === 'success' ? 1 : 0);
  }
  if (isMeasured(latency_ms)) visit(target, 'latency_ms', latency_ms);
  if (isMeasured(ttft_ms)) visit(target, 'ttft_ms', ttft_ms);
  if (isMeasured(cost_usd)) visit(target, 'cost_usd', cost_usd);
  if (isMeasured(input_tokens)) visit(target, 'input_tokens', input_tokens);
  if (isMeasured(output_tokens)) visit(target, 'output_tokens', output_tokens);
  if (isMeasured(quality)) visit(target, 'quality', quality);
  for (const name in measures) {
    const value = measures[name];
    if (isMeasured(value)) visit(target, name, value);
  }
}

export function addToGroup(group: Group, observation: Observation, tag = 0, time?: number): void {
  group.requests += 1;
  forEachMeasure(observation, { group, tag }, addValue);
  if (observation.status === 'error' && observation.error_type) countErrorType(group, observation.error_type, 1);
  if (time !== undefined) addTimes(group, observation, time);
}

/** Notes when a call that is in the group had its cost and quality. Latency keeps its days, and errors the timeline. */
function addTimes(group: Group, { cost_usd, quality }: Observation, time: number): void {
  if (isMeasured(cost_usd)) addAtTime(timesOf(group, 'cost_usd'), time, cost_usd);
  if (isMeasured(quality)) addAtTime(timesOf(group, 'quality'), time, quality);
}

function timesOf(group: Group, measure: string): TimeBlocks {
  const accumulator = accumulatorOf(group, measure);
  accumulator.times ??= createTimeBlocks();
  return accumulator.times;
}

export function mergeGroup(target: Group, source: Group): Group {
  target.requests += source.requests;
  for (const [measure, accumulator] of source.measures) mergeAccumulator(accumulatorOf(target, measure), accumulator);
  if (!source.errorTypes) target.errorTypes = undefined;
  for (const [type, count] of source.errorTypes ?? []) countErrorType(target, type, count);
  return target;
}

function isMeasured(value: number | undefined): value is number {
  return Number.isFinite(value);
}

function accumulatorOf({ measures }: Group, measure: string): Accumulator {
  let accumulator = measures.get(measure);
  if (!accumulator) {
    accumulator = createAccumulator(measureOf(measure)?.unit === 'ms');
    measures.set(measure, accumulator);
  }
  return accumulator;
}

function addValue({ group, tag }: { group: Group; tag: number }, measure: string, value: number): void {
  accumulate(accumulatorOf(group, measure), value, tag);
}

function countErrorType(group: Group, type: string, count: number): void {
  group.errorTypes?.set(type, (group.errorTypes.get(type) ?? 0) + count);
  if (group.errorTypes && group.errorTypes.size > MAX_ERROR_TYPES) group.errorTypes = undefined;
}
