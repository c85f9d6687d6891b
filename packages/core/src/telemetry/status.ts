const SUCCESS = /^(success|ok|cached|2\d\d)$/i;
const KNOWN_ERROR = /^(error|failure|failed|timeout|denied|degraded|[45]\d\d)$/i;

/** An unfamiliar status is an error too, but the user is told of it. */
export function classifyStatus(status: string): 'success' | 'error' | 'unfamiliar' {
  if (SUCCESS.test(status)) return 'success';
  return KNOWN_ERROR.test(status) ? 'error' : 'unfamiliar';
}
