import { setTimeout as sleep } from 'node:timers/promises';

/** A trace as EvalOps' SDK sends it. */
export const aTrace = (fields = {}) => ({
  prompt: 'How long is the warranty on a stove?',
  response: 'The warranty on a stove is 2 years.',
  model: 'small',
  latency_ms: 120,
  contexts: ['The warranty on a stove is 2 years.'],
  ...fields,
});

export async function until(condition) {
  while (!(await condition())) await sleep(25);
}

export function clientOf(url, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const send = async (path, init = {}) => {
    const response = await fetch(url + path, { ...init, headers: { ...headers, ...init.headers } });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  };
  const get = async (path) => {
    const { status, body, text } = await send(path);
    if (status !== 200) throw new Error(`GET ${path} gave ${status}: ${text}`);
    return body ?? text;
  };
  return {
    url,
    send,
    /** The parsed body of an answer that must be a 200. */
    get,
    post: (path, body) => send(path, { method: 'POST', body: JSON.stringify(body) }),
    scored: () => until(async () => (await get('/info')).pending === 0),
  };
}
