import { causeIn, classifyStatus, describeUnfamiliar, errorTypeIn } from './status.ts';

const WORDS = {
  success: `success | OK | cached | completed | COMPLETE | succeeded | done | Finished | successful | passed | 200 | 200.0 |
    200 OK | 201 Created | 204 No Content | HTTP 200 | HTTP/1.1 200 OK | 2xx | STATUS_CODE_OK | RunStatus.COMPLETED |
    JOB_STATE_SUCCEEDED | Completed successfully | cache_hit | no_error | NoError`,
  error: `error | errored | FAILED | failure | timeout | timed out | TimedOut | rate_limited | rate-limit | cancelled |
    canceled | denied | degraded | aborted | gave_up | 429 | 503.0 | 5xx | 500 Internal Server Error | HTTP 502 | http_429 |
    404 Not Found | RateLimitError | openai.APITimeoutError | NoCredentialsError | java.io.IOException | ValueError: no such id |
    DEADLINE_EXCEEDED | RESOURCE_EXHAUSTED | server_error | ECONNRESET | not ok | unsuccessful | not_found |
    Failed to complete the booking | error: card of ada@example.com was declined | context_length_exceeded`,
  unfamiliar: `partial | pending | running | in_progress | skipped | unknown | retried | true | false | 0 | 1 | -1 | -200 | 302 |
    completed with errors | success after timeout | no timeout | error_free | error: none | not failed | partial_success |
    incomplete | 200 but failed | timeout, then succeeded | terror | erfolgreich | 成功 | (an object)`,
};

describe.each(Object.entries(WORDS))('%s', (meaning, words) => {
  test.each(words.split('|').map((word) => word.trim()))('%s', (word) => expect(classifyStatus(word)).toBe(meaning));
});

test.each(['', 'NULL', 'None', 'N/A'])('%j is no status', (word) => expect(classifyStatus(word)).toBeUndefined());

test('a refusal does not quote free text', () => {
  expect(describeUnfamiliar('the status', 'sent to ada@example.com')).not.toContain('ada');
});

test.each([
  ['rate_limit', 'rate_limit'],
  ['openai.BadRequestError: Ada is not allowed', 'openai.BadRequestError'],
  ['Error code: 429 - slow down, Ada', '429'],
  ["Ada's request timed out", 'timeout'],
  ['Connection reset by peer', 'connection_error'],
  ['Ada owes 500 dollars', 'other'],
])('the error type %j is shown as %s', (text, type) => expect(errorTypeIn(text)).toBe(type));

test.each([
  ['429', '429'],
  ['503 Service Unavailable', '503'],
  ['overloaded', 'overloaded'],
  ['FAILED', undefined],
  ["Failed to charge Ada's card", undefined],
])('the cause in the status %j is %s', (status, cause) => expect(causeIn(status)).toBe(cause));
