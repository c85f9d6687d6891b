import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Fields } from '@llm-gate/core/base';
import { isGateError, VERSION } from '@llm-gate/core/base';
import type { ModelConfig } from '@llm-gate/core/models';
import {
  addressOf,
  type Completion,
  type Environment,
  failed,
  type LimitSigns,
  limitSignsIn,
} from '@llm-gate/core/models';
import type { WireRequest } from '@llm-gate/core/observed';
import { scrub } from '../../calls/scrub.ts';
import { elapsedSince, limitsOf, withDeadline } from '../backend.ts';
import type { BodyReader, Outcome } from './body.ts';
import { dispatcherFor } from './dispatcher.ts';
import { errorReader, fatalError, lostConnection } from './failures.ts';
import { pauseBefore } from './retry.ts';
import { keyCredential } from './sign-in/credential.ts';
import { transfer } from './transport.ts';

const MOST_REDIRECTS = 3;

export interface Exchange {
  url: URL;
  body?: unknown;
  /** Sent beside the model's own. */
  headers?: Record<string, string>;
  /** Sent as it is, in place of the model's usual method, headers and JSON. */
  verbatim?: { method: string; headers: Record<string, string>; body?: string };
  /** Whether a reply with this status is an answer. Default: any below 300. */
  isAnswer?(status: number): boolean;
  signal?: AbortSignal;
  reader(headers: IncomingHttpHeaders, status: number): BodyReader;
}

export interface HttpClient {
  send(exchange: Exchange): Promise<Completion>;
  close(): Promise<void>;
}

/** Calls one model's host, with its key, deadline, retries and cap on the reply. A rate limit is left to the limiter. */
export function httpClient(
  config: ModelConfig,
  env: Environment,
  apiHeaders: Record<string, string> = {},
  credential = keyCredential(config, env),
): HttpClient {
  const limits = limitsOf(config);
  const home = new URL(addressOf(config) ?? '');
  const dispatcher = dispatcherFor(home, env);
  const headers = requestHeaders(config, apiHeaders);

  const attempt = async (exchange: Exchange, url: URL, signal: AbortSignal, redirects: number): Promise<Outcome> => {
    const body = JSON.stringify(exchange.body);
    const request = {
      origin: home.origin,
      path: url.pathname + url.search,
      method: config.method ?? 'POST',
      headers: { ...headers, ...exchange.headers, ...(await credential?.headersFor({ url, headers, body })) },
      body,
      ...exchange.verbatim,
    };
    let redirect: { status: number; location: string } | undefined;
    let signs: LimitSigns | undefined;
    const reader = (status: number, received: IncomingHttpHeaders): BodyReader => {
      signs = limitSignsIn(received, Date.now());
      if (exchange.isAnswer?.(status) ?? status < 300) return exchange.reader(received, status);
      if (status >= 300 && status < 400) redirect = { status, location: String(received.location) };
      return errorReader(config, status, received);
    };
    const outcome = await transfer(dispatcher, { request, limits, signal, reader });
    if (!redirect) return Object.assign(outcome, { limits: signs });

    const { status, location } = redirect;
    const next = URL.canParse(location, url.href) ? new URL(location, url) : undefined;
    if (next?.origin === home.origin && status >= 307 && redirects < MOST_REDIRECTS) {
      return attempt(exchange, next, signal, redirects + 1);
    }
    const rule = `Only a 307 or 308 within ${home.origin} is followed, so configure the final address.`;
    return failed('redirect', `HTTP ${status} redirects to ${next?.origin ?? 'an invalid address'}. ${rule}`);
  };

  const lost = (cause: unknown): Outcome => {
    if (isGateError(cause)) throw cause;
    return lostConnection(cause, home.host);
  };

  const withRetries = (exchange: Exchange): Promise<Completion> =>
    withDeadline(limits, exchange.signal, async (signal) => {
      const start = performance.now();
      for (let retries = 0; ; retries += 1) {
        const outcome = await attempt(exchange, exchange.url, signal, 0).catch(lost);
        if (!outcome.error) return Object.assign(outcome, { retries });
        const { error, ...completion } = outcome;
        if (error.fatal) throw fatalError(error, config, home.host, credential?.name);
        const failure = { ...completion, ...failed(error.type, error.message), retries };
        if (error.isRefusal)
          return { ...failure, limits: { ...outcome.limits, isRefusal: true, pauseMs: error.retryAfterMs } };
        const pause = pauseBefore(retries, error.retryAfterMs, Math.random());
        const again = error.retryable && retries < limits.maxRetries && elapsedSince(start) + pause < limits.timeoutMs;
        if (!again) return failure;
        await sleep(Math.ceil(pause), undefined, { signal });
      }
    });

  const send = async (exchange: Exchange): Promise<Completion> => {
    const completion = await withRetries(exchange);
    return credential?.redact ? scrub(completion, credential.redact) : completion;
  };

  return { send, close: () => dispatcher.destroy() };
}

/** As a recording has it: with no query string, and no field that JSON leaves out. */
export function wireRequest({ origin, pathname }: URL, body: Fields): WireRequest {
  return { address: origin + pathname, body: JSON.parse(JSON.stringify(body)) };
}

function requestHeaders(config: ModelConfig, apiHeaders: Record<string, string>): Record<string, string> {
  const all = {
    'content-type': 'application/json',
    'user-agent': `llm-gate/${VERSION}`,
    ...apiHeaders,
    ...config.headers,
  };
  return Object.fromEntries(Object.entries(all).map(([name, value]) => [name.toLowerCase(), value]));
}
