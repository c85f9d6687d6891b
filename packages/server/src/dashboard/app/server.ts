import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../api/problem.ts';

const TOKEN_KEY = 'llm-gate-token';

class RequestError extends Error {
  /** Absent when no answer came. */
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

export interface Answer<T> {
  /** While another loads, this is the one before, so that the page does not jump. */
  data?: T;
  error?: RequestError;
  isLoading: boolean;
}

/** Kept until the tab is closed. */
export const token = {
  get: (): string | null => sessionStorage.getItem(TOKEN_KEY),
  set: (value: string): void => sessionStorage.setItem(TOKEN_KEY, value),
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
    throw new RequestError('The server did not answer. Check that it is running, then reload.');
  });
  if (response.ok) return response;
  // A proxy may answer in its own words.
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  throw new RequestError(problem.error ?? `The server answered with status ${response.status}.`, response.status);
}

/** Gets JSON, and again whenever `path` changes. A slow answer never overwrites a later one. */
export function useAnswer<T>(path: string): Answer<T> {
  const [last, setLast] = useState<{ path?: string; data?: T; error?: RequestError }>({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    request(path, { signal })
      .then((response) => response.json())
      .then(
        (data: T) => signal.aborted || setLast({ path, data }),
        (error: RequestError) => signal.aborted || setLast({ path, error }),
      );
    return () => controller.abort();
  }, [path]);
  return { data: last.data, error: last.error, isLoading: last.path !== path };
}
