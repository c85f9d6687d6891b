// The standard variables that point an OpenTelemetry SDK at the receiver.

import type { Environment } from '@llm-gate/core/models';

/** Spans that are sent under this path and a call's `traceparent` belong to that call, whatever their trace. */
export const CALLS_PATH = '/calls/';
export const TRACES_PATH = '/v1/traces';

/** What the run inherited may aim at a backend of the team's, or sample, so each setting that matters is replaced. */
export function exportingTo(endpoint: string, env: Environment): Environment {
  const own = Object.entries(env).filter(([name]) => !/^OTEL_EXPORTER_OTLP_/.test(name));
  return {
    ...Object.fromEntries(own),
    OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/protobuf',
    OTEL_TRACES_EXPORTER: 'otlp',
    OTEL_TRACES_SAMPLER: 'always_on',
    OTEL_BSP_SCHEDULE_DELAY: '100',
  };
}

/** For a process that serves one call. Few SDKs read TRACEPARENT by themselves, so its spans get a path of their own. */
export function withinTrace(traceparent: string | undefined, env: Environment): Environment {
  if (traceparent === undefined) return env;
  const address = `${env.OTEL_EXPORTER_OTLP_ENDPOINT}${CALLS_PATH}${traceparent}${TRACES_PATH}`;
  return { ...env, TRACEPARENT: traceparent, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: address };
}
