import type { Problem } from '../../api/problem.ts';

const TOKEN_KEY = 'llm-gate-token';

/** Sent to the window when the server refuses the token, or its absence. */
export const REFUSED = 'llm-gate-refused';

/** Kept until the tab is closed. */
export const token = {
  get: (): string | null => sessionStorage.getItem(TOKEN_KEY),
  set: (value: string): void => sessionStorage.setItem(TOKEN_KEY, value),
  clear: (): void => sessionStorage.removeItem(TOKEN_KEY),
};

/** `path` is relative to the dashboard. With a `body`, it is a POST. */
export async function request(
  path: string,
  { body, signal }: { body?: unknown; signal?: AbortSignal } = {},
): Promise<Response> {
  const response = await fetch(path, {
    signal,
    ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
    headers: {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(token.get() && { authorization: `Bearer ${token.get()}` }),
    },
  }).catch(() => {
    throw new Error('The server did not answer. Check that it is running.');
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event(REFUSED));
  // A proxy may answer in its own words.
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  throw new Error(problem.error ?? `The server answered with status ${response.status}.`);
}
