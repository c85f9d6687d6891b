import { getOctokit } from '@actions/github';
import { GateError, messageOf } from '@llm-gate/core/base';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import type { Log } from '../log.ts';

export type Client = ReturnType<typeof getOctokit>;

const MOST_RETRIES = 2;
/** An hourly limit can take an hour to lift, and no verdict is worth holding a runner for that long. */
const LONGEST_WAIT_SECONDS = 60;

export function connect(token: string | undefined, log: Log): Client {
  if (!token) throw new GateError(`The input github-token is empty. Leave it out, or give it \${{ github.token }}.`);
  const shouldWait = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean => {
    const waits = seconds <= LONGEST_WAIT_SECONDS && retries < MOST_RETRIES;
    if (waits) log.info(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
    return waits;
  };
  const options = {
    // A 429 is left to the throttle, which knows how long to wait.
    retry: { retries: MOST_RETRIES, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
  };
  return getOctokit(token, options, retry, throttling);
}

/** GitHub has answered that the thing does not exist, as against not having answered. */
export function isGone(error: unknown): boolean {
  return [404, 410, 422].includes((error as { status?: number }).status ?? 0);
}

/** Why a request failed, as sentences. `ifForbidden` is the remedy for a token that lacks the permission. */
export function explainFailure(error: unknown, ifForbidden: string): string {
  const { status, response } = error as { status?: number; response?: unknown };
  // Octokit appends a link to the endpoint's documentation.
  const message = messageOf(error)
    .replace(/ - https:\S+$/, '')
    .replace(/\.?$/, '.');
  if (!response) return message;
  const answer = `GitHub answered ${status}: ${message}`;
  if (status === 429 || /rate limit/i.test(message)) return `${answer} Run the job again later.`;
  if (status === 401) return `${answer} Check the input github-token.`;
  // A private repository hides what a token may not see behind a 404.
  if (status === 403 || status === 404) return `${answer} ${ifForbidden}`;
  return Number(status) >= 500 ? `${answer} Run the job again later.` : answer;
}
