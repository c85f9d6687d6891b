import type { FieldSource } from '../../contract/telemetry/field-mapping.ts';

const SUCCESS = /^(success|ok|cached|2\d\d(\.0| ok)?)$/i;
const KNOWN_ERROR = /^(error|errored|failure|failed|timeout|rate_limited|cancell?ed|denied|degraded|[45]\d\d(\.0)?)$/i;

/** An unfamiliar status is an error too, but the user is told of it. */
export type StatusClass = 'success' | 'error' | 'unfamiliar';

/** The policy's lists come before the usual words. An empty status says nothing, unless a list names it. */
export function classifyStatus(status: string, mapped?: FieldSource): StatusClass | undefined {
  if (mapped) {
    const isListed = (value: unknown): boolean => String(value).trim().toLowerCase() === status.toLowerCase();
    if (mapped.error?.some(isListed)) return 'error';
    if (mapped.success?.some(isListed)) return 'success';
  }
  if (status === '') return undefined;
  if (status === 'success' || SUCCESS.test(status)) return 'success';
  return KNOWN_ERROR.test(status) ? 'error' : 'unfamiliar';
}
