import { randomUUID } from 'node:crypto';
import { MalformedRecord } from '@llm-gate/core/base';
import type { Policy } from '@llm-gate/core/policy';
import { type ReadOptions, readOptionsOf } from '@llm-gate/core/telemetry';
import type { TraceKind } from '../api/traces.ts';
import { isStorableTime } from '../period.ts';
import { DEFAULT_PROJECT, type ReceivedCall, type StoredTrace } from '../store/stored-trace.ts';

/** A trace as any sender describes it. */
export interface Arrival {
  id?: string | undefined;
  project_name?: string | undefined;
  run_name?: string | undefined;
  kind?: TraceKind | undefined;
  name?: string | undefined;
  trace_id?: string | undefined;
  parent_id?: string | undefined;
  observation: ReceivedCall;
}

/** As a run under this policy reads, and also what only some runs ask for, since any may be given the export. */
export function readOptionsFor(policy: Policy): ReadOptions {
  return { ...readOptionsOf(policy, ['tenant']), text: true, timestamps: 'required', clusterBy: 'session_id' };
}

/** Three names make one key, and a key in PostgreSQL holds 2,700 bytes. */
const MAX_NAME_LENGTH = 256;

/** Fills in what was left out. Throws `MalformedRecord` for what the database could not hold. */
export function storedTraceOf(arrival: Arrival, now: number): StoredTrace {
  const { id = randomUUID(), project_name = DEFAULT_PROJECT, kind = 'call', trace_id = null, observation } = arrival;
  const { route, model } = observation.labels;
  for (const [field, value] of Object.entries({ id, project_name, trace_id, route, model })) {
    if (value && value.length > MAX_NAME_LENGTH) {
      throw new MalformedRecord(`${field} has ${value.length} characters, but may have ${MAX_NAME_LENGTH} at most`);
    }
  }
  const timestamp = Math.floor(observation.timestamp ?? now);
  if (!isStorableTime(timestamp)) throw new MalformedRecord('timestamp must be between 1970 and 8999');

  const hasAnswer = kind === 'call' && observation.status !== 'error' && observation.response !== undefined;
  return {
    id,
    project_name,
    run_name: arrival.run_name ?? null,
    kind,
    name: arrival.name ?? null,
    trace_id,
    parent_id: arrival.parent_id ?? null,
    eval_status: hasAnswer ? 'pending' : 'skipped',
    observation: { ...observation, timestamp },
  };
}
