import { messageOf } from '@llm-gate/core/base';
import { useEffect, useState } from 'preact/hooks';
import { request } from './server.ts';

const REFRESH = 'llm-gate-refresh';
const REFRESH_MS = 10_000;
const MOST_KEPT = 20;

export interface Answer<T> {
  /** While another loads, this is the one before, so that the page does not jump. */
  data?: T | undefined;
  /** For a list: `X-Total-Count`. */
  total?: string | null | undefined;
  error?: string | undefined;
  isLoading: boolean;
}

interface Reply {
  text: string;
  data: unknown;
  total: string | null;
}

/** The latest replies by path, so that Back shows a page at once, at its full height. */
const kept = new Map<string, Reply>();

/** Loads all that the page shows again. */
export function refresh(): void {
  dispatchEvent(new Event(REFRESH));
}

/** Gets JSON, and again whenever `path` changes. A `live` answer also renews itself. */
export function useAnswer<T>(path: string, { live = false } = {}): Answer<T> {
  const [last, setLast] = useState<{ path?: string; reply?: Reply | undefined; error?: string }>({});
  useEffect(() => {
    let loading: AbortController | undefined;
    const load = async (): Promise<void> => {
      loading?.abort();
      loading = new AbortController();
      const { signal } = loading;
      const outcome = await get(path, signal).then(
        (reply) => ({ reply }),
        (error) => ({ reply: kept.get(path), error: messageOf(error) }),
      );
      if (signal.aborted) return;
      loading = undefined;
      setLast({ path, ...outcome });
    };
    void load();
    const timer = live ? setInterval(() => loading || isBeingRead() || load(), REFRESH_MS) : undefined;
    addEventListener(REFRESH, load);
    return () => {
      loading?.abort();
      clearInterval(timer);
      removeEventListener(REFRESH, load);
    };
  }, [path, live]);

  const isCurrent = last.path === path;
  const reply = isCurrent ? last.reply : (kept.get(path) ?? last.reply);
  const error = isCurrent ? last.error : undefined;
  return { data: reply?.data as T | undefined, total: reply?.total, error, isLoading: !isCurrent && !kept.has(path) };
}

/** Rows must not move under the pointer or the keyboard, and a hidden tab needs no news. */
function isBeingRead(): boolean {
  const pointed = matchMedia('(hover: hover)').matches && document.querySelector('tbody:hover');
  return document.hidden || Boolean(pointed || document.querySelector('tbody :focus-visible'));
}

async function get(path: string, signal: AbortSignal): Promise<Reply> {
  const response = await request(path, { signal });
  const text = await response.text();
  const before = kept.get(path);
  // The same data stays the same object, so that its charts are not drawn again.
  const data = before?.text === text ? before.data : JSON.parse(text);
  const reply = { text, data, total: response.headers.get('x-total-count') };
  kept.delete(path);
  kept.set(path, reply);
  for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  return reply;
}
