import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { GateError, messageOf } from '@llm-gate/core/errors';
import { type Completion, failed } from '@llm-gate/core/providers/completion';
import { type Environment, findKey, presetOf } from '@llm-gate/core/providers/keys';
import type { ModelConfig } from '@llm-gate/core/providers/model-config';
import { addressOf } from '@llm-gate/core/providers/presets';
import { type ApiError, readApiError } from '@llm-gate/core/providers/replies/api-error';
import { fieldsOf } from '@llm-gate/core/usage/fields';
import { VERSION } from '@llm-gate/core/version';
import { elapsedSince, limitsOf, tooLarge, withDeadline } from '../backend.ts';
import { dispatcherFor } from './dispatcher.ts';
import { askedPause, pauseBefore } from './retry.ts';

const MOST_REDIRECTS = 3;

/** What one attempt came to. An `error` may be tried again, or may end the run. */
export type Outcome = Completion & { error?: ApiError };

/** Takes in the body of one 2xx reply. */
export interface BodyReader {
  push(text: string, elapsedMs: number): void;
  end(): Outcome;
}

export interface Exchange {
  url: URL;
  body?: unknown;
  signal?: AbortSignal;
  reader(headers: IncomingHttpHeaders): BodyReader;
}

export interface HttpClient {
  send(exchange: Exchange): Promise<Completion>;
  close(): Promise<void>;
}

/** A reader for a body that is of use only once it is whole. */
export function wholeBody(read: (text: string) => Outcome): BodyReader {
  const pieces: string[] = [];
  return { push: (text) => pieces.push(text), end: () => read(pieces.join('')) };
}

/** Calls one model's host, with its key, deadline, retries and cap on the reply. */
export function httpClient(config: ModelConfig, env: Environment, apiHeaders: Record<string, string> = {}): HttpClient {
  const limits = limitsOf(config);
  const home = new URL(addressOf(config) ?? '');
  const dispatcher = dispatcherFor(home, env);
  const key = findKey(config, env);
  const headers = requestHeaders(config, apiHeaders, key?.value);

  const attempt = async (exchange: Exchange, url: URL, signal: AbortSignal, redirects: number): Promise<Outcome> => {
    const body = JSON.stringify(exchange.body);
    const path = url.pathname + url.search;
    const start = performance.now();
    const reply = await dispatcher.request({
      origin: home.origin,
      path,
      method: config.method ?? 'POST',
      headers,
      body,
      signal,
    });
    const status = reply.statusCode;
    if (status >= 300 && status < 400) {
      await reply.body.dump();
      const location = String(reply.headers.location);
      const next = URL.canParse(location, url.href) ? new URL(location, url) : undefined;
      if (next?.origin === home.origin && status >= 307 && redirects < MOST_REDIRECTS) {
        return attempt(exchange, next, signal, redirects + 1);
      }
      const rule = `Only a 307 or 308 within ${home.origin} is followed, so configure the final address.`;
      return failed('redirect', `HTTP ${status} redirects to ${next?.origin ?? 'an invalid address'}. ${rule}`);
    }

    const reader = status < 300 ? exchange.reader(reply.headers) : errorReader(status, reply.headers);
    const decoder = new TextDecoder();
    let size = 0;
    for await (const chunk of reply.body) {
      size += chunk.length;
      if (size > limits.maxReplyBytes) return tooLarge(limits);
      reader.push(decoder.decode(chunk, { stream: true }), elapsedSince(start));
    }
    const latency_ms = elapsedSince(start);
    return { ...reader.end(), latency_ms };
  };

  const stop = ({ fatal, message }: ApiError): GateError => {
    // The server's words are left out: they may hold a part of the key, or of the prompt.
    const from = `model "${config.id}": ${home.host}`;
    const status = message.split(':', 1)[0];
    if (fatal === 'quota')
      return new GateError(
        `${from} says that the quota is exhausted (${status}). Check the account's credit and limits.`,
      );
    if (!key)
      return new GateError(`${from} wants a key (${status}), and none was sent. Name its variable in api_key_env.`);
    return new GateError(
      `${from} rejected the key in ${key.name} (${status}). Check that it is valid, and may use this model.`,
    );
  };

  const send = (exchange: Exchange): Promise<Completion> =>
    withDeadline(limits, exchange.signal, async (signal) => {
      const start = performance.now();
      for (let retries = 0; ; retries += 1) {
        const { error, ...completion } = await attempt(exchange, exchange.url, signal, 0).catch(lostConnection);
        if (!error) return { ...completion, retries };
        if (error.fatal) throw stop(error);
        const pause = pauseBefore(retries, error.retryAfterMs, Math.random());
        const again = error.retryable && retries < limits.maxRetries && elapsedSince(start) + pause < limits.timeoutMs;
        if (!again) return { ...completion, ...failed(error.type, error.message), retries };
        await sleep(Math.ceil(pause), undefined, { signal });
      }
    });

  const lostConnection = (cause: unknown): Outcome => {
    // A host with several addresses fails with a code and an empty message.
    const reason = messageOf(cause) || fieldsOf(cause).code;
    return { error: { type: 'connection_error', message: `no reply from ${home.host}: ${reason}`, retryable: true } };
  };

  const errorReader = (status: number, replyHeaders: IncomingHttpHeaders): BodyReader =>
    wholeBody((text) => {
      const error = readApiError(status, errorIn(text));
      // An application may well forbid one case and answer the next.
      const fatal = config.provider === 'http' && status === 403 ? undefined : error.fatal;
      return { error: { ...error, fatal, retryAfterMs: askedPause(replyHeaders, Date.now()) ?? error.retryAfterMs } };
    });

  return { send, close: () => dispatcher.destroy() };
}

function requestHeaders(config: ModelConfig, apiHeaders: Record<string, string>, key?: string): Record<string, string> {
  const all = {
    'content-type': 'application/json',
    'user-agent': `llm-gate/${VERSION}`,
    ...apiHeaders,
    ...config.headers,
  };
  const headers = Object.fromEntries(Object.entries(all).map(([name, value]) => [name.toLowerCase(), value]));
  const name = config.api_key_header?.toLowerCase() ?? presetOf(config).keyHeader ?? 'authorization';
  return key === undefined ? headers : { ...headers, [name]: name === 'authorization' ? `Bearer ${key}` : key };
}

function errorIn(text: string): unknown {
  try {
    const body = JSON.parse(text);
    return body.error ?? body;
  } catch {
    return text;
  }
}
