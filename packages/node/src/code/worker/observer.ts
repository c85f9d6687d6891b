// Tells the parent of each request that the user's code makes to a model with `fetch`. It only passes bytes on.

import type { UnderlyingByteSource } from 'node:stream/web';
import type { Numbered, Sighting, Steering, Watch } from '../protocol.ts';

/** A call of the user's function that is under way. */
export interface RunningCall {
  id: number;
  start: number;
  watch?: Watch;
  /** Ends the requests that it has left open. */
  open: Set<() => void>;
}

export interface Observer {
  steer(steering: Steering): void;
}

type Ending = Pick<Extract<Sighting, { seen: 'end' }>, 'status' | 'type' | 'limits' | 'base64' | 'error'>;

/** `owners` gives the calls that the running code may belong to. A client keeps the `fetch` that it was built with, so this comes first. */
export function observeFetch(owners: () => RunningCall[], tell: (sighting: Numbered<Sighting>) => void): Observer {
  const original = globalThis.fetch;
  const waiting = new Map<number, (steering: Steering) => void>();
  let exchanges = 0;

  const watched = async (
    call: RunningCall,
    url: URL,
    body: string,
    [input, init]: Parameters<typeof fetch>,
  ): Promise<Response> => {
    const [{ id, start, watch }, exchange] = [call, ++exchanges];
    const waits = watch?.steers === true;
    const headers = new Headers(init?.headers ?? (input instanceof Request ? input.headers : undefined));
    const isSigned = headers.get('authorization')?.startsWith('AWS4-');
    const lacks = new RegExp(`${watch?.standIn}(\\w+)`).exec([url.search, ...headers.values()].join(' '))?.[1];
    tell({
      id,
      seen: 'request',
      exchange,
      url: url.origin + url.pathname,
      body,
      ms: performance.now() - start,
      waits,
      isSigned,
      lacks,
    });
    const steering = waits ? await new Promise<Steering>((resolve) => waiting.set(exchange, resolve)) : undefined;
    if (steering?.reply) {
      const { status, type, base64 } = steering.reply;
      return like(
        { url: url.href },
        new Response(Buffer.from(base64, 'base64'), { status, headers: { 'content-type': type } }),
      );
    }

    const sentMs = performance.now() - start;
    const chunks: Buffer[] = [];
    let head: Ending = {};
    const end = (error?: unknown): void => {
      if (!call.open.delete(end)) return;
      const ending = {
        ...head,
        base64: Buffer.concat(chunks).toString('base64'),
        error: (error as Error | undefined)?.name,
      };
      tell({ id, seen: 'end', exchange, sentMs, ms: performance.now() - start, ...ending });
    };
    call.open.add(end);
    try {
      const response = await (steering?.body === undefined
        ? original(input, init)
        : original(...changed(url, headers, steering, [input, init])));
      const limits = Object.fromEntries([...response.headers].filter(([name]) => /^retry-after|ratelimit/.test(name)));
      head = { status: response.status, type: response.headers.get('content-type') ?? '', limits };
      if (response.ok && response.body)
        return like(response, new Response(tapped(response.body, chunks, end), response));
      if (response.status === 429)
        chunks.push(
          Buffer.from(
            await response
              .clone()
              .arrayBuffer()
              .catch(() => new ArrayBuffer(0)),
          ),
        );
      end();
      return response;
    } catch (error) {
      end(error);
      throw error;
    }
  };

  globalThis.fetch = async function fetch(input, init) {
    const calls = owners();
    const watch = calls.find((call) => call.watch)?.watch;
    const url = watch && modelUrlOf(watch, input, init);
    if (!watch || !url) return original(input, init);
    const body = await bodyOf(input, init);
    const isModelCall = new RegExp(watch.paths.ofModels).test(url.pathname) || body?.includes('"model"') !== false;
    if (!isModelCall) return original(input, init);
    const [call] = calls;
    if (call && calls.length === 1 && body !== undefined) return watched(call, url, body, [input, init]);
    for (const { id } of calls) tell({ id, seen: calls.length > 1 ? 'stray' : 'fault' });
    return original(input, init);
  };

  return {
    steer(steering) {
      waiting.get(steering.exchange)?.(steering);
      waiting.delete(steering.exchange);
    },
  };
}

function modelUrlOf({ paths }: Watch, ...[input, init]: Parameters<typeof fetch>): URL | undefined {
  const request = input instanceof Request ? input : undefined;
  const address = request?.url ?? String(input);
  if ((init?.method ?? request?.method)?.toUpperCase() !== 'POST' || !URL.canParse(address)) return undefined;
  const url = new URL(address);
  return new RegExp(`${paths.ofModels}|${paths.other}`).test(url.pathname) ? url : undefined;
}

/** `undefined` for a stream, which can be read only once. A form is no JSON, and so reads as nothing. */
async function bodyOf(...[input, init]: Parameters<typeof fetch>): Promise<string | undefined> {
  const body = init?.body;
  if (typeof body === 'string') return body;
  if (body === undefined && input instanceof Request && !input.bodyUsed) return input.clone().text();
  if (!body || body instanceof FormData || body instanceof URLSearchParams) return '';
  return Symbol.asyncIterator in body ? undefined : new Response(body).text();
}

function changed(
  url: URL,
  headers: Headers,
  { path, body }: Steering,
  [input, init]: Parameters<typeof fetch>,
): Parameters<typeof fetch> {
  const to = Object.assign(new URL(url), { pathname: path });
  headers.delete('content-length');
  return [input instanceof Request ? new Request(to, input) : to, { ...init, headers, body }];
}

/** Reads ahead, so that a reply which the code leaves unread still ends. A tee would keep a cancelled reply coming. */
function tapped(
  body: ReadableStream<Uint8Array>,
  chunks: Buffer[],
  end: (error?: unknown) => void,
): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  const source: UnderlyingByteSource = {
    type: 'bytes',
    async pull(controller) {
      const { done, value } = await reader.read().catch((error) => {
        end(error);
        throw error;
      });
      if (done) {
        end();
        controller.close();
        return controller.byobRequest?.respond(0);
      }
      chunks.push(Buffer.from(value));
      controller.enqueue(new Uint8Array(value));
    },
    cancel(reason) {
      end();
      return reader.cancel(reason);
    },
  };
  return new ReadableStream(source, { highWaterMark: 2 ** 24 });
}

/** What no constructor can set. */
function like({ url, redirected = false, type = 'basic' }: Partial<Response>, response: Response): Response {
  return Object.defineProperties(response, {
    url: { value: url },
    redirected: { value: redirected },
    type: { value: type },
  });
}
